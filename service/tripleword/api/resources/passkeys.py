from functools import partial
from typing import Any

from tripleword.api.http.caller import caller, public_url, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.schemas import passkeys as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.players import NewPlayerSchema
from tripleword.app.errors import ApiCode
from tripleword.app.sign_in import passkeys
from tripleword.presenters.games import present_player
from tripleword.store.accounts.passkeys import Passkey, load
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page

blueprint = Resource("passkeys", "Signing in with no code. They work only on the server's own pages.")

_MAX_CREDENTIAL = 16 * 1024

_own = partial(blueprint.operation, access=Access.PLAYER, needs=Scope.FULL, while_suspended=True)


@blueprint.operation("GET /passkey-support", Access.PUBLIC, reply=schemas.PasskeySupportSchema)
def get_passkey_support() -> dict[str, str | None]:
    """See where passkeys work"""
    return {"origin": public_url() if passkeys.allows_passkeys(public_url()) else None}


@blueprint.operation(
    "GET /passkey-options", Access.PUBLIC, reply=schemas.PasskeyOptionsSchema, errors=[ApiCode.FORBIDDEN]
)
def get_passkey_request_options() -> dict[str, Any]:
    """Get the options for signing in with a passkey"""
    return {"options": passkeys.request_options(service(), public_url())}


@blueprint.operation(
    "POST /passkey-sign-ins",
    Access.PUBLIC,
    cost=10,
    at_most="60/minute",
    max_body=_MAX_CREDENTIAL,
    body=schemas.PasskeyCredentialSchema,
    reply=NewPlayerSchema,
    status=201,
    errors=[ApiCode.UNAUTHORIZED],
)
def sign_in_with_passkey(body: dict[str, Any]) -> dict[str, Any]:
    """Sign in with a passkey

    If the player has as many tokens as allowed, the one that expires first is revoked, or else the oldest.
    """
    player, token = passkeys.sign_in(service(), body["credential"])
    return present_player(player) | {"token": token}


@_own("GET /me/passkey-options", reply=schemas.PasskeyOptionsSchema)
def get_passkey_creation_options() -> dict[str, Any]:
    """Get the options for making a passkey"""
    return {"options": passkeys.creation_options(service(), caller(), public_url())}


@_own(
    "POST /me/passkeys",
    cost=10,
    at_most="20/minute",
    max_body=_MAX_CREDENTIAL,
    body=schemas.PasskeyCredentialSchema,
    reply=schemas.PasskeySchema,
    status=201,
    recall=lambda passkey_id: passkeys.find(service(), caller().id, passkey_id),
)
def add_passkey(body: dict[str, Any]) -> Passkey:
    """Add a passkey"""
    return passkeys.add(service(), caller(), public_url(), body["credential"], receipt())


@_own("GET /me/passkeys", query=ShortListQuery, reply=schemas.PasskeyPage)
def list_passkeys(query: dict[str, int]) -> Page[Passkey]:
    """List your passkeys"""
    return short_page(load(service().redis, caller().id), query)


@_own("DELETE /me/passkeys/<passkey_id>", status=204)
def remove_passkey(passkey_id: str) -> None:
    """Remove a passkey

    The devices that it has signed in stay so, until you revoke their tokens.
    """
    passkeys.remove(service(), caller().id, passkey_id)
