"""Orders in which the unseen tiles may lie: the bag, drawn from its end, and then the other racks."""

import math
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate, combinations, permutations

import numpy as np
from numpy.typing import NDArray

from tripleword.engine.analysis import Possibility
from tripleword.rules.errors import invalid
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import BLANK, Tiles

Floats = NDArray[np.float64]
Codes = NDArray[np.uint8]


def unseen_codes(view: SeatView) -> Codes:
    """Sorted, as the compiled search numbers them."""
    tiles = view.unseen[: view.bag + sum(view.tile_counts[1:])]
    return np.array(sorted(view.tile_set.rank[tile] for tile in tiles), np.uint8)


def every_rack(codes: Codes, size: int, most: int) -> tuple[Codes, Floats] | None:
    """An order that ends in each distinct set of `size` tiles, with the ways to draw it. None if too many."""
    if math.comb(len(codes), size) > 8 * most:
        return None
    picks = np.array(list(combinations(range(len(codes)), size)))
    keys = codes[picks].astype(np.int64) @ 64 ** np.arange(size)
    _, first, ways = np.unique(keys, return_index=True, return_counts=True)
    if len(first) > most:
        return None
    on_rack = np.zeros((len(first), len(codes)), bool)
    np.put_along_axis(on_rack, picks[first], True, axis=1)
    return codes[on_rack.argsort(axis=1, kind="stable")], ways.astype(np.float64)


def random_racks(codes: Codes, count: int, rng: np.random.Generator) -> tuple[Codes, Floats]:
    """In place of `every_rack`."""
    return rng.permuted(np.tile(codes, (count, 1)), axis=1), np.ones(count)


def earlier_twins(rows: Codes) -> NDArray[np.intp]:
    """For each tile, how many before it in its row are the same."""
    return np.asarray(np.tril(rows[:, :, None] == rows[:, None, :], -1).sum(axis=2))


def tiles_of(view: SeatView, codes: Codes) -> Tiles:
    names = (BLANK, *view.tile_set.letters)
    return tuple(names[code] for code in codes.tolist())


@dataclass(frozen=True)
class RackRange:
    """What the other racks are thought to hold. The rest of the unseen tiles may be anywhere."""

    view: SeatView
    held: Codes  # a row for each possibility
    probabilities: Floats
    places: tuple[int, ...]  # where each column goes in an order

    @classmethod
    def known(cls, view: SeatView) -> "RackRange":
        """The one possibility that the view vouches for, which may be no tiles at all."""
        counts, tiles = view.tile_counts[1:], [tile for rack in view.known for tile in rack]
        racks = list(zip(view.known, counts, accumulate(counts, initial=view.bag), strict=False))
        unseen = Counter(tiles_of(view, unseen_codes(view)))
        if (
            len(racks) < len(view.known)
            or Counter(tiles) - unseen
            or any(len(r) > most for r, most, _ in racks)
        ):
            raise invalid("The tiles known to be on other racks must be unseen, and fit on those racks.")
        places = tuple(start + at for rack, _, start in racks for at in range(len(rack)))
        return cls(
            view, np.array([[view.tile_set.rank[tile] for tile in tiles]], np.uint8), np.ones(1), places
        )

    @classmethod
    def of(cls, view: SeatView, held: Codes, weights: Floats) -> "RackRange":
        """For two seats. Each row of `held` is sorted, and may come more than once."""
        rows, which = np.unique(held, axis=0, return_inverse=True)
        places = tuple(range(view.bag, view.bag + rows.shape[1]))
        return cls(view, rows, np.bincount(which.ravel(), weights) / weights.sum(), places)

    def expected(self, tile: str) -> float:
        """How many of a tile are among those held, on average."""
        return float((self.held == self.view.tile_set.rank.get(tile)).sum(axis=1) @ self.probabilities)

    def likeliest(self, count: int) -> tuple[Possibility, ...]:
        best = np.argsort(-self.probabilities, kind="stable")[:count]
        return tuple(
            Possibility(tiles_of(self.view, self.held[n]), float(self.probabilities[n])) for n in best
        )

    def sample(self, rng: np.random.Generator) -> Codes:
        """As many orders as there are unseen tiles, each of them a fair draw.

        They make a Latin square, but for the held tiles: each tile comes once in each place, so that no run
        of deals is lucky with the blanks.
        """
        codes = unseen_codes(self.view)
        size = len(codes)
        keys = rng.permutation(size)[np.add.outer(rng.permutation(size), rng.permutation(size)) % size]
        if not self.places:
            return np.asarray(codes[keys])
        marks = (rng.permutation(size) + rng.random()) / size * self.probabilities.sum()
        held = self.held[np.searchsorted(self.probabilities.cumsum(), marks).clip(0, len(self.held) - 1)]
        # Of equal tiles, those that are held are the first in `codes`. They sort after the free ones.
        np.put_along_axis(
            keys,
            np.searchsorted(codes, held) + earlier_twins(held),
            size + np.arange(len(self.places)),
            axis=1,
        )
        orders = np.empty((size, size), np.uint8)
        orders[:, [*(at for at in range(size) if at not in self.places), *self.places]] = codes[
            keys.argsort(axis=1)
        ]
        return orders

    def every_order(self) -> tuple[Codes, Floats]:
        """For two seats and a tiny bag: each order that the bag can be in, with its probability."""
        codes = unseen_codes(self.view).tolist()
        free = {code: codes.count(code) - (self.held == code).sum(axis=1) for code in set(codes)}
        orders, weights = [], []
        for bag in dict.fromkeys(permutations(codes, self.view.bag)):
            ways = math.prod(np.maximum(free[code] - bag[:at].count(code), 0) for at, code in enumerate(bag))
            if weight := float(np.dot(self.probabilities, ways)):
                orders.append([*bag, *(Counter(codes) - Counter(bag)).elements()])
                weights.append(weight)
        return np.array(orders, np.uint8), np.array(weights) / sum(weights)
