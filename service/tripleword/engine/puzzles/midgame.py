"""The only bingo, and the play that is far ahead in equity. Two simulations must agree with the answer."""

from collections.abc import Sequence

from tripleword.engine.analysis import Analysis, Budget, Candidate, Controls
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.puzzles.puzzle import MOST_ANSWERS, Check, Solution
from tripleword.engine.puzzles.wording import keeping, named
from tripleword.engine.search import simulation, static
from tripleword.engine.search.budget import BudgetTracker
from tripleword.engine.search.deals import RackRange
from tripleword.rules.moves import Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE

AS_GOOD = 2.0  # a move within so much equity of the best is accepted too
FAR_AHEAD = 8.0  # the equity by which every answer leads every other move
_CONFIRMED = 3.0  # and the spread by which it must still lead in a simulation
_LEAST_IN_THE_BAG = 10
_WIDEST_LEAD = 120  # beyond it, the best chance of winning may not be the best equity
_SIMULATIONS = ((8, 600), (24, 4000))  # moves and rollouts; the second must not overturn the first
_MOST_PLAYS = 100_000


def applies(view: SeatView) -> bool:
    close = abs(view.scores[0] - view.scores[1]) <= _WIDEST_LEAD
    return close and view.bag >= _LEAST_IN_THE_BAG and not view.board.is_empty


def only_bingo(lexicon: Lexicon, view: SeatView, seed: int, check: Check) -> Solution | None:
    """Every bingo spells one word, and they are all equally good."""
    if not (split := _clearly_best(lexicon, view)) or any(each.leave for each in split[0]):
        return None
    best, rival = split
    with lexicon.searching(view) as searcher:
        if (count := searcher.list_plays(_MOST_PLAYS, False)) > _MOST_PLAYS:
            return None
        words = [searcher.words(number)[0] for number in range(count) if not searcher.leave(number)]
    if len(words) != len(best) or len(set(words)) > 1 or not _is_confirmed(lexicon, view, best, seed, check):
        return None
    reason = (
        f"{words[0]} is the only bingo, and {named(view, best[0].move)} scores {best[0].score}. "
        f"The best move without it is {named(view, rival.move)}, for {rival.score}."
    )
    return Solution(view, _plays(best), reason)


def best_play(lexicon: Lexicon, view: SeatView, seed: int, check: Check) -> Solution | None:
    if not (split := _clearly_best(lexicon, view)):
        return None
    best, rival = split
    if any(len(play.tiles) == RACK_SIZE for play in _plays(best)):
        return None
    if not _is_confirmed(lexicon, view, best, seed, check):
        return None
    first = best[0]
    reason = (
        f"{named(view, first.move)} scores {first.score} and {keeping(first.leave)}. "
        f"That is {round(first.equity - rival.equity)} points of equity ahead of the next best, "
        f"{named(view, rival.move)}, which scores {rival.score} and {keeping(rival.leave)}."
    )
    return Solution(view, _plays(best), reason)


def _plays(candidates: Sequence[Candidate]) -> tuple[Play, ...]:
    return tuple(each.move for each in candidates if isinstance(each.move, Play))


def _clearly_best(lexicon: Lexicon, view: SeatView) -> tuple[Sequence[Candidate], Candidate] | None:
    """The plays that are level at the top, and the next best move, if that is far behind."""
    ranked = static.analyze(lexicon, view, _SIMULATIONS[-1][0], Budget()).candidates
    best = [each for each in ranked if each.equity >= ranked[0].equity - AS_GOOD]
    if len(best) > MOST_ANSWERS or len(best) == len(ranked) or len(_plays(best)) < len(best):
        return None
    rival = ranked[len(best)]
    return (best, rival) if best[-1].equity - rival.equity >= FAR_AHEAD else None


def _is_confirmed(
    lexicon: Lexicon, view: SeatView, best: Sequence[Candidate], seed: int, check: Check
) -> bool:
    """The simulations start from static equity and not from the network, which may be trained again."""

    def stop() -> bool:
        check()
        return False

    answers = _plays(best)
    for number, (moves, rollouts) in enumerate(_SIMULATIONS):
        start = static.analyze(lexicon, view, moves, Budget())
        asked = tuple(each.move for each in start.candidates[: len(best) + 2])
        budget = Budget(seed=2 * seed + number, rollouts=rollouts, controls=Controls(also=asked, stop=stop))
        found = simulation.simulate(lexicon, RackRange.known(view), start, moves, BudgetTracker(budget, 0))
        if not found or not _leads(answers, found):
            return False
    return True


def _leads(answers: Sequence[Play], simulated: Analysis) -> bool:
    """Whether the answers come first by chance of winning, and are well ahead in spread too."""
    first, others = simulated.candidates[: len(answers)], simulated.candidates[len(answers) :]
    return {each.move for each in first} == set(answers) and all(
        answer.equity - other.equity >= _CONFIRMED for answer in first for other in others
    )
