"""A worker: it runs tasks as RQ wakes it, and does the service's periodic work."""

import gc
import time
from collections.abc import Callable, Sequence

import structlog
from redis import RedisError

from tripleword import app
from tripleword.app import archiving, retention
from tripleword.app.games import downtime
from tripleword.app.hosting.workers import sandbox
from tripleword.app.puzzles import stocking
from tripleword.app.service import Service
from tripleword.app.worker.periodic import every
from tripleword.app.worker.tasks import HANDLERS, HOSTED_TURN, THINK
from tripleword.store.accounts import storage
from tripleword.store.core import replication, rq_adapter, schedule
from tripleword.store.core.connection import connect
from tripleword.store.core.schedule import MAX_ATTEMPTS, Lease, QueueName
from tripleword.store.worker import dead_letters
from tripleword.store.worker.uptime import Role

_QUICK_JOB_SECONDS = 1.0  # after which a worker looks at its other queues, and at whether to stop

log = structlog.get_logger()


class Runner:
    def __init__(self, service: Service) -> None:
        app.import_all()
        self._service = service
        self._leases: list[Lease] = []

    def run_job(self, queue: str) -> None:
        """Runs one task. On the quick queue it goes on to the next, as a job costs more than such a task."""
        until = time.monotonic() + (_QUICK_JOB_SECONDS if queue == QueueName.QUICK else 0)
        while True:
            try:
                if not self.perform_next(queue):
                    return
            except RedisError as error:
                log.warning("task interrupted", error=str(error))
                return
            except Exception:
                log.exception("task failed")
            finally:
                structlog.contextvars.clear_contextvars()
            if time.monotonic() >= until:
                return

    def perform_next(self, queue: str) -> bool:
        """Whether a task was waiting. If it raises, so does this, once a retry has been arranged."""
        return any(map(self._perform, schedule.take(self._service.redis, queue)))

    def reply_meanwhile(self) -> bool:
        """For a second thread. While a job has this worker, plays a turn that a person is waiting for."""
        if not any(map(_may_take_long, tuple(self._leases))):
            return False
        leases = (
            each for task in (THINK, HOSTED_TURN) for each in schedule.take_urgent(self._service.redis, task)
        )
        return any(map(self._perform, leases))

    def renew_leases(self) -> None:
        for lease in tuple(self._leases):
            schedule.renew(self._service.redis, lease)

    def _perform(self, lease: Lease) -> bool:
        service, redis, pause = self._service, self._service.redis, 2 ** (lease.attempt - 1)
        if lease.attempt > MAX_ATTEMPTS:
            dead_letters.add(redis, lease, "Its worker died.", service.now())
            return True
        service.metrics.observe(("queue_wait", lease.queue), lease.waited)
        structlog.contextvars.bind_contextvars(task=lease.name)
        self._leases.append(lease)
        try:
            HANDLERS[lease.kind](service, lease.subject, lease.attempt)
        except Exception as error:
            outage = isinstance(error, RedisError)
            if outage or lease.attempt < MAX_ATTEMPTS:
                schedule.retry_later(redis, lease, pause, counted=not outage)
            else:
                dead_letters.add(redis, lease, f"{type(error).__name__}: {error}", service.now())
            raise
        finally:
            self._leases.remove(lease)
        schedule.finish(redis, lease)
        return True


def _may_take_long(lease: Lease) -> bool:
    """Even a hosted bot's reply to a person may, as it can have to be compiled on this host first."""
    return lease.kind == HOSTED_TURN.kind or (lease.kind != THINK.kind and not lease.flow.urgent)


def work(service: Service, queues: Sequence[QueueName]) -> None:
    """Runs tasks until SIGTERM."""
    runner = Runner(service)
    gc.freeze()  # a full collection of all that has been imported would make a search overrun
    _until_redis_allows(service.lexicons.install_shipped)
    every(1, runner.renew_leases)
    every(1, lambda: service.metrics.flush(service.redis))
    every(3600, sandbox(service).programs.prune)
    if THINK.queue in queues:
        every(0.1, runner.reply_meanwhile)
    if QueueName.QUICK in queues:
        every(0.1, lambda: schedule.sweep(service.redis, service.now()))
        every(1, lambda: downtime.heartbeat(service, Role.WORKER))
        every(1, lambda: archiving.schedule_if_due(service))
        every(3, lambda: stocking.schedule_if_due(service))
        every(60, lambda: storage.refund_expired(service.redis, service.now()))
        every(60, lambda: retention.schedule_pruning(service))

    def run_jobs() -> bool:
        replication.check_writable(service.redis)  # RQ cannot so much as register a worker until then
        with connect(service.settings.redis_url) as redis:  # its own, as RQ changes the pool's timeouts
            return rq_adapter.work(redis, queues, runner.run_job)

    while not _until_redis_allows(run_jobs):
        time.sleep(0.5)


def _until_redis_allows(function: Callable[[], object]) -> object:
    logged = False
    while True:
        try:
            return function()
        except RedisError as error:
            if not logged:
                log.warning("waiting for Redis", error=str(error))
            logged = True
            time.sleep(0.5)
