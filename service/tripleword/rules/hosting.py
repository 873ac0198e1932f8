"""What a hosted bot may use for one move. Every bot in a game has the same."""

from enum import StrEnum

from msgspec import Struct

from tripleword.rules.errors import invalid

FUEL_RANGE = (10**7, 2 * 10**10)
MEMORY_MB_RANGE = (32, 512)


class Help(StrEnum):
    """What the host answers. Each gives all that those before it do."""

    WORDS = "words"  # the dictionary, and the score of a play
    MOVES = "moves"  # legal moves, and copies of the game to try them on
    ENGINE = "engine"  # equities, and the best moves of `greedy` and `strong`


class Limits(Struct, frozen=True, kw_only=True):
    fuel: int = 2 * 10**9  # a unit is about one WebAssembly instruction
    memory_mb: int = 128
    help: Help = Help.ENGINE

    def checked(self) -> "Limits":
        for name, (least, most) in (("fuel", FUEL_RANGE), ("memory_mb", MEMORY_MB_RANGE)):
            if not least <= getattr(self, name) <= most:
                raise invalid(f"`{name}` is from {least:,} to {most:,}.")
        return self

    def gives(self, needed: Help) -> bool:
        return list(Help).index(self.help) >= list(Help).index(needed)
