"""A tournament's results, in the order that they were counted: a list of all, and one for each entrant.

A ladder keeps only the latest, and counts what it has added so that a position stays that of one game.
Any other's lists move to the archive once it is over. So a result is never rewritten: a hash has the
corrections, with no names, each under its line's id.
"""

from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace
from redis import Redis

from tripleword.store.archive import items, long_lists
from tripleword.store.archive.binding import Archive
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page
from tripleword.store.core.scripts import Script
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments.tournaments import key
from tripleword.tournaments.plan import MAX_GAMES
from tripleword.tournaments.progress import GameLine
from tripleword.tournaments.tournament import Tournament

LADDER_KEEPS = 5000
LADDER_KEEPS_EACH = 200

_SEARCHED_AT_ONCE = 500

_line = Codec[GameLine](GameLine)
unpack = _line.unpack

_READ = Script("""
local kept = redis.call('LLEN', KEYS[1])
local archived = tonumber(redis.call('GET', KEYS[3]) or 0)
local total = math.max(tonumber(redis.call('GET', KEYS[2]) or 0), archived + kept)
local gone, cursor, limit = total - kept, tonumber(ARGV[1]), tonumber(ARGV[2])
local dropped = gone - archived
local start, stop, following
if ARGV[3] == '1' then
  stop = math.min(cursor or total, total)
  start = math.max(stop - limit, dropped)
  following = start > dropped and start
else
  start = math.max(cursor or 0, dropped)
  stop = math.min(start + limit, total)
  following = stop < total and stop
end
local first = math.max(start, gone)
local found = first < stop and redis.call('LRANGE', KEYS[1], first - gone, stop - gone - 1) or {}
return {found, following or 0, start, math.min(stop, gone)}
""")


def list_key(tournament_id: str, entrant_id: str | None) -> str:
    return key(tournament_id, f"games:{entrant_id or 'all'}")


def _keys(tournament_id: str, entrant_id: str | None) -> tuple[str, str]:
    return list_key(tournament_id, entrant_id), key(tournament_id, f"count:{entrant_id or 'all'}")


def add(transaction: Transaction, tournament: Tournament, lines: Iterable[GameLine]) -> None:
    for line in lines:
        packed = _line.pack(line)
        for entrant_id in (None, *line.entrants):
            listing, count = _keys(tournament.id, entrant_id)
            transaction.do("RPUSH", listing, packed)
            if tournament.plan.is_ladder:
                transaction.do("INCR", count)
                most = LADDER_KEEPS_EACH if entrant_id else LADDER_KEEPS
                transaction.do("LTRIM", listing, -min(most, tournament.plan.keep_games or most), -1)


def delete(transaction: Transaction, tournament_id: str, entrant_id: str) -> None:
    transaction.do("DEL", *_keys(tournament_id, entrant_id))


def page(
    redis: Redis,
    archive: Archive,
    tournament_id: str,
    entrant_id: str | None,
    cursor: int | None,
    limit: int,
    newest: bool,
) -> Page[GameLine]:
    listing, count = _keys(tournament_id, entrant_id)
    arguments = ("" if cursor is None else cursor, limit, int(newest))
    found, following, start, stop = _READ(
        redis, (listing, count, long_lists.archived_key(listing)), arguments
    )
    if start < stop:
        found = (archive.read(partial(items.between, name=listing, start=start, stop=stop)) or []) + found
    lines = _corrected(redis, tournament_id, found)
    return Page(lines[::-1] if newest else lines, str(following) if following else None)


def find(
    redis: Redis, archive: Archive, tournament_id: str, game: str, among: int = MAX_GAMES
) -> GameLine | None:
    """By the game's id or its fixture's, among about that many of the latest, which are tried first."""
    listing = list_key(tournament_id, None)
    length = long_lists.length(redis, listing)
    for stop in range(length, max(length - among, 0), -_SEARCHED_AT_ONCE):
        stored = long_lists.read(redis, archive, listing, max(stop - _SEARCHED_AT_ONCE, 0), stop)
        for line in _corrected(redis, tournament_id, stored):
            if game in (line.id, line.game):
                return line
    return None


def correct(transaction: Transaction, tournament_id: str, line: GameLine) -> None:
    """The transaction must depend on the tournament's version, as every change to a result raises it."""
    nameless = _line.pack(replace(line, names=("", "")))
    transaction.do("HSET", key(tournament_id, "corrections"), line.id or "", nameless)


def rename(
    redis: Redis, archive: Archive, tournament_id: str, entrant_id: str | None, player_id: str, name: str
) -> None:
    """Gives a player a name in one list."""

    def change(data: bytes) -> bytes:
        if player_id.encode() not in data:
            return data
        line = _line.unpack(data)
        first, second = (
            name if each == player_id else old for each, old in zip(line.entrants, line.names, strict=True)
        )
        return data if (first, second) == line.names else _line.pack(replace(line, names=(first, second)))

    long_lists.rewrite_whole(redis, archive, list_key(tournament_id, entrant_id), change)


def _corrected(redis: Redis, tournament_id: str, stored: list[bytes]) -> list[GameLine]:
    name, lines = key(tournament_id, "corrections"), list(map(_line.unpack, stored))
    if not lines or not redis.exists(name):
        return lines
    corrections = zip(lines, redis.hmget(name, [line.id or "" for line in lines]), strict=True)
    return [replace(_line.unpack(new), names=old.names) if new else old for old, new in corrections]
