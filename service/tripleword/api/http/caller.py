"""Who is asking."""

import hmac
from contextlib import suppress
from ipaddress import IPv6Network
from wsgiref.types import WSGIEnvironment

from flask import current_app, g, request

from tripleword.app.errors import ApiCode
from tripleword.app.moderation import authority, restrictions
from tripleword.app.moderation.authority import Moderator
from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.moderation.sanctions import Kind

_PROXY_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP")


def service() -> Service:
    found: Service = current_app.extensions["tripleword"]
    return found


def address_of(environ: WSGIEnvironment) -> str:
    """What limits are counted by. For IPv6 that is the /64, since any home or host is given a whole one."""
    address: str = environ.get("REMOTE_ADDR") or "unknown"
    if ":" in address and "." not in address and address != "::1":
        with suppress(ValueError):
            return str(IPv6Network((address, 64), strict=False))
    return address


def public_url() -> str:
    """The origin at which players reach this server, with no slash after it."""
    return service().settings.public_url or request.host_url.rstrip("/")


def token_of(environ: WSGIEnvironment) -> str | None:
    """None if the request has no Authorization header, and empty if that holds no bearer token."""
    if not (authorization := environ.get("HTTP_AUTHORIZATION")):
        return None
    scheme, _, given = authorization.partition(" ")
    return given.strip() if scheme.lower() == "bearer" else ""


def token() -> str | None:
    return token_of(request.environ)


def token_digest() -> str | None:
    """Names the token that the request acts by."""
    if digest := g.get("token_digest"):
        return str(digest)
    return players.token_digest(given) if (given := token()) else None


def act_by(digest: str) -> None:
    """From now on the request acts by this token, in place of any that it sent."""
    g.token_digest = digest
    forget_grant()


def is_operator() -> bool:
    return _has_operators_token(service().settings, request.environ)


def _has_operators_token(settings: Settings, environ: WSGIEnvironment) -> bool:
    expected = settings.operator_token
    return bool(expected) and hmac.compare_digest((token_of(environ) or "").encode(), expected.encode())


def is_exempt(settings: Settings, environ: WSGIEnvironment) -> bool:
    """The operator has no limits on requests. By default, nor has a local program, if there is no proxy."""
    proxied = settings.proxies or any(header in environ for header in _PROXY_HEADERS)
    local = address_of(environ) in ("127.0.0.1", "::1") and not proxied
    exempt = not settings.limited or (local and settings.rate_limit == "on")
    return exempt or _has_operators_token(settings, environ)


def grant() -> Grant | None:
    """None for a visitor or the operator. A token that is not known, or has expired, is refused."""
    if "grant" not in g:
        digest = token_digest()
        known = players.by_digest(service().reads, digest, service().now()) if digest else None
        if (digest or token() is not None) and not known and not is_operator():
            raise Refusal(
                ApiCode.UNAUTHORIZED, "That token is not valid. It may have been revoked, or expired."
            )
        g.grant = known
    found: Grant | None = g.grant
    return found


def forget_grant() -> bool:
    """The next `grant` reads the token again. Says whether there was one."""
    return bool(g.pop("grant", None))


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


def check_signed_in() -> None:
    if not is_operator():
        caller()


def is_moderator() -> bool:
    return is_operator() or bool((player := reader()) and authority.is_moderator(service(), player.id))


def moderator() -> Moderator:
    """The operator counts as one. A moderator needs a full token even to read, and must not be suspended."""
    if is_operator():
        return authority.OPERATOR
    player = caller()
    check_scope(Scope.FULL)
    if not authority.is_moderator(service(), player.id):
        raise Refusal(ApiCode.FORBIDDEN, "Only a moderator or the operator can do this.")
    restrictions.check(service(), player.id, [Kind.SUSPENSION])
    return Moderator(player.id)


def check_operator() -> None:
    if not is_operator():
        code = ApiCode.FORBIDDEN if reader() else ApiCode.UNAUTHORIZED
        raise Refusal(code, "This needs the operator's token.")
