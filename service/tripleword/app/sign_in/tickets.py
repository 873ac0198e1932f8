"""Short-lived values that a caller carries from one request to the next.

A ticket is encrypted and signed, so the caller can neither read nor forge it, and issuing one stores nothing.
"""

import secrets
from typing import Generic, TypeVar

import msgspec
from cryptography.fernet import Fernet, InvalidToken
from msgspec import Struct

from tripleword.app.service import Service
from tripleword.rules.clock import MINUTE
from tripleword.store.accounts import tickets
from tripleword.store.core.transaction import Transaction

T = TypeVar("T")

_CLOCK_SKEW = 5 * MINUTE  # a use is remembered for this long after the ticket expires


class Ticket(Struct, Generic[T], frozen=True, array_like=True):
    purpose: str
    id: str
    expires_at: int
    value: T


class Tickets(Generic[T]):
    """The tickets for one purpose. `lifetime` is in milliseconds."""

    def __init__(self, purpose: str, kind: type[T], lifetime: int) -> None:
        self._purpose, self._kind, self.lifetime = purpose, kind, lifetime

    def issue(self, service: Service, value: T) -> str:
        ticket = Ticket(self._purpose, secrets.token_hex(12), service.now() + self.lifetime, value)
        return _cipher(service).encrypt(msgspec.json.encode(ticket)).decode().rstrip("=")

    def read(self, service: Service, text: str | bytes) -> Ticket[T] | None:
        """None if it is forged, has expired, or is for another purpose."""
        data = text.encode(errors="replace") if isinstance(text, str) else text
        try:
            plain = _cipher(service).decrypt(data + b"=" * (-len(data) % 4))
        except InvalidToken:
            return None
        ticket = msgspec.json.decode(plain, type=Ticket[object])
        if ticket.purpose != self._purpose or service.now() >= ticket.expires_at:
            return None
        return Ticket(ticket.purpose, ticket.id, ticket.expires_at, msgspec.convert(ticket.value, self._kind))

    def use(self, transaction: Transaction, ticket: Ticket[T], outcome: str = "used") -> str | None:
        """For a ticket that works once. If it has been used, gives the `outcome` of that time."""
        return tickets.use(transaction, ticket.id, outcome, self.lifetime + _CLOCK_SKEW)


def _cipher(service: Service) -> Fernet:
    return Fernet(tickets.key(service.redis, Fernet.generate_key()))
