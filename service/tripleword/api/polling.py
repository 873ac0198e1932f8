"""The commonest request, a plain GET of a game, answered with one read of Redis and without Flask.

Anything out of the ordinary is left to the route proper, so this decides nothing that the route does not.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import msgspec
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from tripleword.api.caller import bearer
from tripleword.api.limits import address_limit, is_exempt
from tripleword.api.presenting import present_game
from tripleword.api.replies import game_etag
from tripleword.play import saving
from tripleword.play.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.view import view_of
from tripleword.store import games, players
from tripleword.store.games import Head

_PATH = re.compile(r"/v1/games/([A-Za-z0-9]+)")


class QuickPolls:
    def __init__(self, app: WSGIApplication, service: Service) -> None:
        self._app = app
        self._service = service
        self._rendered = lru_cache(maxsize=2000)(self._render)
        # Counting in Redis would cost more than the poll. Past this count, polls go the usual way and are.
        self._counter = FixedWindowRateLimiter(MemoryStorage())
        self._allowance = parse(address_limit(service.settings)) if service.settings.limited else None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        plain = environ["REQUEST_METHOD"] == "GET" and not environ.get("QUERY_STRING")
        if plain and (match := _PATH.fullmatch(environ["PATH_INFO"])) and self._within_allowance(environ):
            with suppress(RedisError, Refusal):
                if (reply := self._answer(match[1], environ, start_response)) is not None:
                    return reply
        return self._app(environ, start_response)

    def _within_allowance(self, environ: WSGIEnvironment) -> bool:
        if not self._allowance or is_exempt(self._service.settings, environ):
            return True
        return self._service.settings.rate_limit == "on" and self._counter.hit(
            self._allowance, environ["REMOTE_ADDR"]
        )

    def _answer(
        self, game_id: str, environ: WSGIEnvironment, start_response: StartResponse
    ) -> list[bytes] | None:
        keys = [games.key(game_id, "head")]
        if authorization := environ.get("HTTP_AUTHORIZATION"):
            keys.append(players.token_key(bearer(authorization) or ""))
        found = [value for value in self._service.redis.mget(keys) if value]
        if len(found) < len(keys):
            return None
        head, reader_id = Head.unpack(found[0]), players.unpack(found[1]).id if authorization else None
        if not head.admits(reader_id):
            return None
        environ["tripleword.operation"] = "get_game"
        etag, held = game_etag(head, reader_id), environ.get("HTTP_IF_NONE_MATCH", "")
        if held == "*" or etag in held:
            start_response("304 Not Modified", [("ETag", etag), ("Cache-Control", "private, no-cache")])
            return []
        etag, body = self._rendered(game_id, head, reader_id)
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
        start_response("200 OK", [*headers, ("ETag", etag), ("Cache-Control", "private, no-cache")])
        return [body]

    def _render(self, game_id: str, head: Head, reader_id: str | None) -> tuple[str, bytes]:
        """`head` is here to key the cache. The game may be newer by now, and then so is the ETag."""
        game = saving.load(self._service, game_id)
        return game_etag(Head.of(game), reader_id), msgspec.json.encode(
            present_game(view_of(game, reader_id))
        )
