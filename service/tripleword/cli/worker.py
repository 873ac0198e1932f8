"""`tripleword worker`: the computer's turns, the timers and every other job."""

import os
from typing import Any

import click

from tripleword.app.logs import configure_logging
from tripleword.app.settings import Settings
from tripleword.cli.flags import common_flags, flag, outside_redis_flags, worker_flags
from tripleword.cli.runtime.redis_check import check_redis
from tripleword.cli.runtime.supervisor import Child, exit_on_signals, own_command, stop, supervise
from tripleword.store.core.schedule import QueueName

_SEARCH_NICENESS = 10


def start_workers(settings: Settings, search_workers: int) -> list[Child]:
    """Quick jobs have a worker to themselves, so that they never wait for a search."""
    workers: list[list[str]] = [[QueueName.QUICK], [QueueName.DELIVERIES]]
    workers += [[QueueName.SLOW, QueueName.BULK]] * search_workers
    return [
        Child(
            f"{queues[0]} worker",
            own_command("worker", *(f"--queue={name}" for name in queues)),
            settings.to_environment(),
        )
        for queues in workers
    ]


@click.command("worker")
@outside_redis_flags
@flag(
    "queue",
    "Be one worker, on these queues only; or, with `deliveries` alone, send webhooks.",
    type=click.Choice([name.value for name in QueueName]),
    multiple=True,
)
@worker_flags
@common_flags
def command(queue: tuple[str, ...], search_workers: int, **given: Any) -> None:
    """Run the workers alone, on an outside Redis."""
    from tripleword.app.service import Service
    from tripleword.app.worker.runner import work

    if QueueName.DELIVERIES in queue and len(queue) > 1:
        raise click.UsageError("--queue deliveries needs a process of its own.")
    settings = Settings(**given)
    configure_logging(settings.log_level)
    service = Service(settings)
    exit_on_signals()
    check_redis(settings)
    if QueueName.DELIVERIES in queue:
        from tripleword.cli.runtime.sender import send_forever

        send_forever(service)
        return
    if queue:
        if QueueName.QUICK not in queue:
            os.nice(_SEARCH_NICENESS)
        work(service, list(map(QueueName, queue)))
        return
    workers = start_workers(settings, search_workers)
    try:
        supervise(workers)
    finally:
        stop(workers)
