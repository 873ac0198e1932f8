"""Acting on the values that this process last saw, to save the trips that would read them.

Inside `optimistically`, a read may answer from memory, and the answer is noted as an assumption. Redis checks
the assumptions before anything comes of them: in the guards of the commit, or else in one read at the end.
It compares whole values, so a failover that uses a version number twice cannot fool it. If one has changed,
the work is done again on fresh reads.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from typing import TypeVar

from redis import Redis

from tripleword.rules.errors import Refusal
from tripleword.store.core.shared_reads import SharedReads

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
Value = bytes | str | None

_VALUES_KEPT = 4096  # a game takes about 4 KB

_assumptions = ContextVar[dict[str, Value] | None]("assumptions", default=None)


class Stale(Exception):
    """A value that was taken from memory is no longer the one in Redis."""


class Recent(OrderedDict[K, T]):
    """Keeps the entries that were put last."""

    def __init__(self, size: int) -> None:
        self._size = size

    def put(self, key: K, value: T) -> T:
        self.pop(key, None)
        self[key] = value
        if len(self) > self._size:
            self.popitem(last=False)
        return value


def take_assumptions() -> dict[str, Value]:
    """The caller must check them, and raise `Stale` if one is wrong. Later reads are fresh."""
    found = _assumptions.get()
    _assumptions.set(None)
    return found or {}


class CachedReads(SharedReads):
    def __init__(self, redis: Redis) -> None:
        super().__init__(redis)
        self.last_seen = Recent[str, Value](_VALUES_KEPT)

    def mget(self, keys: Sequence[str]) -> list[Value]:
        if (assumptions := _assumptions.get()) is not None:
            with suppress(KeyError):
                return [assumptions.setdefault(key, self.last_seen[key]) for key in keys]
        return list(map(self.last_seen.put, keys, super().mget(keys)))

    def confirm(self) -> None:
        """Call this before any effect that is not part of a transaction."""
        if (assumed := take_assumptions()) and self.mget(list(assumed)) != list(assumed.values()):
            raise Stale

    def optimistically(self, work: Callable[[], T]) -> T:
        """Neither its result nor its refusal gets out until what it assumed has been confirmed."""
        _assumptions.set({})
        with suppress(Stale):
            try:
                result = work()
                self.confirm()
                return result
            except Refusal:
                self.confirm()
                raise
            finally:
                _assumptions.set(None)
        return work()
