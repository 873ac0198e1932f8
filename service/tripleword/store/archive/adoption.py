"""Making Redis rely on the archive that is there: an older copy, one whose Redis was lost, or a new one."""

from collections import Counter
from functools import partial

import sqlalchemy as sa
from msgspec import Struct
from redis import Redis
from sqlalchemy import Connection

from tripleword.store.accounts import renamings, storage
from tripleword.store.archive import games, items, long_lists, recent, tables
from tripleword.store.archive.binding import BINDING, Archive
from tripleword.store.archive.database import Database, Identity, Mode
from tripleword.store.core.ids import new_id
from tripleword.store.core.snapshot import BATCH, batches
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import deletions, messages


class Comparison(Struct, frozen=True):
    """An archive, beside what Redis says that it should hold."""

    bound: Identity | None
    found: Identity | None
    games: int
    missing_games: list[recent.Stored]
    may_lack_more: bool  # as Redis knows only the latest games that moved
    missing_items: Counter[str]  # by the first word of their list's key
    deleted_games: list[str]  # which the archive still has


def compare(redis: Redis, archive: Archive) -> Comparison:
    """Changes nothing. The service must be stopped."""
    database, bound, latest = archive.database, archive.bound(), recent.read(redis)
    found = database.identity()
    if found:
        database.check_whole()
    named = [*(each.id for each in latest.stored), *latest.deleted]
    present = {
        game_id
        for batch in (batches(named) if found else ())
        for game_id in database.inspect(partial(games.states, game_ids=batch))
    }
    awaited = set(deletions.without_deleted(redis, [each.id for each in latest.stored])) - present
    has = found.writes if found and bound and found.id == bound.id else 0
    count = sa.select(sa.func.count()).select_from(tables.games)
    return Comparison(
        bound,
        found,
        database.inspect(lambda connection: connection.execute(count).scalar_one()) if found else 0,
        [each for each in latest.stored if each.id in awaited],
        bound is not None and has < min(latest.after, bound.writes),
        _missing_items(redis, database if found else None),
        [each for each in latest.deleted if each in present],
    )


def adopt(redis: Redis, archive: Archive, comparison: Comparison) -> None:
    """The archive gets a new id, so that no other copy of it can pass for this one.

    If this is cut short, it can be run again.
    """
    counts = [each.writes for each in (comparison.bound, comparison.found) if each]
    adopted = Identity(new_id(), max(counts, default=0) + 1)

    def rename(connection: Connection) -> None:
        connection.execute(tables.identity.update().values(id=adopted.id, writes=adopted.writes))

    archive.database.migrate(create=True)
    archive.database.run(rename, Mode.WRITE)
    transaction = Transaction(redis)
    for game in comparison.missing_games:
        recent.forget(transaction, game)
        if game.account:
            storage.charge(transaction, game.account, -game.charge)
    for game_id in comparison.deleted_games:
        deletions.note(archive, transaction, deletions.GAMES, game_id)
        messages.delete(archive, transaction, game_id)
    renamings.write_survey(transaction, renamings.Place())  # it may name players who have been deleted since
    transaction.do("DEL", BINDING)
    transaction.do("ZADD", BINDING, adopted.writes, adopted.id)
    transaction.commit()


def _missing_items(redis: Redis, database: Database | None) -> Counter[str]:
    missing, suffix = Counter[str](), long_lists.archived_key("")
    for keys in batches(set(redis.scan_iter(f"*:{{*}}:*{suffix}", BATCH, "string"))):
        names = [key.decode().removesuffix(suffix) for key in keys]
        found = database.inspect(partial(items.counts, names=names)) if database else {}
        for name, moved in zip(names, redis.mget(keys), strict=True):
            missing[name.partition(":")[0]] += max(int(moved or 0) - found.get(name, 0), 0)
    return +missing
