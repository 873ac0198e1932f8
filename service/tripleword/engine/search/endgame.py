"""Solves an endgame. Narrow searches find a good move early, and take turns with a proof of the best one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count as counting
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from tripleword.engine.analysis import Analysis, Candidate, leave_of
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.core.solver import DEEPEST, Endgame
from tripleword.engine.learning.wins import logistic
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import static
from tripleword.engine.search.budget import NODES_A_ROLLOUT, BudgetTracker, Mapper
from tripleword.rules.moves import Move, Pass
from tripleword.rules.seat_view import SeatView

DEFAULT_SECONDS = 10.0
MOST_THREADS = 16  # each has a cache of its own
ANY_WIDTH = 10**9
_FIRST_SEARCHES = ((1, 1), (2, 8), (3, 8), (4, 8))  # depths and widths
_PROOF_SHARE = 4  # the nodes that the proof gets for each of a narrow search
_TO_PROVE = 0.97  # of the budget; the rest is for the best line
_ERRORS = (
    0.0,
    5.5,
    4.0,
    3.2,
    2.6,
    2.2,
    2.0,
)  # of a value in points, as a logistic scale, by the depth searched


def is_endgame(view: SeatView) -> bool:
    return len(view.tile_counts) == 2 and not view.bag and all((view.rack, view.unseen, view.tile_counts[1]))


def error_at(depth: int) -> float:
    return _ERRORS[min(depth, len(_ERRORS) - 1)]


def table_bits(tracker: BudgetTracker, tiles: int) -> int:
    """A table that the budget could fill, since a larger one only costs page faults."""
    return min(10 + tiles, int(2 * NODES_A_ROLLOUT * tracker.size).bit_length(), 22)


class _Result(Struct, frozen=True):
    move: Move
    score: int
    value: int
    depth: int
    exact: bool = False
    wins: bool = False  # it is proved to, whatever its exact value


@dataclass
class _Bounds:
    """What is proved of a value: some move has `reached` so much, and none gains more than `high`."""

    reached: _Result | None = None
    high: float = math.inf

    @property
    def low(self) -> float:
        return self.reached.value if self.reached else -math.inf


@dataclass
class _Limits:
    """When the threads stop. Their callbacks refer to this and not to `_Solver`, as a reference cycle would
    keep the table in memory after the search."""

    tracker: BudgetTracker
    spent: float = 1.0  # the share of the budget
    last_node: float = math.inf
    helping: bool = False

    def main_continues(self, nodes: int) -> bool:
        self.tracker.work = nodes / NODES_A_ROLLOUT
        return nodes < self.last_node and self.tracker.spent < self.spent

    def helper_continues(self, nodes: int) -> bool:
        return self.helping


def solve(lexicon: Lexicon, view: SeatView, count: int, tracker: BudgetTracker) -> Analysis:
    controls = tracker.budget.controls
    only, also = (static.named(lexicon, view, moves) for moves in (controls.only, controls.also))
    # Threads race each other to the table, so a budget that must repeat exactly gets one.
    threads = 1 if tracker.budget.rollouts else min(tracker.budget.threads, MOST_THREADS)
    with lexicon.searching(view, warm=False) as searcher, tracker.threads(threads) as each_thread:
        solver = _Solver(searcher, view, tracker, threads, each_thread)
        # None stands for the best of all moves. Each of these gets an equal share of what is left.
        wanted: list[Move | None] = list(
            dict.fromkeys([*([] if only else [None]), *(c.move for c in only + also)])
        )
        found: dict[Move, tuple[Candidate, _Result]] = {}
        for place, move in enumerate(wanted):
            if move not in found:
                share = 1 / (len(wanted) - place)
                result = solver.solve(
                    move, tracker.spent + share * (_TO_PROVE - tracker.spent), report=not place
                )
                assert result  # there is always a pass
                found[result.move] = solver.candidate(result), result
        deciding = list(found.values())[: None if only else 1]
        settled = not only and (deciding[0][1].exact or deciding[0][1].wins)
        ranked = sorted(
            found.values(), key=lambda each: (not (settled and each is deciding[0]), -each[0].equity)
        )
        best = ranked[0][1]
        exact = best.exact and all(result.exact for _, result in deciding)
        candidates = [candidate for candidate, _ in ranked]
        # The other moves are only for show, so they get a little more than the best one took.
        limit, others = min(_TO_PROVE, 2 * tracker.spent + 0.05), 1
        while not only and others < count and tracker.spent < 1:
            share = 1 / min(count - others, 3)
            if not (result := solver.solve(None, tracker.spent + share * (limit - tracker.spent))):
                break
            other, others = solver.candidate(result), others + 1
            candidates.append(_no_better_than(candidates[0], other))
    candidates[1:] = sorted(candidates[1:], key=lambda each: -each.equity)
    depth = len(candidates[0].line) if best.exact else best.depth
    return Analysis(static.shown(view, candidates, count, controls), best.value, exact, depth, solver.nodes)


class _Solver:
    """An `Endgame` for each thread. They share a table and run the same search as the main one."""

    def __init__(
        self, searcher: Searcher, view: SeatView, tracker: BudgetTracker, threads: int, each_thread: Mapper
    ) -> None:
        self._view, self._tracker, self._each_thread = view, tracker, each_thread
        self._lead = view.scores[0] - view.scores[1]
        self._limits = limits = _Limits(tracker)
        bits = table_bits(tracker, len(view.rack + view.unseen))
        self._main = Endgame(searcher, limits.main_continues, bits)
        self._helpers = [
            Endgame(searcher, limits.helper_continues, 14, self._main) for _ in range(threads - 1)
        ]

    @property
    def nodes(self) -> int:
        return sum(each.nodes for each in (self._main, *self._helpers))

    def solve(self, move: Move | None, limit: float, report: bool = False) -> _Result | None:
        """A move, or the best of those that have no line yet, with the budget up to `limit`."""
        self._limits.spent, best, start = limit, None, self._main.nodes
        proved, narrow_nodes = _Bounds(), 0
        for step, (depth, width) in enumerate(self._narrow_searches(), 1):
            before = self._main.nodes
            if not (found := self._search(depth, width, move)):
                break
            narrow_nodes += self._main.nodes - before
            if not best or found[3] or proved.low < found[2]:
                best = _Result(found[0], found[1], int(min(found[2], proved.high)), depth, found[3])
            if step >= len(_FIRST_SEARCHES) and not best.exact and not self._tracker.budget.controls.depth:
                best = self._prove(best, move, proved, start + (1 + _PROOF_SHARE) * max(narrow_nodes, 2000))
            if best.exact or (best.wins and self._tracker.budget.controls.first_win):
                break
            if report:
                self._report(best)
        return best

    def candidate(self, result: _Result) -> Candidate:
        """With its line. Later searches leave the move out."""
        self._limits.spent, spread = 1.0, self._lead + result.value
        chance = _chance(spread, result)
        line = self._main.take_line(result.move, result.value if result.exact else None)
        leave, line = leave_of(self._view, result.move), _with_all_passes(self._view, line)
        candidate = Candidate(result.move, result.score, leave, float(result.value), chance, line)
        proved = result.exact or result.wins
        return replace(
            candidate, equity_error=0.0 if result.exact else None, win_error=0.0 if proved else None
        )

    def _report(self, best: _Result) -> None:
        leave, chance = leave_of(self._view, best.move), _chance(self._lead + best.value, best)
        candidate = Candidate(best.move, best.score, leave, float(best.value), chance)
        self._tracker.report(lambda: Analysis((candidate,), best.value, False, best.depth, self.nodes))

    def _narrow_searches(self) -> Iterator[tuple[int, int]]:
        if most := self._tracker.budget.controls.depth:
            yield from (each for each in _FIRST_SEARCHES if each[0] < most)
            yield min(most, DEEPEST), ANY_WIDTH
            return
        yield from _FIRST_SEARCHES
        for depth in counting(5):
            yield min(depth, DEEPEST), min(round(8 * 1.5 ** min(depth - 4, 50)), ANY_WIDTH)

    def _prove(self, best: _Result, move: Move | None, proved: _Bounds, last_node: float) -> _Result:
        """Narrows the bounds on the value by null-window searches, starting at the estimate: MTD(f)."""
        first_win, to_win = self._tracker.budget.controls.first_win, 1 - self._lead
        self._limits.last_node = math.inf if best.depth >= DEEPEST else last_node
        for tries in counting():
            low, high = proved.low, proved.high
            if low >= high or (first_win and best.wins):
                break
            # If the estimate was far out, the steps away from it grow, and then the gap is halved.
            step = min(2**tries // 4, (high - low - 1) / 2)
            enough = int(max(min(best.value, high - step), low + 1 + step))
            enough = to_win if first_win and low < to_win <= high else enough
            if not (found := self._search(None, ANY_WIDTH, move, enough)):
                break
            if found[2] >= enough:
                best = proved.reached = _Result(*found[:3], best.depth, wins=found[3] and found[2] >= to_win)
            else:
                proved.high = found[2]
                best = replace(best, value=min(best.value, found[2]))
        self._limits.last_node = math.inf
        if not proved.reached or proved.low < proved.high:
            return best
        if not self._complete():  # with plays left unlisted, no more can be learned
            self._limits.spent = 0
        return replace(proved.reached, exact=self._complete())

    def _complete(self) -> bool:
        return not any(each.incomplete for each in (self._main, *self._helpers))

    def _search(
        self, depth: int | None, width: int, move: Move | None, enough: int | None = None
    ) -> tuple[Move, int, int, bool] | None:
        def search(endgame: Endgame) -> tuple[Move, int, int, bool] | None:
            try:
                return endgame.search(depth, width, move, enough)
            finally:
                self._limits.helping &= endgame is not self._main

        if not self._helpers or (depth and depth <= len(_FIRST_SEARCHES)):
            return search(self._main)
        self._limits.helping = True
        found, *_ = self._each_thread(search, (self._main, *self._helpers))
        return found


def _no_better_than(best: Candidate, other: Candidate) -> Candidate:
    """The choice stands, though a move that was searched later may seem better."""
    if other.equity > best.equity:
        other = replace(other, equity=best.equity, equity_error=None)
    if (other.win_chance or 0) > (best.win_chance or 0):
        other = replace(other, win_chance=best.win_chance, win_error=None)
    return other


def _chance(spread: int, result: _Result) -> float:
    if result.exact or result.wins:
        return (spread > 0) + (spread == 0) / 2
    return round(min(max(float(logistic(spread / error_at(result.depth))), 0.001), 0.999), 4)


def _with_all_passes(view: SeatView, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The search takes two or three passes in a row for the end. The rules may want a few more."""
    passes = len(list(takewhile(lambda move: isinstance(move, Pass), reversed(line))))
    owed = 2 * view.options.scoreless_rounds - passes - (view.scoreless if passes == len(line) else 0)
    return line + (Pass(),) * min(owed, 20) if passes else line
