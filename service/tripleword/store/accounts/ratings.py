"""Ratings, their histories and the leaderboards."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace
from redis import Redis

from tripleword.rules.seats import Player
from tripleword.store.archive import long_lists
from tripleword.store.archive.binding import Archive
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games
from tripleword.tournaments.ratings import MEETING_PERIOD, Kind, Opponent, Rating, RatingChange

_rating = Codec[Rating](Rating)
_change = Codec[RatingChange](RatingChange)


def _key(contestant_id: str, part: str) -> str:
    return f"rating:{{{contestant_id}}}:{part}"


def current_key(contestant_id: str) -> str:
    return _key(contestant_id, "current")


def history_key(contestant_id: str) -> str:
    return _key(contestant_id, "history")


def _leaderboard(kind: Kind | None) -> str:
    return f"leaderboard:{kind or 'all'}"


def _rated_key(game_id: str) -> str:
    return games.key(game_id, "rated")


def load(redis: Redis, contestant_id: str) -> Rating | None:
    return _rating.unpack_optional(redis.get(current_key(contestant_id)))


def of_players(redis: Redis, found: Sequence[Player]) -> list[Rating]:
    """One who has played no rated game has a newcomer's."""
    stored = redis.mget([current_key(player.id) for player in found]) if found else []
    return [
        _rating.unpack_optional(data) or Rating.of_player(player)
        for player, data in zip(found, stored, strict=True)
    ]


def load_to_change(transaction: Transaction, contestant_id: str) -> Rating | None:
    return _rating.unpack_optional(transaction.read(current_key(contestant_id)))


def is_counted(redis: Redis, game_id: str) -> bool:
    return bool(redis.exists(_rated_key(game_id)))


def count_once(transaction: Transaction, game_id: str) -> None:
    transaction.expect(_rated_key(game_id), None)
    transaction.do("SET", _rated_key(game_id), 1)


def _meetings_key(one: str, other: str) -> str:
    return _key(min(one, other), f"met:{max(one, other)}")


def meetings(redis: Redis, one: str, other: str) -> int:
    """The rated games of two contestants in their current period, which the first of those began."""
    return int(redis.get(_meetings_key(one, other)) or 0)


def count_meeting(transaction: Transaction, one: str, other: str) -> None:
    transaction.do("SET", _meetings_key(one, other), 0, "PX", MEETING_PERIOD, "NX")
    transaction.do("INCR", _meetings_key(one, other))


def write(transaction: Transaction, rating: Rating, change: RatingChange) -> None:
    transaction.do("SET", current_key(rating.id), _rating.pack(rating))
    transaction.do("RPUSH", history_key(rating.id), _pack_without_names(change))
    long_lists.move_at(transaction, history_key(rating.id), change.at)
    for kind in (None, rating.kind):
        if rating.games:
            transaction.do("ZADD", _leaderboard(kind), rating.conservative, rating.id)
        else:  # they have all been voided
            transaction.do("ZREM", _leaderboard(kind), rating.id)


def _pack_without_names(change: RatingChange) -> bytes:
    """They are looked up on reading, as a level's history is too long to rewrite for each deleted player."""
    return _change.pack(replace(change, opponents=tuple(Opponent(each.id, "") for each in change.opponents)))


def drop_names(redis: Redis, archive: Archive, contestant_id: str) -> None:
    """From a history that an earlier release wrote."""
    key = history_key(contestant_id)
    long_lists.rewrite_whole(redis, archive, key, lambda data: _pack_without_names(_change.unpack(data)))


def rename(transaction: Transaction, player_id: str, name: str) -> None:
    if rating := load_to_change(transaction, player_id):
        transaction.do("SET", current_key(player_id), _rating.pack(replace(rating, name=name)))


def forget(archive: Archive, transaction: Transaction, player_id: str) -> None:
    transaction.do("DEL", current_key(player_id))
    long_lists.delete(archive, transaction, history_key(player_id))
    for kind in (None, *Kind):
        transaction.do("ZREM", _leaderboard(kind), player_id)


def rank(redis: Redis, contestant_id: str) -> int | None:
    """The place on the whole leaderboard, from 1."""
    place = redis.zrevrank(_leaderboard(None), contestant_id)
    return place + 1 if isinstance(place, int) else None


def leaders(redis: Redis, kind: Kind | None, start: int, count: int) -> list[Rating]:
    ids = redis.zrevrange(_leaderboard(kind), start, start + count - 1)
    keys = [current_key(each.decode()) for each in ids if isinstance(each, bytes)]
    return [_rating.unpack(data) for data in (redis.mget(keys) if keys else []) if data]


def contestants(redis: Redis) -> Iterator[str]:
    return (member.decode() for member, _ in redis.zscan_iter(_leaderboard(None), count=500))


def history_length(redis: Redis, contestant_id: str) -> int:
    return long_lists.length(redis, history_key(contestant_id))


def history(redis: Redis, archive: Archive, contestant_id: str, start: int, stop: int) -> list[RatingChange]:
    """A slice, earliest first."""
    return list(map(_change.unpack, long_lists.read(redis, archive, history_key(contestant_id), start, stop)))
