from functools import partial
from typing import Any

from flask import Response

from tripleword.api.http.caller import moderator, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply, page_reply, short_page
from tripleword.api.schemas import moderation as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.app.errors import ApiCode
from tripleword.app.moderation import acts, appointing, rewording, sanctioning, showing, undoing, voiding
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store.core.paging import Page
from tripleword.store.moderation import log
from tripleword.store.moderation.log import Act
from tripleword.store.moderation.sanctions import Kind

blueprint = Resource("moderation", "What moderators and the operator can do to keep order.")

_operation = partial(blueprint.operation, access=Access.MODERATOR)


def _reply(act: Act, status: int = 200) -> Response:
    return json_reply(showing.acts(service(), moderator(), [act])[0], status)


def _recall(act_id: str, status: int) -> Response:
    return _reply(acts.find(service(), moderator(), act_id), status)


def _impose(player_id: str, kind: Kind, body: dict[str, Any]) -> Response:
    return _reply(
        sanctioning.impose(service(), moderator(), player_id, kind, body["reason"], body.get("until"))
    )


@_operation("GET /moderators", query=ShortListQuery, reply=schemas.ModeratorPage)
def list_moderators(query: dict[str, int]) -> Page[Player]:
    """List the moderators"""
    return short_page(appointing.everybody(service()), query)


@blueprint.operation("PUT /moderators/<player_id>", Access.OPERATOR, status=204)
def add_moderator(player_id: str) -> None:
    """Name a player as a moderator

    They moderate with any full token of theirs. A managed player cannot be one.
    """
    appointing.set_moderator(service(), player_id, True)


@blueprint.operation("DELETE /moderators/<player_id>", Access.OPERATOR, status=204)
def remove_moderator(player_id: str) -> None:
    """Dismiss a moderator"""
    appointing.set_moderator(service(), player_id, False)


@_operation("GET /players/<player_id>/sanctions", reply=schemas.SanctionsSchema)
def get_sanctions(player_id: str) -> dict[str, Any]:
    """See whether a player is suspended or muted, and which app manages them"""
    return showing.player(service(), player_id)


@_operation(
    "PUT /players/<player_id>/suspension", body=schemas.SanctionRequestSchema, reply=schemas.ActSchema
)
def suspend_player(player_id: str, body: dict[str, Any]) -> Response:
    """Suspend a player, and any players that they manage

    They can finish the games under way, and get 403 `suspended` for anything new. They leave the games that
    have not started, and forfeit the tournament games that fall due meanwhile. The reply is the log's entry.
    """
    return _impose(player_id, Kind.SUSPENSION, body)


@_operation("DELETE /players/<player_id>/suspension", status=204)
def lift_suspension(player_id: str) -> None:
    """Lift a suspension"""
    sanctioning.lift(service(), moderator(), player_id, Kind.SUSPENSION)


@_operation("PUT /players/<player_id>/mute", body=schemas.SanctionRequestSchema, reply=schemas.ActSchema)
def mute_player(player_id: str, body: dict[str, Any]) -> Response:
    """Mute a player, and any players that they manage

    They can play, but get 403 `muted` for chat, a new name or player, an import, and what an organiser writes
    or sends to others. A note on a move is dropped. The reply is the log's entry.
    """
    return _impose(player_id, Kind.MUTE, body)


@_operation("DELETE /players/<player_id>/mute", status=204)
def lift_mute(player_id: str) -> None:
    """Lift a mute"""
    sanctioning.lift(service(), moderator(), player_id, Kind.MUTE)


@_operation("PUT /players/<player_id>/name", cost=10, body=schemas.NameRequestSchema, reply=schemas.ActSchema)
def replace_name(player_id: str, body: dict[str, Any]) -> Response:
    """Replace a player's name everywhere

    Their profile changes at once, and a worker sees to their games, messages and tournaments. They cannot
    take the old name again.
    """
    return _reply(rewording.replace_name(service(), moderator(), player_id, body["name"], body["reason"]))


@_operation("PUT /games/<game_id>/title", cost=20, body=schemas.TitleRequestSchema, reply=schemas.ActSchema)
def replace_game_title(game_id: str, body: dict[str, Any]) -> Response:
    """Replace an imported game's title"""
    return _reply(
        rewording.replace_game_title(service(), moderator(), game_id, body["title"], body["reason"])
    )


@_operation(
    "PUT /tournaments/<tournament_id>/title",
    cost=30,
    body=schemas.TitleRequestSchema,
    reply=schemas.ActSchema,
)
def replace_tournament_title(tournament_id: str, body: dict[str, Any]) -> Response:
    """Replace a tournament's `name`

    Its organiser cannot change it again.
    """
    title, reason = body["title"], body["reason"]
    return _reply(rewording.replace_tournament_title(service(), moderator(), tournament_id, title, reason))


@_operation(
    "POST /players/<player_id>/voidings",
    body=schemas.VoidRequestSchema,
    reply=schemas.ActSchema,
    status=202,
    recall=partial(_recall, status=202),
)
def void_games(player_id: str, body: dict[str, Any]) -> Response:
    """Void a player's rated games

    Each is taken out of the rating and the record of everybody who played in it. A worker does that, and the
    log's entry says when it has `finished`. Games against you are left for another moderator to void.
    The player may have been deleted.
    """
    since = body.get("since", 0)
    return _reply(
        voiding.void_games(service(), moderator(), player_id, body["reason"], since, receipt()), 202
    )


@_operation("GET /moderation-log", cost=20, query=schemas.LogQuery, reply=schemas.ActPage)
def list_acts(query: dict[str, Any]) -> Response:
    """List what moderators and the operator have done, newest first

    A moderator is not shown what was done about a report on any moderator, so a page may be short.
    """
    if "player" in query and "moderator" in query:
        raise invalid("Give player or moderator, not both.")
    listing = log.about(query["player"]) if "player" in query else log.EVERYTHING
    listing = log.made_by(query["moderator"]) if "moderator" in query else listing
    page = log.page(service().redis, listing, query["cursor"], query["limit"])
    by = moderator()
    shown = [act for act in page.items if acts.may_see(service(), by, act)]
    return page_reply(Page(showing.acts(service(), by, shown), page.next))


@_operation("GET /moderation-log/<act_id>", reply=schemas.ActSchema)
def get_act(act_id: str) -> Response:
    """Look at an entry of the log"""
    return _reply(acts.find(service(), moderator(), act_id))


@_operation(
    "POST /moderation-log/<act_id>/undo",
    body=schemas.NoteSchema,
    reply=schemas.ActSchema,
    status=201,
    errors=[ApiCode.CANNOT_UNDO],
    recall=partial(_recall, status=201),
)
def undo_act(act_id: str, body: dict[str, Any]) -> Response:
    """Undo an entry of the log

    Anything but a removal can be undone, unless it has been changed again since. The reply is the new entry
    that records this.
    """
    return _reply(undoing.undo(service(), moderator(), act_id, body["reason"], receipt()), 201)
