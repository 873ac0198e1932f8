"""The players whom the operator has named as moderators, by when."""

from redis import Redis

from tripleword.store.core.transaction import Transaction

_MODERATORS = "moderation:moderators"


def has(redis: Redis, player_id: str) -> bool:
    return redis.zscore(_MODERATORS, player_id) is not None


def everybody(redis: Redis) -> list[str]:
    """The earliest first."""
    return [each.decode() for each in redis.zrange(_MODERATORS, 0, -1) if isinstance(each, bytes)]


def add(transaction: Transaction, player_id: str, now: int) -> None:
    transaction.do("ZADD", _MODERATORS, "NX", now, player_id)


def remove(transaction: Transaction, player_id: str) -> None:
    transaction.do("ZREM", _MODERATORS, player_id)
