"""Ranks the best few moves by how often they win when played out against likely racks.

Every move meets the same deals, so luck cancels when they are compared. The static evaluation of a move is
a prior, which counts as some deals' worth of evidence. Each round gives more deals to the moves that could
most change the choice. A later stage has longer rollouts, and the result of the one before as its prior.
"""

import math
import statistics
from collections import defaultdict
from collections.abc import Callable

import numpy as np
from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Candidate
from tripleword.engine.core.network import Evaluator
from tripleword.engine.core.rollout import roll_outs
from tripleword.engine.learning.wins import logistic
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import endings, static
from tripleword.engine.search.budget import BudgetTracker, Mapper
from tripleword.engine.search.deals import Floats, RackRange
from tripleword.engine.search.estimates import WIN_A_POINT, Estimates, stated_error
from tripleword.engine.search.plans import Stage, plan_for
from tripleword.rules.moves import Play
from tripleword.rules.tiles import BLANK

DEFAULT_SECONDS = 1.0
_OUTCOME_FIELDS = 7
_OUTCOME_BYTES = 8 * _OUTCOME_FIELDS
_JUDGED_EVERY = 4  # the network judges one rollout in so many, since it is slow
_NEGLIGIBLE_GAIN = 0.00001  # a gain in the chance of winning
_ERROR_FACTOR = 1.1  # errors are taken to be so much wider, since a prior is now and then far out
_PRIORITY = 0.3  # a round takes the moves whose priority is at least this share of the highest
_GROWTH = 0.4  # of a move's deals, in one round
_DEALS_TO_SHOW = 400  # choosing may take far fewer than it takes to state a chance of winning
_MOST_DEALS = 200_000
_MOST_FOR_A_PRIOR = 5000  # deals, after which the next stage has more to say
_MOST_A_ROUND = 4000  # deals for one move, so that progress is reported
_BLANK_COST = 3  # how many times as long a rollout may take for each blank on a rack
_FINALISTS = 12  # the moves that go on to the next stage
_ROLLOUTS_A_MOVE = 200  # of the budget, for each move in the first round
_ENDGAME_ERROR = 5.0  # in points, as a logistic scale
_WORST_EXCHANGE = -50.0  # a lower equity stands for a risk of losing the game, and not for points
_NORMAL = statistics.NormalDist()


def simulate(
    lexicon: Lexicon,
    racks: RackRange,
    start: Analysis,
    count: int,
    tracker: BudgetTracker,
    network: Evaluator | None = None,
) -> Analysis | None:
    """Ranks the candidates of `start` by chance of winning. None if there was no budget for that.

    With a `network`, `start` has its chances, and it judges where rollouts end.
    """
    controls, ending = tracker.budget.controls, endings.valued(lexicon, racks, start.candidates, tracker)

    def listed(simulated: Analysis) -> Analysis:
        ranked = endings.merged(simulated, ending)
        return replace(ranked, candidates=static.shown(racks.view, ranked.candidates, count, controls))

    ending_moves = {each.move for each in ending}
    start = Analysis(tuple(each for each in start.candidates if each.move not in ending_moves))
    decided = count == 1 and not controls.also and any(map(endings.is_certain_win, ending))
    if decided or not start.candidates:
        return listed(Analysis(()))
    found, rng = None, np.random.default_rng([tracker.budget.seed, 1])
    with tracker.threads(tracker.budget.threads) as each_thread:
        for stage in plan_for(racks.view, tracker).stages:
            simulation = _Simulation(
                lexicon, racks, found or start, stage, tracker, each_thread, rng, network
            )
            simulation.run(count, listed)
            if not simulation.has_results:
                break
            found = simulation.analysis(count if stage.until == 1 else max(count, _FINALISTS))
            if tracker.spent >= 1:
                break
    return listed(found) if found else None


