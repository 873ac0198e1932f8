"""Analyses, each kept for a day."""

from msgspec import Struct
from redis import Redis

from tripleword.rules.moves import Placed
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import Tiles
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games
from tripleword.store.jobs import Job, JobStore


class Step(Struct, frozen=True):
    """A move of a best line."""

    move: str
    tiles: tuple[Placed, ...]
    score: int


class Chance(Struct, frozen=True):
    tiles: Tiles
    probability: float


class Draws(Struct, frozen=True):
    wins: tuple[Chance, ...]
    ties: tuple[Chance, ...]
    losses: tuple[Chance, ...]
    proved: bool


class RankedMove(Struct, frozen=True):
    move: str
    tiles: tuple[Placed, ...]
    score: int
    leave: Tiles
    equity: float
    win_chance: float | None
    line: tuple[str, ...]
    steps: tuple[Step, ...] = ()
    iterations: int = 0
    equity_error: float | None = None
    win_error: float | None = None
    draws: Draws | None = None


class Analysis(Job, frozen=True, kw_only=True):
    level: str
    seconds: float
    count: int
    lexicon_digest: str
    view: SeatView
    game: str | None = None
    version: int | None = None
    moves: tuple[RankedMove, ...] = ()
    spread_gain: int | None = None
    exact: bool | None = None
    also: tuple[str, ...] = ()
    progress: bool = False
    revision: int = 0
    depth: int = 0
    stopped: bool = False

    @property
    def expected_bytes(self) -> int:
        return 4000 + 600 * (self.count + len(self.also))


ANALYSES = JobStore(Analysis, "analysis:{}", lifetime=24 * 60 * 60)


def index_by_game(transaction: Transaction, game_id: str, analysis_id: str) -> None:
    """So that it can be deleted with the game."""
    key = games.key(game_id, "analyses")
    transaction.do("SADD", key, analysis_id)
    transaction.do("EXPIRE", key, 2 * ANALYSES.lifetime)  # an analysis's own day starts when it is done


def take_ids_of_game(redis: Redis, transaction: Transaction, game_id: str) -> list[str]:
    """The index is dropped when the transaction commits."""
    key = games.key(game_id, "analyses")
    transaction.do("DEL", key)
    return [each.decode() for each in redis.smembers(key) if isinstance(each, bytes)]
