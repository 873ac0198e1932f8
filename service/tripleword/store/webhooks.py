"""Webhooks, and the outbox of their deliveries.

Deliveries are not tasks, as a task holds a worker for as long as it takes. A sender leases a hook, so that
one which is slow has a few requests open however much it is owed.

    player:{ID}:webhooks      a player's hooks
    account:{ID}:webhooks     the ids of those of all an account's players
    webhook:{ID}:owed, :due   a hook's deliveries, and when to try each
    webhook:{ID}:bytes        their size in all
    webhook:{ID}:attempts     its latest attempts
    webhooks:due              hooks, as OWNER:ID, by when a sender should next look at them
    webhooks:leases           until when a sender holds each
"""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players, storage
from tripleword.store.core.codec import Codec
from tripleword.store.core.scripts import Script
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.transaction import Transaction

ATTEMPTS_KEPT = 50

_DUE = "webhooks:due"
_LEASES = "webhooks:leases"
_OWNERS_KEPT = 50_000
_HOOK_BYTES = 15_000  # with its attempts
_DELIVERY_BYTES = 400  # besides its body


class EventType(StrEnum):
    INVITATION = "game.invitation"
    GAME_STARTED = "game.started"
    TURN = "game.turn"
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

    @property
    def name(self) -> str:
        return f"{self.owner}:{self.id}"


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
    retry_after: int = 0  # the milliseconds that the receiver asked to be left alone for


_hooks = Codec[list[Hook]](list[Hook])
_delivery = Codec[Delivery](Delivery)
_attempt = Codec[Attempt](Attempt)
_owners_seen: set[str] = set()


def _owner_key(player_id: str) -> str:
    return players.key(player_id, "webhooks")


def _account_key(account: str) -> str:
    return f"account:{{{account}}}:webhooks"


def _key(hook_id: str, part: str) -> str:
    return f"webhook:{{{hook_id}}}:{part}"


def of_players(reads: SharedReads, player_ids: Sequence[str]) -> list[Hook]:
    found = reads.mget(list(map(_owner_key, player_ids))) if player_ids else []
    hooks = [hook for data in found if data for hook in _hooks.unpack(data)]
    if len(_owners_seen) > _OWNERS_KEPT:
        _owners_seen.clear()
    _owners_seen.update(hook.owner for hook in hooks)
    return hooks


def if_any_has_one(transaction: Transaction, player_ids: Collection[str], add: Callable[[], None]) -> None:
    """Calls `add` in time for the commit. Most players have no hook, and then it costs no read."""
    if _owners_seen.isdisjoint(player_ids):
        transaction.if_any_exist(list(map(_owner_key, player_ids)), add)
    else:
        add()


def load_to_change(redis: Redis, transaction: Transaction, player_id: str) -> list[Hook]:
    """A player's hooks. The transaction commits only if they are still the same."""
    data = redis.get(_owner_key(player_id))
    transaction.expect(_owner_key(player_id), data)
    return _hooks.unpack(data) if data else []


def write(transaction: Transaction, player_id: str, hooks: list[Hook]) -> None:
    key = _owner_key(player_id)
    transaction.do(*(("SET", key, _hooks.pack(hooks)) if hooks else ("DEL", key)))


def limit(transaction: Transaction, account: str, most: int, refusal: Exception) -> None:
    transaction.limit(most, ("SCARD", _account_key(account)), refusal)


def charge(transaction: Transaction, hook: Hook, owed_bytes: int = 0) -> None:
    transaction.do("SADD", _account_key(hook.account), hook.id)
    storage.charge_item(transaction, hook.account, _HOOK_BYTES + owed_bytes, _key(hook.id, "charge"))


def delete(transaction: Transaction, hook: Hook) -> None:
    """All but its place among its owner's hooks."""
    drop_backlog(transaction, hook.id)
    transaction.do("DEL", _key(hook.id, "attempts"))
    transaction.do("SREM", _account_key(hook.account), hook.id)
    storage.refund_item(transaction, _key(hook.id, "charge"))


