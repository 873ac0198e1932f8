"""Which function does each kind of task.

A handler is given the service, the task's subject and which attempt this is. It may be run twice, and
by two workers at once, so it reads what is to be done and commits under a guard. The task is
removed when the handler returns; if it raises, or its worker dies, it is run again after a pause that
doubles each time. After ten attempts it goes to the dead-letter list.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from tripleword.app.service import Service
from tripleword.rules.clock import MINUTE
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.schedule import QueueName, Task

Handler = Callable[[Service, str, int], None]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[str, Handler] = {}

# The tasks that saving a game can set off. The subject of each is the game's id.
ADVANCE_GAME = Task("game", QueueName.QUICK)
THINK = Task("think", QueueName.SLOW)
PLAY_OUT = Task("playout", QueueName.BULK)  # the rest of a game that only quick levels are left in
HOSTED_TURN = Task("hosted-turn", QueueName.SLOW)
HOSTED_GAME = Task("hosted-game", QueueName.BULK)  # as PLAY_OUT, with hosted bots among them
RATE_GAME = Task("rating", QueueName.QUICK)
PAUSE_GAMES = Task("pause", QueueName.QUICK)  # but this one's is the id of a player who has paused

ORGANISER_BLOCKED = Task("unenter-blocked", QueueName.BULK)  # of a player who has blocked somebody


def handles(task: Task) -> Callable[[H], H]:
    def register(handler: H) -> H:
        HANDLERS[task.kind] = handler
        return handler

    return register


@contextmanager
def waiting_for_archive(service: Service, task: Task, subject: str) -> Iterator[None]:
    """Puts the task off while the archive is away. Each try at one that has stalled holds up a worker."""
    try:
        yield
    except ArchiveUnavailable:
        transaction = service.transaction()
        transaction.schedule(task, subject, service.now() + MINUTE)
        transaction.commit()


def schedule_now(service: Service, task: Task) -> None:
    """For a task that is the whole service's, and that no other write causes."""
    transaction = service.transaction()
    transaction.schedule(task, "all")
    transaction.commit()
