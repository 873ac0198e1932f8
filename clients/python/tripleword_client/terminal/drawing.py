"""The board, rack and scores as styled text. Style is kept apart from text, so no name can set it."""

import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Sequence

import click
from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from tripleword_client.models import Event, Game, PlacedTile, Position
from tripleword_client.notation import BLANK, column_name, on_rack, write_tiles
from tripleword_client.printable import printable
from tripleword_client.terminal.narration import duration, seat_name, sheet_rows

Line = list[tuple[str, str]]  # pieces of text, each after its style

STYLE = Style.from_dict(
    {
        "square": "bg:#303030 #585858",
        "letter2": "bg:#5f87af #afd7ff",
        "letter3": "bg:#005f87 #87afd7",
        "letter4": "bg:#00875f #d7ffd7",
        "word2": "bg:#875f87 #d7afd7",
        "word3": "bg:#870000 #ff8787",
        "word4": "bg:#5f0087 #ffd7ff",
        "tile": "bg:#ffd7af #000000 bold",
        "latest": "bg:#ffd700",
        "pending": "bg:#afff87",
        "blank": "#af0000",
        "value": "nobold #5f5f5f",
        "cursor": "bg:#afff87 #000000",
        "faint": "#808080",
        "strong": "bold",
        "turn": "bold ansigreen",
        "error": "ansired",
        "bar": "reverse",
    }
)

# A premium's style, its label in colour, and its mark without: one that cannot be taken for a tile.
PREMIUMS = {
    "d": ("letter2", "2L", "'"),
    "t": ("letter3", "3L", '"'),
    "q": ("letter4", "4L", "^"),
    "D": ("word2", "2W", "-"),
    "T": ("word3", "3W", "="),
    "Q": ("word4", "4W", "~"),
}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_LOW_TIME_SECONDS = 20


def line(text: str, style: str = "") -> Line:
    return [(f"class:{style}" if style else "", printable(text))]


def uses_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def print_lines(lines: Iterable[Line], colour: bool) -> None:
    for pieces in lines:
        if colour:
            print_formatted_text(FormattedText(pieces), style=STYLE)
        else:
            click.echo("".join(text for _, text in pieces).rstrip())


def fit(text: str, width: int) -> str:
    """Cut or padded to so many columns of the terminal."""
    text = printable(text)[: 4 * width]
    while get_cwidth(text) > width:
        text = text[:-1]
    return text + " " * (width - get_cwidth(text))


def board_width(game: Position) -> int:
    return 4 + _cell_width(game) * len(game.board)


def draw_board(
    game: Position,
    colour: bool,
    pending: Iterable[PlacedTile] = (),
    cursor: tuple[int, int, bool] | None = None,
) -> list[Line]:
    """`pending` tiles are being typed, and `cursor` is a row, a column and whether they run down."""
    width, values = _cell_width(game), _values(game)
    last_move = game.last_move if isinstance(game, Game) else None
    latest = {(tile.row, tile.col) for tile in last_move.placed} if last_move else set()
    typed = {
        (tile.row, tile.col): _face(tile.letter.lower()) if tile.blank else tile.letter for tile in pending
    }
    columns = "".join(f" {column_name(col)}".ljust(width) for col in range(len(game.board)))
    lines = [line(f"    {columns}", "faint")]
    for row, tiles in enumerate(game.board):
        pieces = line(f"{row + 1:>3} ", "faint")
        for col, held in enumerate(tiles):
            tile = held and _face(held)
            if tile and not colour:
                pieces += line(
                    (f"[{tile}]" if (row, col) in latest and len(tile) + 2 <= width else tile).center(width)
                )
            elif shown := tile or typed.get((row, col)):
                mark = "latest" if (row, col) in latest else "" if tile else "pending"
                pieces += _tile(shown, values, width, mark)
            elif cursor and cursor[:2] == (row, col):
                pieces += line(("▼" if cursor[2] else "▶").center(width), "cursor")
            else:
                pieces += _square(game, row, col, width, colour)
        lines.append(pieces)
    return lines


def plain_key(game: Position) -> str:
    used = set("".join(game.layout.rows))
    marks = [f"{mark} {label}" for symbol, (_, label, mark) in PREMIUMS.items() if symbol in used]
    return "    " + "   ".join([*marks, *["[ ] last play"] * isinstance(game, Game)])


