from typing import Any

from flask import Response

from tripleword.api.http.bodies import body_in_pieces
from tripleword.api.http.caller import reader, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply
from tripleword.api.http.word_help import check_may_look_up
from tripleword.api.schemas.definitions import AddedDefinitionsSchema, DefinitionsQuery, MeaningsSchema
from tripleword.api.schemas.lexicons import JudgementQuery, UploadSchema
from tripleword.app.errors import ApiCode
from tripleword.app.games import board_words
from tripleword.app.lexicons import definitions
from tripleword.formats import word_list
from tripleword.store.lexicons.lexicons import AddedDefinitions

blueprint = Resource("definitions", "What words mean.")


@blueprint.operation(
    "GET /games/<game_id>/definitions",
    Access.ANYONE,
    cost=2,
    query=JudgementQuery,
    reply=MeaningsSchema,
    errors=[ApiCode.ASSISTANCE_OFF],
)
def define_words(game_id: str, query: dict[str, Any]) -> board_words.Meanings:
    """Look up words of a game

    This is safe to show during play. It says nothing about a word that can still be challenged.
    """
    check_may_look_up()
    return board_words.define(service(), reader(), game_id, query["words"])


@blueprint.operation("GET /lexicons/<name>/definitions", Access.PUBLIC, reply=AddedDefinitionsSchema)
def get_added_definitions(name: str) -> AddedDefinitions:
    """See whose definitions were added to a dictionary, and their licence"""
    return definitions.added_to(service(), name)


@blueprint.operation(
    "PUT /lexicons/<name>/definitions",
    Access.OPERATOR,
    query=DefinitionsQuery,
    takes={"application/octet-stream": "# Free for any use.\nqi\tthe life force\n"},
    max_body=word_list.MAX_BYTES,
    reply=UploadSchema,
    status=202,
)
def upload_definitions(name: str, query: dict[str, Any]) -> Response:
    """Add definitions to a dictionary

    Each line of the body has a word, a tab and its meaning. Comments at the top, after `#`, are the licence.
    These replace any that were added before, and a word that the list itself defines keeps its definition.
    A job stores them: poll the upload until its `status` is no longer `queued`.
    """
    upload = definitions.upload(service(), name, body_in_pieces(), query.get("credit"))
    return json_reply(UploadSchema().dump(upload), 202, f"/v1/uploads/{upload.id}")


@blueprint.operation("DELETE /lexicons/<name>/definitions", Access.OPERATOR, status=204)
def remove_definitions(name: str) -> None:
    """Remove the definitions that were added to a dictionary"""
    definitions.remove(service(), name)
