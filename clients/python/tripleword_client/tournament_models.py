"""The parts of a tournament's JSON that the command shows."""

from typing import Any

from msgspec import Struct


class Standing(Struct, frozen=True):
    rank: int
    entrant: str
    name: str
    withdrawn: bool
    games: int
    wins: float
    losses: float
    byes: int
    forfeits: int
    spread: int
    elo: float
    elo_error: float
    crashes: int = 0
    illegal_moves: int = 0
    timeouts: int = 0
    computer: str | None = None
    resting: bool = False
    missed_rounds: int = 0
    unmatched: bool = False
    ready: bool = False

    @property
    def faults(self) -> tuple[int, int, int]:
        return self.crashes, self.illegal_moves, self.timeouts


class SprtState(Struct, frozen=True):
    llr: float
    lower: float
    upper: float
    verdict: str | None


class Match(Struct, frozen=True):
    entrant: str
    opponent: str
    games: int
    score: float
    elo: float
    elo_error: float
    superiority: float
    sprt: SprtState | None
    spread: int | None = None


class Tournament(Struct, frozen=True):
    id: str
    version: int
    name: str
    status: str
    format: str
    entrant_count: int
    round: int
    rounds: int | None
    games_played: int
    games_total: int
    sprt: dict[str, Any] | None
    match: Match | None
    standings: tuple[Standing, ...] = ()
    games_playing: int = 0
    round_waiting: bool = False
    paused: bool = False
    stalled: str | None = None
    storage_low: bool = False
    keep_games: int | None = None
    announcement: dict[str, str] | None = None
    entry: str = "open"
    admits: str = "anybody"
    code: str | None = None

    @property
    def finished(self) -> bool:
        return self.status in ("over", "cancelled")

    @property
    def is_ladder(self) -> bool:
        return self.format == "ladder"

    def standing(self, entrant: str) -> Standing:
        return next(each for each in self.standings if each.entrant == entrant)


class Cell(Struct, frozen=True):
    entrant: str
    games: int
    wins: float


class Row(Struct, frozen=True):
    entrant: str
    name: str
    opponents: tuple[Cell, ...]


class Pairing(Struct, frozen=True):
    round: int
    names: tuple[str, ...]
    games: int
    wins: tuple[float, ...]
    next_game: str | None


class Upcoming(Struct, frozen=True):
    status: str
    round: int | None
    starts_at: str | None
    opponent: dict[str, str] | None
    game: str | None
