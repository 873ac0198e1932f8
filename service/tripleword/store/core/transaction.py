"""Writes that happen together or not at all."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import wraps
from importlib.resources import files
from typing import ParamSpec, TypeVar

from redis import Redis, RedisError

from tripleword.store.accounts import receipts
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.cached_reads import Stale, take_assumptions
from tripleword.store.core.changes import CHANNEL
from tripleword.store.core.codec import Codec
from tripleword.store.core.errors import Unavailable
from tripleword.store.core.replication import acknowledged
from tripleword.store.core.schedule import SERVICE_FLOW, TIMER_FLOWS, TIMERS, Flow, Task, enqueue, script
from tripleword.store.core.scripts import Argument

P = ParamSpec("P")
T = TypeVar("T")

_RUN = script((files(__package__) / "transaction.lua").read_text(encoding="utf-8"))
_MAX_ARGUMENTS = 7000  # Lua's stack holds 8,000 values
_TRIES = 50


class Conflict(Exception):
    """Something that the transaction read has changed since."""


class Repeated(Exception):
    """The request has been carried out before."""


class Transaction:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._guards: list[tuple[tuple[Argument, ...], Exception]] = []
        self._writes: list[Argument] = []
        self._topics: set[str] = set()
        self._tasks: dict[str, Flow] = {}
        self._receipt: Receipt | None = None

    def expect(self, key: str, value: str | bytes | None) -> None:
        """Makes the commit depend on a string key's value, or with None on its absence."""
        self._guards.append((("EXPECT", key, value or ""), Conflict()))

    def expect_value(self, key: str, codec: Codec[T], value: T | None) -> None:
        """As `expect`, for a value that an earlier release may have stored in other bytes."""
        stored = self._redis.get(key)
        if codec.unpack_optional(stored) != value:
            stored = None if value is None else codec.pack(value)
        self.expect(key, stored)

    def read(self, key: str) -> bytes | str | None:
        """A string key's value now. The commit depends on its still being the same."""
        self.expect(key, value := self._redis.get(key))
        return value

    def expect_exists(self, key: str) -> None:
        """Makes the commit depend on there being such a key, of any type."""
        self._guards.append((("EXISTS", key), Conflict()))

    def expect_item(self, key: str, index: int, value: bytes) -> None:
        """Makes the commit depend on the item at an index of a list."""
        self._guards.append((("ITEM", key, index, value), Conflict()))

    def limit(self, most: int, count: Sequence[Argument], refusal: Exception) -> None:
        """The commit raises `refusal` if the Redis command `count` gives `most` or more at that moment."""
        self._guards.append((("LIMIT", most, *count), refusal))

    def do(self, *command: Argument) -> None:
        """Any Redis write. It must not be able to fail, because Redis cannot undo those before it."""
        assert len(command) <= _MAX_ARGUMENTS
        self._writes += (len(command), *command)

    def rank_latest(self, counter: str, index: str, member: str) -> None:
        """Raises a counter, and files `member` in a sorted set under the new count."""
        self.do("RANK_LATEST", counter, index, member)

    def announce(self, topic: str) -> None:
        """Wakes whoever waits on `topic`."""
        self._topics.add(topic)

    def schedule(self, task: Task, subject: str, at: int | None = None, *, flow: Flow = SERVICE_FLOW) -> None:
        """Has a worker run the task now, or at a time in milliseconds, which replaces any set before."""
        name = task.name(subject)
        if at is None:
            self._tasks[name] = flow
        else:
            self.do("ZADD", TIMERS, at, name)
            self.do("HSET", TIMER_FLOWS, name, flow.pack())

    def cancel_timer(self, task: Task, subject: str) -> None:
        self.do("ZREM", TIMERS, task.name(subject))
        self.do("HDEL", TIMER_FLOWS, task.name(subject))

    def keep_receipt(
        self, receipt: Receipt | None, outcome: str | None, status: int = 0, body: str = ""
    ) -> None:
        """Records an idempotency key, with what it takes to give the same reply again."""
        if receipt:
            self._receipt = receipt
            self._guards.insert(0, (("EXPECT", receipt.key, ""), Repeated()))
            for command in receipts.commands(receipt, outcome, status, body):
                self.do(*command)

    def commit(self) -> None:
        # First, so that no other guard's failure is reported to a token that has been revoked.
        self._guards[:0] = [
            (("EXPECT", key, value or ""), Stale()) for key, value in take_assumptions().items()
        ]
        if failure := self._run():
            raise failure
        if self._receipt:
            self._receipt.kept = True
        # The write stands whatever happens here, and the sweeper enqueues what this does not.
        with suppress(RedisError):
            enqueue(self._redis, list(self._tasks))

    def _run(self) -> Exception | None:
        """The exception of the first guard that failed, in which case nothing was written."""
        guards = [each for guard, _ in self._guards for each in (len(guard), *guard)]
        # First, so that nothing is written if Redis denies the channel. Nobody hears until the script ends.
        announcement: list[Argument] = [3, "PUBLISH", CHANNEL, " ".join(self._topics)] if self._topics else []
        tasks: list[Argument] = []
        for name, flow in self._tasks.items():
            tasks += (3, "SCHEDULE", name, flow.pack())
        # A failed guard also waits for a replica, as the write that it met may be this request's first try.
        with acknowledged(self._redis) as redis:
            failed = _RUN(redis, (), guards + announcement + self._writes + tasks)
        return None if failed is None else self._guards[failed][1]


def retried(action: Callable[P, T]) -> Callable[P, T]:
    """For a function that reads, decides and commits. It runs again for as long as others get in first."""

    @wraps(action)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(_TRIES):
            with suppress(Conflict):
                return action(*args, **kwargs)
        raise Unavailable("Too many others are changing this at once. Try again.")

    return run
