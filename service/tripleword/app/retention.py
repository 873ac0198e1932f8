"""Deleting finished games once they are older than the operator keeps them."""

from contextlib import suppress

from tripleword.app.games.deleting import delete_game
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles, schedule_now
from tripleword.rules.clock import DAY
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import retried
from tripleword.store.games import deletions

_PRUNE = Task("prune", QueueName.BULK)
_PRUNE_BATCH = 100


def schedule_pruning(service: Service) -> None:
    if service.settings.retention_days and service.games.ended_before(_horizon(service), 1):
        schedule_now(service, _PRUNE)


def _horizon(service: Service) -> int:
    return service.now() - service.settings.retention_days * DAY


@handles(_PRUNE)
def _prune(service: Service, subject: str, attempt: int) -> None:
    if not service.settings.retention_days:
        return

    @retried
    def delete_oldest() -> int:
        old, transaction = service.games.ended_before(_horizon(service), _PRUNE_BATCH), service.transaction()
        for game in old:
            delete_game(service, transaction, game)
        transaction.commit()
        return len(old)

    # If the archive fails, `schedule_pruning` starts again once it answers.
    with suppress(ArchiveUnavailable):
        deletions.purge(service.redis, service.archive)
        if delete_oldest() or deletions.are_pending(service.redis):
            schedule_now(service, _PRUNE)
