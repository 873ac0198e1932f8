"""The jobs that each player has asked for and that have yet to finish."""

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction

_LIFETIME = 30 * 60 * 1000  # a hold that was never released stops counting


def _key(player_id: str) -> str:
    return players.key(player_id, "jobs")


def limit(transaction: Transaction, player_id: str, most: int, now: int, refusal: Exception) -> None:
    transaction.limit(most, ("ZCOUNT", _key(player_id), now - _LIFETIME, "+inf"), refusal)


def hold(transaction: Transaction, player_id: str, job: str, now: int) -> None:
    transaction.do("ZADD", _key(player_id), now, job)
    transaction.do("PEXPIRE", _key(player_id), _LIFETIME)


def release(transaction: Transaction, player_id: str, job: str) -> None:
    transaction.do("ZREM", _key(player_id), job)
