"""What every process does in the background, and the tasks that this schedules."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

import structlog
from redis import RedisError

from tripleword.app.games import saving
from tripleword.app.games.deleting import delete_game
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.clock import DAY
from tripleword.store.core import schedule
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import retrying
from tripleword.store.games import deletions, listings
from tripleword.store.worker import uptime

_CREDIT_CLOCKS = Task("credit", QueueName.QUICK)
_PRUNE = Task("prune", QueueName.BULK)
_PRUNE_BATCH = 100

log = structlog.get_logger()


def every(seconds: float, function: Callable[[], object]) -> None:
    """Repeats a function in a thread for the life of the process, whatever goes wrong."""

    def loop() -> None:
        failing = False
        while True:
            try:
                function()
                failing = False
            except RedisError as error:
                if not failing:
                    log.warning("Redis is unavailable", error=str(error))
                failing = True
            except Exception:
                log.exception("maintenance failed")
            time.sleep(seconds)

    threading.Thread(target=loop, daemon=True).start()


def heartbeat(service: Service, role: uptime.Role | None) -> None:
    if role and uptime.heartbeat(service.redis, role, service.now()):
        _schedule(service, _CREDIT_CLOCKS)
    service.metrics.flush(service.redis)


def sweep(service: Service) -> None:
    for queue in QueueName:
        for name in schedule.requeue_lost(service.redis, queue):
            log.warning("task enqueued again", task=name)


def schedule_pruning(service: Service) -> None:
    if service.settings.retention_days and service.games.ended_before(_horizon(service), 1):
        _schedule(service, _PRUNE)


def _schedule(service: Service, task: Task) -> None:
    transaction = service.transaction()
    transaction.schedule(task, "all")
    transaction.commit()


def _horizon(service: Service) -> int:
    return service.now() - service.settings.retention_days * DAY


@handles(_CREDIT_CLOCKS)
def _credit_clocks(service: Service, subject: str, attempt: int) -> None:
    """Moves deadlines on by the length of an outage, without waiting for an action to do so."""
    for game_id in listings.everything(service.redis, listings.CLOCKED):
        saving.update(service, game_id, lambda stored, change: change)


@handles(_PRUNE)
def _prune(service: Service, subject: str, attempt: int) -> None:
    if not service.settings.retention_days:
        return

    def delete_oldest() -> int:
        old, transaction = service.games.ended_before(_horizon(service), _PRUNE_BATCH), service.transaction()
        for game in old:
            delete_game(service, transaction, game)
        transaction.commit()
        return len(old)

    # If the archive fails, `schedule_pruning` starts again once it answers.
    with suppress(ArchiveUnavailable):
        deletions.purge(service.redis, service.archive)
        if retrying(delete_oldest) or deletions.are_pending(service.redis):
            _schedule(service, _PRUNE)
