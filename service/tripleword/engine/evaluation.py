"""What a move is worth, and how likely a lead is to hold."""

import math

from tripleword.engine.lexicon import Lexicon
from tripleword.rules.moves import Move, Play
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView


def equity(lexicon: Lexicon, view: SeatView, move: Move) -> float:
    """On the scale of the candidates of `strong`. A phony is valued as if it stood."""
    score = score_play(view.layout, view.tile_set, view.board, move).score if isinstance(move, Play) else 0
    with lexicon.searching(view, warm=False) as searcher:
        return round(score + searcher.worth(move), 2)


def win_chance(lead: float, unseen: int) -> float:
    """For the seat on turn, from its lead over the best of the others and the tiles that it cannot see."""
    if unseen <= 0:
        return 0.5 if lead == 0 else float(lead > 0)
    return 0.5 * math.erfc(-(lead + 16) / math.sqrt(2 * (600 + 80 * unseen)))
