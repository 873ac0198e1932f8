"""The RQ worker, and the one job that it runs: whichever task is named."""

import pkgutil
import time
from collections.abc import Sequence
from importlib import import_module

import structlog
from redis import RedisError
from rq import SimpleWorker
from rq.serializers import JSONSerializer

from tripleword import play
from tripleword.play import upkeep
from tripleword.play.service import Service
from tripleword.play.tasks import HANDLERS
from tripleword.store import schedule
from tripleword.store.connection import connect
from tripleword.store.schedule import Claim, Lane
from tripleword.store.uptime import Role

log = structlog.get_logger()


class Runner:
    def __init__(self, service: Service) -> None:
        for module in pkgutil.iter_modules(play.__path__):  # each registers its handlers
            import_module(f"{play.__name__}.{module.name}")
        self._service = service
        self._claim: Claim | None = None

    def run(self, name: str) -> None:
        service = self._service
        lane, kind, subject = name.split(":", 2)
        try:
            self._claim = claim = schedule.start(service.redis, name)
            if claim:
                service.metrics.observe(("queue_wait", lane), claim.waited)
                HANDLERS[kind](service, subject, claim.attempt)
                schedule.finish(service.redis, claim)
        except RedisError as error:
            log.warning("task interrupted", task=name, error=str(error))
        except Exception:
            log.exception("task failed", task=name)
        finally:
            self._claim = None

    def keep_alive(self) -> None:
        if claim := self._claim:
            schedule.keep_alive(self._service.redis, claim)


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's back-off would grow to a minute

    @property
    def dequeue_timeout(self) -> int:
        """Short, and RQ's socket timeout with it, so that a connection that has stalled is soon dropped."""
        return 2

    @property
    def connection_timeout(self) -> int:
        return 6


_runner: Runner


def run(name: str) -> None:
    _runner.run(name)


def work(service: Service, lanes: Sequence[Lane]) -> None:
    """Runs jobs until SIGTERM, or until RQ gives up on Redis, which is for a supervisor to mend."""
    global _runner
    _runner = Runner(service)
    quick = Lane.QUICK in lanes
    _prepare(service)
    upkeep.every(1, _runner.keep_alive)
    upkeep.every(1, lambda: upkeep.report_in(service, Role.WORKER if quick else None))
    if quick:
        upkeep.every(0.1, lambda: schedule.ring_timers(service.redis, service.now()))
        upkeep.every(1, lambda: upkeep.sweep(service))
        upkeep.every(60, lambda: upkeep.look_for_old_games(service))
    connection = connect(service.settings.redis_url)  # RQ changes its pool's timeouts
    queues = [schedule.queue(connection, lane) for lane in lanes]
    worker = _Worker(queues, connection=connection, serializer=JSONSerializer, worker_ttl=60)
    worker.work(logging_level="WARNING")


def _prepare(service: Service) -> None:
    while True:
        try:
            service.lexicons.install_shipped()
        except RedisError as error:
            log.warning("waiting for Redis", error=str(error))
            time.sleep(1)
        else:
            return
