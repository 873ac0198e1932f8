"""What the tiles that the mover has put back in the bag say about the other rack.

The tiles that the opponent has held ever since are a fair draw from the other unseen tiles.
"""

from collections import Counter
from itertools import chain, combinations

import numpy as np

from tripleword.engine.search.deals import Codes, Floats, RackRange, earlier_twins, every_rack, random_racks
from tripleword.rules.seat_view import SeatView

_MOST_RACKS = 2000


def rack_range(view: SeatView, seed: int) -> RackRange:
    """The known tiles, with each set of others that the opponent may have held ever since."""
    known = RackRange.known(view)
    size = _held_since(view) - known.held.shape[1]
    others = Counter(view.unseen) - Counter(view.returned.tiles) - Counter(chain(*view.known))
    if not 0 < size <= others.total():
        return known
    codes = np.array(sorted(view.tile_set.rank[tile] for tile in others.elements()), np.uint8)
    rng = np.random.default_rng([seed, 3])
    orders, ways = every_rack(codes, size, _MOST_RACKS) or random_racks(codes, _MOST_RACKS, rng)
    held = np.hstack([orders[:, -size:], known.held.repeat(len(orders), axis=0)])
    return RackRange.of(view, np.sort(held, axis=1), ways)


def likelihoods(view: SeatView, leaves: Codes) -> Floats:
    """For each leave of the opponent's last move, the chance that no tile held ever since was returned."""
    size = min(_held_since(view), leaves.shape[1])
    if not size:
        return np.ones(len(leaves))
    unseen, returned = (
        np.bincount([view.tile_set.rank[tile] for tile in tiles], minlength=len(view.tile_set.rank) + 1)
        for tiles in (view.unseen, view.returned.tiles)
    )
    chances = []
    for columns in combinations(range(leaves.shape[1]), size):
        older = leaves[:, columns]
        left = unseen[older] - earlier_twins(older)
        chances.append((np.maximum(left - returned[older], 0) / left).prod(axis=1))
    return np.asarray(np.mean(chances, axis=0))


def _held_since(view: SeatView) -> int:
    return max(view.tile_counts[1] - view.returned.drawn_since, 0) if view.returned.tiles else 0
