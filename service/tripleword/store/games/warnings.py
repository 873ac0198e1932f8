"""When a game last warned the seat on turn that its time is running out."""

from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games

WARN = Task("warning", QueueName.QUICK)  # its subject is the game's id


def last_given(transaction: Transaction, game_id: str) -> int:
    """0 if it was not lately. The transaction commits only if this is still so."""
    return int(transaction.read(games.key(game_id, "warned")) or 0)


def record(transaction: Transaction, game_id: str, now: int, lifetime: int) -> None:
    transaction.do("SET", games.key(game_id, "warned"), now, "PX", lifetime)
