"""Tasks that failed every attempt. Each stays here until it is retried, discarded or scheduled afresh."""

from collections.abc import Sequence

from msgspec import Struct
from redis import Redis

from tripleword.store.core import schedule
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page, paginate_from
from tripleword.store.core.schedule import Flow, Lease
from tripleword.store.core.transaction import Transaction

_NAMES = "failed"
_DETAILS = "failed:details"
_ERROR_LENGTH = 500


class DeadLetter(Struct, frozen=True):
    name: str
    flow: Flow
    error: str
    failed_at: int


_codec = Codec[DeadLetter](DeadLetter)

_ADD = schedule.script("""
if not holds(ARGV[1], ARGV[2]) then return end
redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1])
redis.call('HSET', KEYS[2], ARGV[1], ARGV[4])
remove(ARGV[1])
""")


_UNFINISHED = schedule.script("""
local found = {}
for at, name in ipairs(ARGV) do
  local owed = redis.call('ZSCORE', 'owed:' .. queue_of(name), name)
  found[at] = (owed or redis.call('ZSCORE', KEYS[1], name)) and 1 or 0
end
return found
""")


def unfinished(redis: Redis, names: Sequence[str]) -> list[bool]:
    """For each task, whether it is waiting, being run or in this list."""
    return list(map(bool, _UNFINISHED(redis, (_NAMES,), names)))


def add(redis: Redis, lease: Lease, error: str, now: int) -> None:
    """Takes the task out of its queue, if the lease still holds."""
    letter = DeadLetter(lease.name, lease.flow, error[:_ERROR_LENGTH], now)
    _ADD(redis, (_NAMES, _DETAILS), (lease.name, lease.token, now, _codec.pack(letter)))


def count(redis: Redis) -> int:
    return redis.zcard(_NAMES)


def load(redis: Redis, name: str) -> DeadLetter | None:
    return _codec.unpack_optional(redis.hget(_DETAILS, name))


def page(redis: Redis, start: int, limit: int) -> Page[DeadLetter]:
    """The latest first."""
    names = [name for name in redis.zrevrange(_NAMES, start, start + limit) if isinstance(name, bytes)]
    found = redis.hmget(_DETAILS, names) if names else []
    return paginate_from(start, [_codec.unpack(data) for data in found if data], limit)


def retry(transaction: Transaction, letter: DeadLetter) -> None:
    queue, kind, subject = letter.name.split(":", 2)
    transaction.schedule(schedule.Task(kind, schedule.QueueName(queue)), subject, flow=letter.flow)


def discard(transaction: Transaction, letter: DeadLetter) -> None:
    transaction.do("ZREM", _NAMES, letter.name)
    transaction.do("HDEL", _DETAILS, letter.name)
