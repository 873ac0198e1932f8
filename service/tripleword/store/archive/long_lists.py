"""Lists that only grow, whose older items move to the archive: rating histories, chat and results.

KEY             the items that are still in Redis
KEY:archived    how many come before those
archive:lists   the keys that have items to move, by when
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from redis import Redis
from sqlalchemy import Connection

from tripleword.store.archive import items
from tripleword.store.archive.binding import Archive
from tripleword.store.core import replication
from tripleword.store.core.scripts import Script
from tripleword.store.core.transaction import Conflict, Transaction, retried
from tripleword.store.games import deletions

DUE = "archive:lists"

_LISTS_A_MOVE = 100
_ITEMS_A_MOVE = 2000
_ITEMS_A_REWRITE = 500
_END = 2**52

_READ = Script("""
local archived = tonumber(redis.call('GET', KEYS[2]) or 0)
local length = archived + redis.call('LLEN', KEYS[1])
local start, stop = math.max(tonumber(ARGV[1]), archived), math.min(tonumber(ARGV[2]), length)
local recent = start < stop and redis.call('LRANGE', KEYS[1], start - archived, stop - archived - 1) or {}
return {archived, length, recent}
""")


def archived_key(key: str) -> str:
    return f"{key}:archived"


def read(redis: Redis, archive: Archive, key: str, start: int = 0, stop: int = _END) -> list[bytes]:
    archived, _, recent = _READ(redis, (key, archived_key(key)), (start, stop))
    if start >= min(stop, archived):
        return list(recent)
    older = archive.read(partial(items.between, name=key, start=start, stop=min(stop, archived)))
    return [*(older or ()), *recent]


def length(redis: Redis, key: str) -> int:
    return int(_READ(redis, (key, archived_key(key)), (0, 0))[1])


def expect_shorter(transaction: Transaction, key: str, most: int) -> None:
    """The transaction commits only if the list has fewer than `most` items."""
    archived = transaction.read(archived_key(key))
    transaction.limit(most - int(archived or 0), ("LLEN", key), Conflict())


def move_at(transaction: Transaction, key: str, time: int) -> None:
    """Has all that the list then holds moved, unless it is due already."""
    transaction.do("ZADD", DUE, "NX", time, key)


def delete(archive: Archive, transaction: Transaction, key: str) -> None:
    """The key must never be used again."""
    transaction.do("UNLINK", key, archived_key(key))
    transaction.do("ZREM", DUE, key)
    deletions.note(archive, transaction, deletions.LISTS, key)


def rewrite(
    redis: Redis,
    archive: Archive,
    transaction: Transaction,
    keys: Sequence[str],
    change: Callable[[bytes], bytes],
    start: int = 0,
    stop: int = _END,
) -> list[tuple[bytes, bytes]]:
    """Changes the items between two positions of each list. Returns those that differ, before and after.

    The archive's change at once, and Redis's when the transaction commits.
    """
    changed, moved = list[tuple[bytes, bytes]](), dict[str, int]()
    for key in keys:
        archived, _, recent = _READ(redis, (key, archived_key(key)), (start, stop))
        if start < archived:
            moved[key] = archived
        edits = [(at, old, change(old)) for at, old in enumerate(recent, max(start - archived, 0))]
        for index, old, new in edits:
            if new != old:
                transaction.expect(archived_key(key), str(archived) if archived else None)
                transaction.expect_item(key, index, old)
                transaction.do("LSET", key, index, new)
                changed.append((old, new))
    for item, new in rewrite_archived(archive, transaction, list(moved), change, start, stop):
        if item.position < moved[item.list]:  # a later one was left by a move that did not commit
            changed.append((item.data, new))
    return changed


def rewrite_whole(redis: Redis, archive: Archive, key: str, change: Callable[[bytes], bytes]) -> None:
    """Of any length. It goes from the end, so that no item is missed if the oldest are dropped meanwhile."""

    @retried
    def rewrite_part(stop: int) -> None:
        transaction = Transaction(redis)
        if rewrite(redis, archive, transaction, [key], change, max(stop - _ITEMS_A_REWRITE, 0), stop):
            transaction.commit()

    for stop in range(length(redis, key), 0, -_ITEMS_A_REWRITE):
        rewrite_part(stop)


def rewrite_archived(
    archive: Archive,
    transaction: Transaction,
    keys: Sequence[str],
    change: Callable[[bytes], bytes],
    start: int = 0,
    stop: int = _END,
) -> list[tuple[items.Item, bytes]]:
    """The part of `rewrite` that is the archive's. Returns each item that differed, with its new data."""
    edits = list[tuple[items.Item, bytes]]()

    def find(connection: Connection) -> bool:
        found = items.of_lists(connection, keys, start, stop)
        edits[:] = [(each, new) for each in found if (new := change(each.data)) != each.data]
        return bool(edits)

    def write(connection: Connection, number: int) -> None:
        find(connection)  # again, now that no other writer can come between
        items.put(connection, [items.Item(each.list, each.position, new) for each, new in edits])

    found = archive.read(find) if keys else None
    if found:
        archive.rely_on(transaction, archive.write(write))  # or an older copy would bring them back
    return edits


def move_due(redis: Redis, archive: Archive, now: int) -> None:
    due = [
        key.decode()
        for key in redis.zrangebyscore(DUE, "-inf", now, 0, _LISTS_A_MOVE)
        if isinstance(key, bytes)
    ]
    transaction, moving = Transaction(redis), list[items.Item]()
    for key in due:
        if len(moving) >= _ITEMS_A_MOVE:
            break
        stored = redis.get(archived_key(key))
        start = int(stored or 0)
        archived, size, found = _READ(redis, (key, archived_key(key)), (start, start + _ITEMS_A_MOVE))
        if archived != start:  # another worker is moving it
            return
        moving += (items.Item(key, position, data) for position, data in enumerate(found, start))
        transaction.expect(archived_key(key), stored)
        for index, data in enumerate(found):
            transaction.expect_item(key, index, data)  # or it has been rewritten or deleted
        if found:
            transaction.do("LTRIM", key, len(found), -1)
            transaction.do("SET", archived_key(key), start + len(found))
        if start + len(found) == size:
            transaction.do("ZREM", DUE, key)
    if moving:
        replication.confirm(redis)  # a failover must not take back what the archive is given
        archive.rely_on(transaction, archive.write(lambda connection, _: items.put(connection, moving)))
    if due:
        with suppress(Conflict):
            transaction.commit()
