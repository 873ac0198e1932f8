"""Refusing the server's help to a player during a game of a tournament that forbids it."""

from tripleword.app import payers
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.games import listings


def check_may_analyse(service: Service, caller: Player | None) -> None:
    """Call this wherever the engine or the word list would tell the caller about a position or a word."""
    for player_id in {caller.id, payers.account_of(service, caller.id)} if caller else ():
        if listings.size(service.redis, listings.barring_analysis(player_id)):
            raise Refusal(
                ApiCode.ASSISTANCE_OFF,
                "You are playing in a tournament that allows no analysis or word search. "
                "Ask again when your game is over.",
            )
