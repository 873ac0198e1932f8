from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import Any

import msgspec
from flask import Response, request
from redis import RedisError

from tripleword.api.http.caller import act_by, caller, grant, reader, service, token_digest
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply
from tripleword.api.http.slots import waiting_slot
from tripleword.api.schemas.events import EventPage, EventsQuery, HistoryQuery, StreamTicketSchema
from tripleword.app import presence
from tripleword.app.games import chat, reading
from tripleword.app.push import watching
from tripleword.app.service import Service
from tripleword.app.sign_in import streams
from tripleword.presenters.chat import present_message
from tripleword.presenters.games import present_event
from tripleword.rules import events as ev
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Grant
from tripleword.store.core.paging import paginate

blueprint = Resource("events", "What has happened in a game.")

_STREAM = "text/event-stream"
_KEEP_ALIVE = 15
_CONFIRM = 1
_LOOKING_FOR = 60 * SECOND


@blueprint.operation(
    "GET /games/<game_id>/events",
    Access.ANYONE,
    cost=2,
    query=EventsQuery,
    reply=EventPage,
    errors=[Code.NOT_YOUR_SEAT],
    gives={_STREAM: 'id: 4\ndata: {"version":4,"type":"pass","at":"2027-01-09T19:30:00.000Z","seat":1}\n\n'},
    doc={
        "responses": {"204": {"description": "To a stream: the game is over and you have had every event."}}
    },
)
def list_events(game_id: str, query: dict[str, Any]) -> Response:
    """List a game's events, wait for more, or stream them

    With `Accept: text/event-stream`, these are server-sent events. Each has its version as its id, and
    the stream resumes from `Last-Event-ID`. The event that ends a game always comes with the one before.
    With `messages_after`, a stream also has events named `chat`, and lasts until the chat closes.
    `EventSource` sends no token, so give it a `ticket`.
    """
    after, heard = query["cursor"] or query["after"], query.get("messages_after")
    if request.accept_mimetypes.best_match(["application/json", _STREAM]) == _STREAM:
        if "ticket" in query:
            act_by(streams.token_digest_of(service(), query["ticket"], game_id))
        game = reading.game_for(service(), reader(), game_id)
        if heard is not None:
            chat.game_of(service(), caller(), game_id)
        return _stream(game, _last_event_id() or after or 0, heard, None if query["background"] else grant())
    if "ticket" in query:
        raise invalid(f"A ticket opens only a stream. Send Accept: {_STREAM}, or else a token.")
    if not query["background"]:
        watching.note(service(), grant(), game_id, query["wait"])
    if heard is None:
        game = reading.wait_for_game(service(), reader(), game_id, after, query["wait"])
    else:
        game = chat.game_of(service(), caller(), game_id)
        game = chat.wait_for_news(service(), caller(), game, heard, after or 0, query["wait"])
    events = reading.log_of(service(), reader(), game, after or 0).events
    if heard is None:
        return _page(game, events, query["limit"])
    said = chat.read(service(), caller(), game, heard)
    messages = list(map(present_message, said.messages))
    return _page(game, events, query["limit"], messages=messages, last_message=said.last)


@blueprint.operation("GET /games/<game_id>/stream-ticket", Access.PLAYER, cost=2, reply=StreamTicketSchema)
def get_stream_ticket(game_id: str) -> dict[str, object]:
    """Get a ticket with which `EventSource` can stream a game's events as you

    It opens that stream and nothing else, for an hour, and stops working with your token.
    """
    game = reading.game_for(service(), caller(), game_id)
    ticket, expires_at = streams.issue_ticket(service(), token_digest() or "", game.id)
    return {"ticket": ticket, "expires_at": expires_at}


def _page(game: Game, events: list[ev.Event], limit: int, **extra: object) -> Response:
    if len(events) > limit and isinstance(events[limit], ev.Ended):
        limit += 1
    page = paginate(events, limit, lambda last: last.version)
    return page_reply(page, present_event, version=game.version, **extra)


def _last_event_id() -> int:
    given = request.headers.get("Last-Event-ID") or "0"
    if not (given.isascii() and given.isdigit() and len(given) < 10):
        raise invalid("Last-Event-ID must be the id of an event.")
    return int(given)


def _stream(game: Game, after: int, heard: int | None, watcher: Grant | None) -> Response:
    if after >= game.version and _is_finished(service(), game, heard):
        watching.note(service(), watcher, game.id, _KEEP_ALIVE)  # it has shown the end
        return Response(status=204)  # this tells an EventSource not to reconnect
    held = ExitStack()
    held.enter_context(waiting_slot(service().settings, request.environ))
    response = Response(
        _chunks(service(), reader(), token_digest(), game, after, heard, watcher), content_type=_STREAM
    )
    response.headers.update({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    response.call_on_close(held.close)
    return response


def _is_finished(backend: Service, game: Game, heard: int | None) -> bool:
    return game.status is Status.OVER if heard is None else not chat.is_open(game, backend.now())


def _chunks(
    backend: Service,
    player: Player | None,
    digest: str | None,
    game: Game,
    after: int,
    heard: int | None,
    watcher: Grant | None,
) -> Iterator[bytes]:
    noted, opened = False, backend.now()
    yield b"retry: 1000\n\n"
    with suppress(RedisError, Refusal):  # the client reconnects, and is told then
        while True:
            held = players.by_digest(backend.reads, digest or "", backend.now()) if player else None
            if player and not held:
                return
            presence.note_poll(backend, held, backend.now() + _KEEP_ALIVE * SECOND)
            finished = _is_finished(backend, game, heard)
            events = reading.log_of(backend, player, game, after).events
            lines = [
                b"id: %d\ndata: %s\n\n" % (e.version, msgspec.json.encode(present_event(e))) for e in events
            ]
            if player and heard is not None:
                said = chat.read(backend, player, game, heard)
                encoded = (msgspec.json.encode(present_message(each)) for each in said.messages)
                lines += [b"event: chat\ndata: %s\n\n" % each for each in encoded]
                heard = said.last
            yield b"".join(lines) or b": nothing new\n\n"
            if finished or backend.changes.closed:
                return
            # Writes to a connection that has died succeed for many minutes. Only a live client reconnects.
            if noted and backend.now() > opened + _LOOKING_FOR:
                return
            after = max(after, game.version)
            # The first write to a page that has closed succeeds, so only a second shows that it got the news.
            if lines and noted:
                wait = _CONFIRM
            else:
                wait, noted = _KEEP_ALIVE, watching.note(backend, watcher, game.id, _KEEP_ALIVE)
            if player and heard is not None:
                game = chat.wait_for_news(backend, player, game, heard, after, wait)
            else:
                game = reading.wait_for_game(backend, player, game.id, after, wait)


def _mount_history(name: str, kind: type) -> None:
    def history(game_id: str, query: dict[str, Any]) -> Response:
        game = reading.game_for(service(), reader(), game_id)
        events = reading.log_of(service(), reader(), game, query["cursor"] or 0).events
        return _page(game, [event for event in events if isinstance(event, kind)], query["limit"])

    history.__name__, history.__doc__ = f"list_{name}", f"List a game's {name}"
    blueprint.operation(f"GET /games/<game_id>/{name}", Access.ANYONE, query=HistoryQuery, reply=EventPage)(
        history
    )


_mount_history("moves", ev.Moved)
_mount_history("exchanges", ev.Exchanged)
_mount_history("passes", ev.Passed)
_mount_history("challenges", ev.Challenged)
_mount_history("resignations", ev.Resigned)
