"""The players whom each player has blocked, and the games whose chat they have muted, by when."""

from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

MUTES_KEPT = 500


def _blocks(player_id: str) -> str:
    return players.key(player_id, "blocks")


def _mutes(player_id: str) -> str:
    return players.key(player_id, "mutes")


def blocked_by(redis: Redis, player_id: str) -> list[str]:
    """The latest first."""
    return [each.decode() for each in redis.zrevrange(_blocks(player_id), 0, -1) if isinstance(each, bytes)]


def block(
    transaction: Transaction, player_id: str, other_id: str, now: int, most: int, refusal: Exception
) -> None:
    transaction.limit(most, ("ZCARD", _blocks(player_id)), refusal)
    transaction.do("ZADD", _blocks(player_id), now, other_id)


def unblock(transaction: Transaction, player_id: str, other_id: str) -> None:
    transaction.do("ZREM", _blocks(player_id), other_id)


def has_muted(redis: Redis, player_id: str, game_id: str) -> bool:
    return redis.zscore(_mutes(player_id), game_id) is not None


def muted_by(redis: Redis, player_id: str) -> list[str]:
    return [each.decode() for each in redis.zrange(_mutes(player_id), 0, -1) if isinstance(each, bytes)]


def mute_count(redis: Redis, player_id: str) -> int:
    return redis.zcard(_mutes(player_id))


def mute(transaction: Transaction, player_id: str, game_id: str, now: int) -> None:
    transaction.do("ZADD", _mutes(player_id), now, game_id)
    transaction.do("ZREMRANGEBYRANK", _mutes(player_id), 0, -MUTES_KEPT - 1)


def unmute(transaction: Transaction, player_id: str, game_id: str) -> None:
    transaction.do("ZREM", _mutes(player_id), game_id)
