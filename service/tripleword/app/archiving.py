"""The task that moves what is finished from Redis to the archive, and the archive's state."""

from enum import StrEnum

from msgspec import Struct

from tripleword.app.service import Service
from tripleword.app.worker.tasks import RATE_GAME, handles
from tripleword.rules.clock import SECOND
from tripleword.store import backups
from tripleword.store.archive import long_lists, troubles
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.games import deletions, game_archiving, games
from tripleword.store.tournaments import tournament_archiving, tournaments
from tripleword.store.worker import dead_letters

# A game stays in Redis for the polls and the tasks that its ending sets off.
GRACE = 2 * SECOND

_ARCHIVE = Task("archive", QueueName.BULK)
_BATCH = 200


class State(StrEnum):
    OK = "ok"
    UNAVAILABLE = "unavailable"
    NONE = "none"


class ArchiveHealth(Struct, frozen=True):
    status: State
    backlog: int  # the finished games in Redis


def health(service: Service) -> ArchiveHealth:
    if service.archive.configured:
        state = State.UNAVAILABLE if troubles.exist(service.redis) else State.OK
    else:
        state = State.UNAVAILABLE if service.archive.in_use() else State.NONE
    return ArchiveHealth(state, service.redis.zcard(games.FINISHED))


def schedule_if_due(service: Service) -> None:
    """The archive is tried from here first, so that one that has stalled holds up no worker."""
    if not service.archive.configured:
        return
    with troubles.noted(service.redis, "reading"):
        service.archive.check()
        if _is_due(service) and not dead_letters.unfinished(service.redis, [_ARCHIVE.name("all")])[0]:
            _schedule(service)


@handles(_ARCHIVE)
def archive(service: Service, subject: str = "all", attempt: int = 1) -> None:
    """One batch of each kind. Where the archive fails, `schedule_if_due` tries again."""
    redis, until = service.redis, service.now() - GRACE
    if not service.archive.configured or backups.is_restoring(redis):
        return
    with troubles.noted(redis, "writing"):
        deletions.purge(redis, service.archive)
        due = _due_games(service)
        game_archiving.move(redis, service.archive, due)
        tournament_archiving.move_due(redis, service.archive, until)
        long_lists.move_due(redis, service.archive, until)
        if len(due) == _BATCH or deletions.are_pending(redis) or redis.zcount(long_lists.DUE, 0, 0):
            _schedule(service)


def _schedule(service: Service) -> None:
    transaction = service.transaction()
    transaction.schedule(_ARCHIVE, "all")
    transaction.commit()


def _is_due(service: Service) -> bool:
    redis, until = service.redis, service.now() - GRACE
    return (
        any(
            redis.zcount(key, "-inf", until) for key in (games.FINISHED, tournaments.FINISHED, long_lists.DUE)
        )
        or deletions.are_pending(redis)
        or troubles.exist(redis)
    )


def _due_games(service: Service) -> list[str]:
    redis, until, due, start = service.redis, service.now() - GRACE, list[str](), 0
    while len(due) < _BATCH and (found := redis.zrangebyscore(games.FINISHED, "-inf", until, start, _BATCH)):
        ids = [each.decode() for each in found if isinstance(each, bytes)]
        unrated = dead_letters.unfinished(redis, list(map(RATE_GAME.name, ids)))
        due += (game_id for game_id, waits in zip(ids, unrated, strict=True) if not waits)
        start += _BATCH
    return list(dict.fromkeys(due))[:_BATCH]
