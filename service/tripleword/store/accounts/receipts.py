"""What came of each request that had an idempotency key.

An account's receipts take at most a tenth as much again as its storage quota. Past that the oldest go early,
so that an account at its quota can still finish its games.
"""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec import Struct
from redis import Redis

from tripleword.store.core.codec import Codec
from tripleword.store.core.scripts import Argument

LIFETIME = 24 * 60 * 60
UNIT = 500  # bytes that a typical receipt takes in Redis; a larger one counts as several

_OVERHEAD = 250
_QUOTA_PER_UNIT = 10 * UNIT


@dataclass
class Receipt:
    key: str
    fingerprint: str
    account: str
    default_quota: int | None  # None if there are no quotas
    kept: bool = False


def key(caller: str, path: str, idempotency_key: str) -> str:
    return f"receipt:{caller}:" + fingerprint(f"{path}\n{idempotency_key}".encode())


def fingerprint(request: bytes) -> str:
    return hashlib.sha256(request).hexdigest()[:32]


class Outcome(Struct, frozen=True, omit_defaults=True):
    """Either `outcome`, from which the route makes its reply again, or the reply itself."""

    fingerprint: str
    outcome: str | None = None
    status: int = 0
    body: str = ""


_codec = Codec[Outcome](Outcome)


def commands(receipt: Receipt, outcome: str | None, status: int, body: str) -> Iterator[tuple[Argument, ...]]:
    data = _codec.pack(Outcome(receipt.fingerprint, outcome, status, body))
    yield "SET", receipt.key, data, "EX", LIFETIME
    if receipt.default_quota is not None:
        index = _index(receipt.account)
        yield "RPUSH", index, *[receipt.key] * min(math.ceil((len(data) + _OVERHEAD) / UNIT), 1000)
        yield "EXPIRE", index, LIFETIME
        yield "EVICT", index, quota_key(receipt.account), receipt.default_quota, _QUOTA_PER_UNIT


def size(redis: Redis, account: str) -> int:
    """The most bytes that an account's receipts now take."""
    return redis.llen(_index(account)) * UNIT


def quota_key(account: str) -> str:
    """Holds an account's storage quota, if the operator has set one for it."""
    return f"account:{{{account}}}:quota"


def _index(account: str) -> str:
    return f"account:{{{account}}}:receipts"


def load(redis: Redis, receipt: Receipt) -> Outcome | None:
    return _codec.unpack_optional(redis.get(receipt.key))
