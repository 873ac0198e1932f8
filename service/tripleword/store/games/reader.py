"""Reading games from wherever they are.

A game is in the archive before it leaves Redis. So a reader that tries Redis first cannot miss one.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from operator import itemgetter

from redis import Redis
from sqlalchemy import Connection

from tripleword.rules.events import Event
from tripleword.rules.game import Game, Status
from tripleword.store.archive import games as archived
from tripleword.store.archive import queries
from tripleword.store.archive.binding import Archive
from tripleword.store.core.cached_reads import CachedReads
from tripleword.store.core.paging import Page, paginate
from tripleword.store.games import deletions, games, listings
from tripleword.store.games.contestants import Record, part_of
from tripleword.store.games.feeds import Feed
from tripleword.store.games.filters import GameFilter, Scan, merge
from tripleword.tournaments.ratings import COMPUTER_PREFIX

# Redis has no index for a filter, so its games are read one by one, and only so many for a request.
READ_AT_ONCE = 50
MOST_READ = 300
_UNPACKED_AT_ONCE = 10  # with their events, between two reads that let other requests run


class GameReader:
    def __init__(self, redis: Redis, reads: CachedReads, archive: Archive) -> None:
        self._redis, self._reads, self._archive = redis, reads, archive

    def load(self, game_id: str) -> Game | None:
        return games.load(self._reads, game_id) or self._archived([game_id]).get(game_id)

    def load_many(self, game_ids: Sequence[str]) -> list[Game]:
        """Those that exist, in the same order."""
        found = {game.id: game for game in games.load_many(self._redis, game_ids)}
        found |= self._archived([each for each in game_ids if each not in found])
        return [found[each] for each in game_ids if each in found]

    def head(self, game_id: str) -> games.Head | None:
        if head := games.head(self._redis, game_id):
            return head
        return games.Head.of(game) if (game := self._archived([game_id]).get(game_id)) else None

    def events(self, game_id: str, after: int = 0) -> list[Event]:
        if (found := games.events(self._redis, game_id, after)) or games.head(self._redis, game_id):
            return found
        return [event for each in self.stored([game_id]) for event in games.unpack_events(each.events, after)]

    def with_events(self, game_ids: Sequence[str]) -> Iterator[tuple[Game, list[Event]]]:
        """Of finished games: those that exist, in the same order. Each is unpacked when it is reached."""
        found = games.finished_as_stored(self._redis, game_ids)
        for each in self.stored([each for each in game_ids if each not in found]):
            found[each.id] = zlib.decompress(each.state), each.events
        for state, events in filter(None, map(found.get, game_ids)):
            yield games.unpack(state), games.unpack_events(events)

    def stored(self, game_ids: Sequence[str]) -> list[archived.StoredGame]:
        """Those that the archive has."""
        wanted = self._askable(game_ids)
        return (self._archive.read(partial(archived.get, game_ids=wanted)) if wanted else None) or []

    def ended_before(self, time: int, limit: int) -> list[Game]:
        """The oldest. With an archive, those that have yet to move are left until they have."""
        if not self._archive.configured:
            return games.finished_before(self._redis, time, limit)
        oldest = self._archive.read(partial(archived.ended_before, time=time, limit=limit))
        return self.load_many(oldest or [])

    def search(
        self, wanted: GameFilter, selection: str, reader_id: str | None, cursor: str | None, limit: int
    ) -> Page[str]:
        """The entries of a page, newest first. `selection` is as for `listings`.

        A page stops short where a filter has had to pass over many games. Only `next` says if more follow.
        """
        listings.check_cursor(cursor)
        below = wanted.below(cursor)
        scans = [
            self._scan(name, wanted, reader_id, below, limit + 1)
            for name in _lists(wanted, selection, reader_id)
        ]
        if selection in (listings.ALL, Status.OVER) and _could_be_ids(wanted):
            search = partial(queries.search, wanted=wanted, reader_id=reader_id, below=below, count=limit + 1)
            scans += self._archive.read(search) or []
        return merge(scans, limit)

    def changed(self, feed_id: str, feed: Feed, since: int, limit: int) -> Page[Game]:
        """A page of what `feeds.read` found with a limit of one more. One who keeps up needs no archive."""
        changes = feed.changes
        if since < feed.archived:
            moved = partial(queries.changed_since, player_id=feed_id, version=since, limit=limit + 1)
            changes = sorted({*changes, *(self._archive.read(moved) or ())}, key=itemgetter(1))
        page = paginate(changes, limit, itemgetter(1))
        found = self._archived([each for each, _ in page.items if each not in feed.states])
        for game_id, state in feed.states.items():
            found[game_id] = games.unpack(state)
            self._reads.last_seen.put(games.key(game_id, "state"), state)  # its player is about to move
        return Page([found[each] for each, _ in page.items if each in found], page.next)

    def record(self, contestant: str, reader_id: str | None, opponents: int) -> tuple[Record, bool]:
        """Private games count only in the reader's own. Also says whether every game was counted."""
        own, wanted = reader_id == contestant, GameFilter(contestant=contestant)
        [name] = _lists(wanted, Status.OVER, None)
        scan = self._scan(name, wanted, reader_id if own else None, None, MOST_READ)
        waiting = []
        for start in range(0, len(scan.entries), _UNPACKED_AT_ONCE):
            ids = list(map(listings.game_id, scan.entries[start : start + _UNPACKED_AT_ONCE]))
            waiting += [(game, part_of(game, contestant, events)) for game, events in self.with_events(ids)]

        def read(connection: Connection) -> tuple[Record, dict[str, bytes]]:
            met = {opponent for _, part in waiting if part and part.counts for opponent in part.opponents}
            counted = archived.states(connection, [game.id for game, _ in waiting])
            return queries.record(connection, contestant, own, opponents, met), counted

        record, counted = self._archive.read(read) or (Record(), {})
        for game, part in waiting:
            if part and game.id not in counted:
                record.add(game, part)
        return record, scan.reached is None

    def _scan(
        self, name: str, wanted: GameFilter, reader_id: str | None, below: str | None, count: int
    ) -> Scan:
        readable = partial(games.readable, self._redis, reader_id=reader_id)
        if not wanted.narrows and not _is_level(wanted):
            page = listings.entries(self._redis, name, below, count, readable)
            return Scan(page.items, page.next)
        found = list[str]()
        for _ in range(MOST_READ // READ_AT_ONCE):
            page = listings.entries(self._redis, name, below, READ_AT_ONCE, readable)
            read = self.load_many(list(map(listings.game_id, page.items)))
            found += map(listings.entry, filter(wanted.matches, read))
            below = page.next if page.next and page.next >= wanted.lowest_entry else None
            if not below or len(found) >= count:
                break
        return Scan(found, below)

    def _archived(self, game_ids: Sequence[str]) -> dict[str, Game]:
        wanted = self._askable(game_ids)
        states = self._archive.read(partial(archived.states, game_ids=wanted)) if wanted else None
        return {game_id: archived.unpack_state(state) for game_id, state in (states or {}).items()}

    def _askable(self, game_ids: Sequence[str]) -> list[str]:
        return deletions.without_deleted(self._redis, list(filter(_could_be_id, game_ids)))


def _could_be_id(text: str) -> bool:
    """PostgreSQL would refuse some of what an address can hold."""
    return text.isascii() and text.isprintable()


def _could_be_ids(wanted: GameFilter) -> bool:
    return all(map(_could_be_id, filter(None, (wanted.contestant, wanted.opponent, wanted.tournament))))


def _is_level(wanted: GameFilter) -> bool:
    return (wanted.contestant or "").startswith(COMPUTER_PREFIX)


def _lists(wanted: GameFilter, selection: str, reader_id: str | None) -> list[str]:
    """The lists in Redis that have the games. A level has none of its own."""
    if wanted.contestant and not _is_level(wanted):
        return [listings.of_player(wanted.contestant, selection)]
    own = [listings.of_player(reader_id, selection)] if reader_id and wanted.contestant else []
    return [listings.public(selection), *own]
