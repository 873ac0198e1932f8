"""Games in Redis: a list of events, the snapshot that they make, and a short head that names its version.

A finished game may have moved to the archive. `GameReader` looks in both.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace
from redis import Redis

from tripleword.rules.events import Event
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.tiles import TileSet
from tripleword.rules.view import audience
from tripleword.store.accounts import notifications, players, storage
from tripleword.store.core.cached_reads import CachedReads, Recent
from tripleword.store.core.codec import Codec
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings, lobby, seeks

FINISHED = "games:finished"  # ids, by the time that they ended
# The key of a finished game's events. Despite its stored name, it is no part of the archive.
COMPRESSED_EVENTS = "archive"

_LIVE_BYTES = 18_000
_LISTING_BYTES = 300  # the entries in one set of lists

_game = Codec[Game](Game)
_event = Codec[Event](Event)
pack = _game.pack
_unpacked = Recent[bytes | str, Game](1024)


class Head(Struct, frozen=True):
    """Enough to answer a poll that finds nothing new."""

    version: int
    updated_at: int  # tells apart two histories, if a failover or a restore has lost one
    audience: tuple[str, ...]  # empty if anybody may watch
    revision: int = 0

    @classmethod
    def of(cls, game: Game) -> "Head":
        return cls(game.version, game.updated_at, tuple(sorted(audience(game) or ())), game.terms.revision)

    @classmethod
    def unpack(cls, data: bytes | str) -> "Head":
        version, updated_at, *readers = (data.decode() if isinstance(data, bytes) else data).split(" ")
        updated_at, _, revision = updated_at.partition(".")
        return cls(int(version), int(updated_at), tuple(readers), int(revision or 0))

    def pack(self) -> str:
        stamp = f"{self.updated_at}.{self.revision}" if self.revision else str(self.updated_at)
        return " ".join((str(self.version), stamp, *self.audience))

    def admits(self, player_id: str | None) -> bool:
        return not self.audience or player_id in self.audience


def topic(game_id: str) -> str:
    return f"game:{game_id}"


def key(game_id: str, part: str) -> str:
    return f"game:{{{game_id}}}:{part}"


def unpack(data: bytes | str) -> Game:
    if game := _unpacked.get(data):
        return game
    game = _game.unpack(data)
    return _unpacked.put(
        data, replace(game, terms=replace(game.terms, tile_set=_shared(game.terms.tile_set)))
    )


def remember(reads: CachedReads, game: Game) -> None:
    """For a game that has just been written, so that the next request need neither read nor unpack it."""
    state = _game.pack(game)
    reads.last_seen.put(key(game.id, "state"), state)
    _unpacked.put(state, game)


@lru_cache(maxsize=64)
def _shared(tile_set: TileSet) -> TileSet:
    """The first that was equal to it, which has already worked out its tables."""
    return tile_set


def load(redis: Redis | SharedReads, game_id: str) -> Game | None:
    data = redis.get(key(game_id, "state"))
    return unpack(data) if data else None


def load_many(redis: Redis, game_ids: Sequence[str]) -> list[Game]:
    """Those that still exist."""
    found = redis.mget([key(game_id, "state") for game_id in game_ids]) if game_ids else []
    return [unpack(data) for data in found if data]


def head(redis: Redis, game_id: str) -> Head | None:
    data = redis.get(key(game_id, "head"))
    return Head.unpack(data) if data else None


def readable(redis: Redis, game_ids: Sequence[str], reader_id: str | None) -> list[bool]:
    """For each game, whether it exists and the reader may know that."""
    found = redis.mget([key(game_id, "head") for game_id in game_ids]) if game_ids else []
    return [bool(data and Head.unpack(data).admits(reader_id)) for data in found]


def events(redis: Redis, game_id: str, after: int = 0) -> list[Event]:
    """Those past a version. Versions count from 1 with no gaps."""
    # A full Redis refuses MULTI, and this needs none: if the game ends in between, the second is there.
    with redis.pipeline(transaction=False) as pipeline:
        pipeline.lrange(key(game_id, "events"), after, -1)
        pipeline.get(key(game_id, COMPRESSED_EVENTS))
        live, compressed = pipeline.execute()
    return unpack_events(compressed, after) if compressed else list(map(_event.unpack, live))


def pack_events(events: Sequence[Event]) -> bytes:
    return zlib.compress(b"\n".join(map(_event.pack, events)))


def unpack_events(compressed: bytes, after: int = 0) -> list[Event]:
    return list(map(_event.unpack, zlib.decompress(compressed).split(b"\n")[after:]))


def finished_as_stored(redis: Redis, game_ids: Sequence[str]) -> dict[str, tuple[bytes, bytes]]:
    """The state and the compressed events of those that are in Redis, and over."""
    keys = [key(each, part) for each in game_ids for part in ("state", COMPRESSED_EVENTS)]
    found = redis.mget(keys) if keys else []
    return {
        game_id: (state, log)
        for game_id, state, log in zip(game_ids, found[::2], found[1::2], strict=True)
        if isinstance(state, bytes) and isinstance(log, bytes)
    }


def expect_unchanged(transaction: Transaction, game: Game) -> None:
    transaction.expect(key(game.id, "head"), Head.of(game).pack())


def write(redis: Redis, transaction: Transaction, before: Game | None, change: Change) -> int:
    """Adds a change to the transaction, which then commits only if the game is still as `before`.

    Returns about how many bytes the game takes, or may come to take while it is being played.
    """
    game, log = change.game, key(change.game.id, "events")
    transaction.expect(key(game.id, "head"), Head.of(before).pack() if before else None)
    state, size = _game.pack(game), _LIVE_BYTES
    transaction.do("MSET", key(game.id, "state"), state, key(game.id, "head"), Head.of(game).pack())
    lines = list(map(_event.pack, change.events))
    if game.status is Status.OVER:
        earlier = [line for line in redis.lrange(log, 0, -1) if isinstance(line, bytes)] if before else []
        compressed = zlib.compress(b"\n".join(earlier + lines))
        size = storage.size_of(state, compressed) + _LISTING_BYTES * (2 + len(game.player_ids))
        transaction.do("SET", key(game.id, COMPRESSED_EVENTS), compressed)
        transaction.do("DEL", log)
        transaction.do("ZADD", FINISHED, game.updated_at, game.id)
    else:
        transaction.do("RPUSH", log, *lines)
    old, new, entry = (
        listings.containing(before) if before else set(),
        listings.containing(game),
        listings.entry(game),
    )
    for listing in old - new:
        transaction.do("ZREM", listing, entry)
    for listing in new - old:
        transaction.do("ZADD", listing, 0, entry)
    for player in game.player_ids:
        transaction.rank_latest(players.key(player, "version"), listings.recently_changed(player), game.id)
        transaction.announce(players.topic(player))
    for player in before.player_ids - game.player_ids if before else ():
        transaction.do("INCR", players.key(player, "version"))
        transaction.do("ZREM", listings.recently_changed(player), game.id)
        transaction.do("ZADD", listings.left_by(player), 0, entry)
        transaction.announce(players.topic(player))
    if not before and (owner := game.terms.metadata_owner) and owner not in game.player_ids:
        transaction.do("ZADD", listings.left_by(owner), 0, entry)
    lobby.game_changed(transaction, before, game)
    seeks.game_changed(transaction, before, game)
    notifications.game_changed(transaction, before, game, change.at)
    transaction.announce(topic(game.id))
    return size


def overwrite(transaction: Transaction, before: Game, game: Game, events: Sequence[Event]) -> None:
    """For a game in which only names and notes have changed. It commits only if that is still `before`."""
    expect_unchanged(transaction, before)
    transaction.do("MSET", key(game.id, "state"), pack(game), key(game.id, "head"), Head.of(game).pack())
    if game.status is Status.OVER:
        transaction.do("SET", key(game.id, COMPRESSED_EVENTS), pack_events(events))
    else:
        transaction.do("DEL", key(game.id, "events"))
        for event in events:
            transaction.do("RPUSH", key(game.id, "events"), _event.pack(event))


def finished_before(redis: Redis, time: int, limit: int) -> list[Game]:
    found = redis.zrangebyscore(FINISHED, "-inf", time, 0, limit)
    return load_many(redis, [game_id.decode() for game_id in found if isinstance(game_id, bytes)])


def delete(transaction: Transaction, game: Game) -> None:
    """Drops a finished game's own keys and its places in lists from Redis. See `deleting.delete_game`."""
    transaction.do("DEL", *(key(game.id, part) for part in ("head", "state", COMPRESSED_EVENTS, "rated")))
    transaction.do("ZREM", FINISHED, game.id)
    storage.refund_item(transaction, key(game.id, "charge"))
    for listing in listings.containing(game):
        transaction.do("ZREM", listing, listings.entry(game))
    for player in game.player_ids:
        transaction.do("ZREM", listings.recently_changed(player), game.id)
