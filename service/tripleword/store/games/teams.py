"""The members of a game's teams who have shown that they want to play. It is no part of the game.

One member takes a team's seat for all of it, and an event does not say which of them acted.
"""

from redis import Redis

from tripleword.rules.game import Game
from tripleword.store.games import games

_KEPT_SECONDS = 90 * 86_400  # from the last time that one of them acted


def _key(game_id: str) -> str:
    return games.key(game_id, "members")


def is_only_named(game: Game, player_id: str) -> bool:
    """Whether the player is in the game only through a team whose seat somebody else took."""
    seats = [game.seats[index] for index in game.seats_of(player_id)]
    return bool(seats) and all(
        len(each.players) > 1 and each.taken_by not in (None, player_id) for each in seats
    )


def note_playing(redis: Redis, game: Game, player_id: str) -> None:
    if is_only_named(game, player_id):
        pipeline = redis.pipeline()
        pipeline.sadd(_key(game.id), player_id)
        pipeline.expire(_key(game.id), _KEPT_SECONDS)
        pipeline.execute()


def has_agreed(redis: Redis, game: Game, player_id: str) -> bool:
    return not is_only_named(game, player_id) or bool(redis.sismember(_key(game.id), player_id))
