"""What `expert` makes of a move that ends the game: its real result, over the racks that others may hold."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Candidate
from tripleword.engine.core.rollout import roll_outs
from tripleword.engine.evaluation import FinalResult, final_result
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import static
from tripleword.engine.search.budget import BudgetTracker
from tripleword.engine.search.deals import Codes, RackRange
from tripleword.engine.search.estimates import WIN_A_POINT, stated_error
from tripleword.rules.moves import Pass

_FEWEST_DEALS, _MOST_DEALS = 400, 4000


def valued(
    lexicon: Lexicon, racks: RackRange, moves: Sequence[Candidate], tracker: BudgetTracker
) -> list[Candidate]:
    """Those of the moves that end the game, each with its chance of winning and its gain in spread."""
    view, found, deals = racks.view, [], None
    for each in moves if static.may_end_game(view) else ():
        if not (counted := final_result(lexicon, view, each.move)):
            continue
        if (
            isinstance(each.move, Pass) and len(view.scores) == 2 and len(racks.held) == 1
        ):  # the count is exact
            chance, spread = round(counted.chance, 4), round(counted.spread, 2)
            found.append(replace(each, equity=spread, win_chance=chance, equity_error=0.0, win_error=0.0))
        else:
            deals = _deals(racks, tracker) if deals is None else deals
            found.append(_sampled(lexicon, racks, each, counted, deals))
    return found


def is_certain_win(candidate: Candidate) -> bool:
    return candidate.win_chance == 1 and candidate.win_error == 0


def merged(simulated: Analysis, endings: Sequence[Candidate]) -> Analysis:
    """In the order of a simulation, but that a certain win comes first."""
    if not endings:
        return simulated

    def utility(each: Candidate) -> tuple[bool, float]:
        return is_certain_win(each), (each.win_chance or 0) + WIN_A_POINT * each.equity

    ranked = list(simulated.candidates)
    for ending in endings:
        ranked.insert(
            next((n for n, each in enumerate(ranked) if utility(each) < utility(ending)), len(ranked)), ending
        )
    best = ranked[0]

    def with_gap_error(each: Candidate) -> Candidate:
        if each not in endings and best not in endings:  # the two met the same deals
            return each
        error = 0.0 if each is best else math.hypot(each.win_error or 0, best.win_error or 0)
        return replace(each, gap_error=round(error, 4))

    return replace(simulated, candidates=tuple(map(with_gap_error, ranked)))


def _deals(racks: RackRange, tracker: BudgetTracker) -> Codes:
    rng = np.random.default_rng([tracker.budget.seed, 2])
    deals = [racks.sample(rng)]
    while len(deals) * len(deals[0]) < min(max(tracker.size / 2, _FEWEST_DEALS), _MOST_DEALS):
        deals.append(racks.sample(rng))
    return np.concatenate(deals)


def _sampled(
    lexicon: Lexicon, racks: RackRange, candidate: Candidate, counted: FinalResult, deals: Codes
) -> Candidate:
    scores = racks.view.scores
    with lexicon.searching(racks.view) as searcher:
        outcomes = roll_outs(searcher, candidate.move, deals.tobytes(), len(scores), 1, 0)
    spreads = np.frombuffer(outcomes).reshape(len(deals), -1)[:, 0]
    results, root = (np.sign(spreads) + 1) / 2, math.sqrt(len(deals))
    return replace(
        candidate,
        equity=round(float(spreads.mean()) - scores[0] + max(scores[1:]), 2),
        win_chance=round(float(results.mean()), 4),
        iterations=len(deals),
        equity_error=stated_error(spreads.std() / root, 2),
        win_error=0.0 if counted.is_certain else stated_error(results.std() / root, 4),
    )
