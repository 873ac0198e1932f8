"""Pairing a Swiss round, as the cheapest perfect matching.

Each aim outweighs all that follow it: the bye goes to one who has had fewest; as few rematches as can
be; opponents close in wins, and the bye to one with few; opponents close in the standings.
"""

from collections import Counter
from collections.abc import Sequence

import rustworkx
from msgspec import Struct

# Matching costs more than the square of the field, so only neighbours are tried unless that fails.
_NEIGHBOURS = 12


class Contender(Struct, frozen=True):
    seed: int
    wins: float
    byes: int
    met: Counter[int]  # how often it has been paired with each seed


def pair_round(field: Sequence[Contender]) -> list[tuple[int, int | None]]:
    """Pairs a field that is given best first. A bye has None for an opponent, and comes last."""
    reach = _NEIGHBOURS + max(len(each.met) for each in field)
    while True:
        places = _match(field, reach)
        pairs = [(field[high], field[low] if low < len(field) else None) for high, low in places]
        fresh = not any(low and low.seed in high.met for high, low in pairs)
        if reach >= len(field) or (fresh and 2 * len(pairs) >= len(field)):
            pairs.sort(key=lambda pair: pair[1] is None)
            return [(high.seed, low.seed if low else None) for high, low in pairs]
        reach *= 4


def _match(field: Sequence[Contender], reach: int) -> list[tuple[int, int]]:
    """Pairs of places in the field. The place after the last stands for the bye."""
    size = len(field)
    halves = [round(2 * each.wins) for each in field]
    per_gap = size * size
    per_rematch = per_gap * size * (max(halves) - min(halves) + 1) ** 2

    def cost(high: int, low: int) -> int:
        rematches = field[high].met[field[low].seed]
        return per_rematch * rematches**2 + per_gap * (halves[high] - halves[low]) ** 2 + low - high

    costs = [
        (high, low, cost(high, low))
        for high in range(size)
        for low in range(high + 1, min(high + reach + 1, size))
    ]
    if size % 2:
        fewest, least = min(each.byes for each in field), min(halves)
        costs += [
            (place, size, per_gap * (halves[place] - least) ** 2 + 2 * (size - place))
            for place, each in enumerate(field)
            if each.byes == fewest
        ]
    ceiling = max(edge[2] for edge in costs) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.extend_from_weighted_edge_list(costs)
    matching = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda cost: ceiling - cost
    )
    return sorted((min(pair), max(pair)) for pair in matching)
