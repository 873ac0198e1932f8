"""What a hosted bot did in each turn of its latest games.

player:{ID}:logs              the games that have a log, by when it began
player:{ID}:logs:tournament   those of them that are a tournament's
player:{ID}:log:GAME          its turns
"""

from collections.abc import Sequence

from msgspec import Struct
from redis import Redis

from tripleword.rules.seats import Fault
from tripleword.store.accounts import players, storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction

KEYS = ("logs", "logs:tournament", "log:*")
GAMES_KEPT = 200  # in tournaments, and as many outside them, where anybody can invite the bot

_OVERHEAD = 20  # bytes, for an item of a list


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    version: int  # the game's, when the bot was asked
    seat: int
    move: str = ""
    fault: Fault | None = None
    error: str | None = None
    log: str = ""
    fuel: int = 0
    memory: int = 0
    cpu_seconds: float = 0
    cut: bool = False  # its text was left out for want of room


_turn = Codec[Turn](Turn)


def _log(player_id: str, game_id: str) -> str:
    return players.key(player_id, f"log:{game_id}")


def size(redis: Redis, player_id: str, game_id: str) -> int:
    return storage.item_size(redis, f"{_log(player_id, game_id)}:charge")


def add(transaction: Transaction, player_id: str, game_id: str, turns: Sequence[Turn], now: int) -> None:
    name, packed = _log(player_id, game_id), list(map(_turn.pack, turns))
    transaction.do("RPUSH", name, *packed)
    transaction.do("ZADD", players.key(player_id, "logs"), "NX", now, game_id)
    storage.adjust_item(
        transaction, player_id, sum(len(each) + _OVERHEAD for each in packed), f"{name}:charge"
    )


def games(redis: Redis, player_id: str, start: int = 0, stop: int = 0) -> list[str]:
    """The latest first. By default, all of them."""
    found = redis.zrevrange(players.key(player_id, "logs"), start, stop - 1)
    return [each.decode() for each in found if isinstance(each, bytes)]


def begin(redis: Redis, transaction: Transaction, player_id: str, game_id: str, in_tournament: bool) -> None:
    """Makes room for a game's log, by deleting the oldest of its kind."""
    marked = players.key(player_id, "logs:tournament")
    of_tournaments = redis.smembers(marked)
    alike = [each for each in games(redis, player_id) if (each.encode() in of_tournaments) == in_tournament]
    delete(transaction, player_id, alike[GAMES_KEPT - 1 :])
    if in_tournament:
        transaction.do("SADD", marked, game_id)


def delete(transaction: Transaction, player_id: str, game_ids: Sequence[str]) -> None:
    for game_id in game_ids:
        transaction.do("UNLINK", _log(player_id, game_id))
        transaction.do("ZREM", players.key(player_id, "logs"), game_id)
        transaction.do("SREM", players.key(player_id, "logs:tournament"), game_id)
        storage.refund_item(transaction, f"{_log(player_id, game_id)}:charge")


def read(redis: Redis, player_id: str, game_id: str, start: int = 0, stop: int = 0) -> list[Turn]:
    return list(map(_turn.unpack, redis.lrange(_log(player_id, game_id), start, stop - 1)))
