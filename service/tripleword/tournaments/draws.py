"""The pairings that are known in advance. Entrants are seeds from 0; the first of a pair moves first."""

Pair = tuple[int, int]


def round_robin(entrants: int) -> list[Pair]:
    """By the circle method, so that pairs near each other in the list can be played at the same time."""
    circle = list(range(entrants + entrants % 2))
    pairs = []
    for _ in circle[1:]:
        for place in range(len(circle) // 2):
            low, high = sorted((circle[place], circle[-1 - place]))
            if high < entrants:
                pairs.append((low, high) if (low + high) % 2 else (high, low))
        circle.insert(1, circle.pop())
    return pairs


def gauntlet(entrants: int) -> list[Pair]:
    return [(0, other) if other % 2 else (other, 0) for other in range(1, entrants)]


def bracket(entrants: int) -> list[tuple[int, int | None]]:
    """A knockout's first round, top to bottom. The best seeds get the byes, and meet as late as can be."""
    order = [0]
    while len(order) < entrants:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [
        (high, low if low < entrants else None) for high, low in zip(order[::2], order[1::2], strict=True)
    ]
