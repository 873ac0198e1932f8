"""Whom an organiser has invited to a tournament, and whom they have removed from it."""

from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments.tournaments import key

_DAY = 24 * 60 * 60


def _ids(found: object) -> list[str]:
    assert isinstance(found, list | set)
    return [each.decode() for each in found]


def invite(transaction: Transaction, tournament_id: str, player_id: str, now: int) -> None:
    transaction.do("ZADD", key(tournament_id, "invited"), now, player_id)


def uninvite(transaction: Transaction, tournament_id: str, player_id: str) -> None:
    transaction.do("ZREM", key(tournament_id, "invited"), player_id)


def is_invited(redis: Redis, tournament_id: str, player_id: str) -> bool:
    return redis.zscore(key(tournament_id, "invited"), player_id) is not None


def invited(redis: Redis, tournament_id: str, start: int = 0, stop: int = 0) -> list[str]:
    """Earliest first. By default, all of them."""
    return _ids(redis.zrange(key(tournament_id, "invited"), start, stop - 1))


def count_invitation(
    transaction: Transaction, player_id: str, account: str, most: int, refusal: Exception
) -> None:
    """Against how many one account may send to one player in a day."""
    today = players.key(player_id, f"tournament-invitations:{account}")
    transaction.limit(most, ("GET", today), refusal)
    transaction.do("SET", today, 0, "EX", _DAY, "NX")
    transaction.do("INCR", today)


def bar(transaction: Transaction, tournament_id: str, player_id: str, account: str) -> None:
    """Remembers one whom the organiser removed, as their own row may go."""
    transaction.do("SADD", key(tournament_id, "barred"), player_id)
    if account != player_id:
        transaction.do("SADD", key(tournament_id, f"barred:{account}"), player_id)


def unbar(transaction: Transaction, tournament_id: str, player_id: str, account: str) -> None:
    for part in ("barred", f"barred:{account}"):
        transaction.do("SREM", key(tournament_id, part), player_id)


def is_barred(redis: Redis, tournament_id: str, player_id: str) -> bool:
    return bool(redis.sismember(key(tournament_id, "barred"), player_id))


def barred_of(redis: Redis, tournament_id: str, account: str) -> list[str]:
    """Of the players that an app manages."""
    return _ids(redis.smembers(key(tournament_id, f"barred:{account}")))
