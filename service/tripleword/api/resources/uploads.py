from typing import Any

from flask import Response, request

from tripleword.api.http.bodies import body_in_pieces
from tripleword.api.http.caller import service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply
from tripleword.api.schemas.base import WaitQuery
from tripleword.api.schemas.lexicons import UploadQuery, UploadSchema
from tripleword.api.schemas.rules import LayoutSchema, TileSetSchema
from tripleword.app.errors import ApiCode
from tripleword.app.lexicons import uploads
from tripleword.formats import layouts, tile_sets, word_list
from tripleword.presenters.games import present_layout, present_tile_set
from tripleword.rules.errors import Code
from tripleword.store.lexicons.uploads import Upload

blueprint = Resource("uploads", "For the operator: word lists, tile sets and boards of one's own.")

_FILE = "application/octet-stream"
_MAX_VALUES = 16 * 2**20


@blueprint.operation(
    "PUT /lexicons/<name>",
    Access.OPERATOR,
    query=UploadQuery,
    takes={_FILE: "aa\naah\naahed\n"},
    max_body=word_list.MAX_BYTES,
    reply=UploadSchema,
    status=202,
)
def upload_lexicon(name: str, query: dict[str, Any]) -> Response:
    """Add or replace a dictionary

    The body is the word list: text or a KWG, as it is or in a gzip or a zip; or a Hunspell .dic, in a zip
    with its .aff. A job compiles it: poll the upload until its `status` is no longer `queued`. Games keep the
    list that they began with.
    """
    tile_set, layout = query.pop("tile_set"), query.pop("layout", None)
    known_as = query.pop("known_as", None)
    upload = uploads.upload_word_list(
        service(), name, body_in_pieces(), tile_set, layout, word_list.ReadOptions(**query), known_as
    )
    return json_reply(UploadSchema().dump(upload), 202, f"/v1/uploads/{upload.id}")


@blueprint.operation("GET /uploads/<upload_id>", Access.OPERATOR, query=WaitQuery, reply=UploadSchema)
def get_upload(upload_id: str, query: dict[str, Any]) -> Upload:
    """See what became of a word list or a file of definitions, or wait for it"""
    return uploads.wait_for(service(), upload_id, query["wait"])


@blueprint.operation("DELETE /lexicons/<name>", Access.OPERATOR, status=204)
def remove_lexicon(name: str) -> None:
    """Remove a dictionary

    The games that use it go on as before.
    """
    service().lexicons.remove(name)


@blueprint.operation(
    "PUT /lexicons/<name>/values",
    Access.OPERATOR,
    takes={_FILE: "(what `tripleword lexicon train` wrote)"},
    max_body=_MAX_VALUES,
    status=204,
    errors=[Code.BAD_FILE],
)
def put_lexicon_values(name: str) -> None:
    """Give the computer levels values trained for a dictionary

    Games keep the values that they began with.
    """
    library = service().lexicons
    library.set_values(library.named(name, ApiCode.NOT_FOUND), request.get_data())


@blueprint.operation(
    "PUT /tile-sets/<name>",
    Access.OPERATOR,
    takes={_FILE: "? 2 0\nA 14 1\nE 14 1\nN 10 2\nT 10 2\n"},
    max_body=tile_sets.MAX_BYTES,
    reply=TileSetSchema,
    errors=[Code.BAD_FILE],
)
def put_tile_set(name: str) -> dict[str, Any]:
    """Add or replace a tile set

    Each line has a tile, how many there are and its value. A dictionary keeps the set that it came with.
    """
    return present_tile_set(uploads.add_tile_set(service(), name, request.get_data()))


@blueprint.operation("DELETE /tile-sets/<name>", Access.OPERATOR, status=204)
def remove_tile_set(name: str) -> None:
    """Remove a tile set"""
    uploads.remove_tile_set(service(), name)


@blueprint.operation(
    "PUT /layouts/<name>",
    Access.OPERATOR,
    takes={_FILE: "T...T\n.d.d.\n..D..\n.d.d.\nT...T\n"},
    max_body=layouts.MAX_BYTES,
    reply=LayoutSchema,
    errors=[Code.BAD_FILE],
)
def put_layout(name: str) -> dict[str, Any]:
    """Add or replace a board

    Each line is a row of squares. `star H8` places the star, which is otherwise in the middle.
    """
    return present_layout(uploads.add_layout(service(), name, request.get_data()))


@blueprint.operation("DELETE /layouts/<name>", Access.OPERATOR, status=204)
def remove_layout(name: str) -> None:
    """Remove a board"""
    uploads.remove_layout(service(), name)
