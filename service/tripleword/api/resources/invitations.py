from flask import Response

from tripleword.api.http.caller import service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply
from tripleword.api.schemas.games import GameSchema
from tripleword.api.schemas.lobby import InvitationSchema
from tripleword.app.games import invitations
from tripleword.presenters.games import present_game
from tripleword.rules.errors import Code

blueprint = Resource("invitations", "Looking at an invitation before accepting it.")


@blueprint.operation(
    "POST /games/<game_id>/invitation-checks",
    Access.PUBLIC,
    body=InvitationSchema,
    reply=GameSchema,
    errors=[Code.SEAT_TAKEN, Code.GAME_OVER],
)
def check_invitation(game_id: str, body: dict[str, str]) -> Response:
    """See the game that an invitation is for

    Even a private one, as a spectator would, for as long as the invitation can be used. It takes no seat.
    """
    return json_reply(present_game(invitations.check(service(), game_id, body["invite"])))
