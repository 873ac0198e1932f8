from collections.abc import Iterator
from typing import Any

import msgspec
from flask import Response

from tripleword.api.http.caller import reader, resolve_me, service
from tripleword.api.http.downloads import download
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas.history import ExportQuery, PlayerRecordSchema, filter_of
from tripleword.app import history
from tripleword.formats.gcg.export import write_gcg
from tripleword.presenters.history import present_row
from tripleword.rules.events import Event
from tripleword.rules.game import Game

blueprint = Resource("history", "A player's finished games, in bulk and added up.")

_NDJSON = "application/x-ndjson"


@blueprint.operation(
    "GET /players/<player_id>/games.ndjson",
    Access.ANYONE,
    cost=10,
    query=ExportQuery,
    gives={_NDJSON: '{"id":"k3Vq","outcome":"win","score":412,"opponent":"computer:expert","last":true}\n'},
)
def export_games(player_id: str, query: dict[str, Any]) -> Response:
    """Download a player's finished games, with their moves

    The id is a player's, `me`, or `computer:LEVEL`. Each line is a game that you may see, the newest first.
    The field `last` is true on the last line alone. A download that fails ends in the middle of a line. Go on
    from the `cursor` of its last whole line.
    """
    contestant = resolve_me(player_id)

    def line(game: Game, events: list[Event]) -> bytes:
        record = {"gcg": write_gcg(events, range(len(game.seats)))} if query["gcg"] else {}
        return msgspec.json.encode(present_row(game, events, contestant) | record)

    found = history.finished_games(service(), reader(), filter_of(query, contestant), query["cursor"])
    return download(_with_visible_end(line(*each) if each else b"" for each in found), _NDJSON)


def _with_visible_end(objects: Iterator[bytes]) -> Iterator[bytes]:
    """A proxy that speaks HTTP/1.0 passes on a broken connection as a normal end.

    So the end of each line is held back until the next one is ready, and a cut leaves half a line.
    An empty item stands for a search that found nothing.
    """
    yield (first := next(filter(None, objects), b"")).removesuffix(b"}")
    if first:
        for each in objects:
            yield each and b',"last":false}\n' + each.removesuffix(b"}")
        yield b',"last":true}\n'


@blueprint.operation("GET /players/<player_id>/record", Access.ANYONE, cost=10, reply=PlayerRecordSchema)
def get_record(player_id: str) -> history.PlayerRecord:
    """Look up a player's record against each opponent, and their best game and play

    The id is a player's, `me`, or `computer:LEVEL`. It counts finished games between single players or
    levels, from an empty board, rated or not. Private games count only in your own.
    """
    return history.record_of(service(), reader(), resolve_me(player_id))
