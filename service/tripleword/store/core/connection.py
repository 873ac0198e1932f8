"""Reaching Redis."""

import threading
import time
import weakref
from contextlib import suppress
from typing import Any
from urllib.parse import unquote, urlsplit

from redis import BlockingConnectionPool, ConnectionError, Redis, RedisError
from redis.backoff import NoBackoff
from redis.connection import Connection, SSLConnection, parse_url
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelConnectionPool, SentinelManagedConnection

from tripleword.rules.errors import invalid

TIMEOUT = 4.0
POOL_SIZE = 64

_FRESH = 0.05  # seconds
_lent = weakref.WeakKeyDictionary[Connection, float]()


class _Pool(BlockingConnectionPool):
    """Does not ask whether a connection that was lent a moment ago has been closed since.

    Under gevent the question doubles the cost of a command, as every other request has a turn first.
    """

    def ensure_connection(self, connection: Connection) -> None:
        now = time.monotonic()
        if not connection.is_connected or now - _lent.get(connection, 0) > _FRESH:
            super().ensure_connection(connection)
        _lent[connection] = now


def connect(url: str, **changes: Any) -> Redis:
    """A client for redis://, rediss://, unix:// or redis[s]+sentinel://HOST:PORT,HOST:PORT/MASTER[/DB]."""
    options: dict[str, Any] = {
        "socket_timeout": TIMEOUT,
        "socket_connect_timeout": TIMEOUT,
        # A write whose reply was lost may have happened. Only the caller's idempotency key can tell.
        "retry": Retry(NoBackoff(), 0),
        "protocol": 2,
    }
    try:
        if "+sentinel://" in url:
            client = _through_sentinel(url, options, changes)
        else:
            client = Redis.from_pool(
                _Pool.from_url(url, max_connections=POOL_SIZE, timeout=TIMEOUT, **options | changes)
            )
        pool = client.connection_pool
        pool.connection_class(**pool.connection_kwargs)  # refuses an unknown option now, and opens nothing
    except (ValueError, TypeError, RedisError) as error:
        raise invalid(f"The Redis URL cannot be used: {error}") from None
    return client


def one_connection(redis: Redis) -> Redis:
    """A client that keeps one of the pool's connections until it is closed."""
    return Redis(connection_pool=redis.connection_pool, single_connection_client=True)


class _PrimaryConnection(SentinelManagedConnection):
    """redis-py would go on using a deposed primary for as long as it answers, as one that is cut off does."""

    def send_packed_command(self, command: Any, check_health: bool = True) -> None:
        if self.is_connected and (self.host, self.port) != self.connection_pool.master_address:
            self.disconnect()  # type: ignore[no-untyped-call]
            raise ConnectionError("Sentinel has named another primary.")
        super().send_packed_command(command, check_health)  # type: ignore[no-untyped-call]


class _PrimaryTlsConnection(_PrimaryConnection, SSLConnection):
    pass


def _through_sentinel(url: str, options: dict[str, Any], changes: dict[str, Any]) -> Redis:
    parts = urlsplit(url)
    master, _, database = parts.path.strip("/").partition("/")
    if not master:
        raise ValueError("it must name the master, as in redis+sentinel://host:26379/mymaster")
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    query = parse_url(f"redis://?{parts.query}")  # type: ignore[no-untyped-call]
    sentinel_password, tls = query.pop("sentinel_password", None), parts.scheme.startswith("rediss")
    sentinel = Sentinel(
        [(host.hostname or "localhost", host.port or 26379) for host in hosts],
        sentinel_kwargs=options | query | {"password": sentinel_password, "ssl": tls},
        username=unquote(parts.username or "") or None,
        password=unquote(parts.password or "") or None,
        db=int(database or 0),
        **options | query | changes,
    )
    client: Redis = sentinel.master_for(
        master,
        connection_class=_PrimaryTlsConnection if tls else _PrimaryConnection,
        max_connections=2**16,  # this pool cannot block, so it has room for every request of a web process
    )
    threading.Thread(target=_follow_primary, args=[weakref.ref(client.connection_pool)], daemon=True).start()
    return client


def _follow_primary(reference: "weakref.ref[SentinelConnectionPool]") -> None:
    """Asks Sentinel each second, for as long as the pool is in use. A new address closes idle connections."""
    while True:
        time.sleep(1)
        if not (pool := reference()):
            return
        with suppress(RedisError):
            pool.get_master_address()  # type: ignore[no-untyped-call]
        del pool
