"""Players and their tokens. A token is kept only as its hash."""

import hashlib
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.rules.seats import Player
from tripleword.store.core.codec import Codec
from tripleword.store.core.shared_reads import SharedReads
from tripleword.store.core.transaction import Conflict, Transaction


class Scope(StrEnum):
    """What a token may do. Each includes those after it."""

    FULL = "full"
    PLAY = "play"
    READ = "read"

    def covers(self, needed: "Scope") -> bool:
        return self is Scope.FULL or self is needed or needed is Scope.READ


class Client(Struct, frozen=True):
    """The frontend that a token was granted to. It chose its own `id`, so only `address` says who it is."""

    id: str
    address: str


class TokenTerms(Struct, frozen=True):
    """What is asked of a new token. `lifetime` is in milliseconds."""

    scope: Scope = Scope.FULL
    lifetime: int | None = None
    recovery: bool = False
    client: Client | None = None


class Grant(Struct, frozen=True, omit_defaults=True):
    """What a token stands for. That of an unlimited one is stored just as its player is."""

    id: str
    name: str
    bot: bool = False
    scope: Scope = Scope.FULL
    expires_at: int | None = None

    @property
    def player(self) -> Player:
        return Player(self.id, self.name, self.bot)


class TokenRecord(Struct, frozen=True):
    digest: str
    created_at: int
    recovery: bool = False
    scope: Scope = Scope.FULL
    expires_at: int | None = None
    client: Client | None = None

    def has_expired(self, now: int) -> bool:
        return self.expires_at is not None and now >= self.expires_at

    @property
    def id(self) -> str:
        return self.digest[:12]


_player = Codec[Player](Player)
_token = Codec[TokenRecord](TokenRecord)
_grant = Codec[Grant](Grant)
unpack = _player.unpack


def topic(player_id: str) -> str:
    return f"player:{player_id}"


def key(player_id: str, part: str) -> str:
    return f"player:{{{player_id}}}:{part}"


def token_digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def token_id(token: str) -> str:
    return TokenRecord(token_digest(token), 0).id


def token_key(token: str) -> str:
    return f"token:{token_digest(token)}"


def load(redis: Redis, player_id: str) -> Player | None:
    return _player.unpack_optional(redis.get(key(player_id, "profile")))


def load_many(redis: Redis, player_ids: Sequence[str]) -> list[Player | None]:
    found = redis.mget([key(each, "profile") for each in player_ids]) if player_ids else []
    return list(map(_player.unpack_optional, found))


def by_token(reads: SharedReads, token: str, now: int) -> Grant | None:
    return by_digest(reads, token_digest(token), now)


def by_digest(reads: SharedReads, digest: str, now: int) -> Grant | None:
    data = reads.get(f"token:{digest}")
    return live_grant(data, now) if data else None


def by_digests(reads: SharedReads, digests: Sequence[str], now: int) -> list[Grant | None]:
    found = reads.mget([f"token:{digest}" for digest in digests]) if digests else []
    return [live_grant(data, now) if data else None for data in found]


def live_grant(data: bytes | str, now: int) -> Grant | None:
    """What is stored under a token's key, unless it has expired."""
    grant = _grant.unpack(data)
    return grant if grant.expires_at is None or now < grant.expires_at else None


def version(redis: Redis, player_id: str) -> int:
    """Rises whenever one of the player's games changes."""
    return int(redis.get(key(player_id, "version")) or 0)


def tokens(redis: Redis, player_id: str) -> list[TokenRecord]:
    return sorted(map(_token.unpack, redis.hvals(key(player_id, "tokens"))), key=lambda each: each.created_at)


def add(transaction: Transaction, player: Player) -> None:
    transaction.do("SET", key(player.id, "profile"), _player.pack(player))


def expect_present(transaction: Transaction, player: Player) -> None:
    transaction.expect_value(key(player.id, "profile"), _player, player)


def add_token(transaction: Transaction, player: Player, token: str, at: int, terms: TokenTerms) -> None:
    expires_at = terms.lifetime and at + terms.lifetime
    record = TokenRecord(token_digest(token), at, terms.recovery, terms.scope, expires_at, terms.client)
    expiry = ("PX", terms.lifetime) if terms.lifetime else ()
    transaction.do("SET", token_key(token), _pack_grant(player, record), *expiry)
    transaction.do("HSET", key(player.id, "tokens"), record.id, _token.pack(record))


def _pack_grant(player: Player, record: TokenRecord) -> bytes:
    return _grant.pack(Grant(player.id, player.name, player.bot, record.scope, record.expires_at))


def tokens_to_change(redis: Redis, transaction: Transaction, player_id: str) -> list[TokenRecord]:
    """As `tokens`, and the transaction commits only if they have not become more."""
    found = tokens(redis, player_id)
    transaction.limit(len(found) + 1, ("HLEN", key(player_id, "tokens")), Conflict())
    return found


def rename(redis: Redis, transaction: Transaction, before: Player, after: Player) -> None:
    expect_present(transaction, before)
    add(transaction, after)
    for record in tokens_to_change(redis, transaction, after.id):
        transaction.do("SET", f"token:{record.digest}", _pack_grant(after, record), "XX", "KEEPTTL")


def revoke_token(transaction: Transaction, player_id: str, record: TokenRecord) -> None:
    transaction.do("DEL", f"token:{record.digest}")
    transaction.do("HDEL", key(player_id, "tokens"), record.id)
