from functools import partial
from typing import Any

import msgspec
from flask import Response

from tripleword.api.http import limiter, registration
from tripleword.api.http.caller import caller, service, token
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import GAMES_FOR_A_UNIT, page_reply
from tripleword.api.http.token_replies import new_token, recall_token, recalled_secret, token_page
from tripleword.api.schemas import managed as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.games import MyGamePage
from tripleword.api.schemas.players import NewTokenSchema, TokenPage, TokenRequestSchema
from tripleword.app import accounts, managing
from tripleword.app.errors import ApiCode
from tripleword.presenters.games import LIST_VIEWS, present_player
from tripleword.store.accounts import managed
from tripleword.store.accounts.managed import Managed
from tripleword.store.accounts.players import Scope, TokenTerms
from tripleword.store.core.paging import Page

blueprint = Resource("apps", "The players that an app manages for its users.")

# Even reading here takes a full token.
_operation = partial(blueprint.operation, access=Access.PLAYER, needs=Scope.FULL)


def _present(found: Managed) -> dict[str, Any]:
    record = found.management
    return present_player(found.player) | {
        "metadata": msgspec.json.decode(record.metadata),
        "created_at": record.created_at,
    }


def _mine(player_id: str) -> str:
    return managing.find(service(), caller(), player_id).player.id


def _recall_player(outcome: str) -> dict[str, Any]:
    player_id, nonce = outcome.split()
    return _present(managing.find(service(), caller(), player_id)) | {"token": recalled_secret(nonce)}


@_operation(
    "POST /me/players",
    while_muted=False,
    body=schemas.ManagedPlayerRequestSchema,
    reply=schemas.NewManagedPlayerSchema,
    status=201,
    errors=registration.ERRORS,
    recall=_recall_player,
)
def create_managed_player(body: dict[str, Any]) -> dict[str, Any]:
    """Make a player that you manage

    It is no sign-up: what it stores and queues counts against your own account. Where registration is
    closed, the operator must first have set that account's quota. That also spares it any `signup_code`.
    """
    registration.check_app(caller().id, body.get("signup_code"))
    made, secret = managing.create(
        service(), caller(), token() or "", body["name"], body["bot"], body.get("metadata", "{}"), receipt()
    )
    return _present(made) | {"token": secret}


@_operation("GET /me/players", query=schemas.ManagedPlayersQuery, reply=schemas.ManagedPlayerPage)
def list_managed_players(query: dict[str, Any]) -> Page[dict[str, Any]]:
    """List the players that you manage, or find one by its metadata

    The newest come first.
    """
    match = (query["metadata_key"], query["metadata_value"]) if "metadata_key" in query else None
    page = managed.page(service().redis, caller().id, match, query["cursor"], query["limit"])
    return Page(list(map(_present, page.items)), page.next)


@_operation("GET /me/players/games", query=schemas.ManagedGamesQuery, reply=MyGamePage)
def list_managed_games(query: dict[str, Any]) -> Response:
    """Wait for a change in any game of the players that you manage

    Lists the games that have changed since `after`, the latest last, without your players' racks.
    Send the reply's `version` as the next `after`.
    """
    page, version = managing.wait_for_changes(
        service(), caller(), query["after"], query["wait"], query.get("cursor"), query["limit"]
    )
    limiter.spend(len(page.items) // GAMES_FOR_A_UNIT)
    return page_reply(page, LIST_VIEWS[query["view"]], version=version)


@_operation("GET /me/players/<player_id>", reply=schemas.ManagedPlayerSchema)
def get_managed_player(player_id: str) -> dict[str, Any]:
    """Look up a player that you manage"""
    return _present(managing.find(service(), caller(), player_id))


@_operation(
    "PATCH /me/players/<player_id>",
    body=schemas.ManagedPlayerUpdateSchema,
    reply=schemas.ManagedPlayerSchema,
    errors=[ApiCode.MUTED],
)
def update_managed_player(player_id: str, body: dict[str, Any]) -> dict[str, Any]:
    """Rename a player that you manage, or replace its metadata"""
    return _present(managing.update(service(), caller(), player_id, body.get("name"), body.get("metadata")))


@_operation("DELETE /me/players/<player_id>", while_suspended=True, status=204)
def remove_managed_player(player_id: str) -> None:
    """Remove a player that you manage

    Its tokens stop working, and it forfeits its games.
    """
    accounts.remove(service(), _mine(player_id))


@_operation(
    "POST /me/players/<player_id>/tokens",
    body=TokenRequestSchema,
    reply=NewTokenSchema,
    status=201,
    recall=recall_token,
)
def create_managed_token(player_id: str, body: TokenTerms) -> dict[str, Any]:
    """Issue a token to a player that you manage

    If it has as many as allowed, the one that expires first is revoked, or else the oldest.
    """
    secret = accounts.add_token(service(), _mine(player_id), token() or "", body, receipt(), make_room=True)
    return new_token(secret)


@_operation("GET /me/players/<player_id>/tokens", query=ShortListQuery, reply=TokenPage)
def list_managed_tokens(player_id: str, query: dict[str, int]) -> Page[dict[str, Any]]:
    """List the tokens of a player that you manage"""
    return token_page(_mine(player_id), query)


@_operation("DELETE /me/players/<player_id>/tokens/<token_id>", while_suspended=True, status=204)
def revoke_managed_token(player_id: str, token_id: str) -> None:
    """Revoke a token of a player that you manage"""
    accounts.revoke_token(service(), _mine(player_id), token_id)