class _Simulation:
    """Moves are known by their number among the candidates."""

    def __init__(
        self,
        lexicon: Lexicon,
        racks: RackRange,
        start: Analysis,
        stage: Stage,
        tracker: BudgetTracker,
        each_thread: Mapper,
        rng: np.random.Generator,
        network: Evaluator | None,
    ) -> None:
        self._lexicon, self._racks, self._view, self._network = lexicon, racks, racks.view, network
        self._tracker, self._each_thread, self._stage = tracker, each_thread, stage
        self._plies = tracker.budget.controls.depth or max(stage.plies, len(racks.view.scores))
        self._candidates, self._earlier_rollouts = start.candidates, start.nodes
        chances = [each.win_chance for each in start.candidates if each.win_chance is not None]
        self._prior_deals = stage.network_prior_deals if network else stage.prior_deals
        spreads = [
            each.equity if isinstance(each.move, Play) else max(each.equity, _WORST_EXCHANGE)
            for each in start.candidates
        ]
        self._estimates = Estimates(spreads, chances or None, self._prior_deals)
        self._rng, self._deals = rng, racks.sample(rng)
        self._their_blanks = racks.expected(BLANK)

    @property
    def has_results(self) -> bool:
        return bool(self._estimates.deals.max() > 1)

    def run(self, count: int, listed: Callable[[Analysis], Analysis]) -> None:
        controls, tracker, estimates = self._tracker.budget.controls, self._tracker, self._estimates
        also, batch = static.canonical(self._view, controls.also), self._stage.batch
        asked = [move for move, each in enumerate(self._candidates) if each.move in also]
        width = 2 if self._earlier_rollouts else max(4, int(tracker.size / _ROLLOUTS_A_MOVE))
        first = [0, *asked, *range(len(self._candidates))[:width]]
        most = controls.iterations or (2 * _MOST_DEALS if self._stage.until == 1 else _MOST_FOR_A_PRIOR)
        self._extend(dict.fromkeys(first, max(2, min(batch, most, int(tracker.size / 2 / len(first))))))
        while tracker.spent < self._stage.until and self.has_results:
            tracker.report(lambda: listed(self.analysis(count)))
            rivals, best, deals = self._rivals(), estimates.best, estimates.deals.tolist()
            # Moves that were asked for keep up with the best, until it has enough deals to be stated.
            enough = min(_DEALS_TO_SHOW, deals[best] + (not rivals)) if count > 1 or asked else 0
            rivals += [move for move in (best, *asked) if deals[move] < enough]
            if not rivals or max(deals) >= most:
                break
            goals = {
                move: min(deals[move] + min(max(batch, int(_GROWTH * deals[move])), _MOST_A_ROUND), most)
                for move in (best, *rivals)
            }
            self._extend(goals | {best: max(goals[move] for move in rivals)})

    def _rivals(self) -> list[int]:
        """The moves for which more deals would be worth the most, for what they cost."""
        estimates, confidence = self._estimates, self._tracker.budget.controls.confidence
        utilities, errors, deals = estimates.utilities, estimates.utility_errors, estimates.deals
        gains = np.array(list(map(_expected_gain, utilities.tolist(), (_ERROR_FACTOR * errors).tolist())))
        if confidence:
            gains[utilities + _NORMAL.inv_cdf(confidence) * errors <= 0] = 0
        elif deals[estimates.best] > self._prior_deals:
            gains[gains < _NEGLIGIBLE_GAIN] = 0
        gains[estimates.best] = 0
        priorities = gains / (deals + self._prior_deals) * (deals < _MOST_DEALS)
        order = np.argsort(-priorities, kind="stable")
        return list(order[priorities[order] > _PRIORITY * priorities.max()].tolist())

    def _extend(self, goals: dict[int, int]) -> None:
        """Rolls out each move until it has so many deals, as far as the budget goes."""
        while len(self._deals) < max(goals.values()):
            rounds = len(self._deals) // self._deals.shape[1] // 2 + 1
            self._deals = np.concatenate(
                [self._deals, *(self._racks.sample(self._rng) for _ in range(rounds))]
            )
        jobs, tracker = [], self._tracker
        for move, goal in goals.items():
            had, batch = self._estimates.deals.item(move), self._batch(move)
            if tracker.budget.rollouts:
                goal = min(goal, had + math.ceil(tracker.budget.rollouts - tracker.work))
            tracker.work += max(goal - had, 0)
            jobs += [(move, start, min(start + batch, goal)) for start in range(had, goal, batch)]
        jobs.sort(key=lambda job: job[1])  # so that the moves are level if time runs out
        done: dict[int, bytearray] = defaultdict(bytearray)
        for (move, _, _), result in zip(jobs, self._each_thread(self._roll_out, jobs), strict=True):
            if result is None:
                break
            done[move] += result
        results = self._results(np.frombuffer(b"".join(done.values())).reshape(-1, _OUTCOME_FIELDS).T)
        for move, ends in done.items():
            self._estimates.add(move, results[:, : len(ends) // _OUTCOME_BYTES])
            results = results[:, len(ends) // _OUTCOME_BYTES :]
        if self.has_results:
            self._estimates.update()

    def _batch(self, move: int) -> int:
        """The deals of one job. The time is checked between jobs, so slower rollouts get smaller ones."""
        blanks = self._candidates[move].leave.count(BLANK) + self._their_blanks
        slowness = max(self._plies / self._stage.plies, 1) * _BLANK_COST**blanks
        return max(1, int(self._stage.batch / slowness))

    def _roll_out(self, job: tuple[int, int, int]) -> bytearray | None:
        move, start, end = job
        if self._tracker.stopped:
            return None
        with self._lexicon.searching(self._view) as searcher:
            return roll_outs(
                searcher,
                self._candidates[move].move,
                self._deals[start:end].tobytes(),
                self._plies,
                self._stage.endgame_depth,
                self._stage.close,
                self._network,
                first_judged=-start % _JUDGED_EVERY,
                every=_JUDGED_EVERY,
            )

    def _results(self, outcomes: Floats) -> Floats:
        """The spread and the chance of winning, from the fields of `Outcome` in core/rollout.pxd."""
        spread, lead, unseen, estimated, judged_lead, ahead, behind = outcomes
        if len(self._view.scores) == 1:  # a solitaire is always won, so only its points count
            return np.array([spread, np.ones_like(spread)])
        side = np.sign(unseen)
        going_on = 0.5 + side * (self._lexicon.win_model.chance(side * lead, abs(unseen)) - 0.5)
        # The network's correction to the curve varies little, so each one stands for those that were skipped.
        judged = logistic(judged_lead * np.where(judged_lead > 0, ahead, behind))
        going_on += (ahead > 0) * _JUDGED_EVERY * (judged - going_on)
        over = np.where(estimated, logistic(lead / _ENDGAME_ERROR), (np.sign(lead) + 1) / 2)
        return np.array([spread, np.where(side, going_on, over)])

    def analysis(self, count: int) -> Analysis:
        estimates, utilities = self._estimates, self._estimates.utilities
        ranked = sorted(range(len(utilities)), key=lambda move: (move != estimates.best, -utilities[move]))
        numbers = {self._candidates[move]: move for move in ranked}
        shown = static.shown(self._view, numbers, count, self._tracker.budget.controls)
        candidates = tuple(self._candidate(numbers[each]) for each in shown)
        return Analysis(
            candidates, depth=self._plies, nodes=self._earlier_rollouts + int(estimates.deals.sum())
        )

    def _candidate(self, move: int) -> Candidate:
        """Its figures are those of the best move, plus the gap between the two."""
        estimates, scores = self._estimates, self._view.scores
        best, (spread_gap, chance_gap) = estimates.results[estimates.best], estimates.gaps[:, move]
        chance_gap = min(chance_gap, -WIN_A_POINT * spread_gap)  # a move with no deals cannot be the choice
        (spread, chance), deals = best.mean(axis=1), best.shape[1]
        spread_error, chance_error = best.std(axis=1, ddof=1) / math.sqrt(deals)
        spread_gap_error, gap_error = estimates.errors[:, move]
        before, best_before = self._candidates[move], self._candidates[estimates.best]
        if self._earlier_rollouts:  # a prior from an earlier stage states a chance too, and has its own error
            share = self._share_of_prior(estimates.best)
            chance += share * ((best_before.win_chance or 0) - chance)
            chance_error = math.hypot(
                math.sqrt(1 - share) * chance_error, share * (best_before.win_error or 0)
            )
            if move != estimates.best:
                earlier = math.hypot(before.gap_error or 0, best_before.gap_error or 0)
                gap_error = math.hypot(gap_error, self._share_of_prior(move) * earlier)
        return replace(
            before,
            equity=round(float(spread + spread_gap - scores[0] + max(scores[1:], default=0)), 2),
            win_chance=round(float(np.clip(chance + chance_gap, 0, 1)), 4),
            iterations=before.iterations + estimates.deals.item(move),
            equity_error=stated_error(math.hypot(spread_error, spread_gap_error), 2),
            win_error=stated_error(math.hypot(chance_error, gap_error), 4),
            gap_error=round(float(gap_error), 4),
        )

    def _share_of_prior(self, move: int) -> float:
        return float(self._prior_deals / (self._prior_deals + self._estimates.deals[move]))


def _expected_gain(utility: float, error: float) -> float:
    """What knowing a move's true utility would add to the choice, on average."""
    if not error:
        return 0.0
    behind = abs(utility) / error
    return max(error * (_NORMAL.pdf(behind) - behind * math.erfc(behind / math.sqrt(2)) / 2), 0.0)
