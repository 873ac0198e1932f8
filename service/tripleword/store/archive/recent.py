"""The latest games to enter or leave the archive, so that an older copy of it can be told what it lacks.

It is a sorted set, by the number of the write. A member is "+GAME ACCOUNT CHARGE" for a game that was
stored, "-GAME" for one that was deleted, or "start" for the write before any that is recorded.
"""

from collections.abc import Iterable

from msgspec import Struct
from redis import Redis

from tripleword.store.archive.games import StoredGame
from tripleword.store.core.transaction import Transaction

KEY = "archive:recent"
KEPT = 5000


class Stored(Struct, frozen=True):
    id: str
    account: str
    charge: int


class Recent(Struct, frozen=True):
    stored: list[Stored]  # and not deleted since
    deleted: list[str]
    after: float  # every write after the one of this number is here


def note_stored(transaction: Transaction, write: int, games: Iterable[StoredGame]) -> None:
    _note(transaction, write, map(_member, games))


def note_deleted(transaction: Transaction, write: int, game_ids: Iterable[str]) -> None:
    _note(transaction, write, (f"-{each}" for each in game_ids))


def forget(transaction: Transaction, game: Stored) -> None:
    transaction.do("ZREM", KEY, _member(game))


def read(redis: Redis) -> Recent:
    found = sorted((score, member.decode()) for member, score in redis.zscan_iter(KEY))
    deleted = {member[1:] for _, member in found if member[0] == "-"}
    stored = (member[1:].split(" ") for _, member in found if member[0] == "+")
    return Recent(
        [Stored(game, account, int(charge)) for game, account, charge in stored if game not in deleted],
        sorted(deleted),
        found[0][0] if found else float("inf"),
    )


def _member(game: Stored | StoredGame) -> str:
    return f"+{game.id} {game.account} {game.charge}"


def _note(transaction: Transaction, write: int, members: Iterable[str]) -> None:
    transaction.do("ZADD", KEY, "NX", write - 1, "start")
    for member in members:
        transaction.do("ZADD", KEY, write, member)
    transaction.do("ZREMRANGEBYRANK", KEY, 0, -KEPT - 1)
