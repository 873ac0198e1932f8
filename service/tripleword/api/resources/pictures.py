from functools import partial
from typing import Any

from flask import Response

from tripleword.api.http.caller import reader, service
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.pictures import DiagramQuery, PictureQuery
from tripleword.app.games import reading
from tripleword.app.threads import PYTHON, in_thread
from tripleword.formats.pictures.diagram import Diagram, diagram_of
from tripleword.formats.pictures.png import write_png
from tripleword.formats.pictures.shapes import Theme
from tripleword.formats.pictures.svg import write_svg
from tripleword.formats.pictures.text import write_text
from tripleword.rules.errors import Code, invalid
from tripleword.rules.view import view_of

blueprint = Resource("pictures", "A position as an image or as text, for a frontend that draws no board.")

_A_DAY = 24 * 60 * 60
_WITH_NAMES = 5 * 60  # seconds in a cache, as a name may be replaced

_picture = partial(blueprint.operation, access=Access.ANYONE, errors=[Code.NOT_YOUR_SEAT])


@_picture(
    "GET /games/<game_id>/board.svg",
    cost=10,
    query=PictureQuery,
    gives={"image/svg+xml": '<svg xmlns="http://www.w3.org/2000/svg"/>'},
)
def get_board_svg(game_id: str, query: dict[str, Any]) -> Response:
    """Draw a position as SVG"""
    picture = write_svg(_diagram(game_id, query), query.get("theme", Theme.LIGHT))
    return _reply(picture, "image/svg+xml", query)


@_picture("GET /games/<game_id>/board.png", cost=15, query=PictureQuery, gives={"image/png": "PNG"})
def get_board_png(game_id: str, query: dict[str, Any]) -> Response:
    """Draw a position as PNG"""
    draw = partial(write_png, _diagram(game_id, query), query.get("theme", Theme.LIGHT))
    return _reply(in_thread(PYTHON, draw), "image/png", query)


@_picture(
    "GET /games/<game_id>/board.txt",
    cost=10,
    query=DiagramQuery,
    gives={"text/plain": "    A  B  C  D  E\n 1  =  .  .  .  =\n 2  .  '  .  '  .\n 3  . [C][A][T] .\n"},
)
def get_board_text(game_id: str, query: dict[str, Any]) -> Response:
    """Draw a position as text

    The last play is in brackets, and a blank is in lower case.
    """
    return _reply(write_text(_diagram(game_id, query)), "text/plain", query)


def _diagram(game_id: str, query: dict[str, Any]) -> Diagram:
    latest = reading.game_for(service(), reader(), game_id)
    game = reading.game_at(service(), latest, query.get("version", latest.version))
    view = view_of(game, reading.id_of(reader()), latest)
    if "seat" in query:
        if not query["rack"]:
            raise invalid("seat names the rack to show, so it does not go with rack=false.")
        reading.check_rack_visible(view, query["seat"])
    own = next((seat for seat in (game.turn, *view.mine) if seat in view.mine), None)
    return diagram_of(view, query.get("seat", own) if query["rack"] else None, query["scores"])


def _reply(content: str | bytes, mimetype: str, query: dict[str, Any]) -> Response:
    response = Response(content, mimetype=mimetype)
    if "version" in query:
        seconds = _WITH_NAMES if query["scores"] else _A_DAY
        response.headers["Cache-Control"] = f"{'private' if reader() else 'public'}, max-age={seconds}"
    return response