def owe(transaction: Transaction, hook: Hook, delivery: Delivery, at: int) -> None:
    if not delivery.failures:
        transaction.do("INCRBY", _key(hook.id, "bytes"), delivery.size)
    transaction.do("HSET", _key(hook.id, "owed"), delivery.id, _delivery.pack(delivery))
    transaction.do("ZADD", _key(hook.id, "due"), at, delivery.id)
    transaction.do("ZADD", _DUE, "LT", at, hook.name)


def settle(transaction: Transaction, hook_id: str, delivery: Delivery) -> None:
    transaction.do("HDEL", _key(hook_id, "owed"), delivery.id)
    transaction.do("ZREM", _key(hook_id, "due"), delivery.id)
    transaction.do("DECRBY", _key(hook_id, "bytes"), delivery.size)


def drop_backlog(transaction: Transaction, hook_id: str) -> None:
    transaction.do("UNLINK", *(_key(hook_id, part) for part in ("owed", "due", "bytes")))


def is_owed(redis: Redis, hook_id: str, delivery_id: str) -> bool:
    return redis.hexists(_key(hook_id, "owed"), delivery_id)


def backlog(redis: Redis, hook_id: str) -> int:
    return redis.zcard(_key(hook_id, "due"))


def backlog_bytes(redis: Redis, hook_id: str) -> int:
    return int(redis.get(_key(hook_id, "bytes")) or 0)


def record(transaction: Transaction, hook_id: str, attempt: Attempt) -> None:
    transaction.do("LPUSH", _key(hook_id, "attempts"), _attempt.pack(attempt))
    transaction.do("LTRIM", _key(hook_id, "attempts"), 0, ATTEMPTS_KEPT - 1)


def attempts(redis: Redis, hook_id: str) -> list[Attempt]:
    """The latest first."""
    return list(map(_attempt.unpack, redis.lrange(_key(hook_id, "attempts"), 0, -1)))


def due(redis: Redis, hook_id: str, now: int, most: int) -> list[Delivery]:
    ids = redis.zrangebyscore(_key(hook_id, "due"), "-inf", now, 0, most)
    found = (
        redis.hmget(_key(hook_id, "owed"), [each for each in ids if isinstance(each, bytes)]) if ids else []
    )
    return [_delivery.unpack(data) for data in found if data]


_LEASE = Script("""
local now, leased = tonumber(ARGV[1]), {}
for _, name in ipairs(redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, ARGV[3])) do
  local expiry = tonumber(redis.call('HGET', KEYS[2], name) or 0)
  if expiry <= now then
    expiry = ARGV[2]
    redis.call('HSET', KEYS[2], name, expiry)
    table.insert(leased, name)
  end
  redis.call('ZADD', KEYS[1], expiry, name)
end
return leased
""")

_RELEASE = Script("""
if redis.call('HGET', KEYS[2], ARGV[1]) ~= ARGV[2] then return end
redis.call('HDEL', KEYS[2], ARGV[1])
local first = redis.call('ZRANGE', KEYS[3], 0, 0, 'WITHSCORES')[2]
if not first then return redis.call('ZREM', KEYS[1], ARGV[1]) end
redis.call('ZADD', KEYS[1], math.max(tonumber(first), tonumber(ARGV[3])), ARGV[1])
""")


class Lease(Struct, frozen=True):
    owner: str
    hook_id: str
    until: int


def lease(redis: Redis, now: int, until: int, most: int) -> list[Lease]:
    """Hooks that have deliveries due, and that no other sender holds."""
    names = (name.decode().split(":") for name in _LEASE(redis, (_DUE, _LEASES), (now, until, most)))
    return [Lease(owner, hook_id, until) for owner, hook_id in names]


def release(redis: Redis, held: Lease, not_before: int) -> None:
    keys = (_DUE, _LEASES, _key(held.hook_id, "due"))
    _RELEASE(redis, keys, (f"{held.owner}:{held.hook_id}", held.until, not_before))
