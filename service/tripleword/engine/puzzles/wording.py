"""Moves as a puzzle's reason names them."""

from tripleword.formats.dotted_moves import write_dotted
from tripleword.formats.notation import write_move, write_tiles
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import Tiles


def named(view: SeatView, move: Move) -> str:
    """A play has its whole word spelled out."""
    if isinstance(move, Play):
        return write_dotted(move, view.board).replace(".", " ", 1)
    return f"exchanging {write_move(move, view.board)[1:]}" if isinstance(move, Exchange) else "a pass"


def keeping(leave: Tiles) -> str:
    return f"keeps {write_tiles(leave) or 'nothing'}"