def draw_rack(game: Position, rack: Sequence[str], colour: bool, pending: Iterable[PlacedTile] = ()) -> Line:
    values = _values(game)
    if not colour:
        return line("Rack: " + " ".join(f"{tile}({values.get(tile, 0)})" for tile in rack))
    laid = Counter(BLANK if tile.blank else tile.letter for tile in pending)
    width = _cell_width(game) + 1
    pieces = line(" " * max(0, (board_width(game) + 4 - (width + 1) * len(rack)) // 2))
    for tile in rack:
        laid[tile] -= 1
        pieces += line(" " * width, "square") if laid[tile] >= 0 else _tile(tile, values, width)
        pieces += line(" ")
    return pieces


def draw_scores(game: Game, width: int) -> list[Line]:
    lines = []
    for index, seat in enumerate(game.seats):
        on_turn, left = index == game.turn, seconds_left(game, index)
        clock = "" if left is None else f" {duration(left):>6}"
        style = "turn" if on_turn else "faint" if seat.retired or not seat.taken else ""
        name = fit(seat_name(game, index), width - 7 - len(clock))
        low_on_time = on_turn and left is not None and left < _LOW_TIME_SECONDS
        lines.append(
            line(f"{'*' if on_turn else ' '} {name} {seat.score:>4}", style)
            + line(clock, "error" if low_on_time else style)
        )
    holdings = [str(seat.tile_count) for seat in game.seats]
    racks = f", racks {'/'.join(holdings)}" if not game.bag and game.status == "playing" else ""
    return [*lines, line(f"  {game.bag} in the bag{racks}", "faint")]


def draw_sheet(game: Game, events: Sequence[Event], width: int) -> list[Line]:
    """The score sheet, a turn to a line."""
    name_width = min(max(len(seat_name(game, seat)) for seat in range(len(game.seats))), width // 4)
    lines = []
    for event in events:
        for seat, *cells in sheet_rows(game, event):
            name = seat_name(game, seat)
            if len(game.my_seats) > 1 and len(name) > name_width and seat is not None:
                name = f"seat {seat + 1}"
            lines.append(
                line(f"  {fit(name, name_width)} ", "faint")
                + line(fit(cells[0], width - name_width - 3 - len(cells[1])) + cells[1])
            )
    return lines


def draw_unseen(game: Game, rack: Sequence[str]) -> list[str]:
    """Counted from the board and one rack: the server's count would give away a second seat's tiles."""
    seen = Counter(rack) + Counter(on_rack(tile) for row in game.board for tile in row if tile)
    left = {kind.letter: kind.count - seen[kind.letter] for kind in game.tile_set.tiles}
    groups = " ".join(write_tiles([tile] * count) for tile, count in left.items() if count > 0)
    return [f"{sum(left.values())} unseen tiles", groups]


def seconds_left(game: Game, seat: int) -> float | None:
    """What the seat's clock shows now. It is negative in overtime."""
    at_start = game.seats[seat].clock_seconds
    if not game.clock or at_start is None or seat != game.turn or not game.turn_deadline:
        return at_start if game.clock else None
    until_loss = max(game.turn_deadline.timestamp() - time.time(), 0)
    return min(at_start, until_loss - 60 * (game.clock.overtime_minutes or 0))


def _face(tile: str) -> str:
    """A column for each letter, which a blank İ does not have as the board holds it."""
    return write_tiles([tile]).strip("[]")


def _values(game: Position) -> dict[str, int]:
    return {kind.letter: kind.value for kind in game.tile_set.tiles}


def _cell_width(game: Position) -> int:
    return max(3, *(len(kind.letter) + 1 for kind in game.tile_set.tiles))


def _tile(tile: str, values: dict[str, int], width: int, mark: str = "") -> Line:
    value = str(values.get(tile) or "").translate(_SUBSCRIPTS)
    if len(tile + value) > width:
        value = ""
    face = (" " if len(tile + value) < width else "") + tile
    style = ",".join(filter(None, ("tile", mark, "blank" * tile.islower())))
    return line(face, style) + line(value.ljust(width - len(face)), f"{style},value")


def _square(game: Position, row: int, col: int, width: int, colour: bool) -> Line:
    style, label, mark = PREMIUMS.get(game.layout.rows[row][col], ("square", "·", "."))
    if (row, col) == game.layout.star:
        label, mark = "★", "*"
    return line(f" {label if colour else mark}".ljust(width), style)
