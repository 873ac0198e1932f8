"""A tournament's results as CSV, and its games as a zip of GCG. Each is made a chunk at a time."""

import codecs
import csv
import io
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime
from itertools import chain

from tripleword.presenters.tournaments import present_line, present_standings
from tripleword.tournaments.progress import Entrant, GameLine

STANDINGS_COLUMNS = list(present_standings([Entrant("", "")])[0])
GAMES_COLUMNS = [
    *("game", "round", "first", "second", "first_name", "second_name", "first_score", "second_score"),
    *("winner", "spread", "reason", "ended_at", "ruling"),
]
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")
_CHUNK = 32 * 1024


def standings_csv(table: Sequence[Entrant]) -> Iterator[bytes]:
    return _csv(chain([STANDINGS_COLUMNS], (list(row.values()) for row in present_standings(table))))


def games_csv(lines: Iterable[GameLine]) -> Iterator[bytes]:
    return _csv(chain([GAMES_COLUMNS], map(_game_row, lines)))


def records_zip(games: Iterable[tuple[GameLine, str | None]]) -> Iterator[bytes]:
    """From each game with its GCG, if it has one."""
    spool = _Spool()
    with zipfile.ZipFile(spool, "w") as archive:
        for number, (line, record) in enumerate(games, 1):
            if record and line.outcome:
                ended = datetime.fromtimestamp(line.outcome.at / 1000, UTC).timetuple()[:6]
                # Nothing that a user wrote goes into a name.
                entry = zipfile.ZipInfo(f"{number:06}-{line.game}.gcg", ended)
                entry.external_attr = 0o644 << 16
                archive.writestr(entry, record, zipfile.ZIP_DEFLATED)
            if len(spool.held) >= _CHUNK:
                yield spool.take()
    yield spool.take()


def _game_row(line: GameLine) -> list[object]:
    game = present_line(line)
    sides = (*game["entrants"], *game["names"], *(game["scores"] or (None, None)))
    result = (game[name] for name in GAMES_COLUMNS[-5:-1])
    return [game["game"], game["round"], *sides, *result, line.ruling and line.ruling.reason]


def _cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe comes first."""
    if isinstance(value, str) and value.startswith(_FORMULA_STARTS):
        return f"'{value}"
    if isinstance(value, list):
        return " ".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else value


class _Spool(io.RawIOBase):
    """A file that cannot seek, and gives up what has been written to it."""

    def __init__(self) -> None:
        self.held = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self.held += data
        return len(data)

    def take(self) -> bytes:
        data, self.held = bytes(self.held), bytearray()
        return data


def _csv(rows: Iterable[Sequence[object]]) -> Iterator[bytes]:
    spool = _Spool()
    writer = csv.writer(codecs.getwriter("utf-8")(spool))
    for row in rows:
        writer.writerow(map(_cell, row))
        if len(spool.held) >= _CHUNK:
            yield spool.take()
    yield spool.take()
