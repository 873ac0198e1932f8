"""Moving a finished tournament's pairings and results to the archive. Its settings and standings stay."""

from contextlib import suppress
from functools import partial

from redis import Redis

from tripleword.store.archive import items, long_lists
from tripleword.store.archive.binding import Archive
from tripleword.store.core import replication
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.store.tournaments.tournaments import FINISHED, key
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

_AT_ONCE = 10


class PairingsLost(Exception):
    """The operator has adopted a copy of the archive from before they moved."""


def with_progress(redis: Redis, archive: Archive, tournament_id: str) -> tuple[Tournament, Progress] | None:
    """From either store. In the archive, the progress is the item of a list at the tournament's version."""
    state, progress = redis.mget(key(tournament_id, "state"), key(tournament_id, "progress"))
    if not state:
        return None
    tournament = tournaments.unpack(state)
    if not progress:
        name, at = key(tournament_id, "progress"), tournament.version
        if not (found := archive.read(partial(items.between, name=name, start=at, stop=at + 1))):
            raise PairingsLost
        [progress] = found
    return tournament, tournaments.unpack_progress(progress)


def move_due(redis: Redis, archive: Archive, ended_by: int) -> None:
    for tournament_id in redis.zrangebyscore(FINISHED, "-inf", ended_by, 0, _AT_ONCE):
        assert isinstance(tournament_id, bytes)
        with suppress(Conflict):
            _move(redis, archive, tournament_id.decode())


def _move(redis: Redis, archive: Archive, tournament_id: str) -> None:
    name = key(tournament_id, "progress")
    state, progress, moved = redis.mget(key(tournament_id, "state"), name, long_lists.archived_key(name))
    transaction = Transaction(redis)
    transaction.do("ZREM", FINISHED, tournament_id)
    if state and isinstance(progress, bytes):
        tournament = tournaments.unpack(state)
        tournaments.expect_unchanged(transaction, tournament)
        if not tournament.plan.is_ladder:  # whose lists are kept short anyway
            for entrant in (None, *(each.id for each in tournaments.unpack_progress(progress).entrants)):
                long_lists.move_at(transaction, tournament_games.list_key(tournament_id, entrant), 0)
        if not moved:  # one that is corrected later stays, or each correction would leave a copy
            replication.confirm(redis)
            item = items.Item(name, tournament.version, progress)
            archive.rely_on(transaction, archive.write(lambda connection, _: items.put(connection, [item])))
            transaction.do("DEL", name)
            transaction.do("SET", long_lists.archived_key(name), 1)
    transaction.commit()


def rename_in_copies(redis: Redis, archive: Archive, tournament_id: str, player_id: str, name: str) -> None:
    """A change to a tournament that has moved brings its progress back, and leaves a copy in the archive."""

    def change(data: bytes) -> bytes:
        progress = tournaments.unpack_progress(data)
        if not (entrant := progress.find(player_id)) or entrant.player.name == name:
            return data
        entrant.name, entrant.own_name = name, None
        return tournaments.pack_progress(progress)

    transaction = Transaction(redis)
    long_lists.rewrite_archived(archive, transaction, [key(tournament_id, "progress")], change)
    transaction.commit()
