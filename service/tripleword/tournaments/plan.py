"""What the organiser decides about who plays whom, and how often."""

from bisect import bisect_right
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules.errors import invalid
from tripleword.tournaments.sprt import Sprt

MAX_ENTRANTS = 1024
MAX_ROUND_ROBIN_ENTRANTS = 100  # and a ladder's, as both keep a pairing for every two
MAX_GAMES = 100_000
MIN_KEPT_GAMES = 100
MAX_ROUNDS = 30
MAX_GAMES_AT_ONCE = 32


class Format(StrEnum):
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"
    GAUNTLET = "gauntlet"
    KNOCKOUT = "knockout"
    LADDER = "ladder"


class Plan(Struct, frozen=True, kw_only=True):
    format: Format
    games_per_pairing: int = 2
    rounds: int | None = None
    games_at_once: int | None = None
    max_entrants: int | None = None
    max_timeouts: int = 10
    mirrored: bool = False
    sprt: Sprt | None = None
    manual_rounds: bool = False
    keep_games: int | None = None  # a ladder's latest; None keeps all

    @property
    def is_ladder(self) -> bool:
        return self.format is Format.LADDER

    @property
    def has_rounds(self) -> bool:
        """Whether it waits for one set of pairings to end before it makes the next."""
        return self.format in (Format.SWISS, Format.KNOCKOUT)

    def round_count(self, entrants: int) -> int:
        if not self.has_rounds:
            return 1
        return self.rounds or (entrants - 1).bit_length()

    def game_count(self, entrants: int) -> int:
        """How many games a field of this size plays if nobody withdraws. A ladder plans none."""
        if entrants < 2 or self.is_ladder:
            return 0
        if self.format is Format.ROUND_ROBIN:
            return entrants * (entrants - 1) // 2 * self.games_per_pairing
        if self.format is Format.SWISS:
            return entrants // 2 * self.round_count(entrants) * self.games_per_pairing
        return (entrants - 1) * self.games_per_pairing

    def checked(self, computers: int, max_games: int) -> "Plan":
        """The plan with `max_entrants` settled, so that any field it admits can be started."""
        self._check_consistent()
        all_meet = self.format in (Format.ROUND_ROBIN, Format.LADDER)
        most = MAX_ROUND_ROBIN_ENTRANTS if all_meet else MAX_ENTRANTS
        most, kind = (2, "A match with an SPRT") if self.sprt else (most, f"A {self.format} tournament")
        wanted = max(self.max_entrants or 2, computers)
        if wanted > most:
            raise invalid(f"{kind} has at most {most} entrants.")
        if self.max_entrants and computers > self.max_entrants:
            raise invalid(f"There are {computers} computers, but max_entrants is {self.max_entrants}.")
        if self.game_count(wanted) > max_games:
            raise invalid(
                f"{wanted} entrants would play {self.game_count(wanted):,} games, "
                f"and a tournament here has at most {max_games:,}."
            )
        room = bisect_right(range(most + 1), max_games, key=self.game_count) - 1
        games = 1 if self.is_ladder else self.games_per_pairing
        return replace(self, max_entrants=self.max_entrants or room, games_per_pairing=games)

    def _check_consistent(self) -> None:
        if self.rounds is not None and self.format is not Format.SWISS:
            raise invalid("Only a Swiss tournament takes `rounds`. Use `games_per_pairing` for more games.")
        if self.keep_games and not self.is_ladder:
            raise invalid("Only a ladder can delete its older games. The other formats have an end.")
        if self.manual_rounds and self.is_ladder:
            raise invalid("A ladder has no rounds to start.")
        if self.mirrored and self.is_ladder:
            raise invalid("A ladder pairs one game at a time, so its games cannot be mirrored.")
        if self.mirrored and self.games_per_pairing % 2:
            raise invalid("Mirrored games come in pairs, so `games_per_pairing` must be even.")
        if self.sprt and self.format not in (Format.ROUND_ROBIN, Format.GAUNTLET):
            raise invalid("An SPRT needs the format round_robin or gauntlet.")
        if self.sprt and self.sprt.elo0 >= self.sprt.elo1:
            raise invalid("In an SPRT, `elo1` must be greater than `elo0`.")
