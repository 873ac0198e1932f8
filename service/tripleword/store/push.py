"""Web Push: the server's key, subscriptions, and what they are owed. A task in the outbox sends each push.

push:key                        the private key that signs every push
player:{ID}:push-subscriptions  a player's subscriptions
push:{ID}:owed                  a subscription's pushes
push:{ID}:error                 why its latest attempt failed
push:{ID}:charge                the bytes that all this counts for
watching:{PLAYER}:GAME          when the player last began to wait on the game; it expires soon after the wait
"""

import zlib
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players, storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.transaction import Transaction

KEY = "push:key"
SEND = Task("push", QueueName.DELIVERIES)  # its subject is OWNER:SUBSCRIPTION:PUSH
FLOWS_PER_ACCOUNT = 20

_SUBSCRIPTION_BYTES = 1500  # besides its endpoint
_PUSH_BYTES = 500


class PushType(StrEnum):
    TURN = "turn"
    CLOCK_WARNING = "clock_warning"
    INVITATION = "invitation"
    GAME_STARTED = "game_started"
    MESSAGE = "message"
    GAME_ENDED = "game_ended"
    TEST = "test"


class Subscription(Struct, frozen=True, kw_only=True):
    id: str
    owner: str
    account: str
    token_digest: str  # it lasts only as long as the token that made it
    endpoint: str
    p256dh: str
    auth: str
    server: str  # the origin at which it was made
    created_at: int
    events: tuple[PushType, ...] | None = None  # None for all, those to come included

    def wants(self, kind: PushType) -> bool:
        return self.events is None or kind in self.events


class Push(Struct, frozen=True, omit_defaults=True):
    """It only names its cause. The words are chosen when it is sent, if the cause still stands."""

    id: str
    type: PushType
    at: int
    game: str | None = None
    version: int = 0  # the game's
    failures: int = 0


_subscriptions = Codec[list[Subscription]](list[Subscription])
_push = Codec[Push](Push)


def _owner_key(player_id: str) -> str:
    return players.key(player_id, "push-subscriptions")


def _key(subscription_id: str, part: str) -> str:
    return f"push:{{{subscription_id}}}:{part}"


def _watching_key(player_id: str, game_id: str) -> str:
    return f"watching:{{{player_id}}}:{game_id}"


def private_key(redis: Redis) -> bytes | None:
    found = redis.get(KEY)
    return found if isinstance(found, bytes) else None


def offer_private_key(transaction: Transaction, pem: bytes) -> None:
    """The first one stays."""
    transaction.do("SET", KEY, pem, "NX")


def of_players(reads: SharedReads, player_ids: Sequence[str]) -> list[Subscription]:
    """Among them may be some whose tokens have ended."""
    found = reads.mget(list(map(_owner_key, player_ids))) if player_ids else []
    return [each for data in found if data for each in _subscriptions.unpack(data)]


def load_to_change(transaction: Transaction, player_id: str) -> list[Subscription]:
    """A player's subscriptions. The transaction commits only if they are still the same."""
    return _subscriptions.unpack_optional(transaction.read(_owner_key(player_id))) or []


def write(
    transaction: Transaction, player_id: str, before: list[Subscription], after: list[Subscription]
) -> None:
    """Those that are left out go, with all that they are owed."""
    key = _owner_key(player_id)
    transaction.do(*(("SET", key, _subscriptions.pack(after)) if after else ("DEL", key)))
    old, new = ({each.id for each in held} for held in (before, after))
    for gone in old - new:
        transaction.do("UNLINK", _key(gone, "owed"), _key(gone, "error"))
        storage.refund_item(transaction, _key(gone, "charge"))
    for each in after:
        if each.id not in old:
            size = _SUBSCRIPTION_BYTES + len(each.endpoint)
            storage.charge_item(transaction, player_id, size, _key(each.id, "charge"))


def add_push(transaction: Transaction, subscription: Subscription, push: Push) -> None:
    """An account's subscriptions are spread over a few flows, which bounds the requests that it has open."""
    write_push(transaction, subscription.id, push)
    storage.adjust_item(transaction, subscription.owner, _PUSH_BYTES, _key(subscription.id, "charge"))
    flow = Flow(f"{subscription.account}/{zlib.crc32(subscription.id.encode()) % FLOWS_PER_ACCOUNT}")
    transaction.schedule(SEND, f"{subscription.owner}:{subscription.id}:{push.id}", flow=flow)


def write_push(transaction: Transaction, subscription_id: str, push: Push) -> None:
    transaction.do("HSET", _key(subscription_id, "owed"), push.id, _push.pack(push))


def remove_push(transaction: Transaction, subscription_id: str, push: Push) -> None:
    transaction.do("HDEL", _key(subscription_id, "owed"), push.id)
    storage.adjust_item(transaction, "", -_PUSH_BYTES, _key(subscription_id, "charge"))


def load_push(redis: Redis, subscription_id: str, push_id: str) -> Push | None:
    return _push.unpack_optional(redis.hget(_key(subscription_id, "owed"), push_id))


def backlog(redis: Redis, subscription_id: str) -> int:
    return redis.hlen(_key(subscription_id, "owed"))


def set_error(transaction: Transaction, subscription_id: str, error: str | None) -> None:
    key = _key(subscription_id, "error")
    transaction.do(*(("SET", key, error) if error else ("DEL", key)))


def last_error(redis: Redis, subscription_id: str) -> str | None:
    found = redis.get(_key(subscription_id, "error"))
    return found.decode() if isinstance(found, bytes) else None


def set_watching(redis: Redis, player_id: str, game_id: str, now: int, lifetime: int) -> None:
    redis.set(_watching_key(player_id, game_id), f"{now} {now + lifetime}", px=lifetime)


def watching_since(redis: Redis, player_id: str, game_id: str, now: int) -> int | None:
    since, until = map(int, (redis.get(_watching_key(player_id, game_id)) or b"0 0").split())
    return since if now < until else None
