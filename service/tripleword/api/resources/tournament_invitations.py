from functools import partial
from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, check_scope, reader, resolve_me, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import page_reply
from tripleword.api.http.tournament_replies import tournament_action, tournament_reply, window
from tripleword.api.schemas import tournaments as schemas
from tripleword.app import visibility
from tripleword.app.errors import ApiCode
from tripleword.app.tournaments import entering, inviting, organising
from tripleword.presenters.games import present_player
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page, paginate_from
from tripleword.store.tournaments import admissions

blueprint = Resource("entries", "Entry to a tournament by code or by invitation.")

_INVITATIONS = "/tournaments/<tournament_id>/invitations"

_action = partial(tournament_action, blueprint)


@blueprint.operation(
    "POST /tournaments/<tournament_id>/code-checks",
    Access.ANYONE,
    needs=Scope.READ,
    while_suspended=True,
    cost=5,
    body=schemas.CodeCheckSchema,
    errors=[ApiCode.WRONG_CODE],
    reply=schemas.TournamentSchema,
)
def check_entry_code(tournament_id: str, body: dict[str, str]) -> Response:
    """See the tournament that an entry code is for

    Even a private one. It does not enter you.
    """
    entering.check_code(service(), reader(), tournament_id, body["code"])
    return tournament_reply(tournament_id)


@_action(
    f"PUT {_INVITATIONS}/<player_id>",
    cost=10,
    while_muted=False,
    errors=[ApiCode.TOURNAMENT_OVER, ApiCode.BLOCKED],
)
def invite_entrant(tournament_id: str, player_id: str) -> None:
    """Invite a player to a tournament that you organise

    They can then see it, and enter with no code, even if you had removed them. A person is notified.
    """
    inviting.invite(service(), caller(), tournament_id, resolve_me(player_id))


@_action(f"DELETE {_INVITATIONS}/<player_id>", cost=10, while_suspended=True, needs=Scope.PLAY)
def uninvite_entrant(tournament_id: str, player_id: str) -> None:
    """Take back an invitation to a tournament, or with `me` decline one

    A player who has entered stays in.
    """
    if player_id not in ("me", caller().id):
        check_scope(Scope.FULL)
    inviting.uninvite(service(), caller(), tournament_id, resolve_me(player_id))


@blueprint.operation(
    f"GET {_INVITATIONS}", Access.PLAYER, query=schemas.OffsetQuery, reply=schemas.InviteePage
)
def list_invited(tournament_id: str, query: dict[str, Any]) -> Response:
    """List whom you have invited to a tournament, earliest first"""
    tournament, part = visibility.tournament_for(service(), caller(), tournament_id), window(query)
    organising.check_organiser(tournament, caller(), "see its invitations")
    ids = admissions.invited(service().redis, tournament_id, part.start, part.stop)
    page = paginate_from(part.start, ids, query["limit"])
    found = players.load_many(service().redis, page.items)
    return page_reply(Page(list(filter(None, found)), page.next), present_player)
