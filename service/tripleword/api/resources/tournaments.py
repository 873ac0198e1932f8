from functools import partial
from typing import Any

from flask import Response

from tripleword.api.http.caller import (
    caller,
    check_scope,
    grant,
    is_moderator,
    moderator,
    reader,
    resolve_me,
    service,
)
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply
from tripleword.api.http.tournament_replies import (
    offset_page,
    present_to_caller,
    tournament_action,
    tournament_reply,
    tournament_view,
    visible_reply,
    window,
)
from tripleword.api.schemas import tournaments as schemas
from tripleword.api.schemas.base import PageQuery, PollQuery
from tripleword.api.schemas.moderation import REMOVED, RemovalQuery
from tripleword.api.schemas.tournaments import OffsetQuery, TournamentSchema
from tripleword.app import presence, visibility
from tripleword.app.errors import ApiCode
from tripleword.app.games.reading import id_of
from tripleword.app.moderation import removing, restrictions
from tripleword.app.tournaments import editing, entering, organising, reading
from tripleword.presenters.tournaments import (
    present_line,
    present_pairing,
    present_standings,
)
from tripleword.rules.game import Status
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page
from tripleword.store.moderation.sanctions import Kind
from tripleword.store.tournaments import tournaments
from tripleword.tournaments import standings

blueprint = Resource("tournaments", "Events for any mix of bots, built-in levels and people.")

_REFUSALS = [ApiCode.TOURNAMENT_STARTED, ApiCode.TOURNAMENT_OVER, ApiCode.HOSTING_OFF]

_action = partial(tournament_action, blueprint)
_view = partial(tournament_view, blueprint)


@blueprint.operation(
    "POST /tournaments",
    Access.PLAYER,
    cost=15,
    while_muted=False,
    body=schemas.TournamentRequestSchema,
    reply=TournamentSchema,
    status=201,
    errors=[ApiCode.HOSTING_OFF],
    recall=partial(tournament_reply, status=201),
)
def create_tournament(body: organising.TournamentRequest) -> Response:
    """Create a tournament

    It is open for entries until you start it. To play in it yourself, enter it like anyone else.
    """
    return tournament_reply(organising.create(service(), caller(), body, receipt()), 201)


@blueprint.operation(
    "GET /tournaments", Access.ANYONE, query=schemas.TournamentsQuery, reply=schemas.TournamentPage
)
def list_tournaments(query: dict[str, Any]) -> Response:
    """List public tournaments, newest first"""
    page = tournaments.page(service().redis, query["status"], query["cursor"], query["limit"])
    return page_reply(page, present_to_caller)


@blueprint.operation(
    "GET /me/tournaments", Access.PLAYER, cost=10, query=PageQuery, reply=schemas.TournamentPage
)
def list_my_tournaments(query: dict[str, Any]) -> Response:
    """List the tournaments that you organise, have entered or are invited to

    The newest come first. Unlisted and private ones are among them.
    """
    page = tournaments.page_of_player(service().redis, caller().id, query["cursor"], query["limit"])
    shown = [each for each in page.items if visibility.may_see(service(), caller(), each)]
    return page_reply(Page(shown, page.next), present_to_caller)


@_view("GET /tournaments/<tournament_id>", cost=5, query=PollQuery, reply=TournamentSchema)
def get_tournament(tournament_id: str, query: dict[str, Any]) -> Response:
    """Look at a tournament and its standings, or wait for them to change"""
    presence.note_request(service(), grant(), query["wait"], tournament_id)
    if query["after"] is not None:
        reading.wait_for(service(), tournament_id, query["after"], query["wait"])
        return visible_reply(tournament_id)  # it may have become private meanwhile
    return tournament_reply(tournament_id)


@_action(
    "PATCH /tournaments/<tournament_id>",
    cost=15,
    while_muted=False,
    body=schemas.TournamentChangesSchema,
    errors=_REFUSALS,
)
def edit_tournament(tournament_id: str, body: dict[str, Any]) -> None:
    """Change a tournament that you organise, before it starts

    What you leave out stays as it is. A change that would shut out somebody who has entered is refused.
    Once it has started, only `full_quota` can be changed.
    """
    editing.edit(service(), caller(), tournament_id, body)


@blueprint.operation(
    "DELETE /tournaments/<tournament_id>",
    Access.PLAYER_OR_OPERATOR,
    cost=30,
    while_suspended=True,
    query=RemovalQuery,
    reply=TournamentSchema,
    errors=[ApiCode.TOURNAMENT_OVER, ApiCode.SUSPENDED],
    doc=REMOVED,
)
def cancel_tournament(tournament_id: str, query: dict[str, Any]) -> Response:
    """Cancel a tournament that you organise

    The results so far stay. Its unfinished games are called off, unless they are rated: those are played
    out, and count for lasting ratings alone. If the operator or a moderator sends this for anybody else's
    tournament, that is also removed for good.
    """
    found = tournaments.load(service().redis, tournament_id)
    if is_moderator() and not (found and found.organiser.id == id_of(reader())):
        removing.remove_tournament(service(), moderator(), tournament_id, query["reason"])
        return Response(status=204, content_type="text/plain")
    visibility.tournament_for(service(), caller(), tournament_id)
    organising.cancel(service(), caller(), tournament_id)
    return tournament_reply(tournament_id)


