from typing import Any

import msgspec
from flask import Response, request

from tripleword.api.http.caller import caller, reader, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import game_reply, json_reply, recall_game
from tripleword.api.schemas.games import GameSchema
from tripleword.api.schemas.records import (
    ContinuationSchema,
    ExportQuery,
    ImportedGameSchema,
    ImportQuery,
    ReviewQuery,
    ReviewRequestSchema,
    ReviewSchema,
)
from tripleword.app.analysis import reviews
from tripleword.app.errors import ApiCode
from tripleword.app.games import imports, reading, records
from tripleword.app.games.lobby import GameRequest
from tripleword.formats.gcg.syntax import MAX_BYTES
from tripleword.presenters.games import present_game
from tripleword.rules.errors import Code
from tripleword.rules.options import Options
from tripleword.rules.view import view_of
from tripleword.store.accounts.players import Scope
from tripleword.store.analysis.reviews import ReviewJob, game_of, review_id
from tripleword.store.jobs import JobStatus

blueprint = Resource("records", "Game records in GCG, reviews, and going on from a past turn.")

_RECORD = "#player1 ada Ada\n#player2 bob Bob\n>ada: DINNVWY 8D WINDY +32 32\n>bob: ADEEGIL 7C GALE +16 16\n"


@blueprint.operation(
    "GET /games/<game_id>/gcg", Access.ANYONE, cost=30, query=ExportQuery, gives={"text/plain": _RECORD}
)
def get_gcg(game_id: str, query: dict[str, Any]) -> Response:
    """Download a game's record

    Until the game is over, it has only the racks that you may see.
    """
    record = records.export(service(), reader(), game_id, query.get("program"))
    response = Response(record, mimetype="text/plain")
    response.headers.set("Content-Disposition", "attachment", filename=f"{game_id}.gcg")
    return response


def _imported_reply(imported: imports.Imported) -> Response:
    game = reading.game_for(service(), caller(), imported.game)
    remarks = {"problems": imported.problems, "warnings": imported.warnings}
    return json_reply(present_game(view_of(game, caller().id)) | remarks, 201, f"/v1/games/{game.id}")


@blueprint.operation(
    "POST /imports",
    Access.PLAYER,
    cost=40,
    while_muted=False,
    query=ImportQuery,
    takes={"application/octet-stream": _RECORD},
    max_body=MAX_BYTES,
    reply=ImportedGameSchema,
    status=201,
    errors=[Code.BAD_FILE],
    recall=lambda outcome: _imported_reply(msgspec.json.decode(outcome, type=imports.Imported)),
)
def import_game(query: dict[str, Any]) -> Response:
    """Import a GCG record

    The body is the file. It becomes a game that is over, with its scores as they were written.
    """
    asked = imports.ImportRequest(**query)
    return _imported_reply(imports.import_record(service(), caller(), request.get_data(), asked, receipt()))


@blueprint.operation(
    "POST /games/<game_id>/continuations",
    Access.PLAYER,
    cost=20,
    needs=Scope.PLAY,
    body=ContinuationSchema,
    reply=GameSchema,
    status=201,
    errors=[ApiCode.BLOCKED, ApiCode.GAME_NOT_OVER, ApiCode.ASSISTANCE_OFF, ApiCode.MUTED],
    recall=recall_game,
)
def continue_game(game_id: str, body: tuple[int, GameRequest, Options | None]) -> Response:
    """Go on from a turn of a finished or imported game

    It makes a new game, with the same dictionary and by default the same rules. Seat 0 has the rack that
    was on turn. Other racks are filled from the bag as far as the record lacks them.
    """
    return game_reply(records.continue_game(service(), caller(), game_id, *body, receipt()), 201)


def _review_reply(job: ReviewJob, status: int) -> Response:
    progress = {"game": game_of(job.id), "status": job.status, "done": job.done, "total": job.total}
    review = job.review if job.status is JobStatus.DONE else msgspec.structs.replace(job.review, turns=())
    return json_reply(progress | msgspec.structs.asdict(review), status)


@blueprint.operation(
    "POST /games/<game_id>/review",
    Access.PLAYER,
    cost=10,
    needs=Scope.PLAY,
    body=ReviewRequestSchema,
    reply=ReviewSchema,
    status=202,
    recall=lambda job_id: _review_reply(reviews.wait_for(service(), caller(), job_id, None, 0), 202),
    errors=[ApiCode.GAME_NOT_OVER, ApiCode.ASSISTANCE_OFF],
)
def create_review(game_id: str, body: dict[str, Any]) -> Response:
    """Ask for a review of a finished or imported game

    It runs as a job. If there is one at that level already, that is the reply.
    """
    return _review_reply(reviews.request(service(), caller(), game_id, body["level"], receipt()), 202)


@blueprint.operation(
    "GET /games/<game_id>/review",
    Access.ANYONE,
    cost=5,
    query=ReviewQuery,
    reply=ReviewSchema,
    errors=[ApiCode.ASSISTANCE_OFF],
)
def get_review(game_id: str, query: dict[str, Any]) -> Response:
    """Read a game's review, or wait for it

    It is kept for a week.
    """
    job_id = review_id(game_id, query["level"])
    return _review_reply(reviews.wait_for(service(), reader(), job_id, query["after"], query["wait"]), 200)
