"""Replies that carry tokens."""

from typing import Any

from msgspec.structs import asdict

from tripleword.api.http.caller import service, token
from tripleword.api.http.replies import short_page
from tripleword.app import accounts
from tripleword.rules.errors import invalid
from tripleword.store.accounts import players
from tripleword.store.core.paging import Page


def token_page(player_id: str, query: dict[str, int]) -> Page[dict[str, Any]]:
    """`TokenSchema` leaves out the digests."""
    current, now = players.token_digest(token() or ""), service().now()
    items = [
        asdict(each) | {"id": each.id, "current": each.digest == current}
        for each in players.tokens(service().redis, player_id)
        if not each.has_expired(now)
    ]
    return short_page(items, query)


def new_token(secret: str) -> dict[str, Any]:
    if not (grant := players.by_token(service().reads, secret, service().now())):
        raise invalid("The token that this request made cannot be shown again.")
    return {
        "id": players.token_id(secret),
        "token": secret,
        "scope": grant.scope,
        "expires_at": grant.expires_at,
    }


def recall_token(nonce: str) -> dict[str, Any]:
    return new_token(accounts.derive_token(token() or "", nonce))


def recalled_secret(nonce: str) -> str:
    return str(recall_token(nonce)["token"])
