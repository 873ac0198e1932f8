"""Who is asking."""

import hmac

from flask import current_app, g, request

from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Grant, Scope


def service() -> Service:
    found: Service = current_app.extensions["tripleword"]
    return found


def bearer(authorization: str) -> str | None:
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def token() -> str | None:
    """None if the request has no Authorization header."""
    authorization = request.environ.get("HTTP_AUTHORIZATION")
    return (bearer(authorization) or "") if authorization else None


def is_operator() -> bool:
    expected = service().settings.operator_token
    return bool(expected) and hmac.compare_digest((token() or "").encode(), expected.encode())


def grant() -> Grant | None:
    """None for a visitor or the operator. A token that is not known, or has expired, is refused."""
    if "grant" not in g:
        given = token()
        known = players.by_token(service().reads, given, service().now()) if given else None
        if given is not None and not known and not is_operator():
            raise Refusal(
                ApiCode.UNAUTHORIZED, "That token is not valid. It may have been revoked, or expired."
            )
        g.grant = known
    found: Grant | None = g.grant
    return found


def check_token_again() -> None:
    """For a request that has waited, as its token may have expired or been revoked meanwhile."""
    if g.pop("grant", None):
        grant()


def check_scope(needed: Scope) -> None:
    if (held := grant()) and not held.scope.covers(needed):
        limit = "reading" if held.scope is Scope.READ else "reading and playing"
        raise Refusal(ApiCode.FORBIDDEN, f"This token is limited to {limit}.")


def reader() -> Player | None:
    """The player, or None for a visitor or the operator."""
    return held.player if (held := grant()) else None


def caller() -> Player:
    if player := reader():
        return player
    if is_operator():
        raise Refusal(ApiCode.FORBIDDEN, "This needs a player's token, and the operator's is not one.")
    raise Refusal(ApiCode.UNAUTHORIZED, "This needs a player's token, sent as `Authorization: Bearer TOKEN`.")


def resolve_me(player_id: str) -> str:
    return caller().id if player_id == "me" else player_id


def check_operator() -> None:
    if not is_operator():
        code = ApiCode.FORBIDDEN if reader() else ApiCode.UNAUTHORIZED
        raise Refusal(code, "This needs the operator's token.")
