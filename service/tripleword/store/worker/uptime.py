"""When the service was down, so that nobody's clock is charged for it.

Web processes and workers each record a heartbeat every second. A gap in either's is an outage.
"""

from enum import StrEnum

from redis import Redis

from tripleword.store.core.scripts import Script

GAP = 3000  # milliseconds

_MARKS = "uptime:marks"
_OUTAGES = "uptime:outages"
_RETENTION = 400 * 24 * 60 * 60 * 1000  # longer than any clock runs


class Role(StrEnum):
    WEB = "web"
    WORKER = "worker"


_MARK = Script("""
local now, last = tonumber(ARGV[2]), tonumber(redis.call('HGET', KEYS[1], ARGV[1]) or ARGV[2])
redis.call('HSET', KEYS[1], ARGV[1], string.format('%d', math.max(now, last)))
if now - last <= tonumber(ARGV[3]) then return 0 end
redis.call('ZADD', KEYS[2], 'GT', ARGV[2], string.format('%d', last))
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now - tonumber(ARGV[4]))
return 1
""")

_READ = Script("""
return {redis.call('HVALS', KEYS[1]), redis.call('ZRANGEBYSCORE', KEYS[2], ARGV[1], '+inf', 'WITHSCORES')}
""")


def heartbeat(redis: Redis, role: Role, now: int) -> bool:
    """Records a heartbeat, and says whether it ends an outage."""
    return bool(_MARK(redis, (_MARKS, _OUTAGES), (role, now, GAP, _RETENTION)))


def is_up(redis: Redis, role: Role, now: int) -> bool:
    return now - int(redis.hget(_MARKS, role) or 0) <= 2 * GAP


def outages(redis: Redis, since: int, now: int) -> list[tuple[int, int]]:
    """The start and end of each that ended after `since`, or has yet to."""
    marks, past = _READ(redis, (_MARKS, _OUTAGES), (since,))
    ongoing = [(int(last), now) for last in marks if now - int(last) > GAP]
    return [(int(start), int(float(end))) for start, end in zip(past[::2], past[1::2], strict=True)] + ongoing
