"""RQ, which wakes the workers. A job names only its queue, as the tasks themselves are in the outbox."""

import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from redis import Redis, RedisError
from rq import Queue, SimpleWorker
from rq.exceptions import StopRequested
from rq.serializers import JSONSerializer
from rq.worker import DequeueStrategy

_JOB_SECONDS = 30 * 60
_WORKER_TTL = 17  # RQ waits 15 seconds less than this for a job, and so soon drops a stalled connection

_consume: Callable[[str], None]


class _Worker(SimpleWorker):
    max_connection_wait_time = 1.0  # RQ's back-off would grow to a minute
    told_to_stop = False
    _beat_at = 0.0

    def handle_warm_shutdown_request(self) -> None:
        self.told_to_stop = True

    def heartbeat(self, timeout: int | None = None, pipeline: Any = None) -> None:
        """RQ would make nine separate writes for these around each job, and each waits for the disk."""
        if pipeline is not None or time.monotonic() - self._beat_at > 10:
            super().heartbeat(timeout, pipeline)
            self._beat_at = time.monotonic()

    def handle_exception(self, job: object, *exc_info: Any) -> None:
        """Only RQ's own writes to Redis can fail a job. It would log a traceback for each outage."""
        self.log.warning("job interrupted: %s", exc_info[1])

    def subscribe(self) -> None:
        """Nothing here sends RQ's remote commands, and their listener slows every stop."""


@lru_cache(maxsize=16)  # a new Queue would ask Redis for its version before its first job
def _queue(redis: Redis, name: str) -> Queue:
    return Queue(str(name), connection=redis, serializer=JSONSerializer)


def run(queue: str) -> None:
    _consume(queue)


def top_up(redis: Redis, queue: str, jobs: int) -> None:
    """Sees that so many jobs are waiting."""
    if (missing := jobs - _queue(redis, queue).count) > 0:
        job = Queue.prepare_data(run, (queue,), timeout=_JOB_SECONDS, result_ttl=0, failure_ttl=60)
        _queue(redis, queue).enqueue_many([job] * missing)


def work(redis: Redis, queues: Sequence[str], consume: Callable[[str], None]) -> bool:
    """Calls `consume` for each job, taking the queues in turn so that none starves.

    Returns True after SIGTERM, and False where RQ has given up, as it does at most trouble with Redis.
    """
    global _consume
    _consume = consume
    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGINT)}
    worker = _Worker(
        list(map(str, queues)), connection=redis, serializer=JSONSerializer, worker_ttl=_WORKER_TTL
    )
    with suppress(StopRequested, RedisError):
        worker.work(logging_level="WARNING", dequeue_strategy=DequeueStrategy.ROUND_ROBIN)
    for number, handler in handlers.items():
        signal.signal(number, handler)
    return worker.told_to_stop
