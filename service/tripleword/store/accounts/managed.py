"""The players that an app manages, their metadata, and the feed of their games."""

import hashlib
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct
from redis import Redis

from tripleword.rules.seats import Player
from tripleword.store.accounts import players, storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings

FEED_KEEPS = 50_000  # the games that changed last

_PLAYER_BYTES = 1000
_INDEX_BYTES = 250
_REMAINS_BYTES = 300  # what is never deleted: who its manager was, and its version


class Management(Struct, frozen=True):
    """`metadata` is a JSON object, as text."""

    manager: str
    created_at: int
    metadata: str


class Managed(Struct, frozen=True):
    player: Player
    management: Management


_management = Codec[Management](Management)


def _record_key(player_id: str) -> str:
    return players.key(player_id, "management")


def _listing(manager_id: str, match: tuple[str, str] | None) -> str:
    digest = hashlib.sha256(msgspec.json.encode(match)).hexdigest()[:24] if match else "all"
    return players.key(manager_id, f"managed:{digest}")


def _listings(record: Management) -> Iterator[str]:
    yield _listing(record.manager, None)
    for name, value in msgspec.json.decode(record.metadata).items():
        if type(value) in (str, int):
            yield _listing(record.manager, (name, str(value)))


def manager_of(redis: Redis, player_id: str) -> str | None:
    """It never changes, and outlasts the player, whose games may still be charged to it."""
    return managers_of(redis, [player_id])[player_id]


def managers_of(redis: Redis, player_ids: Sequence[str]) -> dict[str, str | None]:
    found = redis.mget([players.key(each, "manager") for each in player_ids])
    names = (each.decode() if isinstance(each, bytes) else None for each in found)
    return dict(zip(player_ids, names, strict=True))


def load_many(redis: Redis, player_ids: Sequence[str]) -> list[Managed]:
    """Those that are managed and have not been removed."""
    keys = [key for each in player_ids for key in (players.key(each, "profile"), _record_key(each))]
    found = redis.mget(keys) if keys else []
    pairs = zip(found[::2], found[1::2], strict=True)
    return [Managed(players.unpack(one), _management.unpack(two)) for one, two in pairs if one and two]


def page(
    redis: Redis, manager_id: str, match: tuple[str, str] | None, cursor: str | None, limit: int
) -> Page[Managed]:
    """Newest first. `match` is a key of their metadata and its value."""
    ids = listings.page(redis, _listing(manager_id, match), cursor, limit)
    return Page(load_many(redis, ids.items), ids.next)


def count(redis: Redis, manager_id: str) -> int:
    return listings.size(redis, _listing(manager_id, None))


def add(transaction: Transaction, player_id: str, record: Management) -> None:
    transaction.do("SET", players.key(player_id, "manager"), record.manager)
    storage.charge(transaction, record.manager, _REMAINS_BYTES)
    write(transaction, player_id, None, record)


def write(
    transaction: Transaction, player_id: str, before: Management | None, after: Management | None
) -> None:
    """Commits only if the record is still as `before`. With no `after`, it is deleted."""
    key, charge = _record_key(player_id), players.key(player_id, "charge")
    transaction.expect_value(key, _management, before)
    if before:
        for listing in _listings(before):
            transaction.do("ZREM", listing, _entry(player_id, before))
        transaction.do("DEL", key)
        storage.refund_item(transaction, charge)
    if after:
        data, lists = _management.pack(after), list(_listings(after))
        for listing in lists:
            transaction.do("ZADD", listing, 0, _entry(player_id, after))
        transaction.do("SET", key, data)
        size = _PLAYER_BYTES + len(data) + _INDEX_BYTES * len(lists)
        storage.charge_item(transaction, after.manager, size, charge)


def _entry(player_id: str, record: Management) -> str:
    return listings.time_prefix(record.created_at) + player_id


def feed_id(manager_id: str) -> str:
    """A manager's feed has a version, a topic and a list of changed games, as a player of this id would."""
    return f"{manager_id}/managed"


def note_change(transaction: Transaction, manager_id: str, game_id: str) -> None:
    feed = feed_id(manager_id)
    transaction.rank_latest(players.key(feed, "version"), listings.recently_changed(feed), game_id)
    transaction.do("ZREMRANGEBYRANK", listings.recently_changed(feed), 0, -FEED_KEEPS - 1)
    transaction.announce(players.topic(feed))


def delete_feed(transaction: Transaction, manager_id: str) -> None:
    transaction.do("UNLINK", listings.recently_changed(feed_id(manager_id)))
