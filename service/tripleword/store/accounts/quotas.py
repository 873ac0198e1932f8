"""The jobs that each account has asked for and that have yet to finish."""

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

_LIFETIME = 30 * 60 * 1000  # a hold that was never released stops counting


def _key(account: str) -> str:
    return players.key(account, "jobs")


def limit(transaction: Transaction, account: str, most: int, now: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZCOUNT", _key(account), now - _LIFETIME, "+inf"), refusal)


def hold(transaction: Transaction, account: str, job: str, now: int) -> None:
    transaction.do("ZADD", _key(account), now, job)
    transaction.do("PEXPIRE", _key(account), _LIFETIME)


def release(transaction: Transaction, account: str, job: str) -> None:
    transaction.do("ZREM", _key(account), job)
