"""How the service is doing: what the health check, the metrics and the operator's page report."""

from importlib.metadata import version

from msgspec import Struct
from redis import RedisError

from tripleword.app import archiving
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Status
from tripleword.store.core import replication, schedule
from tripleword.store.core.errors import explain
from tripleword.store.games import listings
from tripleword.store.worker import dead_letters, uptime

_VERSION = version("tripleword")


class Queue(Struct, frozen=True):
    name: schedule.QueueName
    depth: int


class ServiceStatus(Struct, frozen=True, kw_only=True):
    version: str
    problem: str | None
    archive: archiving.ArchiveHealth
    queues: list[Queue]
    failed_tasks: int
    waiting_games: int
    playing_games: int


def check_ready(service: Service) -> None:
    """Raises the reason why games cannot be played, if there is one."""
    if service.changes.closed:
        raise Refusal(ApiCode.UNAVAILABLE, "This process is stopping.")
    replication.check_writable(service.redis)
    if not uptime.is_up(service.redis, uptime.Role.WORKER, service.now()):
        raise Refusal(ApiCode.UNAVAILABLE, "No worker is running, or it is still preparing the dictionaries.")


def read(service: Service) -> ServiceStatus:
    redis = service.redis
    return ServiceStatus(
        version=_VERSION,
        problem=_problem(service),
        archive=archiving.health(service),
        queues=[Queue(name, schedule.backlog(redis, name)) for name in schedule.QueueName],
        failed_tasks=dead_letters.count(redis),
        waiting_games=listings.size(redis, listings.live(Status.WAITING)),
        playing_games=listings.size(redis, listings.live(Status.PLAYING)),
    )


def _problem(service: Service) -> str | None:
    try:
        check_ready(service)
    except Refusal as refusal:
        return refusal.detail
    except RedisError as error:
        return explain(error, service.settings.private_redis)
    return None
