"""Learns values from self-play: what leaves are worth, the terms for the bag and the board, and who wins."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import combinations, count, islice
from typing import TypeVar

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tripleword.engine.core.samples import sample_leaves, sample_results, sample_terms
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.core.terms import FAMILIES
from tripleword.engine.learning.values import (
    BALANCE,
    GROUPS,
    KINDS,
    POINT,
    TABLE_SIZE,
    VOWELS,
    WEIGHTS,
    Values,
)
from tripleword.engine.learning.wins import Knot
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.layout import Layout
from tripleword.rules.options import Options
from tripleword.rules.tiles import RACK_SIZE

Floats = NDArray[np.float64]
Places = NDArray[np.intp]
Result = TypeVar("Result")

# Each round's share of the games. Early rounds only need to point the way, and later ones average out noise.
_LEAVE_ROUNDS = (1, 1, 2, 3, 5, 8, 12, 16)
_TERM_ROUNDS = (12, 40)
_RESULT_ROUND = 25
# How hard a value is pulled towards where it started: as if so many samples had said so.
_LEAVE_RIDGE = (1, 20, 250, 5)  # for one, two and three tiles, and for balance
_TERM_RIDGE = {
    "timing": 40,
    "fading": 400,
    "pool": 400,
    "lane": 1600,
    "lane_letter": 4000,
    "premium": 1600,
    "premium_letter": 4000,
    "combined": 400,
    "hook": 100,
}
_IF_LEARNED = 10  # times as hard, if the start was itself learned and not just estimated
_SAMPLE = np.dtype([("tiles", np.uint64), ("residual", np.float64)])
_TERMS = TABLE_SIZE - WEIGHTS
_BATCH = 16


@dataclass
class Trainer:
    """Starts from the values that the lexicon plays by now."""

    lexicon: Lexicon
    layout: Layout
    options: Options
    threads: int = 1
    seed: int = 0
    progress: Callable[[str, int], None] = lambda stage, games: None
    points: Floats = field(init=False)

    def __post_init__(self) -> None:
        self._start = self.lexicon.table / POINT
        self.points = self._start.copy()
        self._ridge_scale = _IF_LEARNED if self.lexicon.values.word_list else 1
        self._wins: list[Knot] = self.lexicon.values.wins
        self._seeds = count(self.seed % 2**32 << 32)

    def train(self, games: int, leaves_only: bool = False) -> Values:
        term_rounds = () if leaves_only else _TERM_ROUNDS
        whole = sum(_LEAVE_ROUNDS) + sum(term_rounds) + _RESULT_ROUND
        self.learn_leaves([max(1, games * share // whole) for share in _LEAVE_ROUNDS])
        self.learn_terms([max(1, games * share // whole) for share in term_rounds])
        self.learn_wins(max(1, games * _RESULT_ROUND // whole))
        return self.values()

    def values(self) -> Values:
        return replace(
            Values.of_table(self._table(), self.lexicon.tile_set, self.lexicon.digest), wins=self._wins
        )

    def learn_leaves(self, rounds: list[int]) -> None:
        """A leave is worth what the next turn's score and leave come to, so each round builds on the last."""
        for games in rounds:
            table = self._table()
            table[WEIGHTS:] = 0  # the other terms correct the leaves, so they must not feed back into them
            samples = np.frombuffer(b"".join(self._play("Leaves", games, table, sample_leaves)), _SAMPLE)
            self.points[:VOWELS] += _fit_leaves(
                samples, self.points - self._start, self.points[VOWELS:WEIGHTS] > 0, self._ridge_scale
            )
            self.points[BALANCE] = 0

    def learn_terms(self, rounds: list[int]) -> None:
        ridge = np.concatenate(
            [np.full(end - start, _TERM_RIDGE[name]) for name, (start, end) in FAMILIES.items()]
        )
        ridge *= self._ridge_scale
        sums: dict[Searcher, Floats] = {}
        total = np.zeros((_TERMS + 1, _TERMS))

        def sample(searcher: Searcher, seed: int) -> None:
            if searcher not in sums:
                sums[searcher] = np.zeros_like(total)
            sample_terms(searcher, seed, sums[searcher])

        for games in rounds:
            list(self._play("Bag and board", games, self._table(), sample))
            while sums:
                total += sums.popitem()[1]
            products = total[:-1] + np.tril(total[:-1], -1).T
            self.points[WEIGHTS:] = np.linalg.solve(
                products + np.diag(ridge), total[-1] + ridge * self._start[WEIGHTS:]
            )

    def learn_wins(self, games: int) -> None:
        turns = [np.array(game) for game in self._play("Results", games, self._table(), sample_results)]
        self._wins = self.lexicon.win_model.refit(np.concatenate(turns))

    def _table(self) -> NDArray[np.int16]:
        return np.round(np.clip(self.points, -300, 300) * POINT).astype(np.int16)

    def _play(
        self, stage: str, games: int, table: NDArray[np.int16], sample: Callable[[Searcher, int], Result]
    ) -> Iterator[Result]:
        idle = [self.lexicon.new_searcher(self.layout, self.options, table) for _ in range(self.threads)]

        def play(seed: int) -> Result:
            searcher = idle.pop()
            try:
                return sample(searcher, seed)
            finally:
                idle.append(searcher)

        with ThreadPoolExecutor(self.threads) as pool:
            while games:
                seeds = list(islice(self._seeds, min(games, _BATCH * self.threads)))
                yield from pool.map(play, seeds)
                games -= len(seeds)
                self.progress(stage, len(seeds))


