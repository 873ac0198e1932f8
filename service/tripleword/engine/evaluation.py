"""What a move is worth, and how likely a lead is to hold."""

from msgspec import Struct

from tripleword.engine.learning.values import win_model
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.moves import Move, Play
from tripleword.rules.scoring import check_placement
from tripleword.rules.seat_view import SeatView


class FinalResult(Struct, frozen=True):
    """How the game ends for the mover, over all that the other racks may hold."""

    wins: float
    ties: float
    spread: float  # the mean gain on the best of the others

    @property
    def chance(self) -> float:
        return self.wins + self.ties / 2

    @property
    def is_certain(self) -> bool:
        return 1 in (self.wins, self.ties) or not self.chance


def final_result(lexicon: Lexicon, view: SeatView, move: Move) -> FinalResult | None:
    """None if the game goes on after the move, or is a solitaire, which has no rival to beat."""
    with lexicon.searching(view, warm=False) as searcher:
        counted = searcher.final_result(move)
    return FinalResult(*counted) if counted and len(view.scores) > 1 else None


def equity(lexicon: Lexicon, view: SeatView, move: Move) -> float:
    """On the scale of the candidates of `strong`. A phony is valued as if it stood."""
    if isinstance(move, Play):
        check_placement(view.layout, view.board, move)
    with lexicon.searching(view, warm=False) as searcher:
        return searcher.static_eval(move)


def win_chance(lead: float, unseen: int, lexicon: Lexicon | None = None) -> float:
    """For the seat on turn, from its lead over the best of the others and the tiles that it cannot see.

    It is learned from games with the lexicon, if that has been trained, and otherwise with `english`.
    """
    if unseen <= 0:
        return 0.5 if lead == 0 else float(lead > 0)
    return float((lexicon.win_model if lexicon else win_model()).chance(lead, unseen))
