"""Histograms that every process adds to, so that any web process can report on the whole service."""

import json
import threading
from bisect import bisect_left
from collections import defaultdict

from redis import Redis

BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 15.0, 60.0)

_KEY = "metrics"
_SUM = len(BOUNDS) + 1

Series = tuple[str, ...]  # a histogram's name, then the values of its labels


def _zeros() -> list[float]:
    """A count for each bucket, one for the rest, and the sum."""
    return [0.0] * (_SUM + 1)


class Metrics:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._pending: defaultdict[Series, list[float]] = defaultdict(_zeros)

    def observe(self, series: Series, seconds: float) -> None:
        with self._lock:
            cells = self._pending[series]
            cells[bisect_left(BOUNDS, seconds)] += 1
            cells[_SUM] += seconds

    def flush(self, redis: Redis) -> None:
        with self._lock:
            pending, self._pending = self._pending, defaultdict(_zeros)
        with redis.pipeline(transaction=False) as pipeline:
            for series, cells in pending.items():
                for cell, amount in enumerate(cells):
                    if amount:
                        pipeline.hincrbyfloat(_KEY, json.dumps([cell, *series]), amount)
            pipeline.execute()


def read(redis: Redis) -> dict[Series, list[float]]:
    found: defaultdict[Series, list[float]] = defaultdict(_zeros)
    for field, amount in redis.hgetall(_KEY).items():
        cell, *series = json.loads(field)
        found[tuple(series)][cell] = float(amount)
    return found
