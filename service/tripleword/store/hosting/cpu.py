"""The CPU that hosted bots have used for each account, in a day that begins with its first use."""

from collections.abc import Sequence

from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

KEY = "hosted-cpu"  # microseconds

_DAY = 24 * 60 * 60


def add(transaction: Transaction, account: str, seconds: float) -> None:
    transaction.do("SET", players.key(account, KEY), 0, "EX", _DAY, "NX")
    transaction.do("INCRBY", players.key(account, KEY), round(seconds * 1e6))


def seconds_today(redis: Redis, accounts: Sequence[str]) -> list[float]:
    found = redis.mget([players.key(each, KEY) for each in accounts]) if accounts else []
    return [int(each or 0) / 1e6 for each in found]
