"""The counts of the rate limits, which a process takes from Redis in blocks.

Counting each request there would make every read a write, which waits for the disk. No number is given
out twice, so a limit is never passed. Those that other processes still hold make it up to 1% lower for each.
"""

import time
from collections import OrderedDict
from collections.abc import Iterator
from typing import NamedTuple

from limits.storage import RedisStorage
from redis import Redis

_FIRST_SIZE = 8  # each block of a window is then twice the last, up to a hundredth of the limit
_BLOCKS_KEPT = 25_000


class _Block(NamedTuple):
    numbers: Iterator[int]
    size: int
    ends_at: float


class BlockCounts(RedisStorage):
    def __init__(self, redis: Redis) -> None:
        super().__init__("redis://", connection_pool=redis.connection_pool)
        self._blocks: OrderedDict[str, _Block] = OrderedDict()
        self._being_taken: set[str] = set()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        """The request's number in its window. A key ends in its limit, as `/3000/1/minute`."""
        block, size = self._blocks.get(key), _FIRST_SIZE
        if block and time.time() < block.ends_at and amount == 1:
            if number := next(block.numbers, None):
                return number
            size = 2 * block.size
        size = min(size, int(key.split("/")[-3]) // 100)
        if size < 2 or amount > 1 or key in self._being_taken:
            return super().incr(key, expiry, amount)
        self._being_taken.add(key)
        try:
            last = super().incr(key, expiry, size)
            ends_at = self.get_expiry(key) - 1  # Redis rounds it to a second
        finally:
            self._being_taken.remove(key)
        self._blocks.pop(key, None)
        self._blocks[key] = _Block(iter(range(last - size + 2, last + 1)), size, ends_at)
        if len(self._blocks) > _BLOCKS_KEPT:
            self._blocks.popitem(last=False)
        return last - size + 1
