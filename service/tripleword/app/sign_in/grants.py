"""What a player grants to another frontend: a code, and the limited token that the code is exchanged for."""

import re
import secrets
from contextlib import suppress
from urllib.parse import urlsplit

from msgspec import Struct

from tripleword.app import accounts
from tripleword.app.service import Service
from tripleword.app.sign_in.tickets import Ticket, Tickets
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Client, Scope, TokenTerms
from tripleword.store.core.transaction import retried

LIFETIME = 365 * 24 * 60 * MINUTE
MAX_REDIRECT_URI = 500

# Stricter than URLs are, so that no browser can find another host in one than we do.
_WEB = re.compile(r"https?://([a-z0-9_-]+(\.[a-z0-9_-]+)*|\[[0-9a-f:]+\])(:[0-9]{1,5})?(?=[/?]|\Z)", re.I)
# A reversed domain name (RFC 8252, 7.1). The dot rules out javascript:, data: and file:.
_PRIVATE_SCHEME = re.compile(r"[a-z][a-z0-9-]*(\.[a-z0-9-]+)+:(?=/)", re.I)
_VISIBLE = re.compile(r'[!"$-\[\]-~]+')  # ASCII with no space, fragment or backslash
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Consent(Struct, frozen=True, array_like=True):
    """What a code stands for. It is good only while the token that consented is."""

    token_digest: str
    client: Client
    redirect_uri: str
    code_challenge: str
    scope: str  # as OAuth has it: names, with spaces between


CODES = Tickets("code", Consent, 2 * MINUTE)


def address_of(redirect_uri: str, issuer: str) -> str | None:
    """What the player is shown of it: an origin, or an app's scheme. None if no code may be sent there."""
    if len(redirect_uri) > MAX_REDIRECT_URI or not _VISIBLE.fullmatch(redirect_uri):
        return None
    try:
        url = urlsplit(redirect_uri)
        url.port  # noqa: B018 (it raises if out of range)
    except ValueError:
        return None
    # A server with no TLS, as on a home network, has nothing to keep from a page that has none.
    if url.scheme == "http" and url.hostname not in _LOOPBACK and issuer.startswith("https:"):
        return None
    found = _WEB.match(redirect_uri) or _PRIVATE_SCHEME.match(redirect_uri)
    return found[0].lower() if found else None


def widest(scope: str) -> Scope:
    return Scope.PLAY if Scope.PLAY in scope.split() else Scope.READ


@retried
def redeem(service: Service, code: Ticket[Consent]) -> str | None:
    """The new token, or None if the code is no longer good.

    A second use revokes the token from the first, as one of the two was by a thief (RFC 6749, 4.1.2).
    """
    consent, transaction = code.value, service.transaction()
    if not (player := players.by_digest(service.reads, consent.token_digest, service.now())):
        return None
    token = accounts.derive_token(secrets.token_hex(), "")
    if first := CODES.use(transaction, code, players.token_id(token)):
        with suppress(Refusal):  # it may be gone already
            accounts.revoke_token(service, player.id, first)
        return None
    terms = TokenTerms(widest(consent.scope), LIFETIME, client=consent.client)
    accounts.stage_token(service, transaction, player.id, token, terms, make_room=True)
    transaction.commit()
    return token


def client_of(service: Service, token: str) -> Client | None:
    """None unless the token was granted to another frontend, and is still good."""
    grant = players.by_token(service.reads, token, service.now())
    held = players.tokens(service.redis, grant.id) if grant else []
    return next((each.client for each in held if each.id == players.token_id(token)), None)


def give_up(service: Service, token: str) -> None:
    if grant := players.by_token(service.reads, token, service.now()):
        accounts.revoke_token(service, grant.id, players.token_id(token))
