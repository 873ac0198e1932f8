"""With one or two tiles in the bag: every move against every draw, searched until its result is proved.

Each pair of a move and a draw has an estimate of the final spread, whose error shrinks as it is searched more
deeply. Work goes to the best move and to the rival that could most easily overtake it. When no rival could,
more moves are let in and more errors are allowed for, until nothing but proofs will do. The moves that may
win as often as the best are then told apart by spread, in the same way.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from tripleword.engine.analysis import Analysis, Budget, Candidate
from tripleword.engine.core.pre_endgame import PreEndgame
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.core.solver import DEEPEST
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import static
from tripleword.engine.search.budget import NODES_A_ROLLOUT, BudgetTracker, Mapper
from tripleword.engine.search.deals import Floats, RackRange, tiles_of
from tripleword.engine.search.draw_results import DrawResults, Mask
from tripleword.engine.search.endgame import ANY_WIDTH, MOST_THREADS, table_bits
from tripleword.rules.moves import Exchange, Move, Pass
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE

MOST_IN_THE_BAG = 2
# The depth and width of the endgame search, the replies tried while the bag holds tiles, and the error.
_SEARCHES = ((2, 3, 1, 4.5), (4, 6, 3, 2.8), (6, 14, 8, 2.0))
_FIRST_PROOF = 4000  # nodes; each further try gets three times as many
_PROOF = 1e9
# How many moves are in play, and by how many errors an estimate may be wrong. After these, proofs.
_STAGES = ((12, 1.0), (24, 1.5), (60, 2.5), (200, 4.0))
_WIDEST_SLACK = 1000  # errors, which is more than any spread
_LISTING = 40  # the nodes that count as much work as listing the plays of a new position
_MOVES_A_ROLLOUT = 2  # that can be ranked and let in
_LEAST_A_DRAW = 36  # rollouts of the budget
_NEGLIGIBLE = 0.04  # of doubt about one draw


def applies(view: SeatView, start: Analysis, tracker: BudgetTracker) -> bool:
    """An exchange brings in chance again, so simulation is better where one is worth a look."""
    controls = tracker.budget.controls
    if (
        len(view.scores) != 2
        or not 0 < view.bag <= MOST_IN_THE_BAG
        or not view.tile_counts[1]
        or not view.rack
    ):
        return False
    moves = (*(each.move for each in start.candidates[:2]), *controls.only, *controls.also)
    enough = _LEAST_A_DRAW * math.comb(len(view.unseen), view.bag)
    return (
        len(view.unseen) > view.bag
        and tracker.size >= enough
        and not any(isinstance(m, Exchange) for m in moves)
    )


def solve(
    lexicon: Lexicon, racks: RackRange, start: Analysis, count: int, tracker: BudgetTracker
) -> Analysis | None:
    """None if the budget ran out before one move had met every draw."""
    # Threads race each other to the table, so a budget that must repeat exactly gets one.
    threads = 1 if tracker.budget.rollouts else min(tracker.budget.threads, MOST_THREADS)
    with ExitStack() as stack:
        workers: list[_Worker] = []
        for _ in range(threads):
            searcher = stack.enter_context(lexicon.searching(racks.view))
            workers.append(_Worker(searcher, tracker, workers[0].solver if workers else None))
        each_thread = stack.enter_context(tracker.threads(threads))
        search = _Search(lexicon, racks, start.candidates, count, tracker, workers, each_thread)
        search.run()
    return search.analysis() if search.best.complete else None


class _Worker:
    """One thread's solver, and the node at which its present search must give up."""

    def __init__(self, searcher: Searcher, tracker: BudgetTracker, shared: PreEndgame | None) -> None:
        limit = self.last_node = [math.inf]
        bits = table_bits(tracker, 2 * RACK_SIZE)
        self.solver = PreEndgame(
            searcher, lambda nodes: nodes < limit[0] and not tracker.stopped, bits, shared
        )


