"""The days for which each player has paused their games."""

from collections.abc import Sequence

from msgspec import Struct
from redis import Redis

from tripleword.rules.clock import DAY
from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction

YEAR = 365 * DAY


class Pause(Struct, frozen=True):
    until: int = 0  # when the latest pause ends; 0 if it was ended early
    days: tuple[int, ...] = ()  # when each paused day begins, the earliest first


_pause = Codec[Pause](Pause)


def _key(player_id: str) -> str:
    return players.key(player_id, "pause")


def load(redis: Redis, player_id: str) -> Pause:
    return _pause.unpack_optional(redis.get(_key(player_id))) or Pause()


def load_to_change(transaction: Transaction, player_id: str) -> Pause:
    return _pause.unpack_optional(transaction.read(_key(player_id))) or Pause()


def paused_among(redis: Redis, transaction: Transaction, player_ids: Sequence[str], now: int) -> list[str]:
    """The transaction commits only if that is still so."""
    keys = list(map(_key, player_ids))
    found = redis.mget(keys) if keys else []
    for key, data in zip(keys, found, strict=True):
        transaction.expect(key, data)
    return [
        each for each, data in zip(player_ids, found, strict=True) if data and _pause.unpack(data).until > now
    ]


def write(transaction: Transaction, player_id: str, pause: Pause, now: int) -> None:
    """It is kept until all its days have come back."""
    transaction.do("SET", _key(player_id), _pause.pack(pause), "PX", max(pause.until - now, 0) + YEAR)
