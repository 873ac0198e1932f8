"""Whether a move solves a puzzle, and how many points it gives up if not."""

from msgspec import Struct

from tripleword.engine.analysis import Budget, Controls
from tripleword.engine.evaluation import equity
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.puzzles.pre_endgame import DrawSearch
from tripleword.engine.puzzles.puzzle import RULES, Kind, Puzzle
from tripleword.engine.search import endgame
from tripleword.engine.search.budget import BudgetTracker
from tripleword.formats.cgp_view import read_view
from tripleword.formats.notation import parse_play, write_move
from tripleword.formats.own_moves import parse_own_move
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Move, Pass, Play
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.turns import phonies_of

_ROLLOUTS = 20_000  # the work of valuing a move in an endgame


class Verdict(Struct, frozen=True):
    move: Move
    notation: str
    score: int
    phonies: tuple[str, ...]  # a move with any is wrong
    correct: bool


def view_of(puzzle: Puzzle, lexicon: Lexicon, layout: Layout) -> SeatView:
    return read_view(puzzle.cgp, layout, lexicon.tile_set, RULES, lexicon)


def judge(puzzle: Puzzle, lexicon: Lexicon, view: SeatView, text: str) -> Verdict:
    """Raises a `Refusal` for a move that the rack, the board or the bag does not allow."""
    move = parse_own_move(text, view)
    score = score_play(view.layout, view.tile_set, view.board, move).score if isinstance(move, Play) else 0
    correct = move in _answers(puzzle, view)
    return Verdict(move, write_move(move, view.board), score, phonies_of(move, view, lexicon), correct)


def points_lost(puzzle: Puzzle, lexicon: Lexicon, view: SeatView, verdict: Verdict | None) -> float:
    """Against the first answer: in equity, or in final spread once the bag holds one tile or none.

    A phony costs what a pass does, and so does None, which stands for a move that was refused. A wrong move
    in a pre-endgame may gain spread while it wins less often, and then loses no points.
    """
    if verdict and verdict.correct:
        return 0.0
    move = verdict.move if verdict and not verdict.phonies else Pass()
    best, made = (_value(puzzle.kind, lexicon, view, each) for each in (_answers(puzzle, view)[0], move))
    return round(max(best - made, 0.0), 2)


def _answers(puzzle: Puzzle, view: SeatView) -> list[Play]:
    return [parse_play(answer, view.board, view.tile_set) for answer in puzzle.answers]


def _value(kind: Kind, lexicon: Lexicon, view: SeatView, move: Move) -> float:
    if kind is Kind.ENDGAME:
        budget = Budget(rollouts=_ROLLOUTS, controls=Controls(only=(move,)))
        return endgame.solve(lexicon, view, 1, BudgetTracker(budget, 0)).candidates[0].equity
    if kind is Kind.PRE_ENDGAME:
        with lexicon.searching(view) as searcher:
            search = DrawSearch(searcher, view, lambda nodes: True)
            return search.total(search.spreads(move)) / len(view.unseen)
    return equity(lexicon, view, move)
