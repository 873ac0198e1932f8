"""Which account pays for a player, a game or a tournament."""

from functools import lru_cache

from redis import Redis

from tripleword.app.service import Service
from tripleword.rules.game import Game
from tripleword.store.accounts import managed
from tripleword.store.core.schedule import Flow
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.tournament import Tournament

_manager = lru_cache(maxsize=2**16)(managed.manager_of)


def account_of(service: Service, player_id: str) -> str:
    """The account that pays for what a player does. Shares of the workers and of storage go by this."""
    return _manager(service.redis, player_id) or player_id


def metadata_for(service: Service, player_id: str, game: Game) -> str | None:
    """What this player, or one that it manages, set on a game."""
    return game.terms.metadata_of(lambda owner: player_id in (owner, account_of(service, owner)))


def payer_of_game(service: Service, game: Game) -> str:
    """Its creator, or its tournament's organiser."""
    terms = game.terms
    return _organiser(service.redis, terms.tournament) if terms.tournament else terms.creator


@lru_cache(maxsize=1024)
def _organiser(redis: Redis, tournament_id: str) -> str:
    tournament = tournaments.load(redis, tournament_id)
    assert tournament is not None
    return tournament.organiser.id


def flow_of_game(service: Service, game: Game) -> Flow:
    """A game's tasks are urgent, and on a person's own account, for as long as that person is in the game.

    A team's are on the account of whoever took its seat, as the other members have not been asked.
    """
    for seat in (game.seats[index] for index in game.active):
        if person := next((player for player in seat.players if not player.bot), None):
            return Flow(account_of(service, seat.taken_by or person.id), urgent=True)
    return Flow(account_of(service, payer_of_game(service, game)))


def flow_of_tournament(service: Service, tournament: Tournament) -> Flow:
    return Flow(account_of(service, tournament.organiser.id))
