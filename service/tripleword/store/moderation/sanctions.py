"""Each player's suspension and mute. One that has run out stays stored, and counts for nothing."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction


class Kind(StrEnum):
    SUSPENSION = "suspension"
    MUTE = "mute"


class Sanction(Struct, frozen=True):
    kind: Kind
    player: str
    reason: str
    at: int
    until: int | None
    moderator: str | None  # None for the operator

    def stands(self, now: int) -> bool:
        return self.until is None or now < self.until


_sanction = Codec[Sanction](Sanction)


def _key(player_id: str, kind: Kind) -> str:
    return players.key(player_id, f"sanction:{kind}")


def in_force(redis: Redis, kinds: Sequence[Kind], player_ids: Sequence[str], now: int) -> list[Sanction]:
    """In the order of `kinds`, and then of the players."""
    keys = [_key(each, kind) for kind in kinds for each in player_ids]
    found = map(_sanction.unpack_optional, redis.mget(keys) if keys else [])
    return [each for each in found if each and each.stands(now)]


def load_to_change(transaction: Transaction, player_id: str, kind: Kind, now: int) -> Sanction | None:
    found = _sanction.unpack_optional(transaction.read(_key(player_id, kind)))
    return found if found and found.stands(now) else None


def write(transaction: Transaction, player_id: str, kind: Kind, sanction: Sanction | None) -> None:
    if sanction:
        transaction.do("SET", _key(player_id, kind), _sanction.pack(sanction))
    else:
        transaction.do("DEL", _key(player_id, kind))
