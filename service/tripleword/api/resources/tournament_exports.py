from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice
from tempfile import SpooledTemporaryFile

from flask import Response

from tripleword.api.http.caller import reader, service
from tripleword.api.http.limiter import paced
from tripleword.api.http.operation import Resource
from tripleword.api.http.tournament_replies import tournament_view
from tripleword.app.service import Service
from tripleword.app.tournaments import reading
from tripleword.presenters import tournament_files
from tripleword.tournaments.progress import GameLine

blueprint = Resource("exports", "A tournament's results as files.")

_IN_MEMORY = 2**16
_LINES_A_STEP = 50

_view = partial(tournament_view, blueprint)


@_view(
    "GET /tournaments/<tournament_id>/standings.csv",
    cost=15,
    gives={"text/csv": ",".join(tournament_files.STANDINGS_COLUMNS)},
)
def export_standings(tournament_id: str) -> Response:
    """Download the standings as CSV"""
    _, table = reading.with_table(service(), tournament_id)
    return _csv(tournament_id, "standings.csv", tournament_files.standings_csv(table))


@_view(
    "GET /tournaments/<tournament_id>/games.csv",
    gives={"text/csv": ",".join(tournament_files.GAMES_COLUMNS)},
)
def export_results(tournament_id: str) -> Response:
    """Download the result of every game as CSV"""
    lines = reading.every_finished_game(service(), tournament_id)
    steps = paced(iter(lambda: list(islice(lines, _LINES_A_STEP)), []))
    return _csv(tournament_id, "games.csv", tournament_files.games_csv(chain.from_iterable(steps)))


@_view("GET /tournaments/<tournament_id>/games.zip", gives={"application/zip": "PK"})
def export_records(tournament_id: str) -> Response:
    """Download every finished game as GCG, in a zip"""
    backend, player = service(), reader()
    for line in _first_game(backend, tournament_id):
        reading.record(backend, player, line)
    lines = paced(reading.every_finished_game(backend, tournament_id))
    games = ((line, reading.record(backend, player, line)) for line in lines)
    return _download(tournament_id, "games.zip", "application/zip", tournament_files.records_zip(games))


def _csv(tournament_id: str, name: str, content: Iterator[bytes]) -> Response:
    """A CSV that is cut short looks whole, so it is made first and sent with its length."""
    with ExitStack() as stack:
        file = stack.enter_context(SpooledTemporaryFile(_IN_MEMORY))
        for chunk in content:
            file.write(chunk)
        response = _download(tournament_id, name, "text/csv", iter(partial(file.read, _IN_MEMORY), b""))
        response.content_length = file.tell()
        file.seek(0)
        response.call_on_close(stack.pop_all().close)
    return response


def _download(tournament_id: str, name: str, media_type: str, content: Iterator[bytes]) -> Response:
    response = Response(content, mimetype=media_type)
    response.headers.set("Content-Disposition", "attachment", filename=f"{tournament_id}-{name}")
    return response


def _first_game(backend: Service, tournament_id: str) -> Sequence[GameLine]:
    """Reading it raises any 404 or 503 while a status can still be sent."""
    return reading.finished_games(backend, tournament_id, None, 0, 1, False).items
