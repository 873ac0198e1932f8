"""The replies that the routes of tournaments share."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from flask import Response

from tripleword.api.http import limiter
from tripleword.api.http.caller import grant, reader, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply, page_reply
from tripleword.api.schemas.tournaments import TournamentSchema
from tripleword.app import visibility
from tripleword.app.tournaments import entering, reading
from tripleword.presenters.tournaments import present_standings, present_tournament
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import paginate_from
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.tournament import Tournament

_ENTRANTS_FOR_A_UNIT = 30  # of cost, as a change reads and writes them all


def present_to_caller(tournament: Tournament) -> dict[str, Any]:
    """The entry code is shown only to a full token, as it would still work once a limited one was revoked."""
    held = grant()
    return present_tournament(tournament, held.id if held and held.scope is Scope.FULL else None)


def tournament_reply(tournament_id: str, status: int = 200) -> Response:
    """Whoever calls this has checked that the reader may see it."""
    tournament, table = reading.with_table(service(), tournament_id)
    content = present_to_caller(tournament) | {"standings": present_standings(table)}
    return json_reply(content, status, f"/v1/tournaments/{tournament_id}" if status == 201 else None)


def visible_reply(tournament_id: str, status: int = 200) -> Response:
    visibility.tournament_for(service(), reader(), tournament_id)
    return tournament_reply(tournament_id, status)


def tournament_view(
    blueprint: Resource, route: str, **options: Any
) -> Callable[[Callable[..., Response]], object]:
    """Mounts a function that shows something of a tournament, to whoever may see that."""

    def mount(show: Callable[..., Response]) -> object:
        @blueprint.operation(route, Access.ANYONE, **options)
        @wraps(show)
        def look(tournament_id: str, **arguments: Any) -> Response:
            visibility.tournament_for(service(), reader(), tournament_id)
            return show(tournament_id, **arguments)

        return look

    return mount


def tournament_action(
    blueprint: Resource, route: str, status: int = 200, **options: Any
) -> Callable[[Callable[..., None]], object]:
    """Mounts a function by which a player changes a tournament. The reply is the tournament as it then is."""
    recall = partial(visible_reply, status=status)

    def mount(change: Callable[..., None]) -> object:
        @blueprint.operation(
            route, Access.PLAYER, reply=TournamentSchema, status=status, recall=recall, **options
        )
        @wraps(change)
        def act(tournament_id: str, **arguments: Any) -> Response:
            tournament = tournaments.load(service().redis, tournament_id)
            if not (tournament and entering.has_code(tournament, _code_in(arguments.get("body")))):
                tournament = visibility.tournament_for(service(), reader(), tournament_id)
            limiter.spend(tournament.entrant_count // _ENTRANTS_FOR_A_UNIT)
            change(tournament_id, **arguments)
            return tournament_reply(tournament_id, status)

        return act

    return mount


def _code_in(body: object) -> str | None:
    """An entry's, which lets its sender see a private tournament."""
    return body.get("code") if isinstance(body, dict) else None


def window(query: dict[str, Any]) -> slice:
    """A page, and one item more to tell whether there is another."""
    start = query["cursor"] or 0
    return slice(start, start + query["limit"] + 1)


def offset_page(following: list[Any], query: dict[str, Any]) -> Response:
    return page_reply(paginate_from(window(query).start, following, query["limit"]))
