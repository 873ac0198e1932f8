"""The outbox of tasks, and the order in which workers take them.

Workers are shared by start-time fair queueing. Each account has two flows in each queue: its urgent tasks,
which a person is waiting for, and the rest. A flow's virtual time rises by the time that its tasks take,
and the flow with the lowest goes next. RQ wakes the workers: a job stands for the next task of its queue,
or on the quick queue for all that are waiting, since a job costs more than such a task does.

    timers, timers:flows    tasks that are not yet due, by time; the flow of each
    owed:QUEUE              every task that is waiting or leased, by when it was scheduled
    queue:QUEUE:flows       the flow of each of those
    queue:QUEUE:flow:FLOW   a flow's waiting tasks, oldest first
    queue:QUEUE:ready       the flows that have any, by virtual time
    queue:QUEUE:used        the virtual time of each flow that is ahead of the clock
    queue:QUEUE:clock       the virtual time of the flow that was served last
    queue:QUEUE:leases      tasks that are being run or have failed, by when to try them again
    attempts                how often each task has been started
    failed, failed:details  the dead-letter list
"""

import time
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import Struct
from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from tripleword.store.core.scripts import Script

TIMERS = "timers"
TIMER_FLOWS = "timers:flows"
LEASE_SECONDS = 5  # without a renewal for this long, a task's worker counts as dead
MAX_ATTEMPTS = 10
FUNCTIONS = (files(__package__) / "schedule.lua").read_text(encoding="utf-8")

_BACKGROUND_COST = 4  # under contention, a background flow gets a quarter of the time of an urgent one
_BATCH = 200
_QUICK_JOBS = 2  # the most that wait; a worker that is busy takes none, so the next task wakes another
_JOB_FUNCTION = "tripleword.app.worker.jobs.run"
_JOB_TIMEOUT = 30 * 60


class QueueName(StrEnum):
    QUICK = "quick"  # milliseconds: static levels, timeouts, bookkeeping
    SLOW = "slow"  # seconds, with somebody waiting: searches
    BULK = "bulk"  # whatever can wait for both


class Task(Struct, frozen=True):
    """A kind of work. The kind is stored, so it is never renamed."""

    kind: str
    queue: QueueName

    def name(self, subject: str) -> str:
        return f"{self.queue}:{self.kind}:{subject}"


class Flow(Struct, frozen=True):
    """Whose share of the workers a task uses. With no account, it is the service's own."""

    account: str = ""
    urgent: bool = False

    def pack(self) -> str:
        """An urgent flow sorts first, and so wins a tie of virtual times."""
        return f"{int(not self.urgent)}{self.account}"

    @classmethod
    def unpack(cls, packed: str) -> "Flow":
        return cls(packed[1:], packed[0] == "0")


SERVICE_FLOW = Flow()


class Lease(Struct, frozen=True):
    """A worker's hold on a task. `attempt` counts the starts since it was last scheduled, from 1."""

    name: str
    flow: Flow
    stamp: bytes
    attempt: int
    taken_at: float

    @property
    def waited(self) -> float:
        return max(self.taken_at - float(self.stamp) / 1e6, 0)

    @property
    def cost(self) -> int:
        """The virtual time used so far, in microseconds."""
        return int(max(time.time() - self.taken_at, 0) * 1e6) * (1 if self.flow.urgent else _BACKGROUND_COST)


_queues: WeakKeyDictionary[Redis, dict[str, Queue]] = WeakKeyDictionary()


def rq_queue(redis: Redis, queue: str) -> Queue:
    # A new Queue would ask Redis for its version before its first job.
    known = _queues.setdefault(redis, {})
    if queue not in known:
        known[queue] = Queue(str(queue), connection=redis, serializer=JSONSerializer)
    return known[queue]


def enqueue(redis: Redis, names: Sequence[str]) -> None:
    """Sees that an RQ job is waiting for each task."""
    jobs = Counter(name.partition(":")[0] for name in names)
    if quick := jobs.get(QueueName.QUICK):
        jobs[QueueName.QUICK] = min(quick, _QUICK_JOBS - rq_queue(redis, QueueName.QUICK).count)
    if not +jobs:
        return
    with redis.pipeline(transaction=False) as pipeline:
        for name in jobs.elements():
            queue = rq_queue(redis, name)
            job = queue.create_job(
                _JOB_FUNCTION, (queue.name,), timeout=_JOB_TIMEOUT, result_ttl=0, failure_ttl=60
            )
            queue.enqueue_job(job, pipeline=pipeline)
        pipeline.execute()


def script(source: str) -> Script:
    """A script that may call the functions of schedule.lua."""
    return Script(FUNCTIONS + source)


_LEASE = """
local queue, seconds = ARGV[1], tonumber(ARGV[2])
local function lease(flow, name)
  charge_flow(queue, flow, 1)  -- so that a second worker turns to another flow before this task is charged
  pull(queue, flow, name)
  local attempt = redis.call('HINCRBY', 'attempts', name, 1)
  -- The lease grows with the attempts, which is the back-off for a task that kills its worker.
  local expiry = microseconds() + math.max(seconds, 2 ^ (attempt - 1)) * 1e6
  redis.call('ZADD', queue_key(queue, 'leases'), expiry, name)
  return {name, flow, redis.call('ZSCORE', 'owed:' .. queue, name), attempt}
end
"""

