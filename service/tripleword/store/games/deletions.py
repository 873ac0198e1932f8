"""Deleting from both stores. The transaction in Redis decides it, and notes what the archive must purge."""

from collections.abc import Sequence

from redis import Redis
from sqlalchemy import Connection

from tripleword.store.archive import games, items
from tripleword.store.archive.binding import Archive
from tripleword.store.core.transaction import Transaction

GAMES = "archive:purge:games"
LISTS = "archive:purge:lists"

_COUNT = "deletions"  # of games alone: anybody can have lists deleted, as fast as they can remove players
_BATCH = 200


def expect_none(redis: Redis, transaction: Transaction) -> None:
    """The transaction commits only if no game is deleted from now on, so one that is read next exists."""
    transaction.expect(_COUNT, redis.get(_COUNT))


def note(archive: Archive, transaction: Transaction, kind: str, name: str) -> None:
    """`kind` is GAMES or LISTS."""
    if kind == GAMES:
        transaction.do("INCR", _COUNT)
    if archive.configured or archive.in_use():
        transaction.do("SADD", kind, name)


def without_deleted(redis: Redis, game_ids: Sequence[str]) -> list[str]:
    deleted = redis.smismember(GAMES, list(game_ids)) if game_ids else []
    return [game_id for game_id, is_deleted in zip(game_ids, deleted, strict=True) if not is_deleted]


def are_pending(redis: Redis) -> bool:
    return bool(redis.exists(GAMES, LISTS))


def purge(redis: Redis, archive: Archive) -> None:
    """Removes a batch from the archive."""
    if not are_pending(redis):
        return
    pending = {
        kind: [name.decode() for name in redis.srandmember(kind, _BATCH) or () if isinstance(name, bytes)]
        for kind in (GAMES, LISTS)
    }

    def delete(connection: Connection, write: int) -> None:
        games.delete(connection, pending[GAMES])
        items.delete(connection, pending[LISTS])

    archive.write(delete)
    for kind, names in pending.items():
        if names:
            redis.srem(kind, *names)
