"""Webhooks, and what they are owed. A task in the outbox sends each delivery.

player:{ID}:webhooks    a player's hooks
account:{ID}:webhooks   the ids of those of all an account's players
webhook:{ID}:owed       a hook's deliveries
webhook:{ID}:attempts   its latest attempts
webhook:{ID}:charge     the bytes that all this counts for
"""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players, storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.transaction import Transaction

ATTEMPTS_KEPT = 50
SEND = Task("webhook", QueueName.DELIVERIES)  # its subject is OWNER:HOOK:DELIVERY

_HOOK_BYTES = 15_000  # with its attempts
_DELIVERY_BYTES = 400  # besides its body


class EventType(StrEnum):
    INVITATION = "game.invitation"
    GAME_STARTED = "game.started"
    TURN = "game.turn"
    CLOCK_WARNING = "game.clock_warning"
    MESSAGE = "game.message"
    GAME_ENDED = "game.ended"
    TOURNAMENT_STARTED = "tournament.started"
    TOURNAMENT_ENDED = "tournament.ended"
    TEST = "webhook.test"


class Hook(Struct, frozen=True, kw_only=True):
    id: str
    owner: str
    account: str
    url: str
    secret: str
    created_at: int
    events: tuple[EventType, ...] | None = None  # None for all, those to come included
    managed: bool = True  # whether it covers the players that its owner manages
    disabled_reason: str | None = None


class Delivery(Struct, frozen=True):
    id: str
    type: EventType
    body: str
    failures: int = 0

    @property
    def size(self) -> int:
        return len(self.body.encode()) + _DELIVERY_BYTES


class Attempt(Struct, frozen=True):
    id: str  # the delivery's
    type: EventType
    attempt: int
    at: int
    milliseconds: int
    status: int | None
    error: str | None
    retry_at: int | None = None


_hooks = Codec[list[Hook]](list[Hook])
_delivery = Codec[Delivery](Delivery)
_attempt = Codec[Attempt](Attempt)


def _owner_key(player_id: str) -> str:
    return players.key(player_id, "webhooks")


def _account_key(account: str) -> str:
    return f"account:{{{account}}}:webhooks"


def _key(hook_id: str, part: str) -> str:
    return f"webhook:{{{hook_id}}}:{part}"


def of_players(reads: SharedReads, player_ids: Sequence[str]) -> list[Hook]:
    found = reads.mget(list(map(_owner_key, player_ids))) if player_ids else []
    return [hook for data in found if data for hook in _hooks.unpack(data)]


def load_to_change(transaction: Transaction, player_id: str) -> list[Hook]:
    """A player's hooks. The transaction commits only if they are still the same."""
    return _hooks.unpack_optional(transaction.read(_owner_key(player_id))) or []


def write(transaction: Transaction, player_id: str, hooks: list[Hook]) -> None:
    key = _owner_key(player_id)
    transaction.do(*(("SET", key, _hooks.pack(hooks)) if hooks else ("DEL", key)))


def limit(transaction: Transaction, account: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("SCARD", _account_key(account)), refusal)


def reset(transaction: Transaction, hook: Hook) -> None:
    """Has a hook, new or old, counted against its account and owed nothing."""
    transaction.do("SADD", _account_key(hook.account), hook.id)
    transaction.do("UNLINK", _key(hook.id, "owed"))
    storage.charge_item(transaction, hook.account, _HOOK_BYTES, _key(hook.id, "charge"))


def delete(transaction: Transaction, hook: Hook) -> None:
    """All but its place among its owner's hooks."""
    transaction.do("UNLINK", _key(hook.id, "owed"), _key(hook.id, "attempts"))
    transaction.do("SREM", _account_key(hook.account), hook.id)
    storage.refund_item(transaction, _key(hook.id, "charge"))


def add_delivery(transaction: Transaction, hook: Hook, delivery: Delivery, at: int | None = None) -> None:
    """Each hook has a flow of its own, so that one which is slow delays no other."""
    write_delivery(transaction, hook.id, delivery)
    storage.adjust_item(transaction, hook.account, delivery.size, _key(hook.id, "charge"))
    transaction.schedule(SEND, f"{hook.owner}:{hook.id}:{delivery.id}", at, flow=Flow(hook.id))


def write_delivery(transaction: Transaction, hook_id: str, delivery: Delivery) -> None:
    transaction.do("HSET", _key(hook_id, "owed"), delivery.id, _delivery.pack(delivery))


def remove_delivery(transaction: Transaction, hook_id: str, delivery: Delivery) -> None:
    transaction.do("HDEL", _key(hook_id, "owed"), delivery.id)
    storage.adjust_item(transaction, "", -delivery.size, _key(hook_id, "charge"))


def load_delivery(redis: Redis, hook_id: str, delivery_id: str) -> Delivery | None:
    return _delivery.unpack_optional(redis.hget(_key(hook_id, "owed"), delivery_id))


def backlog(redis: Redis, hook_id: str) -> int:
    return redis.hlen(_key(hook_id, "owed"))


def record(transaction: Transaction, hook_id: str, attempt: Attempt) -> None:
    transaction.do("LPUSH", _key(hook_id, "attempts"), _attempt.pack(attempt))
    transaction.do("LTRIM", _key(hook_id, "attempts"), 0, ATTEMPTS_KEPT - 1)


def attempts(redis: Redis, hook_id: str) -> list[Attempt]:
    """The latest first."""
    return list(map(_attempt.unpack, redis.lrange(_key(hook_id, "attempts"), 0, -1)))
