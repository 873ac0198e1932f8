"""A fast path for the commonest request, a GET of a game: one read of Redis, and no Flask.

Errors, unusual queries and archived games fall through to the Flask route.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from redis import RedisError

from tripleword.api.http.caller import token_of
from tripleword.api.http.replies import game_etag, render
from tripleword.api.http.slots import waiting_slot
from tripleword.api.schemas.base import MAX_WAIT
from tripleword.app import presence
from tripleword.app.push import watching
from tripleword.app.service import Service
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Grant
from tripleword.store.games import games
from tripleword.store.games.games import Head

_PATH = re.compile(r"/v1/games/([A-Za-z0-9]+)")
_QUERY = re.compile(r"(?:after=([0-9]{1,6})&wait=([0-9]{1,2}(?:\.[0-9]{1,6})?))?")
_CACHING = ("Cache-Control", "private, no-cache")


class _Snapshot(NamedTuple):
    head: Head
    state: bytes | str
    grant: Grant | None


class _Poll(NamedTuple):
    game_id: str
    after: int
    wait: float


def _quick_poll(environ: WSGIEnvironment) -> _Poll | None:
    """None if the request is not one for this path."""
    path = environ["REQUEST_METHOD"] == "GET" and _PATH.fullmatch(environ["PATH_INFO"])
    query = path and _QUERY.fullmatch("&".join(sorted(environ.get("QUERY_STRING", "").split("&"))))
    if path and query and (wait := float(query[2] or 0)) <= MAX_WAIT:
        return _Poll(path[1], int(query[1] or 0), wait)
    return None


class QuickPolls:
    def __init__(self, app: WSGIApplication, service: Service) -> None:
        self._app = app
        self._service = service

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if poll := _quick_poll(environ):
            with suppress(RedisError, Refusal):
                ends = self._service.now() + round(poll.wait * SECOND)
                look = partial(self._read, poll.game_id, token_of(environ), ends)
                if snapshot := self._wait(poll, look, environ) if poll.wait else look():
                    return _answer(snapshot, environ, start_response)
        return self._app(environ, start_response)

    def _read(self, game_id: str, token: str | None, ends: int) -> _Snapshot | None:
        """None if the game is not there for this caller to see."""
        keys = [games.key(game_id, "head"), games.key(game_id, "state")]
        if token is not None:
            keys.append(players.token_key(token))
        found = [value for value in self._service.reads.mget(keys) if value]
        if len(found) < len(keys):
            return None
        grant = players.live_grant(found[2], self._service.now()) if token else None
        if token and not grant:
            return None
        presence.note_poll(self._service, grant, ends)
        head, reader_id = Head.unpack(found[0]), grant.id if grant else None
        return _Snapshot(head, found[1], grant) if head.admits(reader_id) else None

    def _wait(
        self, poll: _Poll, look: Callable[[], _Snapshot | None], environ: WSGIEnvironment
    ) -> _Snapshot | None:
        def is_ready(snapshot: _Snapshot | None) -> bool:
            if snapshot and environ["QUERY_STRING"]:
                environ["QUERY_STRING"] = (
                    ""  # the wait begins, so a route that takes over does not wait again
                )
                watching.note(self._service, snapshot.grant, poll.game_id, poll.wait)
            return not snapshot or snapshot.head.version > poll.after

        with waiting_slot(self._service.settings, environ):
            return self._service.changes.wait_for(games.topic(poll.game_id), look, is_ready, poll.wait)


def _answer(snapshot: _Snapshot, environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    environ["tripleword.operation"] = "get_game"
    reader_id = snapshot.grant.id if snapshot.grant else None
    etag, held = game_etag(snapshot.head, reader_id), environ.get("HTTP_IF_NONE_MATCH", "")
    if held == "*" or etag in held:
        start_response("304 Not Modified", [("ETag", etag), _CACHING])
        return []
    body = render(games.unpack(snapshot.state), snapshot.grant)
    headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
    start_response("200 OK", [*headers, ("ETag", etag), _CACHING])
    return [body]
