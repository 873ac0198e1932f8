"""The players whom each player follows, by when."""

from collections.abc import Iterable

from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction


def _key(player_id: str) -> str:
    return players.key(player_id, "follows")


def followed_by(redis: Redis, player_id: str) -> list[str]:
    """The latest first. Some may have been deleted since."""
    return [each.decode() for each in redis.zrevrange(_key(player_id), 0, -1) if isinstance(each, bytes)]


def limit(transaction: Transaction, player_id: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZCARD", _key(player_id)), refusal)


def follow(transaction: Transaction, player_id: str, other_id: str, now: int) -> None:
    transaction.do("ZADD", _key(player_id), now, other_id)


def unfollow(transaction: Transaction, player_id: str, other_ids: Iterable[str]) -> None:
    for other_id in other_ids:
        transaction.do("ZREM", _key(player_id), other_id)
