"""Judging one turn by the chance of winning that it gave up, as `expert` finds it."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Candidate, Controls
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search.endgame import is_endgame
from tripleword.rules.moves import Exchange, Move
from tripleword.rules.seat_view import SeatView

ENDGAME_FACTOR = 10  # an endgame may take this many times as long, and stops once it is solved
_FEWEST_ROLLOUTS = 500
_STANDARD_ERRORS = 2
# The errors of a comparison that is not proved: the least, and that of a search which took no sample.
_LEAST_WIN_ERROR, _LEAST_POINTS_ERROR = 0.0025, 2.5
_UNSAMPLED_WIN_ERROR = 0.05


class TurnBudget(Struct, frozen=True, kw_only=True):
    """What a turn may take. `rollouts` replaces `seconds`, and repeats exactly."""

    seconds: float = 1.0
    rollouts: int | None = None
    threads: int = 1
    stop: Callable[[], bool] | None = None
    endings_only: bool = False  # simulate only where a move bears on how the game ends


class Comparison(Struct, frozen=True, kw_only=True):
    played: Candidate
    better: tuple[Candidate, ...]  # by more than the search's own error, the best first
    rival: Candidate | None  # if none is better, a move that the search cannot tell from the one played
    also: tuple[Candidate, ...]  # the other moves that were asked about
    win_lost: float
    win_error: float
    exact: bool


def simulate_turn(
    lexicon: Lexicon, view: SeatView, move: Move, also: Sequence[Move], count: int, budget: TurnBudget
) -> Comparison | None:
    """None in solitaire, or if the move cannot be searched, as a record's may break the rules."""
    if len(view.scores) < 2 or (isinstance(move, Exchange) and len(move.tiles) > view.exchange_limit):
        return None
    if isinstance(move, Exchange):
        move = Exchange(view.tile_set.sorted(move.tiles))
    factor = ENDGAME_FACTOR if is_endgame(view) else 1
    analysis = LEVELS["expert"].analyze(
        lexicon,
        view,
        count=count,
        seconds=budget.seconds * factor,
        threads=budget.threads,
        rollouts=budget.rollouts and budget.rollouts * factor,
        controls=Controls(stop=budget.stop, also=(move, *also)),
    )
    comparison = compare(move, also, analysis, count)
    if comparison or budget.rollouts:
        return comparison
    # On a busy machine the time can be gone before the first deal is done.
    return simulate_turn(lexicon, view, move, also, count, TurnBudget(rollouts=_FEWEST_ROLLOUTS))


def compare(move: Move, also: Sequence[Move], analysis: Analysis, count: int) -> Comparison | None:
    """Moves go by their chance of winning, to a tenth of a percent, and then by their points."""
    found = {each.move: each for each in analysis.candidates if each.win_chance is not None}
    if len(found) < len(analysis.candidates) or not found.keys() >= {move, *also}:
        return None
    proved = {each.move for each in found.values() if each.win_error == 0}
    shown = {
        each.move: replace(each, win_chance=round(each.win_chance or 0, 3), equity=round(each.equity, 2))
        for each in found.values()
    }
    played, choice = shown[move], shown[analysis.candidates[0].move]
    others = sorted((each for each in shown.values() if each is not played), key=_figures, reverse=True)

    def gain(other: Candidate) -> float:
        return round((other.win_chance or 0) - (played.win_chance or 0), 3)

    def error(other: Candidate) -> float:
        if {move, other.move} <= proved:
            return 0.0
        if played.gap_error is None:
            return _UNSAMPLED_WIN_ERROR
        doubt = math.hypot(played.gap_error, other.gap_error or 0)
        if other.draws:  # a pre-endgame sums the errors of all its draws, which is a margin already
            doubt /= _STANDARD_ERRORS
        return round(max(doubt, _LEAST_WIN_ERROR), 4)

    def gains_points(other: Candidate) -> bool:
        """Where the chance of winning does not tell two moves apart, the points still count."""
        doubt = max(math.hypot(played.equity_error or 0, other.equity_error or 0), _LEAST_POINTS_ERROR)
        margin = 0 if played.equity_error == other.equity_error == 0 else _STANDARD_ERRORS * doubt
        return gain(other) >= 0 and other.equity - played.equity > margin

    winners = [each for each in others if gain(each) > _STANDARD_ERRORS * error(each)]
    better = (winners or list(filter(gains_points, others)))[:count]
    ahead = (each for each in others if _figures(each) > _figures(played))
    rival = None if better else next(ahead, None if _figures(choice) == _figures(played) else choice)
    compared = next(iter(better), rival)
    nearest = compared or next(iter(others), played)
    return Comparison(
        played=played,
        better=tuple(better),
        rival=rival,
        also=tuple(shown[each] for each in also),
        win_lost=gain(winners[0]) if winners else 0.0,
        win_error=0.0 if analysis.exact and not compared and move in proved else error(nearest),
        exact=move in proved and (compared.move in proved if compared else analysis.exact),
    )


def _figures(candidate: Candidate) -> tuple[float, float]:
    return candidate.win_chance or 0, candidate.equity