class _Search:
    """`best` has the highest utility, which allows for errors. The answer goes by whole draws won."""

    def __init__(
        self,
        lexicon: Lexicon,
        racks: RackRange,
        start: Sequence[Candidate],
        count: int,
        tracker: BudgetTracker,
        workers: list[_Worker],
        each_thread: Mapper,
    ) -> None:
        self._lexicon, self._view, self._tracker = lexicon, racks.view, tracker
        self._start, self._count = start, count
        self._workers, self._each_thread = workers, each_thread
        self._orders, self._weights = racks.every_order()
        bags = [sorted(order[: racks.view.bag]) for order in self._orders.tolist()]
        self._same_tiles = np.array([bags.index(bag) for bag in bags])
        self._rows: list[DrawResults] = []
        self._second_choice: Move | None = None
        self._slack, self._limit = 0.0, 1.0  # the limit is a share of the budget
        self._breadth, self._has_every_move, self._chance_is_settled = 0, False, False
        self._begin_stage(*_STAGES[0])
        self.best = self._rows[0]
        asked = static.canonical(self._view, tracker.budget.controls.also)
        self._asked = [row for row in self._rows if row.candidate.move in asked]

    def run(self) -> None:
        """Each task gets a share of the budget that is left, since a proof may never finish."""
        self._complete([self.best, *self._asked])
        for task, share in (
            (self._estimate_chances, 1),
            (self._prove_chances, 0.5),
            (self._estimate_spreads, 0.6),
            (self._prove_listed, 0.7),
            (self._prove_chances, 1),
            (self._prove_spreads, 1),
        ):
            self._limit = self._tracker.spent + share * (1 - self._tracker.spent)
            if self._has_time:
                task()

    def analysis(self) -> Analysis:
        view, controls, ranked = self._view, self._tracker.budget.controls, self._ranked()
        best, rows = ranked[0], {row.candidate: row for row in ranked}
        bags = [tiles_of(view, each[: view.bag][::-1]) for each in self._orders]
        shown = [
            rows[each].as_candidate(best, view.scores[0] - view.scores[1], bags)
            for each in static.shown(view, rows, self._count, controls)
        ]
        shown.sort(key=lambda each: -(each.win_chance or 0))  # for a move that has not met every draw
        left_out = view.exchange_limit and not controls.only
        rivals_proved = self._chance_is_settled and not left_out and all(row.provable for row in self._rows)
        return Analysis(
            tuple(shown),
            exact=best.proved and (best.share_won == 1 or rivals_proved),
            depth=1 + _SEARCHES[min(max(best.searches.max(), 1), len(_SEARCHES)) - 1][0],
            nodes=sum(worker.solver.nodes for worker in self._workers),
        )

    def _ranked(self) -> list[DrawResults]:
        """The moves that have met every draw, best first, and then any others that were asked for."""
        rows = [row for row in self._rows if row.complete or (row in self._asked and row.searches.any())]
        return sorted(rows, key=lambda row: row.rank, reverse=True)

    @property
    def _has_time(self) -> bool:
        return self._tracker.spent < self._limit

    def _repeat(self, step: Callable[[], bool]) -> bool:
        """True if the steps came to an end in time."""
        while self._has_time:
            if not step():
                return True
            self._tracker.report(self.analysis)
        return False

    def _estimate_chances(self) -> None:
        for stage in _STAGES:
            if not (self._begin_stage(*stage) and self._repeat(self._compare_chances)):
                return
            if stage is _STAGES[0]:  # so that there are moves to list, and a fair spread if time runs out
                self._complete(takewhile(lambda _: self._tracker.spent < 0.5, self._rows))

    def _prove_chances(self) -> None:
        breadth = self._breadth
        while not self._chance_is_settled:
            if not (self._begin_stage(breadth, _PROOF) and self._repeat(self._compare_chances)):
                return
            self._chance_is_settled = self._has_every_move or self.best.chance > 1 - 1e-9
            breadth *= 3

    def _estimate_spreads(self) -> None:
        for stage in _STAGES:
            if not (self._begin_stage(*stage) and self._repeat(partial(self._compare_spreads, False))):
                return

    def _prove_spreads(self) -> None:
        breadth, slack = _STAGES[-1]
        while self._begin_stage(breadth, slack) and self._repeat(partial(self._compare_spreads, True)):
            if self._has_every_move and slack > _WIDEST_SLACK:
                return
            breadth, slack = 3 * breadth, 2 * slack

    def _prove_listed(self) -> None:
        def step() -> bool:
            listed = [*self._asked, *self._ranked()[: self._count]]
            if rows := [row for row in listed if row.errors.any()]:
                row = min(rows, key=lambda row: row.searches[row.errors > 0].min())
                self._deepen(row, np.flatnonzero(row.errors))
                return True
            return any(self._refine_spread(row, exactly) for exactly in (False, True) for row in listed)

        self._begin_stage(self._count, _STAGES[-1][1])
        hopeful = sorted(self._rows, key=lambda row: -round(row.at_best, 2))
        self._complete([*self._rows[: self._count], *hopeful[: self._count]])
        self._slack = _PROOF
        self._repeat(step)

    def _begin_stage(self, breadth: int, slack: float) -> bool:
        """Lets in the best `breadth` moves. False if there is no time for that."""
        tracker = self._tracker
        if breadth > self._breadth and not self._has_every_move:
            if self._rows and breadth > _MOVES_A_ROLLOUT * tracker.size * (1 - tracker.spent):
                return False
            self._admit(breadth)
        self._slack = slack
        for row in self._rows:
            if row.searches.any():
                row.update(slack)
            else:
                row.at_best = 1
        return True

    def _admit(self, breadth: int) -> None:
        """The pass, and the moves that were asked for, come in too."""
        controls, view, moves = self._tracker.budget.controls, self._view, self._start
        if not controls.only and breadth > len(moves):
            moves = static.analyze(self._lexicon, view, breadth, Budget(controls=controls)).candidates
        self._breadth, self._has_every_move = breadth, bool(controls.only) or len(moves) < breadth
        if not controls.only:
            passing = static.named(self._lexicon, view, [Pass()])
            moves = (*static.shown(view, moves, breadth, controls), *passing)
        old = {row.candidate.move for row in self._rows}
        new = {
            each.move: each for each in moves if each.move not in old and not isinstance(each.move, Exchange)
        }
        self._rows += [DrawResults(view, each, self._weights, self._same_tiles) for each in new.values()]

    def _complete(self, rows: Iterable[DrawResults]) -> None:
        for row in rows:
            if not row.complete and self._has_time:
                self._deepen(row, np.flatnonzero(row.searches == 0))

    def _try_more_draws(self, rival: DrawResults) -> None:
        """To overtake the best move, a rival must win some draw that the best move loses."""
        draws = np.flatnonzero(rival.searches == 0)
        draws = draws[np.argsort((self.best.chances[draws] - 1.01) * self._weights[draws], kind="stable")]
        self._deepen(rival, draws[: max(len(self._workers), len(self._weights) // 6 + 1)])

    def _compare_chances(self) -> bool:
        """Searches a few draws of the best move or of its rival. False if neither can tell them apart."""
        best, proving = self.best, self._slack == _PROOF
        if proving and best.errors.any():  # that may settle every rival at once
            draws = np.flatnonzero(best.errors)
            self._deepen(best, draws[np.argsort(best.searches[draws], kind="stable")][: len(self._workers)])
            return True
        rival = max((row for row in self._rows if row is not best), key=lambda row: row.at_best, default=None)
        tolerance = 1e-9 if proving else _NEGLIGIBLE / 4
        if rival and rival.at_best > best.chance + tolerance and not rival.complete:
            self._try_more_draws(rival)
            return True
        contested = rival and rival.at_best > best.at_worst + tolerance
        choices = self._doubtful(best, best.chances - best.low, 0) if contested else []
        if rival and rival.at_best > best.chance + tolerance:
            # A rival is refuted by the draws that it loses, so those that it seems to win come later.
            if not (doubtful := self._doubtful(rival, rival.high - rival.chances, 2 * rival.chances)):
                rival.at_best = -1  # out until the next stage
                return True
            choices += doubtful
        if not choices:
            return False
        _, _, row, _ = min(choices, key=lambda choice: choice[:2])
        draws = np.array([draw for _, _, each, draw in sorted(choices, key=lambda c: c[:2]) if each is row])
        few = len(self._weights) // 12 + 1 if row.searches[draws[0]] < 2 else 1
        self._deepen(row, draws[: max(len(self._workers), few)])
        return True

    def _doubtful(
        self, row: DrawResults, doubts: Floats, delays: Floats | int
    ) -> list[tuple[int, float, DrawResults, int]]:
        """The draws worth another search, each led by a key that puts the cheap and the weighty first."""
        if self._slack == _PROOF:
            wanted = row.errors > 0
        else:
            wanted = (doubts > _NEGLIGIBLE) & (row.searches <= len(_SEARCHES))
        costs, gains = (row.searches + np.round(delays)).tolist(), (-doubts * self._weights).tolist()
        return [(costs[draw], gains[draw], row, draw) for draw in np.flatnonzero(wanted).tolist()]

    def _compare_spreads(self, exactly: bool) -> bool:
        """Searches the move that may win as often as the leader, and by the most. False if none may."""
        leader = max(self._rows, key=lambda row: row.rank)
        least = leader.share_won - _NEGLIGIBLE / 4
        level = [row for row in self._rows if row.at_best > least or row is leader]
        if untried := next((row for row in level if not row.complete), None):
            self._try_more_draws(untried)
            return True
        hopes = {row: row.spread + self._slack * row.spread_error for row in level}
        for row in sorted(level, key=hopes.__getitem__, reverse=True):
            if hopes[row] < leader.spread:
                break
            if self._refine_spread(row, exactly=False):
                return True
            if row.provable and row.errors.any() and row.spread >= leader.spread:
                self._deepen(row, np.flatnonzero(row.errors))
                return True
            if exactly and self._refine_spread(row, exactly):
                return True
        return False

    def _refine_spread(self, row: DrawResults, exactly: bool) -> bool:
        """Searches once more the draws whose spread is least known. False if there are none to search."""
        wanted = row.spread_errors > 0
        if not (exactly and row.provable):
            wanted &= row.spread_searches < len(_SEARCHES)
        if wanted.any():
            least = row.spread_searches == row.spread_searches[wanted].min()
            self._deepen(row, np.flatnonzero(wanted & least), for_spread=True)
        return bool(wanted.any())

    def _deepen(self, row: DrawResults, draws: NDArray[np.intp], for_spread: bool = False) -> None:
        """Searches each draw once more. The order of the bag does not matter to a move that empties it."""
        groups, idle = row.groups, list(self._workers)
        if isinstance(row.candidate.move, Pass) and not self._second_choice:
            plays = (each for each in self._rows if each is not row)
            self._second_choice = max(plays, key=lambda each: each.utility, default=row).candidate.move

        def search(draw: int) -> None:
            if self._has_time:
                worker = idle.pop()
                self._search(worker, row, draw, groups == draw, for_spread)
                idle.append(worker)

        list(self._each_thread(search, dict.fromkeys(groups[draws].tolist())))
        row.update(self._slack)
        self.best = max(self._rows if row is self.best else (self.best, row), key=lambda each: each.utility)

    def _search(self, worker: _Worker, row: DrawResults, draw: int, same: Mask, for_spread: bool) -> None:
        """The next of the `_SEARCHES`, or after those a try at a proof: of the result, or of the spread."""
        counts, tracker = row.spread_searches if for_spread else row.searches, self._tracker
        tries, is_clear = int(counts[draw]), abs(row.spreads[draw]) > 4 * row.errors[draw]
        if self._slack == _PROOF and tries and is_clear and not for_spread:
            tries = max(tries, len(_SEARCHES))  # a clear result is quicker to prove than to estimate again
        depth, width, replies, error = _SEARCHES[min(tries, len(_SEARCHES) - 1)]
        proving, before = tries >= len(_SEARCHES), worker.solver.nodes
        most = _FIRST_PROOF * 3.0 ** min(tries - len(_SEARCHES), 30) if proving else math.inf
        worker.last_node[0] = before + min(most, tracker.nodes_left)
        if proving:
            counts[same], width, replies = tries + 1, ANY_WIDTH, ANY_WIDTH
        horizon = (DEEPEST if for_spread else None) if proving else depth
        move, order = row.candidate.move, self._orders[draw].tobytes()
        found = worker.solver.final_spread(move, order, horizon, width, replies, self._second_choice)
        tracker.work += (worker.solver.nodes - before + _LISTING) / NODES_A_ROLLOUT
        if not found:
            return
        spread, proved = found
        if not proving:
            row.spread_searches[same], row.searches[same] = tries + 1, max(row.searches[draw], tries + 1)
            row.note_spread(same, spread, 0 if proved else error * (1 if row.empties_bag else 1.5))
            return
        row.provable &= proved  # or else some line had too many plays to list
        if for_spread:
            row.note_spread(same, spread, 0)
        else:
            row.note_result(same, spread)
