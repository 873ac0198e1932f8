"""Gives each remote request its turn with the pacer, before any other work is done for it."""

import hmac
import re
from collections import OrderedDict
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from redis import RedisError

from tripleword.api.http.caller import bearer
from tripleword.api.http.limits import address_of, is_exempt
from tripleword.api.http.pacing import TURN, Pacer, Turn
from tripleword.api.http.polling import quick_poll
from tripleword.api.http.problems import problem
from tripleword.app import payers
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players

_UNPACED = ("/v1/health", "/v1/health/live")
_GAME_ACTION = re.compile(r"/v1/games/[^/]+/(moves|exchanges|passes|challenges|resignations)")
_TOKENS_KEPT = 25_000


class Admission:
    def __init__(self, app: WSGIApplication, service: Service) -> None:
        self._app = app
        self._service = service
        self._pacer = Pacer()
        # By a token's digest. This only says who pays: every request's token is still checked.
        self._accounts: OrderedDict[str, str] = OrderedDict()

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if is_exempt(self._service.settings, environ) or environ["PATH_INFO"] in _UNPACED:
            return self._app(environ, start_response)
        token = bearer(environ.get("HTTP_AUTHORIZATION", ""))
        if token and hmac.compare_digest(token.encode(), self._service.settings.operator_token.encode()):
            return self._app(environ, start_response)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            if token and status.startswith("401"):  # a revoked token must not spend its account's share
                self._accounts.pop(players.token_digest(token), None)
            return start_response(status, headers, exc_info)

        key = (token and self._account_of(token)) or address_of(environ)
        environ[TURN] = turn = Turn(self._pacer, key, pausable=not _is_play(environ))
        try:
            turn.take()
            return self._app(environ, start)
        except Refusal as refusal:
            return problem(refusal.code, refusal.detail)(environ, start_response)
        finally:
            turn.end()

    def _account_of(self, token: str) -> str | None:
        """None for a bad token, or without Redis. The route reports those."""
        service, digest = self._service, players.token_digest(token)
        if digest not in self._accounts:
            with suppress(RedisError):
                if grant := players.by_token(service.reads, token, service.now()):
                    self._accounts[digest] = payers.account_of(service, grant.id)
            if len(self._accounts) > _TOKENS_KEPT:
                self._accounts.popitem(last=False)
        return self._accounts.get(digest)


def _is_play(environ: WSGIEnvironment) -> bool:
    """Whether it is one of the requests that a game cannot go on without."""
    if environ["REQUEST_METHOD"] == "POST":
        return bool(_GAME_ACTION.fullmatch(environ["PATH_INFO"]))
    return quick_poll(environ) is not None
