"""The outbox of tasks, and the order in which they are taken.

A consumer leases a task, and then finishes it or has it tried again. A lease that runs out puts its task
back. RQ workers consume every queue but `deliveries`, which is the sender's.

Consumers are shared by start-time fair queueing. Each account has two flows in each queue: its urgent tasks,
which a person is waiting for, and the rest. A flow's virtual time rises by the time that its tasks take,
and the flow with the lowest goes next.

    timers, timers:flows      tasks that are not yet due, by time; the flow of each
    owed:QUEUE                every task that is waiting or leased, by when it was last scheduled or leased
    queue:QUEUE:flows         the flow of each of those
    queue:QUEUE:flow:FLOW     a flow's waiting tasks, oldest first
    queue:QUEUE:running:FLOW  its tasks that are being run
    queue:QUEUE:ready         the flows that have a task waiting, by virtual time
    queue:QUEUE:paused        the flows that may start nothing, by until when
    queue:QUEUE:used          the virtual time of each flow that is ahead of the clock
    queue:QUEUE:clock         the virtual time of the flow that was served last
    queue:QUEUE:leases        tasks that are being run or have failed, by when to try them again
    attempts                  how often each task has been started
    failed, failed:details    the dead-letter list
"""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import StrEnum
from importlib.resources import files
from typing import Any

from msgspec import Struct
from redis import Redis

from tripleword.store.core import rq_adapter
from tripleword.store.core.scripts import Script

TIMERS = "timers"
TIMER_FLOWS = "timers:flows"
LEASE_SECONDS = 5  # without a renewal for this long, a task's worker counts as dead
MAX_ATTEMPTS = 10

_FUNCTIONS = (files(__package__) / "schedule.lua").read_text(encoding="utf-8")
_BACKGROUND_COST = 4  # under contention, a background flow gets a quarter of the time of an urgent one
_BATCH = 200


class QueueName(StrEnum):
    QUICK = "quick"  # milliseconds: static levels, timeouts, bookkeeping
    SLOW = "slow"  # seconds, with somebody waiting: searches
    BULK = "bulk"  # whatever can wait for both
    DELIVERIES = "deliveries"  # requests to other servers


# The most RQ jobs that wait on each of the workers' queues. One job runs many quick tasks.
WORKER_QUEUES = {QueueName.QUICK: 2, QueueName.SLOW: 1000, QueueName.BULK: 1000}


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
    """A consumer's hold on a task. It gives no rights once the task is scheduled or leased again."""

    queue: str
    kind: str
    subject: str
    flow: Flow
    token: bytes
    attempt: int  # the starts since it was last scheduled, from 1
    waited: float  # seconds
    taken_at: float

    @property
    def name(self) -> str:
        return f"{self.queue}:{self.kind}:{self.subject}"

    @property
    def cost(self) -> int:
        """The virtual time used so far, in microseconds."""
        return int(max(time.time() - self.taken_at, 0) * 1e6) * (1 if self.flow.urgent else _BACKGROUND_COST)


def script(source: str) -> Script:
    """A script that may call the functions of schedule.lua."""
    return Script(_FUNCTIONS + source)


_LEASE = """
local queue, seconds, now = ARGV[1], tonumber(ARGV[2]), microseconds()
local ready, leases, owed = queue_key(queue, 'ready'), queue_key(queue, 'leases'), 'owed:' .. queue
local function lease(flow, name)
  charge_flow(queue, flow, 1)  -- so that the next lease turns to another flow before this task is charged
  detach(queue, flow, name)
  redis.call('SADD', queue_key(queue, 'running:' .. flow), name)
  local attempt, waited = redis.call('HINCRBY', 'attempts', name, 1), now - redis.call('ZSCORE', owed, name)
  -- The lease grows with the attempts, which is the back-off for a task that kills its worker.
  redis.call('ZADD', leases, now + math.max(seconds, 2 ^ (attempt - 1)) * 1e6, name)
  redis.call('ZADD', owed, now, name)
  return {name, flow, redis.call('ZSCORE', owed, name), attempt, waited}
end
"""

_TAKE = script(f"""{_LEASE}
local paused, taken = queue_key(queue, 'paused'), {{}}
for _, name in ipairs(redis.call('ZRANGEBYSCORE', leases, '-inf', now, 'LIMIT', 0, {_BATCH})) do
  push(queue, redis.call('HGET', queue_key(queue, 'flows'), name), name)
end
for _, flow in ipairs(redis.call('ZRANGEBYSCORE', paused, '-inf', now)) do
  redis.call('ZREM', paused, flow)
  update_ready(queue, flow)
end
while #taken < tonumber(ARGV[3]) do
  local flow, time = unpack(redis.call('ZRANGE', ready, 0, 0, 'WITHSCORES'))
  if not flow then break end
  local running = redis.call('SCARD', queue_key(queue, 'running:' .. flow))
  if running >= tonumber(ARGV[4]) or redis.call('ZSCORE', paused, flow) then
    redis.call('ZREM', ready, flow)  -- until one of its tasks, or its pause, ends
  else
    redis.call('SET', queue_key(queue, 'clock'), virtual_time(queue, flow))
    redis.call('ZREMRANGEBYSCORE', queue_key(queue, 'used'), '-inf', time)
    table.insert(taken, lease(flow, redis.call('ZRANGE', queue_key(queue, 'flow:' .. flow), 0, 0)[1]))
  end
end
return taken
""")

