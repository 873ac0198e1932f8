"""The best chance with one tile in the bag.

The answers' results are proved for every draw. A short search of a few moves picks them, and a longer one
must then find that every other move wins less often. It counts in whole numbers, so that every machine
finds the same puzzles, which the search of `expert` does not promise.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tripleword.engine.core.pre_endgame import PreEndgame
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.puzzles.endgame import TABLE_BITS, with_lead, within
from tripleword.engine.puzzles.puzzle import MOST_ANSWERS, Check, Solution
from tripleword.engine.puzzles.wording import named
from tripleword.engine.search.endgame import ANY_WIDTH
from tripleword.formats.notation import write_tiles
from tripleword.rules.moves import Move, Pass, Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import BLANK, remove

_NODES = 600_000  # for one position
_MOST_PLAYS = 1500
_FIRST_MOVES = 10
_LEAST_GAP = 2  # draws, by the short search
_WIDEST_LEAD = 100
# The depth and the width of a search, and the margin by which it must lose for the loss to be believed.
_ESTIMATES = ((2, 3, 30), (4, 6, 12))


class _OutOfNodes(Exception):
    pass


class DrawSearch:
    """Searches moves against each tile that the bag may hold. Results are in half wins: 2, 1 or 0."""

    def __init__(self, searcher: Searcher, view: SeatView, should_continue: Callable[[int], bool]) -> None:
        self._solver = PreEndgame(searcher, should_continue, TABLE_BITS)
        self._rank, self._unseen = view.tile_set.rank, view.unseen
        self.draws = Counter(view.unseen)

    def spread(self, move: Move, tile: str, depth: int | None, width: int) -> int:
        """The final spread. With no `depth` it is a bound, which for a play is proved."""
        order = bytes(self._rank[each] for each in (tile, *remove(self._unseen, (tile,))))
        found = self._solver.final_spread(move, order, depth, width, min(width, 8))
        if not found or (depth is None and not found[1]):
            raise _OutOfNodes
        return found[0]

    def spreads(self, move: Move) -> dict[str, int]:
        return {tile: self.spread(move, tile, *_ESTIMATES[-1][:2]) for tile in self.draws}

    def proved(self, play: Move, tile: str) -> int:
        return _result(self.spread(play, tile, None, ANY_WIDTH))

    def total(self, results: dict[str, int]) -> int:
        return sum(self.draws[tile] * result for tile, result in results.items())

    def may_reach(self, move: Move, goal: int, hardest_first: Iterable[str]) -> bool:
        """False once it has lost too many draws. Only a close result is proved."""
        most = 2 * self.draws.total()
        for tile in hardest_first:
            most -= self.draws[tile] * (2 - self._likely_result(move, tile))
            if most < goal:
                return False
        return True

    def _likely_result(self, move: Move, tile: str) -> int:
        if any(self.spread(move, tile, depth, width) < -margin for depth, width, margin in _ESTIMATES):
            return 0
        return self.proved(move, tile) if isinstance(move, Play) else 2  # a pass cannot be proved


def applies(view: SeatView) -> bool:
    return view.bag == 1


def best_chance(lexicon: Lexicon, view: SeatView, seed: int, check: Check) -> Solution | None:
    """Every draw is searched, so it needs no seed. The highest score is never the answer."""
    try:
        with lexicon.searching(view) as searcher:
            if not 1 < searcher.list_plays(1) <= _MOST_PLAYS:
                return None
            top_score = searcher.score(0)
            ranked = range(searcher.by_static_eval(_MOST_PLAYS + 1))
            scores = {searcher.move(number): searcher.score(number) for number in ranked}
            plays = [move for move in scores if isinstance(move, Play)]
            search = DrawSearch(searcher, view, within(_NODES, check))
            spreads = {play: search.spreads(play) for play in plays[:_FIRST_MOVES]}
        modest = [play for play in spreads if scores[play] < top_score]
        if not (telling := _most_telling_shift(search, spreads, modest)):
            return None
        shift, choice = telling
        view = with_lead(view, view.scores[0] - view.scores[1] + shift)
        hardest = sorted(search.draws, key=spreads[choice].__getitem__)
        with lexicon.searching(view) as searcher:
            found = _checked(DrawSearch(searcher, view, within(_NODES, check)), view, choice, plays, hardest)
    except _OutOfNodes:
        return None
    if not found or min(view.scores) < 0 or any(scores[play] == top_score for play in found.answers):
        return None
    return found


def _result(spread: int) -> int:
    return (spread >= 0) + (spread > 0)


def _most_telling_shift(
    search: DrawSearch, spreads: dict[Play, dict[str, int]], allowed: Sequence[Play]
) -> tuple[int, Play] | None:
    """The change in the lead that puts one of the allowed plays furthest ahead of the rest, and that play."""
    best, widest = None, 2 * _LEAST_GAP - 1
    for shift in sorted(range(-2 * _WIDEST_LEAD, 2 * _WIDEST_LEAD), key=abs):
        totals = {
            play: search.total({tile: _result(spread + shift) for tile, spread in each.items()})
            for play, each in spreads.items()
        }
        first, second, *_ = sorted(totals, key=totals.__getitem__, reverse=True)
        if first in allowed and totals[first] - totals[second] > widest:
            best, widest = (shift, first), totals[first] - totals[second]
    return best


def _checked(
    search: DrawSearch, view: SeatView, choice: Play, plays: Sequence[Play], hardest: Sequence[str]
) -> Solution | None:
    results = {tile: search.proved(choice, tile) for tile in search.draws}
    goal, answers = search.total(results), [choice]
    if goal < 2 * _LEAST_GAP or search.may_reach(Pass(), goal, hardest):
        return None
    for play in plays:
        if play != choice and search.may_reach(play, goal, hardest):
            answers.append(play)
            total = search.total({tile: search.proved(play, tile) for tile in search.draws})
            if total != goal or len(answers) > MOST_ANSWERS:
                return None
    return Solution(view, tuple(answers), _reason(view, choice, results))


def _reason(view: SeatView, choice: Play, results: dict[str, int]) -> str:
    def tiles(result: int) -> list[str]:
        return [tile for tile in view.unseen if results[tile] == result]

    def listed(result: int) -> str:
        *most, last = ("the blank" if t == BLANK else write_tiles((t,)) for t in dict.fromkeys(tiles(result)))
        return f"{', '.join(most)} or {last}" if most else last

    count = len(view.unseen)
    if len(tiles(2)) == count:
        return f"{named(view, choice)} wins whichever tile is in the bag. Other moves may not."
    others = [f"{verb} if the bag holds {listed(n)}" for n, verb in ((1, "ties"), (0, "loses")) if tiles(n)]
    return (
        f"{named(view, choice)} wins with {len(tiles(2))} of the {count} tiles that may be in the bag. "
        f"It {', and '.join(others)}. Other moves win less often."
    )
