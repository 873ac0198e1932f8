"""The rated games that are void, in a hash for each contestant. Their entries in its history stay."""

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments.ratings import RatingChange
from tripleword.tournaments.voiding import Contribution


class Void(Struct, frozen=True, array_like=True):
    acts: tuple[str, ...]  # two cheats may have met, and the game counts again only when both are undone
    taken: Contribution


_void = Codec[Void](Void)


def _key(contestant_id: str) -> str:
    return players.key(contestant_id, "voids")


def _field(change: RatingChange) -> str:
    return f"{change.at} {change.game or change.score}"  # a private game's entry has no id


def load(redis: Redis, contestant_id: str, change: RatingChange) -> Void | None:
    return _void.unpack_optional(redis.hget(_key(contestant_id), _field(change)))


def write(transaction: Transaction, contestant_id: str, change: RatingChange, void: Void | None) -> None:
    if void:
        transaction.do("HSET", _key(contestant_id), _field(change), _void.pack(void))
    else:
        transaction.do("HDEL", _key(contestant_id), _field(change))
