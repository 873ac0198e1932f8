"""What the workers last found wrong with the archive, so that a health check need not wait for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from redis import Redis, RedisError

from tripleword.store.core.errors import ArchiveUnavailable

_KEY = "archive:troubles"

log = structlog.get_logger()


@contextmanager
def noted(redis: Redis, activity: str) -> Iterator[None]:
    """Records whether the archive fails the block, and logs only a change. The failure goes no further."""
    try:
        yield
    except Exception as error:
        if is_of_redis(error):
            raise
        known = error.cause if isinstance(error, ArchiveUnavailable) else None
        if redis.hget(_KEY, activity) != (cause := known or repr(error)).encode():
            redis.hset(_KEY, activity, cause)
            log.error(
                "the archive is unavailable: finished games wait in Redis", error=cause, exc_info=not known
            )
    else:
        if redis.hexists(_KEY, activity) and redis.hdel(_KEY, activity) and not exist(redis):
            log.warning("the archive is available again")


def is_of_redis(error: Exception) -> bool:
    return isinstance(error, RedisError) and not isinstance(error, ArchiveUnavailable)


def exist(redis: Redis) -> bool:
    return bool(redis.exists(_KEY))
