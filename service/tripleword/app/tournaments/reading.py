"""Looking at tournaments. The caller has checked that the reader may: see `visibility`."""

from collections.abc import Iterator
from contextlib import suppress

from tripleword.app.errors import not_found
from tripleword.app.games import records
from tripleword.app.service import Service
from tripleword.app.tournaments.organising import load
from tripleword.app.visibility import no_such_tournament
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.rules.view import View, view_of
from tripleword.store.core.paging import Page
from tripleword.store.tournaments import tournament_games, tournaments
from tripleword.tournaments.progress import Entrant, GameLine
from tripleword.tournaments.tournament import Tournament

_LINES_A_READ = 200
_RESULTS_SEARCHED = 2000


def version(service: Service, tournament_id: str) -> int:
    if found := tournaments.version(service.redis, tournament_id):
        return found
    raise no_such_tournament()


def wait_for(service: Service, tournament_id: str, after: int, seconds: float) -> None:
    """Returns once the tournament is past a version or the time is up."""
    topic = tournaments.topic(tournament_id)
    service.changes.wait_for(
        topic, lambda: version(service, tournament_id), lambda seen: seen > after, seconds
    )


def with_table(service: Service, tournament_id: str) -> tuple[Tournament, list[Entrant]]:
    """The standings are kept ready, so this costs the same however many games there have been."""
    if found := tournaments.with_table(service.redis, tournament_id):
        return found
    raise no_such_tournament()


def finished_games(
    service: Service, tournament_id: str, entrant_id: str | None, cursor: int | None, limit: int, newest: bool
) -> Page[GameLine]:
    version(service, tournament_id)
    return tournament_games.page(
        service.redis, service.archive, tournament_id, entrant_id, cursor, limit, newest
    )


def result(service: Service, tournament_id: str, game: str) -> GameLine:
    version(service, tournament_id)
    if found := tournament_games.find(service.redis, service.archive, tournament_id, game, _RESULTS_SEARCHED):
        return found
    raise not_found(f"That game is not among this tournament's latest {_RESULTS_SEARCHED:,} results.")


def live_games(service: Service, tournament_id: str, entrant_id: str | None) -> list[tuple[GameLine, bool]]:
    """Each with whether the standings await its result."""
    tournament, progress = load(service, tournament_id)
    live = progress.live() if tournament.games_playing else {}
    awaited = {} if tournament.finished else progress.awaited()
    lines = [progress.line(*each) for each in live.items()]
    return [(line, line.game in awaited) for line in lines if entrant_id in (None, *line.entrants)]


def every_finished_game(service: Service, tournament_id: str) -> Iterator[GameLine]:
    cursor: str | None = "0"
    while cursor:
        page = finished_games(service, tournament_id, None, int(cursor), _LINES_A_READ, False)
        yield from page.items
        cursor = page.next


def boards(service: Service, tournament_id: str, round_: int | None, window: slice) -> list[View]:
    """A round's games in progress, and the last game of each pairing that has none, as anybody sees them."""
    _, progress = load(service, tournament_id)
    live = [(fixture.pairing, fixture.number, game) for game, fixture in progress.live().items()]
    busy = {index for index, _, _ in live}
    ended = [
        (index, 0, each.last_game)
        for index, each in enumerate(progress.pairings)
        if each.last_game and index not in busy
    ]
    wanted = round_ or progress.rounds_started
    ids = [game for index, _, game in sorted(live + ended) if progress.pairings[index].round == wanted]
    return [view_of(game, None) for game in service.games.load_many(ids[window])]


def record(service: Service, reader: Player | None, line: GameLine) -> str | None:
    """A finished game as GCG. None if it was never played, or is no longer kept."""
    with suppress(Refusal):
        return records.export(service, reader, line.game) if line.game else None
    return None
