"""A contestant's finished games: all of them with their moves, and the record that they add up to."""

from collections.abc import Iterator
from operator import attrgetter

from msgspec import Struct

from tripleword.app import ratings
from tripleword.app.games import reading
from tripleword.app.service import Service
from tripleword.rules.events import Event
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.games import listings
from tripleword.store.games.contestants import Best, Tally
from tripleword.store.games.filters import GameFilter

MAX_OPPONENTS = 100

_GAMES_A_READ = 25


class PlayerRecord(Struct, frozen=True):
    id: str
    name: str
    total: Tally
    opponents: list[Tally]
    best_game: Best | None
    best_play: Best | None
    complete: bool


def finished_games(
    service: Service, reader: Player | None, wanted: GameFilter, cursor: str | None
) -> Iterator[tuple[Game, list[Event]] | None]:
    """Newest first. None follows each search, as one may pass over many games and find nothing."""
    ratings.rating_of(service, wanted.contestant or "")  # refuses an unknown one
    while True:
        page = service.games.search(wanted, Status.OVER, reading.id_of(reader), cursor, _GAMES_A_READ)
        yield from service.games.with_events(list(map(listings.game_id, page.items)))
        yield None
        if not (cursor := page.next):
            return


def record_of(service: Service, reader: Player | None, contestant: str) -> PlayerRecord:
    name = ratings.rating_of(service, contestant).rating.name
    record, complete = service.games.record(contestant, reading.id_of(reader), MAX_OPPONENTS)
    total = record.tallies.pop("", Tally())
    opponents = sorted(record.tallies.values(), key=attrgetter("games", "opponent"), reverse=True)
    return PlayerRecord(
        contestant, name, total, opponents[:MAX_OPPONENTS], record.best_game, record.best_play, complete
    )
