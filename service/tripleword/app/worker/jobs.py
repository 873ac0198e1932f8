"""The RQ worker, and the one job that it runs: the next tasks of a queue."""

import gc
import pkgutil
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any

import structlog
from redis import RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.job import Job
from rq.serializers import JSONSerializer
from rq.worker import DequeueStrategy

from tripleword import app
from tripleword.app import archiving
from tripleword.app.service import Service
from tripleword.app.worker import maintenance
from tripleword.app.worker.tasks import HANDLERS, THINK
from tripleword.store.accounts import storage
from tripleword.store.core import replication, schedule
from tripleword.store.core.connection import connect
from tripleword.store.core.schedule import MAX_ATTEMPTS, Lease, QueueName
from tripleword.store.worker import dead_letters
from tripleword.store.worker.uptime import Role

_QUICK_JOB_SECONDS = 1.0  # after which a worker looks at its other queues, and at whether to stop

log = structlog.get_logger()


class Runner:
    def __init__(self, service: Service) -> None:
        for module in pkgutil.walk_packages(app.__path__, f"{app.__name__}."):
            import_module(module.name)  # each registers its handlers
        self._service = service
        self._leases: list[Lease] = []

    def perform_next(self, queue: str) -> bool:
        """Whether a task was waiting. If it raises, so does this, once a retry has been arranged."""
        return self._perform(schedule.take(self._service.redis, queue))

    def run_job(self, queue: str) -> None:
        """A task that fails stays pending, so RQ need not keep its job."""
        until = time.monotonic() + _QUICK_JOB_SECONDS
        try:
            while self._perform_and_log(queue) and queue == QueueName.QUICK:
                if time.monotonic() > until:
                    return schedule.enqueue(self._service.redis, [queue])
        except RedisError as error:
            log.warning("task interrupted", error=str(error))
        finally:
            structlog.contextvars.clear_contextvars()

    def _perform_and_log(self, queue: str) -> bool:
        try:
            return self.perform_next(queue)
        except RedisError:
            raise
        except Exception:
            log.exception("task failed")
            return True

    def reply_meanwhile(self) -> bool:
        """For a second thread. While a job has this worker, plays a turn that a person is waiting for."""
        if all(lease.name.startswith(THINK.name("")) for lease in tuple(self._leases)):
            return False
        return self._perform(schedule.take_urgent(self._service.redis, THINK))

    def _perform(self, lease: Lease | None) -> bool:
        service, redis = self._service, self._service.redis
        if not lease:
            return False
        if lease.attempt > MAX_ATTEMPTS:
            dead_letters.add(redis, lease, "Its worker died.", service.now())
            return True
        service.metrics.observe(("queue_wait", lease.name.partition(":")[0]), lease.waited)
        structlog.contextvars.bind_contextvars(task=lease.name)
        try:
            self._run(lease)
        except RedisError:
            schedule.retry_later(redis, lease, counted=False)
            raise
        except Exception as error:
            if lease.attempt < MAX_ATTEMPTS:
                schedule.retry_later(redis, lease)
            else:
                dead_letters.add(redis, lease, f"{type(error).__name__}: {error}", service.now())
            raise
        schedule.finish(redis, lease)
        return True

    def _run(self, lease: Lease) -> None:
        _, kind, subject = lease.name.split(":", 2)
        self._leases.append(lease)
        try:
            HANDLERS[kind](self._service, subject, lease.attempt)
        finally:
            self._leases.remove(lease)

    def renew_lease(self) -> None:
        for lease in tuple(self._leases):
            schedule.renew_lease(self._service.redis, lease)


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's back-off would grow to a minute
    _beat_at = 0.0

    @property
    def dequeue_timeout(self) -> int:
        """Short, and RQ's socket timeout with it, so that a connection that has stalled is soon dropped."""
        return 2

    @property
    def connection_timeout(self) -> int:
        return 6

    @property
    def told_to_stop(self) -> bool:
        return self._shutdown_requested_date is not None

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """RQ would make nine separate writes for these around each job, and each waits for the disk."""
        if pipeline is not None or time.monotonic() - self._beat_at > 10:
            super().heartbeat(timeout, pipeline)
            self._beat_at = time.monotonic()

    def handle_exception(self, job: Job, *exc_info: Any) -> None:
        """RQ would paste the traceback into its message, even for a Redis that is merely away."""
        log.error("job failed", exc_info=exc_info)

    def subscribe(self) -> None:
        """Nothing here sends RQ's remote commands, and their listener slows every stop."""


_runner: Runner


def run(queue: str) -> None:
    _runner.run_job(queue)


def work(service: Service, queues: Sequence[QueueName]) -> None:
    """Runs jobs until SIGTERM, taking the queues in turn so that none starves."""
    global _runner
    _runner = Runner(service)
    gc.freeze()  # a full collection of all that has been imported would make a search overrun
    quick = QueueName.QUICK in queues
    while not _prepare(service):
        time.sleep(1)
    maintenance.every(1, _runner.renew_lease)
    maintenance.every(1, lambda: maintenance.heartbeat(service, Role.WORKER if quick else None))
    if THINK.queue in queues:
        maintenance.every(0.1, _runner.reply_meanwhile)
    if quick:
        maintenance.every(0.1, lambda: schedule.enqueue_due(service.redis, service.now()))
        maintenance.every(1, lambda: maintenance.sweep(service))
        maintenance.every(1, lambda: archiving.schedule_if_due(service))
        maintenance.every(60, lambda: storage.refund_expired(service.redis, service.now()))
        maintenance.every(60, lambda: maintenance.schedule_pruning(service))
    while not _run_worker(service, queues):
        _wait_until_writable(service)


def _wait_until_writable(service: Service) -> None:
    """RQ cannot so much as register a worker until then, and would log every try."""
    while True:
        time.sleep(0.5)
        with suppress(RedisError):
            return replication.check_writable(service.redis)


def _prepare(service: Service) -> bool:
    try:
        service.lexicons.install_shipped()
    except RedisError as error:
        log.warning("waiting for Redis", error=str(error))
        return False
    return True


def _run_worker(service: Service, queues: Sequence[QueueName]) -> bool:
    """Whether it was told to stop. RQ also gives up at almost any trouble with Redis."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    worker = None
    try:
        with connect(service.settings.redis_url) as connection:  # its own, as RQ changes the pool's timeouts
            rq_queues = [
                Queue(queue.value, connection=connection, serializer=JSONSerializer) for queue in queues
            ]
            worker = _Worker(rq_queues, connection=connection, serializer=JSONSerializer, worker_ttl=60)
            worker.work(logging_level="WARNING", dequeue_strategy=DequeueStrategy.ROUND_ROBIN)
    except RedisError as error:
        log.warning("Redis is unavailable", error=str(error))
    except StopRequested:
        pass
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    return worker is not None and worker.told_to_stop
