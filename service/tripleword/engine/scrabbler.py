"""The classic hand-tuned opponent: the score, less what a few rules of thumb hold against a play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product

from tripleword.engine._searcher import Searcher
from tripleword.engine.analysis import Analysis, Budget, Candidate, leave_of
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.values import vowels_of
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Exchange, Pass, Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import BLANK, Tiles, TileSet, remove

WORTH_PLAYING = 6  # below this score it would sooner exchange


@dataclass(frozen=True)
class Rule:
    """`faults` counts how often a play breaks the rule, never below 0, and each fault costs `cost` points."""

    name: str
    cost: float
    faults: Callable[[SeatView, Play, Tiles], float]


def blanks_spent(view: SeatView, play: Play, leave: Tiles) -> float:
    return view.rack.count(BLANK) - leave.count(BLANK) if view.bag else 0


def last_s_spent(view: SeatView, play: Play, leave: Tiles) -> float:
    return view.bag > 0 and "S" in view.rack and "S" not in leave


def q_kept(view: SeatView, play: Play, leave: Tiles) -> float:
    return "Q" in leave


def twins_kept(view: SeatView, play: Play, leave: Tiles) -> float:
    return len(leave) - len(set(leave)) if view.bag else 0


def imbalance(view: SeatView, play: Play, leave: Tiles) -> float:
    vowels = sum(map(_vowels(view.tile_set).__contains__, leave))
    consonants = len(leave) - vowels - leave.count(BLANK)
    return max(0, vowels - consonants, consonants - vowels - 2)


def triple_words_opened(view: SeatView, play: Play, leave: Tiles) -> float:
    near = _triple_words_near(view.layout)
    squares = {(placed.row, placed.col) for placed in play.tiles}
    opened = {triple for square in squares for triple in near[square]} - squares
    return sum(not view.board.at(*triple) for triple in opened)


def points_kept_at_the_end(view: SeatView, play: Play, leave: Tiles) -> float:
    return view.tile_set.value(leave) + 4 if leave and not view.bag else 0


RULES = (
    Rule("Do not waste a blank", 24, blanks_spent),
    Rule("Do not waste the last S", 7, last_s_spent),
    Rule("Shed the Q", 12, q_kept),
    Rule("Do not keep two of a letter", 4, twins_kept),
    Rule("Keep vowels and consonants in balance", 3, imbalance),
    Rule("Do not open a triple word", 2, triple_words_opened),
    Rule("Go out, or shed points, once the bag is empty", 2, points_kept_at_the_end),
)


def analyze(
    lexicon: Lexicon, view: SeatView, count: int, budget: Budget, rules: Sequence[Rule] = RULES
) -> Analysis:
    best: list[Candidate] = []
    with lexicon.searching(view) as searcher:
        for play, score in _highest_first(searcher):
            # Rules only take points off, so no play from here on can catch up.
            if len(best) == count and score <= best[-1].equity:
                break
            leave = leave_of(view, play)
            equity = float(score)
            for rule in rules:
                equity -= rule.cost * rule.faults(view, play, leave)
                if len(best) == count and equity <= best[-1].equity:
                    break
            else:
                best = sorted([*best, Candidate(play, score, leave, equity)], key=lambda c: -c.equity)[:count]
    if view.exchange_limit and (not best or best[0].score < WORTH_PLAYING):
        best.insert(0, exchange(view))
    return Analysis(tuple(best[:count]) or (Candidate(Pass(), 0, view.rack, 0.0),))


def exchange(view: SeatView) -> Candidate:
    """Keeps blanks and up to three different common tiles, with at most one vowel among them."""
    tile_set, keep = view.tile_set, [BLANK] * view.rack.count(BLANK)
    vowels = _vowels(tile_set)
    for tile in sorted(dict.fromkeys(view.rack), key=lambda tile: -tile_set.counts.get(tile, 0)):
        if (
            tile_set.values.get(tile) == 1
            and len(keep) < 3
            and (tile not in vowels or vowels.isdisjoint(keep))
        ):
            keep.append(tile)
    move = Exchange((remove(view.rack, keep) or view.rack)[: view.exchange_limit])
    return Candidate(move, 0, leave_of(view, move), 0.0)


def _highest_first(searcher: Searcher) -> Iterator[tuple[Play, int]]:
    """Every play, fetched in growing batches because few are ever looked at."""
    seen, limit = 0, 32
    while True:
        found = searcher.by_score(limit)
        for number in range(seen, found):
            if isinstance(play := searcher.move(number), Play):
                yield play, searcher.score(number)
        if found < limit:
            return
        seen, limit = limit, limit * 8


@cache
def _vowels(tile_set: TileSet) -> frozenset[str]:
    return frozenset(vowels_of(tile_set))


@cache
def _triple_words_near(layout: Layout) -> dict[tuple[int, int], list[tuple[int, int]]]:
    """For each square, the triple words that a short word through it could reach."""
    squares = list(product(range(layout.size), repeat=2))
    triples = [square for square in squares if layout.premium(*square)[1] >= 3]
    return {
        (row, col): [(r, c) for r, c in triples if (r == row or c == col) and abs(r - row + c - col) <= 4]
        for row, col in squares
    }
