"""The waiting seeks, indexed so that finding the oldest match reads none that does not match.

Two seeks match if each owner's rating is in the other's range. A range is cut into a few aligned blocks of
ratings, such as 1408 to 1535, and a rating is in exactly one block of each size. So a seek is filed under
each block of its range, paired with each block that holds its owner's rating. A search reads the oldest
entry of the opposite pairs: each block that holds the searcher's rating, with each block of the range
that the searcher wants. That is a few hundred lookups at most, however many seeks wait.

seeks:{POOL}:KIND:BLOCK   the seeks of one kind that accept a block, as `OWNER'S BLOCK:ENTRY`
seeks:{POOL}:added        a count that rises with each seek that is added
"""

from collections.abc import Iterator, Sequence

from redis import Redis

from tripleword.rules.clock import DAY
from tripleword.rules.game import Game, Status
from tripleword.rules.seek import Seek, Wanted
from tripleword.store.core.scripts import Script
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings

_TOP = 4095  # any higher rating is filed as this one
# Fewer sizes make fewer entries for a seek and more lookups for a search. The largest comes first.
_ACCEPTED_SIZES = tuple(2**power for power in range(12, -1, -1))
_OWNER_SIZES = (4096, 256, 16, 1)

_OLDEST = Script("""
local oldest = false
for _, key in ipairs(KEYS) do
  if redis.call('EXISTS', key) == 1 then
    for at = 2, #ARGV do
      local prefix = ARGV[at] .. ':'
      local below = '(' .. prefix .. (oldest or '~')
      local found = redis.call('ZRANGEBYLEX', key, '(' .. prefix .. ARGV[1], below, 'LIMIT', 0, 1)[1]
      if found then oldest = string.sub(found, #prefix + 1) end
    end
  end
end
return oldest
""")


def matching(redis: Redis, seek: Seek) -> Iterator[str]:
    """The ids of the waiting seeks that match this one, the oldest first."""
    keys = [
        _key(seek.pool, by_bot, accepts_bots, block)
        for by_bot in {False, seek.wanted.bots}
        for accepts_bots in {True, seek.by_bot}
        for block in _blocks_holding(seek.rating, _ACCEPTED_SIZES)
    ]
    owners, after = list(_blocks_of(seek.wanted, _OWNER_SIZES)), ""
    while found := _OLDEST(redis, keys, (after, *owners)):
        after = found.decode()
        yield listings.game_id(after)


def expect_none_added(transaction: Transaction, pool: str) -> None:
    """Call this before a search, so that two seeks which match cannot both find nothing and wait."""
    transaction.read(_added_key(pool))


def game_changed(transaction: Transaction, before: Game | None, game: Game) -> None:
    if not (seek := game.terms.seek):
        return
    waited, waits = bool(before and before.status is Status.WAITING), game.status is Status.WAITING
    if waited == waits:
        return
    members = [f"{block}:{listings.entry(game)}" for block in _blocks_holding(seek.rating, _OWNER_SIZES)]
    for block in _blocks_of(seek.wanted, _ACCEPTED_SIZES):
        key = _key(seek.pool, seek.by_bot, seek.wanted.bots, block)
        if waits:
            transaction.do("ZADD", key, *(word for member in members for word in (0, member)))
        else:
            transaction.do("ZREM", key, *members)
    if waits:
        transaction.do("INCR", _added_key(seek.pool))
        transaction.do("PEXPIRE", _added_key(seek.pool), DAY)


def _key(pool: str, by_bot: bool, accepts_bots: bool, block: str) -> str:
    return f"seeks:{{{pool}}}:{by_bot:d}{accepts_bots:d}:{block}"


def _added_key(pool: str) -> str:
    return f"seeks:{{{pool}}}:added"


def _blocks_holding(rating: int, sizes: Sequence[int]) -> list[str]:
    return [f"{_filed(rating) // size * size}+{size}" for size in sizes]


def _blocks_of(wanted: Wanted, sizes: Sequence[int]) -> Iterator[str]:
    """The fewest that make up its range."""
    start = _filed(wanted.min_rating or 0)
    end = _filed(_TOP if wanted.max_rating is None else wanted.max_rating) + 1
    while start < end:
        size = next(size for size in sizes if start % size == 0 and start + size <= end)
        yield f"{start}+{size}"
        start += size


def _filed(rating: int) -> int:
    return min(max(rating, 0), _TOP)
