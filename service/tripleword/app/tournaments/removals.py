"""Telling tournaments that a player's account has been removed."""

from tripleword.app.games.results import schedule_director
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.tournament import Stage

PLAYER_REMOVED = Task("unenter", QueueName.BULK)


@handles(PLAYER_REMOVED)
def report_removal(service: Service, player_id: str, attempt: int) -> None:
    """Removals are rare, so every unfinished tournament is told, and its director sees who has gone."""
    for status in (Stage.OPEN, Stage.RUNNING):
        for tournament in tournaments.everything(service.redis, status):
            transaction = service.transaction()
            schedule_director(service, transaction, tournament)
            transaction.commit()
