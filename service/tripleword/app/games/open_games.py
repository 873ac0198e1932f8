"""Reading the lobby, and waiting for it to change."""

from msgspec import Struct

from tripleword.app import blocking
from tripleword.app.service import Service
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import ratings
from tripleword.store.core.paging import Page
from tripleword.store.games import games, listings, lobby
from tripleword.store.games.lobby import LobbyFilter
from tripleword.tournaments.ratings import Rating


class OpenGames(Struct, frozen=True):
    page: Page[Game]
    ratings: list[Rating]  # of the players in them
    version: int


def read(
    service: Service,
    reader: Player | None,
    wanted: LobbyFilter,
    after: int | None,
    wait: float,
    cursor: str | None,
    limit: int,
) -> OpenGames:
    """Once its version is not `after`, or the time is up. Those whom the reader has blocked are left out."""
    listings.check_cursor(cursor)
    version = service.changes.wait_for(
        wanted.topic, lambda: lobby.version(service.redis, wanted), lambda latest: latest != after, wait
    )
    ids = listings.page(service.redis, wanted.listing, cursor, limit)
    found = [game for game in games.load_many(service.redis, ids.items) if game.status is Status.WAITING]
    if reader:
        blocked = blocking.blocked_among(service, reader.id, {game.terms.creator for game in found})
        found = [game for game in found if game.terms.creator not in blocked]
    seated = {player.id: player for game in found for seat in game.seats for player in seat.players}
    return OpenGames(Page(found, ids.next), ratings.of_players(service.redis, [*seated.values()]), version)
