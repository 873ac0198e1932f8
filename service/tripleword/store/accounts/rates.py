"""Limits on how often a player may do something, kept by the transaction that does it."""

from tripleword.store.accounts import players
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction

_MINUTE = 60_000


def limit_each_minute(
    transaction: Transaction, player_id: str, kind: str, most: int, now: int, refusal: Exception
) -> None:
    key = players.key(player_id, f"rate:{kind}")
    transaction.limit(most, ("ZCOUNT", key, f"({now - _MINUTE}", "+inf"), refusal)
    transaction.do("ZREMRANGEBYSCORE", key, "-inf", now - _MINUTE)
    transaction.do("ZADD", key, now, new_id())
    transaction.do("PEXPIRE", key, _MINUTE)