_TAKE = script(f"""{_LEASE}
local flow, time = unpack(redis.call('ZRANGE', queue_key(queue, 'ready'), 0, 0, 'WITHSCORES'))
if not flow then return nil end
redis.call('SET', queue_key(queue, 'clock'), virtual_time(queue, flow))
redis.call('ZREMRANGEBYSCORE', queue_key(queue, 'used'), '-inf', time)
return lease(flow, redis.call('ZRANGE', queue_key(queue, 'flow:' .. flow), 0, 0)[1])
""")

_TAKE_URGENT = script(f"""{_LEASE}
for _, flow in ipairs(redis.call('ZRANGE', queue_key(queue, 'ready'), 0, ARGV[4])) do
  if string.sub(flow, 1, 1) == '0' then
    for _, name in ipairs(redis.call('ZRANGE', queue_key(queue, 'flow:' .. flow), 0, ARGV[4])) do
      if string.sub(name, 1, #ARGV[3]) == ARGV[3] then return lease(flow, name) end
    end
  end
end
""")

_RENEW = script("""
local expiry = microseconds() + ARGV[2] * 1e6
redis.call('ZADD', queue_key(queue_of(ARGV[1]), 'leases'), 'XX', 'GT', expiry, ARGV[1])
""")

_FINISH = script("""
if is_current(ARGV[1], ARGV[2]) then remove(ARGV[1]) end
charge_flow(queue_of(ARGV[1]), ARGV[3], tonumber(ARGV[4]))
""")

_RETRY = script("""
local name, queue = ARGV[1], queue_of(ARGV[1])
if is_current(name, ARGV[2]) then
  redis.call('ZADD', queue_key(queue, 'leases'), 'XX', microseconds() + ARGV[5] * 1e6, name)
  redis.call('HSET', 'attempts', name, ARGV[6])
end
charge_flow(queue, ARGV[3], tonumber(ARGV[4]))
""")

_ENQUEUE_DUE = script("""
local due = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, ARGV[2])
for _, name in ipairs(due) do
  schedule(name, redis.call('HGET', KEYS[2], name) or ARGV[3])
  redis.call('ZREM', KEYS[1], name)
  redis.call('HDEL', KEYS[2], name)
end
return due
""")

_SWEEP = script("""
local queue = ARGV[1]
local owed, flows, leases = 'owed:' .. queue, queue_key(queue, 'flows'), queue_key(queue, 'leases')
local expired = redis.call('ZRANGEBYSCORE', leases, '-inf', microseconds(), 'LIMIT', 0, ARGV[2])
for _, name in ipairs(expired) do push(name, redis.call('HGET', flows, name)) end
return {expired, redis.call('ZCARD', owed) - redis.call('ZCARD', leases)}
""")


def take(redis: Redis, queue: str) -> Lease | None:
    """Leases the task whose turn it is. None if none is waiting."""
    return _lease(_TAKE(redis, (), (queue, LEASE_SECONDS)))


def take_urgent(redis: Redis, task: Task) -> Lease | None:
    """Leases the next task of one kind that a person is waiting for, ahead of its queue's other kinds."""
    return _lease(_TAKE_URGENT(redis, (), (task.queue, LEASE_SECONDS, task.name(""), _BATCH)))


def _lease(found: Any) -> Lease | None:
    if not found:
        return None
    name, flow, stamp, attempt = found
    return Lease(name.decode(), Flow.unpack(flow.decode()), stamp, attempt, time.time())


def renew_lease(redis: Redis, lease: Lease) -> None:
    _RENEW(redis, (), (lease.name, LEASE_SECONDS))


def finish(redis: Redis, lease: Lease) -> None:
    """Removes the task, unless it has been scheduled again since it was started."""
    _FINISH(redis, (), (lease.name, lease.stamp, lease.flow.pack(), lease.cost))


def retry_later(redis: Redis, lease: Lease, *, counted: bool = True) -> None:
    """After 1 second, then 2, 4 and so on. An attempt that Redis itself failed is not counted."""
    delay, attempts = 2 ** (lease.attempt - 1), lease.attempt - (not counted)
    _RETRY(redis, (), (lease.name, lease.stamp, lease.flow.pack(), lease.cost, delay, attempts))


def enqueue_due(redis: Redis, now: int) -> None:
    due = _ENQUEUE_DUE(redis, (TIMERS, TIMER_FLOWS), (now, _BATCH, SERVICE_FLOW.pack()))
    enqueue(redis, [name.decode() for name in due])


def requeue_lost(redis: Redis, queue: QueueName) -> list[str]:
    """Returns the tasks whose lease has run out to their flows, and replaces any RQ job that was lost."""
    expired, waiting = _SWEEP(redis, (), (queue, _BATCH))
    enqueue(redis, [queue] * min(waiting - rq_queue(redis, queue).count, 5 * _BATCH))
    return [name.decode() for name in expired]


def backlog(redis: Redis, queue: QueueName) -> int:
    """The tasks that are waiting or leased."""
    return redis.zcard(f"owed:{queue}")
