"""How much of a web process one caller may take.

Each request has a cost, which is about the milliseconds of CPU that it may need. While the process has time
to spare, every request goes ahead and nothing is counted. While it is busy, each account may spend only its
budget. A request past that waits, and is refused if the process stays busy.
"""

import random
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import gevent
from flask import request
from limits import RateLimitItem, RateLimitItemPerSecond, parse_many
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from tripleword.api.http.caller import address_of, is_exempt, token_of
from tripleword.api.http.load import Load
from tripleword.api.http.problems import TooOften, refused
from tripleword.app import payers, quotas
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players

T = TypeVar("T")

BUDGET = 100  # a second, for an account with the default quota or for a visitor
ACCOUNTS_PER_ADDRESS = 3  # an address may spend this many budgets, however many accounts it signs up
PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)  # seconds between the tries of a request that has to wait

_LIMITER = "tripleword.limiter"  # its key in the environ of a request that it limits
_PAYER_KEPT = 5000  # milliseconds
_UNLIMITED = ("/v1/health", "/v1/health/live")


class Limiter:
    def __init__(self, app: WSGIApplication, service: Service) -> None:
        self._app, self._service, self._load = app, service, Load()
        self._in_process = FixedWindowRateLimiter(MemoryStorage())
        self._in_redis = FixedWindowRateLimiter(
            RedisStorage("redis://", connection_pool=service.redis.connection_pool)
        )
        rate = service.settings.rate_limit
        self._operators_rates = [] if rate in ("on", "off") else parse_many(rate)

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """Every request costs 1 here, ahead of all other work. Its operation may then spend more."""
        if not is_exempt(self._service.settings, environ) and environ["PATH_INFO"] not in _UNLIMITED:
            environ[_LIMITER] = self
            try:
                for rate in self._operators_rates if environ["PATH_INFO"].startswith("/v1/") else ():
                    _count(self._in_process, rate, address_of(environ))
                    if token := token_of(environ):
                        _count(self._in_process, rate, players.token_digest(token))
                self.spend(environ, 1)
            except Refusal as refusal:
                return refused(refusal)(environ, start_response)
        return self._app(environ, start_response)

    def spend(self, environ: WSGIEnvironment, cost: int) -> None:
        pauses = iter(PAUSES)
        while not (self._load.has_time_for(cost) or self._take_from_budgets(environ, cost)):
            if (pause := next(pauses, None)) is None:
                raise TooOften(
                    "The server is busy, and you have used your share of it. Try again in a moment.", 1
                )
            time.sleep(pause * random.uniform(0.5, 1.5))

    def count(self, rate: RateLimitItem, *key: str) -> None:
        _count(self._in_redis, rate, *key)

    def _take_from_budgets(self, environ: WSGIEnvironment, cost: int) -> bool:
        budgets = {key: RateLimitItemPerSecond(size) for key, size in self._budgets(environ)}.items()
        fits = all(self._in_process.test(rate, key, cost=cost) for key, rate in budgets)
        return fits and all(self._in_process.hit(rate, key, cost=cost) for key, rate in budgets)

    def _budgets(self, environ: WSGIEnvironment) -> Iterator[tuple[str, int]]:
        address, token, payer = address_of(environ), token_of(environ), None
        with suppress(RedisError):  # the route reports that, and a bad token
            payer = token and _payer(self._service, token[:100], self._service.now() // _PAYER_KEPT)
        player, account, size = payer or (address, address, BUDGET)
        if player != account:  # one of an app's users leaves half to the others
            yield f"player {player}", size // 2
        yield f"account {account}", size
        yield f"address {address}", size * ACCOUNTS_PER_ADDRESS


@lru_cache(maxsize=4096)
def _payer(service: Service, token: str, period: int) -> tuple[str, str, int] | None:
    """The player, its account and that account's budget. They are read again in each period."""
    if not (grant := players.by_token(service.reads, token, service.now())):
        return None
    return grant.id, payers.account_of(service, grant.id), quotas.allowance(service, grant.id, BUDGET)


def _count(counts: FixedWindowRateLimiter, rate: RateLimitItem, *key: str) -> None:
    if not counts.hit(rate, *key):
        period = f"{rate.multiples} {rate.GRANULARITY.name}{'s' * (rate.multiples > 1)}"
        seconds = counts.get_window_stats(rate, *key).reset_time - time.time()
        raise TooOften(
            f"That is too often: the limit is {rate.amount:,} in {period}.", max(round(seconds), 0) + 1
        )


def spend(cost: int) -> None:
    """Returns when the request may go on to work of this cost, which is at most half of a budget."""
    if cost > 0 and (limiter := request.environ.get(_LIMITER)):
        limiter.spend(request.environ, min(cost, BUDGET // 2))


def count(rate: RateLimitItem, player_id: str | None) -> None:
    """For an operation that is a nuisance if repeated, whatever the load. Web processes share the count."""
    if limiter := request.environ.get(_LIMITER):
        limiter.count(rate, request.endpoint, player_id or address_of(request.environ))


def paced(items: Iterator[T]) -> Iterator[T]:
    """For a download, which outlasts its request. It spends for each item, and waits rather than fail."""
    environ = request.environ

    def steps() -> Iterator[T]:
        for item in items:
            yield item
            gevent.sleep(0)  # a download that never has to wait must still let other requests run
            with suppress(TooOften):
                if limiter := environ.get(_LIMITER):
                    limiter.spend(environ, 2)

    return steps()
