import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from limits import parse
from limits.strategies import FixedWindowRateLimiter

from tripleword.store.accounts.rate_counts import BlockCounts
from tripleword.store.core.connection import connect

LIMIT = parse("3000/minute")


@pytest.fixture
def redis(redis_url):
    redis = connect(redis_url)
    yield redis
    process(redis).storage.reset()


def process(redis):
    return FixedWindowRateLimiter(BlockCounts(redis))


def test_one_process_allows_exactly_the_limit_with_few_writes(redis):
    limiter = process(redis)
    redis.config_resetstat()
    assert [limiter.hit(LIMIT, "ada") for _ in range(3100)] == [True] * 3000 + [False] * 100
    assert redis.info("commandstats")["cmdstat_incrby"]["calls"] < 110
    assert limiter.hit(LIMIT, "ben")


def test_processes_together_never_pass_the_limit_and_come_near_it(redis):
    limiters = [process(redis) for _ in range(3)]
    with ThreadPoolExecutor(12) as pool:
        allowed = sum(pool.map(lambda number: limiters[number % 3].hit(LIMIT, "ada"), range(3200)))
    assert 2900 <= allowed <= 3000


def test_numbers_left_from_one_window_are_not_used_in_the_next(redis, monkeypatch):
    limiter = process(redis)
    limiter.hit(LIMIT, "ada", cost=3000)
    assert not limiter.hit(LIMIT, "ada")
    limiter.storage.reset()
    later = time.time() + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert limiter.hit(LIMIT, "ada")
