"""A player's passkeys. A passkey names its player, so they need no index."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction


class Passkey(Struct, frozen=True):
    credential_id: bytes
    public_key: bytes
    sign_count: int
    origin: str  # where it was made
    created_at: int
    used_at: int | None = None

    @property
    def id(self) -> str:
        return hashlib.sha256(self.credential_id).hexdigest()[:12]


_passkeys = Codec[list[Passkey]](list[Passkey])


def load(source: Redis | Transaction, player_id: str) -> list[Passkey]:
    """Oldest first. A transaction that has read them commits only if they are still the same."""
    key = players.key(player_id, "passkeys")
    data = source.read(key) if isinstance(source, Transaction) else source.get(key)
    return _passkeys.unpack_optional(data) or []


def save(transaction: Transaction, player_id: str, passkeys: Sequence[Passkey]) -> None:
    transaction.do("SET", players.key(player_id, "passkeys"), _passkeys.pack(list(passkeys)))