_TAKE_URGENT = script(f"""{_LEASE}
for _, flow in ipairs(redis.call('ZRANGE', ready, 0, {_BATCH})) do
  if string.sub(flow, 1, 1) == '0' then
    for _, name in ipairs(redis.call('ZRANGE', queue_key(queue, 'flow:' .. flow), 0, {_BATCH})) do
      if string.sub(name, 1, #ARGV[3]) == ARGV[3] then return {{lease(flow, name)}} end
    end
  end
end
return {{}}
""")

_RENEW = script("""
local name, expiry = ARGV[1], microseconds() + ARGV[3] * 1e6
if not holds(name, ARGV[2]) then return end
redis.call('ZADD', queue_key(queue_of(name), 'leases'), 'XX', 'GT', expiry, name)
""")

_FINISH = script("""
if holds(ARGV[1], ARGV[2]) then remove(ARGV[1]) end
charge_flow(queue_of(ARGV[1]), ARGV[3], tonumber(ARGV[4]))
""")

_RETRY = script("""
local name, queue, flow = ARGV[1], queue_of(ARGV[1]), ARGV[3]
if holds(name, ARGV[2]) then
  detach(queue, flow, name)
  redis.call('ZADD', queue_key(queue, 'leases'), microseconds() + ARGV[5] * 1e6, name)
  redis.call('HSET', 'attempts', name, ARGV[6])
end
charge_flow(queue, flow, tonumber(ARGV[4]))
""")

_PAUSE = script(
    "redis.call('ZADD', queue_key(ARGV[1], 'paused'), 'GT', microseconds() + ARGV[3] * 1e6, ARGV[2])"
)

_SWEEP = script(f"""
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', ARGV[1], 'LIMIT', 0, {_BATCH})) do
  schedule(name, redis.call('HGET', KEYS[2], name) or ARGV[2])
  redis.call('ZREM', KEYS[1], name)
  redis.call('HDEL', KEYS[2], name)
end
local waiting = {{}}
for at = 3, #ARGV do
  local leased = redis.call('ZCOUNT', queue_key(ARGV[at], 'leases'), microseconds(), '+inf')
  table.insert(waiting, redis.call('ZCARD', 'owed:' .. ARGV[at]) - leased)
end
return waiting
""")


def take(
    redis: Redis, queue: str, most: int = 1, seconds: float = LEASE_SECONDS, per_flow: int = 2**31
) -> list[Lease]:
    """Leases the tasks whose turn it is. A flow that has `per_flow` running, anywhere, is passed over."""
    return list(map(_lease, _TAKE(redis, (), (queue, seconds, most, per_flow))))


def take_urgent(redis: Redis, task: Task) -> list[Lease]:
    """Leases the next task of one kind that a person is waiting for, ahead of its queue's other kinds."""
    return list(map(_lease, _TAKE_URGENT(redis, (), (task.queue, LEASE_SECONDS, task.name("")))))


def _lease(found: list[Any]) -> Lease:
    name, flow, token, attempt, waited = found
    queue, kind, subject = name.decode().split(":", 2)
    return Lease(queue, kind, subject, Flow.unpack(flow.decode()), token, attempt, waited / 1e6, time.time())


def renew(redis: Redis, lease: Lease) -> None:
    _RENEW(redis, (), (lease.name, lease.token, LEASE_SECONDS))


def finish(redis: Redis, lease: Lease) -> None:
    _FINISH(redis, (), (lease.name, lease.token, lease.flow.pack(), lease.cost))


def retry_later(redis: Redis, lease: Lease, seconds: float, *, counted: bool) -> None:
    attempts = lease.attempt - (not counted)
    _RETRY(redis, (), (lease.name, lease.token, lease.flow.pack(), lease.cost, seconds, attempts))


def pause_flow(redis: Redis, lease: Lease, seconds: float) -> None:
    _PAUSE(redis, (), (lease.queue, lease.flow.pack(), seconds))


def enqueue(redis: Redis, names: Sequence[str]) -> None:
    """Wakes workers for tasks that have just been scheduled."""
    _wake(redis, Counter(QueueName(name.partition(":")[0]) for name in names))


def sweep(redis: Redis, now: int) -> None:
    """Schedules the timers that are due, and wakes workers for every task that is waiting."""
    waiting = _SWEEP(redis, (TIMERS, TIMER_FLOWS), (now, SERVICE_FLOW.pack(), *WORKER_QUEUES))
    _wake(redis, dict(zip(WORKER_QUEUES, waiting, strict=True)))


def _wake(redis: Redis, tasks: Mapping[QueueName, int]) -> None:
    for queue, count in tasks.items():
        if jobs := min(count, WORKER_QUEUES.get(queue, 0)):
            rq_adapter.top_up(redis, queue, jobs)


def backlog(redis: Redis, queue: QueueName) -> int:
    """The tasks that are waiting or leased."""
    return redis.zcard(f"owed:{queue}")


def others_need_worker(redis: Redis) -> bool:
    """For a bulk task to ask: whether there is any slow or bulk task but itself."""
    return backlog(redis, QueueName.SLOW) > 0 or backlog(redis, QueueName.BULK) > 1
