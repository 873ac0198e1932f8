"""How `expert` simulates in each phase of the game.

Short rollouts are quick and quiet, but miss what comes after them. Long ones see more, and take many more
deals to say it. So a plan has stages: short rollouts rank all the moves, and that ranking is the prior for
long rollouts of the best few.
"""

import math
from dataclasses import dataclass, replace

from tripleword.engine.search.budget import BudgetTracker
from tripleword.rules.seat_view import SeatView

_TO_THE_END = 40
_LARGE_BUDGET = 16_000  # rollouts, for a budget that affords a deeper search of more endgames
_EXTRA_CLOSE = 15


@dataclass(frozen=True)
class Stage:
    plies: int  # after the move; a rollout that empties the bag goes on to the end
    # How many deals the prior counts for: the variance of one deal over that of the prior's error.
    prior_deals: float
    network_prior_deals: float  # the same where there is a network, which makes every prior better
    batch: int  # the deals of one job, which is a few milliseconds
    close: int = 0  # an endgame that is played out to within so many points is also searched
    endgame_depth: int = 2
    until: float = 1  # the share of the budget at which it ends


@dataclass(frozen=True)
class Plan:
    most_in_the_bag: float
    least_budget: int  # in rollouts
    breadth: int  # how many moves may be tried
    stages: tuple[Stage, ...]


_PLANS = (
    Plan(7, 1000, 60, (Stage(2, 12, 16, 12, until=0.3), Stage(_TO_THE_END, 30, 30, 8, close=20))),
    Plan(7, 0, 30, (Stage(_TO_THE_END, 18, 24, 6, close=20),)),
    Plan(11, 1000, 40, (Stage(2, 14, 30, 12, until=0.5), Stage(_TO_THE_END, 70, 120, 8, close=12))),
    Plan(16, 1000, 40, (Stage(2, 16, 45, 16, until=0.6), Stage(_TO_THE_END, 110, 300, 16))),
    Plan(16, 0, 40, (Stage(2, 16, 35, 12),)),
    Plan(26, 4000, 30, (Stage(2, 20, 70, 24, until=0.4), Stage(_TO_THE_END, 220, 800, 16))),
    Plan(26, 0, 30, (Stage(2, 20, 70, 24),)),
    Plan(40, 4000, 24, (Stage(2, 30, 90, 24, until=0.5), Stage(4, 200, 600, 24))),
    Plan(math.inf, 4000, 24, (Stage(2, 30, 90, 24, until=0.4), Stage(4, 500, 800, 24))),
    Plan(math.inf, 0, 24, (Stage(2, 30, 90, 24),)),
)


def plan_for(view: SeatView, tracker: BudgetTracker) -> Plan:
    plan = next(
        plan for plan in _PLANS if view.bag <= plan.most_in_the_bag and tracker.size >= plan.least_budget
    )
    *earlier, last = plan.stages
    if tracker.size >= _LARGE_BUDGET:
        last = replace(last, close=last.close + _EXTRA_CLOSE, endgame_depth=4, batch=last.batch // 2)
    controls = tracker.budget.controls
    if controls.depth or controls.iterations:  # these speak of one series of deals
        first = plan.stages[0]
        last = replace(last, prior_deals=first.prior_deals, network_prior_deals=first.network_prior_deals)
        return replace(plan, stages=(last,))
    return replace(plan, stages=(*earlier, last))
