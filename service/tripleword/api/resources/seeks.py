from flask import Response

from tripleword.api.http.caller import caller, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import game_reply, recall_game
from tripleword.api.schemas.games import GameSchema, also_gives_game
from tripleword.api.schemas.lobby import SeekRequestSchema
from tripleword.app.errors import ApiCode
from tripleword.app.games import seeks
from tripleword.rules.game import Status
from tripleword.store.accounts.players import Scope

blueprint = Resource("seeks", "Being paired with a stranger who wants the same game.")


def _recall(outcome: str) -> Response:
    response = recall_game(outcome)
    response.status_code = 201 if response.get_json()["status"] == Status.WAITING else 200
    return response


@blueprint.operation(
    "POST /seeks",
    Access.PLAYER,
    cost=15,
    at_most="60/minute",
    needs=Scope.PLAY,
    body=SeekRequestSchema,
    reply=GameSchema,
    status=201,
    errors=[ApiCode.ASSISTANCE_OFF, ApiCode.MUTED],
    recall=_recall,
    doc=also_gives_game(200, "It was paired, and the game has begun."),
)
def create_seek(body: seeks.SeekRequest) -> Response:
    """Seek an opponent

    It is paired with the oldest seek that has the same settings, if each accepts the other's owner. If there
    is none, it waits as an open game, which you can poll or cancel like any other. If its `seek.lapses`, keep
    polling: it is abandoned 30 seconds after your last wait has ended.
    """
    game = seeks.seek(service(), caller(), body, receipt())
    return game_reply(game, 201 if game.status is Status.WAITING else 200)
