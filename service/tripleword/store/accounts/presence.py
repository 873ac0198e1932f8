"""Who is online: any player, the bots that take invitations, and the entrants of ladders. Each is a lease."""

from bisect import bisect_right
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from redis import Redis

from tripleword.rules.availability import Accepts
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.ids import is_id
from tripleword.store.core.paging import Page, paginate
from tripleword.store.core.transaction import Transaction

_BOTS = "bots:online"  # ids, by when their leases end
_SEEN = "players:seen"  # the same, for anybody who polls. A ladder pairs only those who ask for its games


class Availability(Struct, frozen=True):
    player: Player
    accepts: Accepts
    until: int
    hosted: bool = False


_availability = Codec[Availability](Availability)


def _availability_key(player_id: str) -> str:
    return players.key(player_id, "availability")


def _online_key(player_id: str) -> str:
    return players.key(player_id, "online")


def _ladders_key(player_id: str) -> str:
    return players.key(player_id, "ladders")


def list_bot(transaction: Transaction, found: Availability, now: int) -> None:
    key = _availability_key(found.player.id)
    transaction.do("SET", key, _availability.pack(found), "PX", found.until - now)
    transaction.do("ZADD", _BOTS, found.until, found.player.id)
    transaction.do("ZREMRANGEBYSCORE", _BOTS, "-inf", now)


def rename(redis: Redis, transaction: Transaction, player_id: str, name: str, now: int) -> None:
    for found in availabilities(redis, [player_id], now):
        list_bot(transaction, replace(found, player=replace(found.player, name=name)), now)


def unlist_bot(transaction: Transaction, player_id: str) -> None:
    transaction.do("DEL", _availability_key(player_id))
    transaction.do("ZREM", _BOTS, player_id)


def availabilities(redis: Redis, player_ids: Sequence[str], now: int) -> list[Availability]:
    """Of those that are listed."""
    found = redis.mget(list(map(_availability_key, player_ids))) if player_ids else []
    return [each for data in found if data and (each := _availability.unpack(data)).until > now]


def bots(redis: Redis, now: int, cursor: str | None, limit: int) -> Page[Availability]:
    """In order of id, as that of their leases keeps changing."""
    if cursor and not is_id(cursor):
        raise invalid("cursor: Not one that this list gave.")
    listed = redis.zrangebyscore(_BOTS, f"({now}", "+inf")
    ids = sorted(each.decode() for each in listed if isinstance(each, bytes))
    page = paginate(ids[bisect_right(ids, cursor or "") :], limit, str)
    found = availabilities(redis, page.items, now)
    named = players.load_many(
        redis, [each.player.id for each in found]
    )  # a hosted bot's lease outlasts a name
    return Page([replace(each, player=bot) for each, bot in zip(found, named, strict=True) if bot], page.next)


def set_seen(redis: Redis, player_id: str, until: int, now: int) -> None:
    """It never shortens the lease. Losing it costs nothing, so it waits for no replica."""
    with redis.pipeline(transaction=False) as pipeline:
        pipeline.zadd(_SEEN, {player_id: until}, gt=True)
        pipeline.zremrangebyscore(_SEEN, "-inf", now)
        pipeline.execute()


def seen_until(redis: Redis, player_ids: Sequence[str]) -> dict[str, int]:
    found = redis.zmscore(_SEEN, list(player_ids)) if player_ids else []
    return {player_id: int(until or 0) for player_id, until in zip(player_ids, found, strict=True)}


def forget_seen(transaction: Transaction, player_id: str) -> None:
    transaction.do("ZREM", _SEEN, player_id)


def ladders(redis: Redis, player_id: str) -> list[str]:
    return [each.decode() for each in redis.smembers(_ladders_key(player_id)) if isinstance(each, bytes)]


def join_ladder(transaction: Transaction, player_id: str, tournament_id: str) -> None:
    transaction.do("SADD", _ladders_key(player_id), tournament_id)


def leave_ladder(transaction: Transaction, player_id: str, tournament_id: str) -> None:
    transaction.do("SREM", _ladders_key(player_id), tournament_id)


def limit_ladders(transaction: Transaction, player_id: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("SCARD", _ladders_key(player_id)), refusal)


def online_until(redis: Redis, player_ids: Sequence[str]) -> dict[str, int]:
    found = redis.mget(list(map(_online_key, player_ids))) if player_ids else []
    return {player_id: int(until or 0) for player_id, until in zip(player_ids, found, strict=True)}


def set_online(transaction: Transaction, player_id: str, until: int, now: int) -> None:
    transaction.do("SET", _online_key(player_id), until, "PX", until - now)


def set_offline(transaction: Transaction, player_id: str) -> None:
    transaction.do("DEL", _online_key(player_id))
