"""Replies that carry a game."""

from collections.abc import Callable, Sequence
from typing import Any

import gevent
import msgspec
from flask import Response, request
from msgspec.structs import replace

from tripleword.api.http import limiter
from tripleword.api.http.caller import caller, grant, reader, service
from tripleword.app.games import reading
from tripleword.presenters.games import present_game, present_summary
from tripleword.rules.game import Game, Status
from tripleword.rules.view import view_of
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.core.cached_reads import Recent
from tripleword.store.core.paging import Page, T, paginate_from
from tripleword.store.games.games import Head

GAMES_FOR_A_UNIT = 4  # of cost

_ITEMS_AT_ONCE = 21  # just over the usual page
_rendered = Recent[tuple[int, str | None], tuple[Game, bytes]](1024)


def json_reply(content: Any, status: int = 200, location: str | None = None) -> Response:
    """For what is already in the shape of its schema."""
    headers = {"Location": location} if location else None
    return Response(msgspec.json.encode(content), status, headers, content_type="application/json")


def page_reply(
    page: Page[T], present: Callable[[T], object] = lambda item: item, **extra: object
) -> Response:
    limiter.spend(len(page.items) // 50)
    items = []
    for number, item in enumerate(page.items, 1):
        items.append(present(item))
        if number % _ITEMS_AT_ONCE == 0:
            gevent.sleep(0)  # so that a long page does not hold up other requests
    return json_reply({"items": items, "next": page.next} | extra)


def games_reply(page: Page[Game], view: str, **extra: object) -> Response:
    """The games as the caller sees them. `view` is that of a `ViewQuery`."""
    limiter.spend(len(page.items) // GAMES_FOR_A_UNIT)
    held, reader_id = grant(), reading.id_of(reader())
    if view == "summary":
        return page_reply(page, lambda game: present_summary(view_of(game, reader_id)), **extra)
    return page_reply(page, lambda game: msgspec.Raw(render(game, held)), **extra)


def for_token(game: Game, held: Grant | None) -> Game:
    """A token that may only read is shown no invitation's code, with which its holder could take the seat."""
    if game.status is Status.WAITING and held and held.scope is Scope.READ:
        return replace(game, seats=tuple(replace(seat, invite=None) for seat in game.seats))
    return game


def render(game: Game, held: Grant | None) -> bytes:
    """The reply to a move is also the reply to its player's next poll, so the latest are kept."""
    game, reader_id = for_token(game, held), held.id if held else None
    key = (id(game), reader_id)  # hashing a game would be slow. Its entry keeps it alive, and so its id too.
    if not (found := _rendered.get(key)):
        found = _rendered.put(key, (game, msgspec.json.encode(present_game(view_of(game, reader_id)))))
    return found[1]


def short_page(items: Sequence[T], query: dict[str, int]) -> Page[T]:
    """The part of a whole list that a `ShortListQuery` asks for."""
    return paginate_from(query["cursor"], items[query["cursor"] :], query.get("limit", len(items)))


def game_etag(head: Head, reader_id: str | None) -> str:
    return f'"{head.version}.{head.updated_at:x}.{head.revision}.{reader_id or ""}"'


def game_reply(game: Game, status: int = 200) -> Response:
    """The game as the caller now sees it."""
    reader_id = reading.id_of(reader())
    headers = {"ETag": game_etag(Head.of(game), reader_id)}
    if request.method == "POST" and game.id not in request.path:  # it made or found this game
        headers["Location"] = f"/v1/games/{game.id}"
    return Response(render(game, grant()), status, headers, content_type="application/json")


def recall_game(outcome: str) -> Response:
    """The reply to a request that `saving.save` kept a receipt for."""
    game_id, version = outcome.split()
    latest = reading.game_for(service(), caller(), game_id)
    return game_reply(reading.game_at(service(), latest, int(version)), 201)
