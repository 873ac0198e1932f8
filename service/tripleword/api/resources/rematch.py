from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, reader, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import game_reply, recall_game
from tripleword.api.schemas.base import WaitQuery
from tripleword.api.schemas.games import GameSchema, also_gives_game
from tripleword.app.errors import ApiCode
from tripleword.app.games import rematch
from tripleword.rules.errors import Code
from tripleword.store.accounts.players import Scope

blueprint = Resource("rematch", "The one game that follows another.")


def _recall(outcome: str) -> Response:
    response = recall_game(outcome.removesuffix(rematch.MADE))
    response.status_code = 201 if outcome.endswith(rematch.MADE) else 200
    return response


@blueprint.operation(
    "POST /games/<game_id>/rematch",
    Access.PLAYER,
    cost=10,
    needs=Scope.PLAY,
    reply=GameSchema,
    status=201,
    errors=[
        Code.NOT_YOUR_SEAT,
        ApiCode.BLOCKED,
        Code.GAME_NOT_STARTED,
        Code.GAME_OVER,
        ApiCode.GAME_NOT_OVER,
    ],
    recall=_recall,
    doc=also_gives_game(200, "It had been asked for."),
)
def rematch_game(game_id: str) -> Response:
    """Offer a rematch, or accept it

    However many ask, there is one game, and each who asks is seated. It has the same seats and settings,
    an empty board and a new bag, and the next seat starts.
    """
    game, made = rematch.ask(service(), caller(), game_id, receipt())
    return game_reply(game, 201 if made else 200)


@blueprint.operation("GET /games/<game_id>/rematch", Access.ANYONE, query=WaitQuery, reply=GameSchema)
def get_rematch(game_id: str, query: dict[str, Any]) -> Response:
    """Look at a game's rematch, or wait for one to be offered

    404 while there is none.
    """
    return game_reply(rematch.wait_for(service(), reader(), game_id, query["wait"]))
