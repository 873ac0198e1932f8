"""Finished games in the archive, with the rows that are derived from each."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from msgspec import Struct
from sqlalchemy import Connection

from tripleword.rules.game import Game
from tripleword.rules.view import audience
from tripleword.store.archive import tables
from tripleword.store.archive.database import upsert
from tripleword.store.games import games, listings
from tripleword.store.games.contestants import Tally, parts_of, tallies_of

Row = dict[str, Any]

_games = tables.games


class StoredGame(Struct, frozen=True):
    """All that is kept of a finished game. The state and the events are as Redis has them, compressed."""

    id: str
    account: str  # empty where nobody was charged
    charge: int
    versions: dict[str, int]  # each player's, as of the game's last change
    state: bytes
    events: bytes

    def game(self) -> Game:
        return unpack_state(self.state)


_STORED = [_games.c[name] for name in StoredGame.__struct_fields__]
_OVERWRITE = _games.update().where(_games.c.id == sa.bindparam("game"))


def unpack_state(state: bytes) -> Game:
    return games.unpack(zlib.decompress(state))


def put(connection: Connection, write: int, stored: Sequence[StoredGame]) -> None:
    """A game that is already there keeps its row, and so the number of the write that first stored it."""
    present = {each.id: each for each in get(connection, [each.id for each in stored])}
    # Redis has another ending where it was once taken back to before the game was over.
    outdated = [old for new in stored if (old := present.get(new.id)) and _replaces(new.game(), old.game())]
    _remove(connection, outdated)
    new = [each for each in stored if each.id not in present or present[each.id] in outdated]
    rows, tallies = _derive(new)
    for each in new:
        fields = {name: getattr(each, name) for name in StoredGame.__struct_fields__}
        rows[_games].append(fields | {"ended_at": each.game().updated_at, "written": write})
    for table, values in rows.items():
        connection.execute(table.insert(), values)
    _add_tallies(connection, tallies, 1)


def _replaces(new: Game, old: Game) -> bool:
    """Not if it was read before its names were replaced."""
    same_ending = (new.version, new.updated_at) == (old.version, old.updated_at)
    return new != old and not (same_ending and new.terms.revision < old.terms.revision)


def overwrite(connection: Connection, stored: Sequence[StoredGame]) -> None:
    """For games in which only names and notes have changed."""
    if rows := [{"game": each.id, "state": each.state, "events": each.events} for each in stored]:
        connection.execute(_OVERWRITE, rows)
    _, tallies = _derive(stored)
    _add_tallies(connection, [row | dict.fromkeys(tables.TALLIED, 0) for row in tallies], 1)


def delete(connection: Connection, game_ids: Sequence[str]) -> None:
    _remove(connection, get(connection, game_ids))


def get(connection: Connection, game_ids: Sequence[str]) -> list[StoredGame]:
    return [
        StoredGame(*row) for row in connection.execute(sa.select(*_STORED).where(_games.c.id.in_(game_ids)))
    ]


_STATES = sa.select(_games.c.id, _games.c.state).where(_games.c.id.in_(sa.bindparam("ids", expanding=True)))


def states(connection: Connection, game_ids: Sequence[str]) -> dict[str, bytes]:
    return {row.id: row.state for row in connection.execute(_STATES, {"ids": game_ids})}


def ended_before(connection: Connection, time: int, limit: int) -> list[str]:
    query = sa.select(_games.c.id).where(_games.c.ended_at <= time).order_by(_games.c.ended_at).limit(limit)
    return list(connection.scalars(query))


def following(connection: Connection, after: str, write: int, limit: int) -> list[StoredGame]:
    """In order of id, those that were stored by the write of that number or before."""
    query = sa.select(*_STORED).where(_games.c.id > after, _games.c.written <= write)
    return [StoredGame(*row) for row in connection.execute(query.order_by(_games.c.id).limit(limit))]


def _remove(connection: Connection, stored: Sequence[StoredGame]) -> None:
    rows, tallies = _derive(stored)
    rows[_games] = [{"id": each.id} for each in stored]
    for table, values in rows.items():
        _delete_by_key(connection, table, values)
    _add_tallies(connection, tallies, -1)
    _delete_by_key(connection, tables.tallies, tallies, tables.tallies.c.games == 0)


def _delete_by_key(
    connection: Connection, table: sa.Table, rows: Sequence[Row], *conditions: sa.ColumnElement[bool]
) -> None:
    if rows:
        key = [column == sa.bindparam(column.name) for column in table.primary_key]
        connection.execute(table.delete().where(*key, *conditions), rows)


def _derive(stored: Sequence[StoredGame]) -> tuple[dict[sa.Table, list[Row]], list[Row]]:
    rows = defaultdict[sa.Table, list[Row]](list)
    sums = dict[tuple[str, bool, str], Tally]()
    for each in stored:
        for table, row in _rows(each, sums):
            rows[table].append(row)
    return rows, [
        {"contestant": contestant, "own": own, "opponent": opponent, "name": tally.name}
        | {name: getattr(tally, name) for name in tables.TALLIED}
        for (contestant, own, opponent), tally in sums.items()
    ]


def _rows(stored: StoredGame, sums: dict[tuple[str, bool, str], Tally]) -> Iterator[tuple[sa.Table, Row]]:
    game = stored.game()
    terms, entry = game.terms, listings.entry(game)
    listed: Row = dict.fromkeys(tables.listings.c.keys()) | {
        "contestant": "",
        "private": terms.private,
        "opponent": "",
        "entry": entry,
        "tournament": terms.tournament,
        "lexicon": terms.lexicon,
        "rated": game.rated,
    }
    if not terms.private and not terms.imported:
        yield tables.listings, listed
    for reader in audience(game) or ():
        yield tables.readers, {"reader": reader, "entry": entry}
    for player, version in stored.versions.items():
        yield tables.changes, {"player": player, "version": version, "game": game.id}
    for part in parts_of(game, games.unpack_events(stored.events)):
        row = listed | {"contestant": part.id, "outcome": part.outcome}
        for opponent in part.opponents:
            yield tables.listings, row | {"opponent": opponent}
        if part.counts:
            row = row | {"score": game.seats[part.seats[0]].score}
            if best := part.best_play:
                row |= {"play_score": best.score, "play": best.play}
        yield tables.listings, row
        for tally in tallies_of(game, part):
            for own in [False] * (not terms.private) + [True] * (part.id in game.player_ids):
                key = (part.id, own, tally.opponent)
                sums[key] = sums[key] + tally if key in sums else tally


def _add_tallies(connection: Connection, tallies: Sequence[Row], sign: int) -> None:
    if tallies:
        table, insert = tables.tallies, upsert(connection, tables.tallies)
        sums = {name: table.c[name] + insert.excluded[name] for name in tables.TALLIED}
        renamed = {"name": insert.excluded.name} if sign > 0 else {}
        connection.execute(
            insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums | renamed),
            [row | {name: sign * row[name] for name in tables.TALLIED} for row in tallies],
        )
