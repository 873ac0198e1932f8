"""`expert`: picks the search that suits the phase of the game."""

from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Budget
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import (
    endgame,
    inference,
    plans,
    pre_endgame,
    returned_tiles,
    sharp,
    simulation,
    static,
)
from tripleword.engine.search.budget import BudgetTracker
from tripleword.rules.seat_view import SeatView


def analyze(lexicon: Lexicon, view: SeatView, count: int, budget: Budget) -> Analysis:
    solvable = len(view.scores) == 2 and view.bag <= pre_endgame.MOST_IN_THE_BAG
    tracker = BudgetTracker(budget, endgame.DEFAULT_SECONDS if solvable else simulation.DEFAULT_SECONDS)
    if endgame.is_endgame(view):
        return endgame.solve(lexicon, view, count, tracker)
    if not view.unseen or not view.bag + sum(view.tile_counts[1:]):
        return static.analyze(lexicon, view, count, budget)
    breadth = max(count, plans.plan_for(view, tracker).breadth, len(budget.controls.only))
    start = static.analyze(lexicon, view, breadth, budget)
    inferred = inference.inferred_range(lexicon, view, tracker) if budget.controls.infer else None
    racks = inferred or returned_tiles.rack_range(view, budget.seed)
    valued = _with_chances(lexicon, view, start)
    if pre_endgame.applies(view, start, tracker):
        found = pre_endgame.solve(lexicon, racks, valued, count, tracker)
    else:
        found = simulation.simulate(lexicon, racks, valued, count, tracker, sharp.network_for(lexicon, view))
    if not found:
        return Analysis(static.shown(view, start.candidates, count, budget.controls))
    return replace(found, inferred=inferred.likeliest(inference.SHOWN)) if inferred else found


def _with_chances(lexicon: Lexicon, view: SeatView, start: Analysis) -> Analysis:
    """In the network's order and with its chances, where it applies. The equities stay in points."""
    equities = {each.move: each.equity for each in start.candidates}
    revalued = sharp.revalued(lexicon, view, list(start.candidates))
    return Analysis(tuple(replace(each, equity=equities[each.move]) for each in revalued))