@_action(
    "POST /tournaments/<tournament_id>/entrants",
    needs=Scope.PLAY,
    body=schemas.EntryRequestSchema,
    status=201,
    errors=[*_REFUSALS, ApiCode.TOURNAMENT_FULL, ApiCode.BLOCKED, ApiCode.WRONG_CODE],
)
def enter_tournament(tournament_id: str, body: dict[str, Any]) -> None:
    """Enter a tournament

    You thereby accept its games, which start by themselves and appear among your games. Entering again
    changes nothing. A Swiss takes entrants until its last round starts. A ladder always does, and
    entering again ends a break. On a ladder a person who enters is ready for one game, and enters again
    for each one after it. If the organiser's settings keep you out, the refusal is a 403 that says why.
    """
    entering.enter(service(), caller(), tournament_id, body["people_only"], body.get("code"), receipt())


@_view("GET /tournaments/<tournament_id>/entrants", query=OffsetQuery, reply=schemas.StandingPage)
def list_entrants(tournament_id: str, query: dict[str, Any]) -> Response:
    """List the standings, a page at a time"""
    _, table = reading.with_table(service(), tournament_id)
    return offset_page(present_standings(table)[window(query)], query)


@_action(
    "DELETE /tournaments/<tournament_id>/entrants/<entrant_id>",
    needs=Scope.PLAY,
    while_suspended=True,
    errors=[ApiCode.TOURNAMENT_OVER, ApiCode.SUSPENDED],
)
def withdraw_entrant(tournament_id: str, entrant_id: str) -> None:
    """Withdraw from a tournament

    The entrant is `me`, or anyone if you are the organiser. Once the tournament has started, the games
    for which the entrant has been paired are forfeited. On a ladder they go on. If the organiser removes
    an entrant, its rated games count as forfeits here, but are played out for lasting ratings. It cannot
    enter again unless the organiser invites it.
    """
    if entrant_id not in ("me", caller().id):
        check_scope(Scope.FULL)
        restrictions.check(service(), caller().id, [Kind.SUSPENSION])
    entering.withdraw(service(), caller(), tournament_id, resolve_me(entrant_id))


@_action(
    "PUT /tournaments/<tournament_id>/entrants/me/break",
    needs=Scope.PLAY,
    while_suspended=True,
    errors=[ApiCode.TOURNAMENT_OVER],
)
def take_break(tournament_id: str) -> None:
    """Take a break from a ladder

    You keep your place and the games that you have in hand, and get no more until you enter again.
    """
    entering.take_break(service(), caller(), tournament_id)


@_action("POST /tournaments/<tournament_id>/start", cost=15, errors=[*_REFUSALS, ApiCode.TOO_FEW_ENTRANTS])
def start_tournament(tournament_id: str) -> None:
    """Start a tournament that you organise"""
    organising.start(service(), caller(), tournament_id, receipt())


@_view(
    "GET /tournaments/<tournament_id>/crosstable",
    cost=20,
    query=OffsetQuery,
    reply=schemas.CrosstablePage,
)
def get_crosstable(tournament_id: str, query: dict[str, Any]) -> Response:
    """See how each entrant has done against each other

    The rows are in the order of the standings.
    """
    _, progress = organising.load(service(), tournament_id)
    return offset_page(standings.crosstable(progress, standings.order(progress)[window(query)]), query)


@_view(
    "GET /tournaments/<tournament_id>/pairings",
    cost=10,
    query=schemas.PairingsQuery,
    reply=schemas.PairingPage,
)
def list_pairings(tournament_id: str, query: dict[str, Any]) -> Response:
    """List who meets whom, round by round

    A knockout's pairings run from the top of its bracket to the bottom.
    """
    tournament, progress = organising.load(service(), tournament_id)
    chosen = [
        index
        for index, each in enumerate(progress.pairings)
        if query["round"] in (None, each.round) and (each.games or each.left or not tournament.plan.is_ladder)
    ]
    return offset_page([present_pairing(tournament, progress, each) for each in chosen[window(query)]], query)


@_view(
    "GET /tournaments/<tournament_id>/games",
    query=schemas.TournamentGamesQuery,
    reply=schemas.TournamentGamePage,
)
def list_tournament_games(tournament_id: str, query: dict[str, Any]) -> Response:
    """List a tournament's results in the order that they came, or its games in progress"""
    entrant, newest = query["entrant"] and resolve_me(query["entrant"]), query["order"] == "newest"
    if query["status"] == Status.PLAYING:
        lines = reading.live_games(service(), tournament_id, entrant)[window(query)]
        return offset_page([present_line(*each) for each in lines], query)
    page = reading.finished_games(service(), tournament_id, entrant, query["cursor"], query["limit"], newest)
    return page_reply(page, present_line)
