"""Each word list's stock of puzzles, and each player's record at them.

puzzle:{ID}                   a puzzle, with its stock and its rating
puzzles                       the id of every stock
puzzles:{STOCK}               what its puzzles are played with, and how far the search for them has got
puzzles:{STOCK}:order         its puzzles, oldest first
puzzles:{STOCK}:theme:THEME   those of a theme, by rating. With an empty THEME, all of them
puzzles:{STOCK}:daily:DAY     the puzzle of a day
player:{ID}:puzzle-rating     a player's rating and streak
player:{ID}:puzzles           the puzzles that they have tried, by when
"""

from collections.abc import Iterable
from typing import cast

from msgspec import Struct
from redis import Redis

from tripleword.engine.puzzles.puzzle import THEMES, Kind, Puzzle
from tripleword.rules.clock import DAY
from tripleword.rules.terms import Terms
from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments.ratings import Strength

_STOCKS = "puzzles"
_DELETED_AT_ONCE = 500


class Stock(Struct, frozen=True):
    id: str
    terms: Terms
    games: int = 0  # that have been searched
    found: dict[Kind, int] = {}
    barren: dict[Kind, int] = {}  # the games in a row that had no puzzle of a kind

    @property
    def size(self) -> int:
        return sum(self.found.values())


class RatedPuzzle(Struct, frozen=True):
    puzzle: Puzzle
    stock: str
    strength: Strength
    attempts: int = 0  # first tries


class PuzzleRecord(Struct, frozen=True):
    """A player's. Only first tries count."""

    strength: Strength = Strength()
    attempts: int = 0
    solved: int = 0
    streak: int = 0
    best_streak: int = 0


_stock = Codec[Stock](Stock)
_puzzle = Codec[RatedPuzzle](RatedPuzzle)
_record = Codec[PuzzleRecord](PuzzleRecord)


def _puzzle_key(puzzle_id: str) -> str:
    return f"puzzle:{{{puzzle_id}}}"


def _stock_key(stock_id: str, *parts: object) -> str:
    return ":".join([f"puzzles:{{{stock_id}}}", *map(str, parts)])


def _record_key(player_id: str) -> str:
    return players.key(player_id, "puzzle-rating")


def _tried_key(player_id: str) -> str:
    return players.key(player_id, "puzzles")


def _read(redis: Redis, key: str, guard: Transaction | None) -> bytes | str | None:
    return guard.read(key) if guard else redis.get(key)


def _texts(found: Iterable[object]) -> list[str]:
    return [each.decode() for each in found if isinstance(each, bytes)]


def _scored(redis: Redis, key: str) -> dict[str, int]:
    found = cast(list[tuple[bytes, float]], redis.zrange(key, 0, -1, withscores=True))
    return {member.decode(): int(score) for member, score in found}


def stock_ids(redis: Redis) -> list[str]:
    return _texts(redis.smembers(_STOCKS))


def load_stock(redis: Redis, stock_id: str, guard: Transaction | None = None) -> Stock | None:
    return _stock.unpack_optional(_read(redis, _stock_key(stock_id), guard))


def write_stock(transaction: Transaction, stock: Stock) -> None:
    transaction.do("SADD", _STOCKS, stock.id)
    transaction.do("SET", _stock_key(stock.id), _stock.pack(stock))


def delete_some(redis: Redis, transaction: Transaction, stock_id: str, day: int) -> None:
    """Of a stock's puzzles, and with the last of them the stock. The first call makes them all unplayable."""
    order = _stock_key(stock_id, "order")
    ids = _texts(redis.lrange(order, 0, _DELETED_AT_ONCE - 1))
    indexes = (_stock_key(stock_id, "theme", theme) for theme in ("", *THEMES))
    transaction.do(
        "UNLINK", _stock_key(stock_id), _stock_key(stock_id, "daily", day), *indexes, *map(_puzzle_key, ids)
    )
    for puzzle_id in ids:
        transaction.do("LREM", order, 1, puzzle_id)
    if len(ids) < _DELETED_AT_ONCE:
        transaction.do("SREM", _STOCKS, stock_id)


def load(redis: Redis, puzzle_id: str, guard: Transaction | None = None) -> RatedPuzzle | None:
    return _puzzle.unpack_optional(_read(redis, _puzzle_key(puzzle_id), guard))


def add(transaction: Transaction, rated: RatedPuzzle) -> None:
    write(transaction, rated)
    transaction.do("RPUSH", _stock_key(rated.stock, "order"), rated.puzzle.id)


def write(transaction: Transaction, rated: RatedPuzzle) -> None:
    puzzle = rated.puzzle
    transaction.do("SET", _puzzle_key(puzzle.id), _puzzle.pack(rated))
    for theme in ("", *puzzle.themes):
        transaction.do("ZADD", _stock_key(rated.stock, "theme", theme), rated.strength.whole, puzzle.id)


def daily(redis: Redis, stock: Stock, day: int) -> str:
    """The days take the puzzles in turn. The choice is kept, since the stock may grow during the day."""
    key = _stock_key(stock.id, "daily", day)
    if not (chosen := redis.get(key)):
        due = redis.lindex(_stock_key(stock.id, "order"), day % stock.size) or b""
        redis.set(key, due, nx=True, px=2 * DAY)
        chosen = redis.get(key)  # another request may have chosen first
    return cast(bytes, chosen).decode()


def untried(redis: Redis, stock_id: str, theme: str | None, player_id: str | None) -> dict[str, int]:
    """With their ratings."""
    found = _scored(redis, _stock_key(stock_id, "theme", theme or ""))
    times = redis.zmscore(_tried_key(player_id), list(found)) if player_id and found else [None] * len(found)
    return {puzzle_id: found[puzzle_id] for puzzle_id, at in zip(found, times, strict=True) if at is None}


def has_tried(redis: Redis, player_id: str, puzzle_id: str) -> bool:
    return redis.zscore(_tried_key(player_id), puzzle_id) is not None


def tried(redis: Redis, player_id: str) -> dict[str, int]:
    """With the time of each first try, the earliest first."""
    return _scored(redis, _tried_key(player_id))


def load_record(redis: Redis, player_id: str, guard: Transaction | None = None) -> PuzzleRecord:
    return _record.unpack_optional(_read(redis, _record_key(player_id), guard)) or PuzzleRecord()


def add_try(transaction: Transaction, player_id: str, record: PuzzleRecord, puzzle_id: str, at: int) -> None:
    transaction.do("SET", _record_key(player_id), _record.pack(record))
    transaction.do("ZADD", _tried_key(player_id), at, puzzle_id)
