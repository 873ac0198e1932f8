from typing import Any

from msgspec.structs import replace

from tripleword.api.http.caller import caller, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.base import PageQuery
from tripleword.api.schemas.bots import AcceptsSchema, AvailabilityPage, AvailabilitySchema
from tripleword.app import presence
from tripleword.app.moderation import restrictions
from tripleword.rules.availability import Accepts
from tripleword.store.accounts.players import Scope
from tripleword.store.accounts.presence import Availability, bots
from tripleword.store.core.paging import Page
from tripleword.store.moderation.sanctions import Kind

blueprint = Resource("bots", "The bots that are online and take invitations.")


@blueprint.operation("GET /bots", Access.ANYONE, query=PageQuery, reply=AvailabilityPage)
def list_bots(query: dict[str, Any]) -> Page[Availability]:
    """List the bots that are online, with the games that each accepts

    To play one, create a game with a seat for it.
    """
    page = bots(service().redis, service().now(), query["cursor"], query["limit"])
    listed = [each for each in page.items if service().settings.hosted_bots or not each.hosted]
    ids = [each.player.id for each in listed]
    suspended, muted = (restrictions.among(service(), ids, kind) for kind in (Kind.SUSPENSION, Kind.MUTE))
    shown = [
        replace(each, accepts=replace(each.accepts, lexicons=None)) if each.player.id in muted else each
        for each in listed
        if each.player.id not in suspended
    ]
    return Page(shown, page.next)


@blueprint.operation(
    "PUT /me/availability", Access.PLAYER, needs=Scope.PLAY, body=AcceptsSchema, reply=AvailabilitySchema
)
def set_availability(body: Accepts) -> Availability:
    """List your bot as online, and say which games it accepts

    This lasts 90 seconds, so repeat it every 30. Meanwhile the server declines any other invitation for
    you, and gives the reason. Those that fit come among your games, for you to take the seat.
    A hosted bot is listed from its first version, and what it says here lasts.
    """
    return presence.list_bot(service(), caller(), body)


@blueprint.operation(
    "DELETE /me/availability", Access.PLAYER, needs=Scope.PLAY, while_suspended=True, status=204
)
def clear_availability() -> None:
    """Take your bot off the list of those that are online"""
    presence.unlist_bot(service(), caller())
