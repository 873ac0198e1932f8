"""The tasks that pass news on to tournaments' directors."""

from tripleword.app.games.results import report, schedule_director
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.games import games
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


@handles(Task("result", QueueName.QUICK))
def report_result(service: Service, game_id: str, attempt: int) -> None:
    """Nothing schedules this, but a store written by release 0.1 may hold such a task."""
    if game := games.load(service.redis, game_id):
        transaction = service.transaction()
        report(service, transaction, game)
        transaction.commit()
