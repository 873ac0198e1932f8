"""The only win in an endgame. The answers are proved to win, and every other move to lose."""

from collections.abc import Callable

from msgspec.structs import replace

from tripleword.engine.core.searcher import Searcher
from tripleword.engine.core.solver import Endgame
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.puzzles.puzzle import MOST_ANSWERS, Check, Solution
from tripleword.engine.puzzles.wording import named
from tripleword.engine.search.endgame import ANY_WIDTH, is_endgame
from tripleword.rules.moves import Move, Play
from tripleword.rules.seat_view import SeatView

_NODES = 150_000  # for one position
TABLE_BITS = 18
_LEAST_GAP = 4  # points between the answers and the next best move
_LEAST_TILES = 3
_SHOWN = 5  # moves of the line


def applies(view: SeatView) -> bool:
    return is_endgame(view) and len(view.rack) >= _LEAST_TILES


def within(most_nodes: float, check: Check) -> Callable[[int], bool]:
    """For a solver to ask whether it may go on."""

    def should_continue(nodes: int) -> bool:
        check()
        return nodes < most_nodes

    return should_continue


def with_lead(view: SeatView, lead: int) -> SeatView:
    """Few games end close enough for one move to decide them, so a puzzle's scores are set to make it so."""
    theirs = (sum(view.scores) - lead) // 2
    return replace(view, scores=(theirs + lead, theirs))


def only_win(lexicon: Lexicon, view: SeatView, seed: int, check: Check) -> Solution | None:
    """A proof needs no seed. The highest score is never the answer."""
    with lexicon.searching(view) as searcher:
        searcher.by_score(1)
        top_score = searcher.score(0)
        ranked = _best_and_next(searcher, top_score, check)
    if not ranked:
        return None
    *best, (rival, rival_gain) = ranked
    answers, gain = tuple(line[0] for line, _ in best if isinstance(line[0], Play)), best[0][1]
    view = with_lead(view, lead := -rival_gain - 1)
    if len(answers) < len(best) or gain - rival_gain < _LEAST_GAP or min(view.scores) < 0:
        return None
    line = [named(replace(view, board=board), move) for move, board in view.board.along(best[0][0][:_SHOWN])]
    follows = f" Best play goes on with {', then '.join(line[1:])}." if line[1:] else ""
    reason = (
        f"{line[0]} wins by {lead + gain}.{follows} "
        f"The next best move is {named(view, rival[0])}, which loses by 1."
    )
    return Solution(view, answers, reason)


def _best_and_next(
    searcher: Searcher, top_score: int, check: Check
) -> list[tuple[tuple[Move, ...], int]] | None:
    """The line and the gain of each move that gains the most, and then of the next best. All are proved."""
    solver = Endgame(searcher, within(_NODES, check), TABLE_BITS)
    ranked: list[tuple[tuple[Move, ...], int]] = []
    while len(ranked) <= MOST_ANSWERS:
        for depth in (2, 4):  # these fill the table, and so order the moves of the proof
            solver.search(depth, 8)
        found = solver.search(None, ANY_WIDTH)
        if not found or not found[3]:
            return None
        move, score, gain, _ = found
        if ranked and gain < ranked[0][1]:
            return [*ranked, ((move,), gain)]
        if score == top_score:
            return None
        ranked.append((solver.take_line(move, gain), gain))
    return None
