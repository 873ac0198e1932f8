"""The finished games of a ladder that keeps only its latest, oldest first."""

from redis import Redis

from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments.tournaments import key


def add(transaction: Transaction, tournament_id: str, game_id: str) -> None:
    transaction.do("RPUSH", key(tournament_id, "kept"), game_id)


def remove(transaction: Transaction, tournament_id: str, game_id: str) -> None:
    transaction.do("LREM", key(tournament_id, "kept"), 1, game_id)


def surplus(redis: Redis, tournament_id: str, keep: int, most: int) -> list[str]:
    """The oldest of those that are not among the latest `keep`."""
    found = redis.lrange(key(tournament_id, "kept"), 0, -keep - 1)
    return [each.decode() for each in found[:most] if isinstance(each, bytes)]
