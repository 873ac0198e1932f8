"""The files that a command is given: records, and tile sets and boards by name or by path."""

from pathlib import Path
from typing import IO

import click

from tripleword.formats import gcg, layouts, tile_sets
from tripleword.formats.gcg_setting import layout_of, terms_of, tile_set_of
from tripleword.formats.record import Record
from tripleword.rules.errors import invalid
from tripleword.rules.terms import Terms

tiles_option = click.option(
    "--tiles", metavar="NAME_OR_FILE", help="The tile set.  [default: the record's, or else english]"
)
board_option = click.option(
    "--board", metavar="NAME_OR_FILE", help="The board.  [default: the record's, or else standard]"
)


def read_up_to(path: str, limit: int) -> bytes:
    """One byte more than the limit, at most, which is enough for a reader to refuse it."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)


def open_record(file: IO[bytes], tiles: str | None, board: str | None) -> tuple[Record, Terms]:
    record = gcg.read_gcg(file.read(gcg.MAX_BYTES + 1))
    sets, boards = tile_sets.shipped_tile_sets(), layouts.shipped_layouts()
    for name, kind, shipped in ((tiles, "tile set", sets), (board, "board", boards)):
        if name and name not in shipped and not Path(name).exists():
            raise invalid(f"There is no {kind} {name!r}. Give a file, or one of: {', '.join(shipped)}.")
    if tiles and tiles not in sets:
        tile_set = tile_sets.read_tile_set(read_up_to(tiles, tile_sets.MAX_BYTES), Path(tiles).stem)
    else:
        tile_set = sets[tiles] if tiles else tile_set_of(record, sets)
    if board and board not in boards:
        layout = layouts.read_layout(read_up_to(board, layouts.MAX_BYTES), Path(board).stem)
    else:
        layout = boards[board] if board else layout_of(record, boards)
    return record, terms_of(record, tile_set, layout)
