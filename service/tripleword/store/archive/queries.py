"""Finding games and adding up records. Each query reads a bounded part of one index."""

from collections.abc import Collection
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from tripleword.store.archive import tables
from tripleword.store.games.contestants import Best, Record, Tally
from tripleword.store.games.filters import GameFilter, Scan

# How many rows a search reads at first, and at most, where no index answers all of its filter.
WINDOWS = (500, 5000)

_rows = tables.listings.c
Condition = sa.ColumnElement[bool]


def search(
    connection: Connection, wanted: GameFilter, reader_id: str | None, below: str | None, count: int
) -> list[Scan]:
    """The public games and the private ones are read apart, so that no cursor can name a hidden game."""
    listed = [_rows.contestant == (wanted.contestant or ""), _rows.opponent == (wanted.opponent or "")]
    indexed, checked = list[Condition](), list[Condition]()
    for name in ("tournament", "outcome", "lexicon", "rated"):  # the first that is given picks the index
        column, value = _rows[name], getattr(wanted, name)
        if value is not None and indexed:
            checked.append(sa.func.coalesce(column, column) == value)  # which keeps the planner off its index
        elif value is not None:
            indexed.append(column == value)

    def scan(entry: sa.ColumnElement[Any], indexed: list[Condition], checked: list[Condition]) -> Scan:
        newest_first = sa.select(entry).where(*indexed).order_by(entry.desc())
        newest_first = newest_first.where(entry < below) if below else newest_first
        return _scan(connection, newest_first, wanted.lowest_entry, checked, count)

    scans = [scan(_rows.entry, [*listed, _rows.private == sa.false(), *indexed], checked)]
    private = [*listed, _rows.private == sa.true(), *indexed]
    if reader_id and reader_id == wanted.contestant:
        scans.append(scan(_rows.entry, private, checked))
    elif reader_id and wanted.contestant:
        seen = tables.readers.c
        matches = sa.exists().where(_rows.entry == seen.entry, *private, *checked)
        scans.append(scan(seen.entry, [seen.reader == reader_id], [matches]))
    return scans


def _scan(
    connection: Connection, newest_first: sa.Select[Any], lowest: str, checked: list[Condition], count: int
) -> Scan:
    entry = newest_first.selected_columns[0]
    for window in WINDOWS:
        last = newest_first.where(entry >= lowest).offset(window - 1).limit(1)
        reached = connection.scalar(last) if checked else None
        query = newest_first.where(entry >= (reached or lowest), *checked).limit(count)
        found = list(connection.scalars(query))
        if len(found) == count:
            return Scan(found, found[-1])
        if not reached:
            break
    return Scan(found, reached)


def changed_since(connection: Connection, player_id: str, version: int, limit: int) -> list[tuple[str, int]]:
    rows = tables.changes.c
    query = sa.select(rows.game, rows.version).where(rows.player == player_id, rows.version > version)
    return [(game, at) for game, at in connection.execute(query.order_by(rows.version).limit(limit))]


def record(connection: Connection, contestant: str, own: bool, most: int, also: Collection[str]) -> Record:
    """With the `most` opponents met most often, and those in `also`."""
    rows = tables.tallies.c
    query = sa.select(*(rows[name] for name in Tally.__struct_fields__))
    query = query.where(rows.contestant == contestant, rows.own == own)
    found = [
        *connection.execute(query.order_by(rows.games.desc(), rows.opponent.desc()).limit(most + 1)),
        *connection.execute(query.where(rows.opponent.in_(["", *also]))),
    ]

    def best(score: sa.ColumnElement[Any], play: sa.ColumnElement[Any]) -> Best | None:
        top = sa.select(score, _rows.entry, play).where(_rows.contestant == contestant, score.is_not(None))
        top = top.order_by(score.desc(), _rows.entry.desc()).limit(1)
        bests = (connection.execute(top.where(_rows.private == private)).first() for private in {False, own})
        return max((Best(*row) for row in bests if row), default=None)

    return Record(
        {row.opponent: Tally(*row) for row in found},
        best(_rows.score, sa.null()),
        best(_rows.play_score, _rows.play),
    )
