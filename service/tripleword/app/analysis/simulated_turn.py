"""Judging one turn by the chance of winning that it gave up, as `expert` finds it."""

import math
from collections.abc import Callable

from msgspec import Struct

from tripleword.engine.analysis import Analysis, Candidate, Controls
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search.endgame import is_endgame
from tripleword.rules.moves import Exchange, Move
from tripleword.rules.seat_view import SeatView

ENDGAME_FACTOR = 10  # an endgame may take this many times as long, and stops once it is solved
_FEWEST_ROLLOUTS = 500
_STANDARD_ERRORS = 2
_LEAST_LOSS = 0.005  # a chance that would be shown as nothing
_UNPROVED_ERROR = 0.05  # a search that was cut short has no sample to take an error from


class TurnBudget(Struct, frozen=True, kw_only=True):
    """What a turn may take. `rollouts` replaces `seconds`, and repeats exactly."""

    seconds: float = 1.0
    rollouts: int | None = None
    threads: int = 1
    stop: Callable[[], bool] | None = None


class Comparison(Struct, frozen=True):
    played: Candidate
    better: tuple[Candidate, ...]  # by more than the search's own error
    win_lost: float
    win_error: float
    exact: bool


def simulate_turn(
    lexicon: Lexicon, view: SeatView, move: Move, count: int, budget: TurnBudget
) -> Comparison | None:
    """None if the move cannot be searched, as a record's may break the rules."""
    if isinstance(move, Exchange):
        if len(move.tiles) > view.exchange_limit:
            return None
        move = Exchange(view.tile_set.sorted(move.tiles))
    factor = ENDGAME_FACTOR if is_endgame(view) else 1
    analysis = LEVELS["expert"].analyze(
        lexicon,
        view,
        count=count,
        seconds=budget.seconds * factor,
        threads=budget.threads,
        rollouts=budget.rollouts and budget.rollouts * factor,
        controls=Controls(stop=budget.stop, also=(move,)),
    )
    comparison = compare(move, analysis)
    if comparison or budget.rollouts:
        return comparison
    # On a busy machine the time can be gone before the first deal is done.
    return simulate_turn(lexicon, view, move, count, TurnBudget(rollouts=_FEWEST_ROLLOUTS))


def compare(move: Move, analysis: Analysis) -> Comparison | None:
    moves = [each.move for each in analysis.candidates]
    if move not in moves or any(each.win_chance is None for each in analysis.candidates):
        return None
    best, played = analysis.candidates[0], analysis.candidates[moves.index(move)]
    exact = analysis.exact and _is_proved(played)
    solved = exact and analysis.spread_gain is not None

    def gain(other: Candidate) -> float:
        return (other.win_chance or 0) - (played.win_chance or 0)

    def error(other: Candidate) -> float:
        if exact or other is played:
            return 0.0
        if played.gap_error is None:
            return _UNPROVED_ERROR
        return math.hypot(played.gap_error, 0 if other is best else other.gap_error or 0)

    def is_better(other: Candidate) -> bool:
        """Once the result of an endgame is certain, the points still count."""
        wins_more = gain(other) > max(_STANDARD_ERRORS * error(other), _LEAST_LOSS)
        return wins_more or (solved and other.equity > played.equity)

    better = tuple(filter(is_better, analysis.candidates[: moves.index(move)]))
    rival = better[0] if better else best
    return Comparison(played, better, max(gain(rival), 0.0) if better else 0.0, error(rival), exact)


def _is_proved(candidate: Candidate) -> bool:
    """A search may prove its best move and run out of time on another."""
    return candidate.draws.proved if candidate.draws else candidate.win_chance in (0, 0.5, 1)
