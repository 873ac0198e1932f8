"""The turn on which a bot's move in a tournament was refused. It is no part of the game."""

from redis import Redis

from tripleword.store.games import games

_KEPT_SECONDS = 3600


def note(redis: Redis, game_id: str, version: int) -> None:
    redis.set(games.key(game_id, "refused"), version, ex=_KEPT_SECONDS)


def has(redis: Redis, game_id: str, version: int) -> bool:
    return int(redis.get(games.key(game_id, "refused")) or 0) == version
