"""A write is acknowledged only once it is safe: on a replica where Redis has any, and otherwise on disk.

A primary that is cut off sees no replicas, and is the very one that must not acknowledge anything. So
the number of replicas is kept in Redis, and stands until they are seen again or one of them is promoted.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from weakref import WeakKeyDictionary

from redis import Redis
from redis.exceptions import NoPermissionError, ResponseError

from tripleword.store.core.connection import one_connection
from tripleword.store.core.errors import Unavailable

_REPLICAS = "replication:replicas"  # "COUNT REPLICATION_ID"
_BARRIER = "replication:barrier"
_WAIT = 2000  # milliseconds, well within the socket's timeout
_DISK_WAIT = 3000  # with `appendfsync everysec`, a sync can be two seconds away
_PROBE_WAIT = 250
_MAX_AGE = 1.0  # seconds
_UNCONFIRMED = "The service's store cannot reach its replica. Try again in a moment."
_UNSAVED = "The service's store cannot confirm that it has saved this. Try again in a moment."


class Disk(Enum):
    """How a write comes to be on Redis's own disk."""

    BEFORE_REPLY = auto()
    WHEN_WAITED_FOR = auto()
    NOT_CERTAINLY = auto()


@dataclass
class _State:
    checked_at: float = float("-inf")
    has_replicas: bool = False
    failing: bool = False
    needs_disk: bool = False
    disk: Disk = Disk.BEFORE_REPLY


_states: WeakKeyDictionary[Redis, _State] = WeakKeyDictionary()


def require_disk(redis: Redis) -> None:
    """From now on, this client's writes wait for the disk whenever there is no replica to wait for.

    It is for processes that answer callers. A worker acknowledges nothing, and Redis saves writes in order.
    """
    _states[redis] = _State(needs_disk=True)


@contextmanager
def acknowledged(redis: Redis) -> Iterator[Redis]:
    """Gives a client for the block. After it, all that the block wrote or read is safe.

    Otherwise it raises `Unavailable`, and a write stands on the primary, where a failover may lose it.
    Once that has happened, it refuses before the block runs, until a replica answers again.
    """
    state = _working_state(redis)
    if not state.has_replicas and state.disk is Disk.BEFORE_REPLY:
        yield redis
        return
    with one_connection(redis) as client:  # WAIT speaks only for its own
        yield client
        if not state.has_replicas:
            client.set(_BARRIER, 1)
            if not client.waitaof(1, 0, _DISK_WAIT)[0]:
                raise Unavailable(_UNSAVED)
        elif not _wait(client, _WAIT):
            state.failing = True
            raise Unavailable(_UNCONFIRMED)


def confirm(redis: Redis) -> None:
    """Returns once all that the primary has now is safe."""
    with acknowledged(redis):
        pass


def check_writable(redis: Redis) -> None:
    """Raises what a write would, without making one."""
    _working_state(redis)
    redis.set("replication:absent", 1, xx=True)


def _working_state(redis: Redis) -> _State:
    state = _states.setdefault(redis, _State())
    if time.monotonic() - state.checked_at > _MAX_AGE:
        refresh(redis)
    if state.failing:
        raise Unavailable(_UNCONFIRMED)
    if state.disk is Disk.NOT_CERTAINLY:
        raise Unavailable("The service's store has no replica, and does not save each write to disk.")
    return state


def refresh(redis: Redis) -> None:
    """Finds out whether there are replicas to wait for, and whether they answer."""
    state = _states.setdefault(redis, _State())
    with one_connection(redis) as client:
        online, history, previous_history = _replicas(client)
        count, recorded = _recorded(client)
        expected = online or count - (recorded == previous_history)
        if (online or expected != count) and (expected, history) != (count, recorded):
            client.set(_REPLICAS, f"{expected} {history}")
        state.has_replicas = expected > 0
        state.failing = state.has_replicas and (
            not online or (state.failing and not _wait(client, _PROBE_WAIT))
        )
        state.disk = disk_of(client) if state.needs_disk and not state.has_replicas else Disk.BEFORE_REPLY
    state.checked_at = time.monotonic()


def disk_of(redis: Redis) -> Disk:
    with suppress(ResponseError):  # hosted services forbid CONFIG
        settings = redis.config_get("*append*")
        if settings.get("appendonly") == "no" or settings.get("appendfsync") == "no":
            return Disk.NOT_CERTAINLY
        if settings.get("appendfsync") == "always" and settings.get("no-appendfsync-on-rewrite") == "no":
            return Disk.BEFORE_REPLY
    try:
        redis.waitaof(1, 0, 1)
    except ResponseError:  # it has no append-only file, or is older than Redis 7.2
        return Disk.NOT_CERTAINLY
    return Disk.WHEN_WAITED_FOR


def has_replicas(redis: Redis) -> bool:
    """Also where they are away."""
    return _recorded(redis)[0] > 0 or _any_connected(redis)


def retire(redis: Redis) -> bool:
    """Forgets replicas that are gone for good. Says whether there were any."""
    if _any_connected(redis):
        raise Unavailable("A replica is still connected. Stop it first.")
    if not _recorded(redis)[0]:
        return False
    redis.delete(_REPLICAS)
    return True


def _any_connected(redis: Redis) -> bool:
    """Without the right to INFO, a replica shows only once it has answered."""
    return bool(_replicas(redis)[0] or redis.wait(1, _PROBE_WAIT))


def _recorded(client: Redis) -> tuple[int, str]:
    """How many replicas there were, and the primary's replication id at the time."""
    stored = client.get(_REPLICAS)
    count, _, history = stored.decode().partition(" ") if isinstance(stored, bytes) else ("0", "", "")
    return int(count), history


def _replicas(client: Redis) -> tuple[int, str, str | None]:
    """How many are online; the server's replication id; and the id that it had until it was promoted."""
    try:
        info = client.info("replication")
    except NoPermissionError:
        return client.wait(0, 1), "unknown", None
    online = sum(isinstance(each, dict) and each.get("state") == "online" for each in info.values())
    return online, str(info.get("master_replid")), str(info.get("master_replid2"))


def _wait(client: Redis, milliseconds: int) -> bool:
    # WAIT covers the connection's last write, so a block that only read needs one.
    client.set(_BARRIER, 1)
    return client.wait(1, milliseconds) > 0
