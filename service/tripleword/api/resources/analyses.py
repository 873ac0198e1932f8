from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply
from tripleword.api.resources.positions import BAD_PLAYS
from tripleword.api.schemas.analyses import AnalysisQuery, AnalysisRequestSchema, AnalysisSchema
from tripleword.app.analysis import analyses
from tripleword.app.errors import ApiCode
from tripleword.rules.errors import Code
from tripleword.store.accounts.players import Scope
from tripleword.store.analysis.analyses import Analysis

blueprint = Resource("analyses", "Hints, and the engine's opinion of any position.")


def _accepted(analysis: Analysis) -> Response:
    return json_reply(AnalysisSchema().dump(analysis), 202, f"/v1/analyses/{analysis.id}")


@blueprint.operation(
    "POST /analyses",
    Access.PLAYER,
    cost=15,
    needs=Scope.PLAY,
    body=AnalysisRequestSchema,
    reply=AnalysisSchema,
    status=202,
    errors=[ApiCode.NOT_FOUND, Code.NOT_YOUR_SEAT, ApiCode.ASSISTANCE_OFF, Code.GAME_NOT_STARTED, *BAD_PLAYS],
    recall=lambda analysis_id: _accepted(analyses.wait_for(service(), caller(), analysis_id, 0)),
)
def create_analysis(body: analyses.AnalysisRequest) -> Response:
    """Ask for a hint, or an analysis of a position or a past turn

    It runs as a job. Poll it until its `status` is `done` or `failed`.
    """
    return _accepted(analyses.create(service(), caller(), body, receipt()))


@blueprint.operation("GET /analyses/<analysis_id>", Access.PLAYER, query=AnalysisQuery, reply=AnalysisSchema)
def get_analysis(analysis_id: str, query: dict[str, Any]) -> Analysis:
    """Read one of your analyses, or wait for it

    It is kept for a day.
    """
    return analyses.wait_for(service(), caller(), analysis_id, query["wait"], query["after"])


@blueprint.operation(
    "DELETE /analyses/<analysis_id>/search",
    Access.PLAYER,
    needs=Scope.PLAY,
    while_suspended=True,
    reply=AnalysisSchema,
)
def stop_analysis(analysis_id: str) -> Analysis:
    """Stop one of your analyses early

    It is then `done`, with the moves that `progress` last showed, if any.
    """
    return analyses.stop(service(), caller(), analysis_id)
