"""The task that moves what is finished from Redis to the archive, and the archive's state."""

from enum import StrEnum

import structlog
from msgspec import Struct

from tripleword.app.service import Service
from tripleword.app.worker.tasks import RATE_GAME, handles, schedule_now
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
_STUCK = "archive:stuck"  # the games that the archive has refused, by when to try each again
_RETRY = 30 * SECOND
_BATCH = 200

log = structlog.get_logger()


class State(StrEnum):
    OK = "ok"
    DEGRADED = "degraded"
    UNAVAILABLE = "unavailable"
    NONE = "none"


class ArchiveHealth(Struct, frozen=True):
    status: State
    backlog: int  # the finished games in Redis
    stuck: int  # those of them that the archive has refused


def health(service: Service) -> ArchiveHealth:
    redis = service.redis
    stuck = redis.zintercard(2, [_STUCK, games.FINISHED])
    if not service.archive.configured:
        state = State.UNAVAILABLE if service.archive.in_use() else State.NONE
    elif troubles.exist(redis):
        state = State.UNAVAILABLE
    else:
        state = State.DEGRADED if stuck else State.OK
    return ArchiveHealth(state, redis.zcard(games.FINISHED), stuck)


def schedule_if_due(service: Service) -> None:
    """The archive is tried from here first, so that one that has stalled holds up no worker."""
    if not service.archive.configured:
        return
    with troubles.noted(service.redis, "reading"):
        service.archive.check()
        if _is_due(service) and not dead_letters.unfinished(service.redis, [_ARCHIVE.name("all")])[0]:
            schedule_now(service, _ARCHIVE)


@handles(_ARCHIVE)
def archive(service: Service, subject: str = "all", attempt: int = 1) -> None:
    """One batch of each kind. Where the archive fails, `schedule_if_due` tries again."""
    redis, until = service.redis, service.now() - GRACE
    if not service.archive.configured or backups.is_restoring(redis):
        return
    more = False
    with troubles.noted(redis, "purging"):
        deletions.purge(redis, service.archive)
        more = deletions.are_pending(redis)
    with troubles.noted(redis, "writing"):
        _move_games(service, due := _due_games(service))
        more |= len(due) == _BATCH
    with troubles.noted(redis, "lists"):
        tournament_archiving.move_due(redis, service.archive, until)
        long_lists.move_due(redis, service.archive, until)
        more |= bool(redis.zcount(long_lists.DUE, 0, 0))
    if more:
        schedule_now(service, _ARCHIVE)


def _move_games(service: Service, game_ids: list[str]) -> None:
    """Where a batch fails though the archive takes an empty write, each game is tried alone."""
    redis = service.redis
    try:
        game_archiving.move(redis, service.archive, game_ids)
    except Exception as error:
        if troubles.is_of_redis(error):
            raise
        service.archive.write(lambda connection, number: None)
        if len(game_ids) > 1:
            for game_id in game_ids:
                _move_games(service, [game_id])
        elif redis.zadd(_STUCK, {game_ids[0]: service.now() + _RETRY}):
            log.error("a game cannot be archived, and stays in Redis", game=game_ids[0], error=repr(error))
    else:
        if game_ids:
            redis.zrem(_STUCK, *game_ids)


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
        for game_id, waits, retry_at in zip(ids, unrated, redis.zmscore(_STUCK, ids), strict=True):
            if not waits and (retry_at or 0) <= service.now():
                due.append(game_id)
        start += _BATCH
    return list(dict.fromkeys(due))[:_BATCH]