def _places(tiles: Places, vowels: Places) -> Places:
    """For leaves of one size, a row each: the places in the table of the terms that they hold."""
    blanks, held = (tiles == 0).sum(axis=1), vowels[tiles].sum(axis=1)
    shape = (blanks, held, tiles.shape[1] - blanks - held)
    columns = [BALANCE + np.ravel_multi_index(shape, (RACK_SIZE + 1,) * 3)]
    for size, start in enumerate(GROUPS, 1):
        for group in combinations(tiles.T, size):
            columns.append(start + np.ravel_multi_index(group, (KINDS,) * size))
    return np.stack(columns, axis=1)


def _fit_leaves(
    samples: NDArray[np.void], moved: Floats, is_vowel: NDArray[np.bool_], ridge_scale: int
) -> Floats:
    """The change of values that best explains the errors: ridge regression, by conjugate gradients."""
    leaves, which, counts = np.unique(samples["tiles"], return_inverse=True, return_counts=True)
    errors = np.bincount(which, samples["residual"], len(leaves))
    tiles = (leaves[:, None] >> np.arange(0, 8 * RACK_SIZE, 8, dtype=np.uint64) & 255).astype(np.intp) - 1
    sizes, vowels = (tiles >= 0).sum(axis=1), is_vowel.astype(np.intp)
    rows = [sizes == size for size in range(RACK_SIZE)]
    places = [_places(tiles[row, :size], vowels) for size, row in enumerate(rows)]
    ridge = ridge_scale * np.repeat(_LEAVE_RIDGE, np.diff([*GROUPS, BALANCE, VOWELS]))

    def spread(amounts: list[Floats] | list[Places]) -> Floats:
        """Sums an amount for each leave over the terms that it holds."""
        total = np.zeros(VOWELS)
        for held, amount in zip(places, amounts, strict=True):
            total += np.bincount(held.ravel(), np.repeat(amount, held.shape[1]), VOWELS)
        return total

    weights = [counts[row] for row in rows]
    scale = 1 / (spread(weights) + ridge)
    change, residual = np.zeros(VOWELS), spread([errors[row] for row in rows]) - ridge * moved[:VOWELS]
    direction, size = scale * residual, (scale * residual**2).sum()
    for _ in range(30):
        if size < 1e-9:
            break
        effect = spread(
            [direction[held].sum(axis=1) * weight for held, weight in zip(places, weights, strict=True)]
        )
        effect += ridge * direction
        step = size / (direction * effect).sum()
        change += step * direction
        residual -= step * effect
        size, before = (scale * residual**2).sum(), size
        direction = scale * residual + size / before * direction
    change[BALANCE:] -= change[BALANCE]  # keeping nothing is worth 0, and every leave has one balance term
    return change
