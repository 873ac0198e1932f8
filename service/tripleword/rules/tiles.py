"""Tiles are strings: "A" or "CH", "?" for a blank on a rack, and lower case for a blank on the board."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from tripleword.rules.errors import Code, Refusal, invalid

BLANK = "?"
RACK_SIZE = 7
MAX_LETTERS = 48
MAX_TILES = 255
MAX_BLANKS = 8
MAX_VALUE = 50
MAX_TILE_LENGTH = 4

Tiles = tuple[str, ...]


class TileKind(Struct, frozen=True, array_like=True):
    letter: str
    count: int
    value: int


class TileSet(Struct, frozen=True, dict=True, cache_hash=True):
    """The tiles in the box. `kinds` are in alphabetical order, after the blank if there is one."""

    name: str
    kinds: tuple[TileKind, ...]

    @cached_property
    def letters(self) -> Tiles:
        return tuple(kind.letter for kind in self.kinds if kind.letter != BLANK)

    @cached_property
    def counts(self) -> dict[str, int]:
        return {kind.letter: kind.count for kind in self.kinds}

    @cached_property
    def values(self) -> dict[str, int]:
        """Points for every form a tile takes, blanks on the board included."""
        blanks = {letter.lower(): 0 for letter in self.letters}
        return blanks | {kind.letter: kind.value for kind in self.kinds}

    @cached_property
    def total(self) -> int:
        return sum(self.counts.values())

    @cached_property
    def rank(self) -> dict[str, int]:
        """Place in the alphabet, the blank first. The draw for first turn goes by this."""
        return {tile: place for place, tile in enumerate((BLANK, *self.letters))}

    @cached_property
    def _longest_first(self) -> re.Pattern[str]:
        return re.compile("|".join(map(re.escape, sorted(self.letters, key=len, reverse=True))))

    def spell(self, word: str) -> Tiles | None:
        """The tiles for an upper-case word, taking the longest at each step; None if there are none."""
        tiles = tuple(self._longest_first.findall(word))
        return tiles if sum(map(len, tiles)) == len(word) else None

    def value(self, tiles: Iterable[str]) -> int:
        return sum(map(self.values.__getitem__, tiles))

    def sorted(self, tiles: Iterable[str]) -> Tiles:
        return tuple(sorted(tiles, key=self.rank.__getitem__))

    def without(self, tiles: Iterable[str]) -> Tiles:
        """What is left of the set, in order, once `tiles` (as on a rack) are taken from it."""
        taken = Counter(tiles)
        left: list[str] = []
        for tile, count in self.counts.items():
            left += [tile] * (count - taken.get(tile, 0))
        return tuple(left)

    def check_supply(self, tiles: Iterable[str]) -> None:
        """Refuses tiles (as on a rack) that one set cannot supply."""
        for tile, count in Counter(tiles).items():
            if count > (have := self.counts.get(tile, 0)):
                name = "the blank" if tile == BLANK else tile
                raise invalid(f"The position needs {count} of {name}, but the {self.name} set has {have}.")

    def check(self) -> None:
        """Refuses a set that a game cannot be played with."""
        for kind in self.kinds:
            letter = kind.letter
            cased = letter != letter.lower() and letter.lower().upper() == letter
            if letter != BLANK and not (cased and re.fullmatch(r"[^\W\d_]+(·[^\W\d_]+)?", letter)):
                raise invalid(f"{letter!r} cannot be a tile: it must be upper-case letters, or ? for blanks.")
            if len(letter) > MAX_TILE_LENGTH or len(letter.lower()) != len(letter):
                raise invalid(f"{letter!r} cannot be a tile: a tile has 1 to {MAX_TILE_LENGTH} letters.")
            if kind.count < 1 or not 0 <= kind.value <= MAX_VALUE:
                raise invalid(f"{letter} needs a count of 1 or more and a value from 0 to {MAX_VALUE}.")
        if len(self.counts) != len(self.kinds):
            raise invalid("A tile is listed twice.")
        if not 2 <= len(self.letters) <= MAX_LETTERS:
            raise invalid(f"A tile set has 2 to {MAX_LETTERS} different letters.")
        if not 4 * RACK_SIZE <= self.total <= MAX_TILES:
            raise invalid(f"A tile set has {4 * RACK_SIZE} to {MAX_TILES} tiles, not {self.total}.")
        if self.counts.get(BLANK, 0) > MAX_BLANKS or self.values.get(BLANK, 0):
            raise invalid(f"A tile set has at most {MAX_BLANKS} blanks, worth 0 points.")


def on_rack(tile: str) -> str:
    """A tile from the board, as it was on the rack."""
    return BLANK if tile.islower() else tile


def remove(rack: Tiles, tiles: Iterable[str]) -> Tiles:
    """The rack without `tiles`, all of which it must hold."""
    left = list(rack)
    for tile in tiles:
        if tile not in left:
            name = "blank" if tile == BLANK else tile
            amount = "too few of" if tile in rack else "no"
            hint = " (A lower-case letter stands for a blank.)" if tile == BLANK else ""
            raise Refusal(Code.NOT_ON_RACK, f"Your rack has {amount} {name}.{hint}")
        left.remove(tile)
    return tuple(left)
