"""How fast a caller may ask, and how many of its requests may wait."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any, TypeVar

import gevent
from flask import Flask, Response, request
from limits import RateLimitItem, parse, parse_many
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from tripleword.api.http.caller import bearer, service
from tripleword.api.http.pacing import TURN, Turn
from tripleword.api.http.problems import problem
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players
from tripleword.store.accounts.rate_counts import BlockCounts

T = TypeVar("T")

PER_TOKEN = "3000/minute"
PER_ADDRESS = "9000/minute"
SIGN_UPS_PER_ADDRESS = "120/hour"
MAX_WAITING_PER_TOKEN = 250
MAX_WAITING_PER_ADDRESS = 1000

_UNCOUNTED = ("get_health", "get_liveness")
_waiting: Counter[str] = Counter()


def is_exempt(settings: Settings, environ: dict[str, Any]) -> bool:
    """With the default limits, a program on this machine has none. Behind a proxy, none can be told apart."""
    forwarded = (
        "HTTP_X_FORWARDED_FOR" in environ or "HTTP_FORWARDED" in environ or "HTTP_X_REAL_IP" in environ
    )
    local = environ.get("REMOTE_ADDR") in ("127.0.0.1", "::1") and not forwarded and not settings.proxies
    return not settings.limited or (local and settings.rate_limit == "on")


def address_limit(settings: Settings) -> str:
    return PER_ADDRESS if settings.rate_limit == "on" else settings.rate_limit


def limit_rates(app: Flask, backend: Service) -> None:
    settings = backend.settings
    if not settings.limited:
        return
    limiter = FixedWindowRateLimiter(BlockCounts(backend.redis))
    per_token = PER_TOKEN if settings.rate_limit == "on" else settings.rate_limit
    usual = [
        *((limit, address_of, "address") for limit in parse_many(address_limit(settings))),
        *((limit, _caller_of, "token") for limit in parse_many(per_token)),
    ]
    sign_up = [*usual, (parse(SIGN_UPS_PER_ADDRESS), address_of, "sign-ups")]

    @app.before_request
    def count_request() -> Response | None:
        environ = request.environ
        path, operation = environ["PATH_INFO"], environ["tripleword.operation"]
        if is_exempt(settings, environ) or not path.startswith("/v1/") or operation in _UNCOUNTED:
            return None
        with suppress(RedisError):  # a full Redis cannot count, but can still be read
            for limit, key_of, scope in sign_up if operation == "create_player" else usual:
                if not limiter.hit(limit, key := key_of(environ), scope):
                    return _too_fast(limit, limiter.get_window_stats(limit, key, scope).reset_time)
        return None


def paced(items: Iterator[T]) -> Iterator[T]:
    """For a download, which outlasts its request. Each item is fetched and used in a turn of its own."""
    turn: Turn | None = request.environ.get(TURN)

    def steps() -> Iterator[T]:
        while True:
            gevent.sleep(0)  # a download that never has to wait must still let other requests run
            with turn.another() if turn else nullcontext():
                try:
                    yield next(items)
                except StopIteration:
                    return

    return steps()


def waiting(seconds: float) -> AbstractContextManager[None]:
    return waiting_slot(service().settings, request.environ) if seconds else nullcontext()


@contextmanager
def waiting_slot(settings: Settings, environ: dict[str, Any]) -> Iterator[None]:
    """Counts a long poll or a stream against its caller, in this process, and gives up its turn meanwhile."""
    limits = {}
    if not is_exempt(settings, environ):
        limits = {_caller_of(environ): MAX_WAITING_PER_TOKEN, address_of(environ): MAX_WAITING_PER_ADDRESS}
    if any(_waiting[key] >= limit for key, limit in limits.items()):
        raise Refusal(
            ApiCode.RATE_LIMITED,
            "Too many of your requests are waiting. GET /v1/me/games serves all your games.",
        )
    _waiting.update(limits.keys())
    try:
        with environ[TURN].given_up() if TURN in environ else nullcontext():
            yield
    finally:
        _waiting.subtract(limits.keys())
        for key in limits:
            if not _waiting[key]:
                del _waiting[key]


def address_of(environ: dict[str, Any]) -> str:
    return environ.get("REMOTE_ADDR") or "unknown"


def _caller_of(environ: dict[str, Any]) -> str:
    given = bearer(environ.get("HTTP_AUTHORIZATION", ""))
    return players.token_digest(given)[:24] if given else address_of(environ)


def _too_fast(limit: RateLimitItem, reset_at: float) -> Response:
    response = problem(ApiCode.RATE_LIMITED, f"Too many requests: the limit is {limit}.")
    response.headers["Retry-After"] = str(max(round(reset_at - time.time()), 0) + 1)
    return response
