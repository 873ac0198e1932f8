"""CGP: one position on one line."""

import re
from functools import lru_cache
from itertools import groupby

from tripleword.formats.notation import parse_rack, split_tiles, write_tiles
from tripleword.rules.board import Board
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.layout import MAX_SIZE
from tripleword.rules.position import Position
from tripleword.rules.tiles import TileSet

MAX_LENGTH = 4000


def split_cgp(text: str) -> tuple[list[str], str]:
    """The four fields, and the operations that follow them."""
    if len(text) > MAX_LENGTH:
        raise invalid(f"A position is at most {MAX_LENGTH} characters long.")
    fields = text.split(maxsplit=4)
    if len(fields) < 4:
        raise invalid("A CGP position has a board, racks, scores and a count of scoreless turns.")
    return fields[:4], "".join(fields[4:])


def parse_cgp(text: str, tile_set: TileSet) -> Position:
    """Reads the four fields. `Position.check` says whether it can exist, and `opcodes` reads the rest."""
    fields, _ = split_cgp(text)
    rows, racks, scores = (field.split("/") for field in fields[:3])
    if not all(re.fullmatch(r"-?[0-9]{1,6}", score) for score in scores):
        raise invalid(f"The scores must be whole numbers joined by /, not {fields[2]!r}.")
    if not re.fullmatch(r"[0-9]{1,4}", fields[3]):
        raise invalid(f"The count of scoreless turns must be a number, not {fields[3]!r}.")
    if len(rows) > MAX_SIZE:
        raise invalid(f"A board has at most {MAX_SIZE} rows, not {len(rows)}.")
    written = [
        square for number, row in enumerate(rows, 1) for square in _squares(row, number, len(rows), tile_set)
    ]
    squares = [square and tile_set.tile(square) for square in written]
    try:
        held = tuple(parse_rack(rack, tile_set) for rack in racks)
    except Refusal as refusal:
        raise invalid(refusal.detail) from None
    return Position(Board(len(rows), tuple(squares)), held, tuple(map(int, scores)), int(fields[3]))


def write_cgp(position: Position, lexicon: str | None = None) -> str:
    # A lone unknown rack would leave an empty field, and shift the ones after it.
    hidden_solitaire = position.racks == ((),)
    racks = "/" if hidden_solitaire else "/".join(map(write_tiles, position.racks))
    scores = "/".join(map(str, (*position.scores, 0) if hidden_solitaire else position.scores))
    return f"{_write_board(position.board)} {racks} {scores} {position.scoreless}" + (
        f" lex {lexicon};" if lexicon else ""
    )


@lru_cache(maxsize=256)
def _write_board(board: Board) -> str:
    return "/".join(map(_write_row, board.rows))


@lru_cache(maxsize=4096)  # most rows are as they were a move ago
def _write_row(row: tuple[str, ...]) -> str:
    return "".join(write_tiles(run) if held else str(len(list(run))) for held, run in groupby(row, bool))


def _squares(row: str, number: int, size: int, tile_set: TileSet) -> list[str]:
    squares: list[str] = []
    for gap, tiles in re.findall(r"([0-9]{1,2})|([^0-9]+)", row):
        squares += [""] * int(gap) if gap else split_tiles(tiles, tile_set)
    if len(squares) != size:
        raise invalid(f"Row {number} of the position has {len(squares)} squares, but there are {size} rows.")
    return squares
