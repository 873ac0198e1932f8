"""The games of a player, or of an app's players, that have changed since a version of their feed."""

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.scripts import Script
from tripleword.store.games import games, listings
from tripleword.store.games.game_archiving import ARCHIVED_VERSIONS

# Every bot asks this for every turn, so it is one trip.
_READ = Script("""
local found = redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. ARGV[2], '+inf', 'WITHSCORES', 'LIMIT', 0, ARGV[3])
local changes = {}
for at = 1, #found, 2 do
  table.insert(changes, {found[at], found[at + 1], redis.call('GET', string.format(ARGV[4], found[at]))})
end
return {redis.call('GET', KEYS[1]), redis.call('ZSCORE', KEYS[3], ARGV[1]), changes}
""")


class Feed(Struct, frozen=True):
    version: int
    archived: int  # the latest version whose game has moved to the archive
    changes: list[tuple[str, int]]  # each game's id and the version of its last change, the oldest first
    states: dict[str, bytes]


def read(redis: Redis, feed_id: str, since: int, limit: int) -> Feed:
    keys = (players.key(feed_id, "version"), listings.recently_changed(feed_id), ARCHIVED_VERSIONS)
    version, archived, found = _READ(redis, keys, (feed_id, since, limit, games.key("%s", "state")))
    changes = [(game_id.decode(), int(changed_at)) for game_id, changed_at, _ in found]
    states = {game_id.decode(): state for game_id, _, state in found if state}
    return Feed(int(version or 0), int(archived or 0), changes, states)
