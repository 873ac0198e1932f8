from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from flask import Response
from marshmallow import Schema
from prometheus_client import generate_latest
from prometheus_client.core import GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from tripleword.api.http.caller import service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas import field
from tripleword.api.schemas.tournaments import OffsetQuery
from tripleword.api.schemas.usage import FailedTaskPage
from tripleword.app import archiving, operator, status
from tripleword.rules.game import Status
from tripleword.store.core.paging import Page
from tripleword.store.core.schedule import QueueName
from tripleword.store.worker import dead_letters, metrics

blueprint = Resource("operations", "For whoever runs the service.")

_HISTOGRAMS = {
    "request": ("Time to answer a request, waiting included.", ["operation", "status"]),
    "queue_wait": ("Time that a job spent in its queue.", ["queue"]),
    "search": ("Time that a level took to choose a move.", ["level"]),
}


class HealthSchema(Schema):
    status = field.always(str, example="ok")


class ArchiveHealthSchema(Schema):
    status = field.open_enum(
        archiving.State,
        "`none` where finished games stay in Redis; `degraded` while any is `stuck`.",
        required=True,
    )
    backlog = field.always(int, "The finished games that are in Redis.")
    stuck = field.always(int, "Those of them that the archive has refused.")


class ReadinessSchema(HealthSchema):
    archive = field.always(ArchiveHealthSchema)


class QueueSchema(Schema):
    name = field.open_enum(QueueName, required=True)
    depth = field.always(int, "The tasks that are waiting or being run.", 2)


class StatusSchema(Schema):
    version = field.always(str, "Of Tripleword.", "0.2.0")
    problem = field.nullable(str, "Why games cannot be played. Null while they can.")
    archive = field.always(ArchiveHealthSchema)
    queues = field.always([QueueSchema])
    failed_tasks = field.always(int, example=0)
    waiting_games = field.always(int, example=3)
    playing_games = field.always(int, example=41)


@blueprint.operation("GET /health", Access.PUBLIC, reply=ReadinessSchema)
def get_health() -> dict[str, object]:
    """Check readiness

    200 once games can be played: Redis takes writes, a worker is running, and this process is not
    stopping. Games go on while the archive is unavailable, so that is only reported.
    """
    status.check_ready(service())
    return {"status": "ok", "archive": archiving.health(service())}


@blueprint.operation("GET /health/live", Access.PUBLIC, reply=HealthSchema)
def get_liveness() -> dict[str, str]:
    """Check liveness

    200 for as long as this process answers, whatever the state of Redis.
    """
    return {"status": "ok"}


@blueprint.operation("GET /status", Access.OPERATOR, reply=StatusSchema)
def get_status() -> status.ServiceStatus:
    """See the service's health, queues and games at a glance

    Unlike `/health`, this answers 200 for as long as Redis can be read.
    """
    return status.read(service())


@blueprint.operation(
    "GET /metrics", Access.OPERATOR, gives={"text/plain": 'tripleword_queue_depth{queue="quick"} 0.0\n'}
)
def get_metrics() -> Response:
    """Read the metrics of the whole service, for Prometheus"""
    service().metrics.flush(service().redis)
    return Response(generate_latest(_Collector()), content_type="text/plain; version=0.0.4; charset=utf-8")


@blueprint.operation("GET /failed-tasks", Access.OPERATOR, query=OffsetQuery, reply=FailedTaskPage)
def list_failed_tasks(query: dict[str, Any]) -> Page[dead_letters.DeadLetter]:
    """List the tasks that failed every attempt, the latest first"""
    return dead_letters.page(service().redis, query["cursor"] or 0, query["limit"])


@blueprint.operation("POST /failed-tasks/<task_name>/retry", Access.OPERATOR, status=204)
def retry_failed_task(task_name: str) -> None:
    """Put a failed task back in its queue"""
    operator.retry_task(service(), task_name)


@blueprint.operation("DELETE /failed-tasks/<task_name>", Access.OPERATOR, status=204)
def discard_failed_task(task_name: str) -> None:
    """Discard a failed task"""
    operator.discard_task(service(), task_name)


class _Collector(Collector):
    def collect(self) -> Iterator[Metric]:
        now, recorded = status.read(service()), metrics.read(service().redis)
        for name, (description, labels) in _HISTOGRAMS.items():
            histogram = HistogramMetricFamily(f"tripleword_{name}_seconds", description, labels=labels)
            for (kind, *values), (*counts, total) in sorted(recorded.items()):
                if kind == name:
                    bounds = [*map(str, metrics.BOUNDS), "+Inf"]
                    histogram.add_metric(values, list(zip(bounds, accumulate(counts), strict=True)), total)
            yield histogram
        depth = GaugeMetricFamily("tripleword_queue_depth", "Tasks waiting or being run.", labels=["queue"])
        for queue in now.queues:
            depth.add_metric([queue.name.value], queue.depth)
        yield depth
        yield GaugeMetricFamily(
            "tripleword_failed_tasks", "Tasks that failed every attempt.", now.failed_tasks
        )
        live = GaugeMetricFamily("tripleword_live_games", "Games that are not over.", labels=["status"])
        live.add_metric([Status.WAITING.value], now.waiting_games)
        live.add_metric([Status.PLAYING.value], now.playing_games)
        yield live
        archive = now.archive
        if archive.status is not archiving.State.NONE:
            is_up = archive.status is not archiving.State.UNAVAILABLE
            yield GaugeMetricFamily("tripleword_archive_up", "Whether the archive can be used.", is_up)
            yield GaugeMetricFamily("tripleword_archive_stuck", "Games that it has refused.", archive.stuck)
        yield GaugeMetricFamily("tripleword_archive_backlog", "Finished games in Redis.", archive.backlog)
