"""Deleting from both stores. The transaction in Redis decides it, and notes what the archive must purge."""

from collections.abc import Sequence
from itertools import compress

from redis import Redis
from sqlalchemy import Connection

from tripleword.rules.game import Game
from tripleword.store.archive import games, items, recent
from tripleword.store.archive.binding import Archive
from tripleword.store.core.ids import derived_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings

GAMES = "archive:purge:games"
LISTS = "archive:purge:lists"

_TOMBSTONE_SECONDS = 3600  # far longer than any transaction takes from its reads to its commit
_BATCH = 200


def _tombstone(game: Game) -> str:
    """With its time, as a rematch that is played again has the same id."""
    return f"deleted:{derived_id(listings.entry(game))}"


def expect_kept(transaction: Transaction, game: Game) -> None:
    """The transaction commits only if this game has not been deleted since it was read."""
    transaction.expect(_tombstone(game), None)


def note_game(archive: Archive, transaction: Transaction, game: Game) -> None:
    expect_kept(transaction, game)
    transaction.do("SET", _tombstone(game), 1, "EX", _TOMBSTONE_SECONDS)
    note(archive, transaction, GAMES, game.id)


def note_again(redis: Redis, written: Sequence[Game]) -> None:
    """For games that have just been written to the archive: one may have been deleted, and purged, first."""
    if deleted := list(compress((game.id for game in written), redis.mget(list(map(_tombstone, written))))):
        redis.sadd(GAMES, *deleted)


def note(archive: Archive, transaction: Transaction, kind: str, name: str) -> None:
    """`kind` is GAMES or LISTS."""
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

    transaction, written = Transaction(redis), archive.write(delete)
    archive.rely_on(transaction, written)  # or an older copy would bring them back
    recent.note_deleted(transaction, written.writes, pending[GAMES])
    for kind, names in pending.items():
        if names:
            transaction.do("SREM", kind, *names)
    transaction.commit()
