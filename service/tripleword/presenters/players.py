"""Players' ratings as JSON, for lists that show many."""

from tripleword.presenters.games import Json, present_player
from tripleword.rules.seats import Player
from tripleword.tournaments.ratings import Rating


def present_rating(rating: Rating) -> Json:
    return {"rating": round(rating.rating), "provisional": rating.provisional, "rated_games": rating.games}


def present_profile(player: Player, rating: Rating, online: bool, followed: bool) -> Json:
    return present_player(player) | present_rating(rating) | {"online": online, "followed": followed}
