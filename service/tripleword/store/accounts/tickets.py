"""The key that tickets are encrypted with, and the tickets that have been used."""

from redis import Redis

from tripleword.store.core.transaction import Transaction

PREFIX = "ticket:"  # left out of backups, so that whoever has one cannot make tickets

_KEY = f"{PREFIX}key"


def key(redis: Redis, new: bytes) -> bytes | str:
    """The one that every host shares. It is `new` if there was none."""
    found = redis.get(_KEY) or redis.set(_KEY, new, nx=True, get=True)
    return found if isinstance(found, bytes | str) else new


def use(transaction: Transaction, ticket_id: str, outcome: str, lifetime: int) -> str | None:
    """Records what a ticket was used for. If it has been used before, gives that outcome instead."""
    name = f"{PREFIX}used:{ticket_id}"
    if earlier := transaction.read(name):
        return earlier.decode() if isinstance(earlier, bytes) else earlier
    transaction.do("SET", name, outcome, "PX", lifetime)
    return None
