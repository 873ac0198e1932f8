from typing import Any

from tripleword.api.http import registration
from tripleword.api.http.caller import caller, grant, is_operator, service, token
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.token_replies import new_token, recall_token, token_page
from tripleword.api.schemas.base import ShortListQuery
from tripleword.api.schemas.players import (
    MeSchema,
    NewPlayerSchema,
    NewTokenSchema,
    PlayerSchema,
    RenameSchema,
    SignUpSchema,
    TokenPage,
    TokenRequestSchema,
)
from tripleword.app import accounts, payers
from tripleword.app.moderation import removing, showing
from tripleword.app.names import reserved
from tripleword.presenters.games import present_player
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Scope, TokenTerms
from tripleword.store.core.paging import Page

blueprint = Resource("players", "Players and their tokens.")


@blueprint.operation(
    "POST /players",
    Access.PUBLIC,
    at_most=registration.SIGN_UPS,
    body=SignUpSchema,
    reply=NewPlayerSchema,
    status=201,
    errors=registration.ERRORS,
)
def create_player(body: dict[str, Any]) -> dict[str, Any]:
    """Sign up

    Keep the token: it is shown once. Where registration is closed, this takes the operator's token.
    A name that could pass for the server's staff or its computer is refused, except to the operator.
    """
    if not is_operator():
        registration.check_sign_up(body.get("signup_code"))
        reserved.check(service(), body["name"])
    player, secret = accounts.register(service(), body["name"], body["bot"])
    return present_player(player) | {"token": secret}


@blueprint.operation("GET /players/<player_id>", Access.ANYONE, reply=PlayerSchema)
def get_player(player_id: str) -> Player:
    """Look up a player"""
    return accounts.find(service(), player_id)


@blueprint.operation("DELETE /players/<player_id>", Access.OPERATOR, status=204)
def remove_player(player_id: str) -> None:
    """Remove a player

    As if they had deleted themselves.
    """
    removing.remove_player(service(), player_id)


def _me(player: Player) -> dict[str, Any]:
    account, held = payers.account_of(service(), player.id), grant()
    shows_manager = account != player.id and held and held.scope is Scope.FULL
    return (
        present_player(player)
        | showing.status(service(), player.id)
        | {
            "version": players.version(service().redis, player.id),
            "scope": held and held.scope,
            "manager": account if shows_manager else None,
        }
    )


@blueprint.operation("GET /me", Access.PLAYER, reply=MeSchema)
def get_me() -> dict[str, Any]:
    """Find out who you are"""
    return _me(caller())


@blueprint.operation("PATCH /me", Access.PLAYER, while_muted=False, body=RenameSchema, reply=MeSchema)
def rename_me(body: dict[str, Any]) -> dict[str, Any]:
    """Change your name

    The games and tournaments that you are already in keep the old one.
    """
    return _me(accounts.rename(service(), caller().id, body["name"]))


@blueprint.operation("DELETE /me", Access.PLAYER, while_suspended=True, status=204)
def remove_me() -> None:
    """Delete yourself

    Your tokens stop working, you forfeit your games, and the players that you manage are removed too.
    Soon after, old games and tournaments call you `deleted player`, and lose your messages and notes.
    """
    accounts.remove(service(), caller().id)


@blueprint.operation("GET /me/tokens", Access.PLAYER, needs=Scope.FULL, query=ShortListQuery, reply=TokenPage)
def list_tokens(query: dict[str, int]) -> Page[dict[str, Any]]:
    """List your tokens"""
    return token_page(caller().id, query)


@blueprint.operation(
    "POST /me/tokens",
    Access.PLAYER,
    body=TokenRequestSchema,
    reply=NewTokenSchema,
    status=201,
    recall=recall_token,
)
def create_token(body: TokenTerms) -> dict[str, Any]:
    """Get another token

    For a second device, for recovery, or to rotate: get a new token, then revoke the old one.
    One that is limited, and expires, is safe to hand to a web page.
    """
    return new_token(accounts.add_token(service(), caller().id, token() or "", body, receipt()))


@blueprint.operation("POST /players/<player_id>/tokens", Access.OPERATOR, reply=NewTokenSchema, status=201)
def issue_token(player_id: str) -> dict[str, Any]:
    """Issue a player a new token

    For one who has lost theirs. If they have as many as allowed, the oldest is revoked.
    """
    return new_token(accounts.issue_token(service(), player_id))


@blueprint.operation("DELETE /me/tokens/<token_id>", Access.PLAYER, while_suspended=True, status=204)
def revoke_token(token_id: str) -> None:
    """Revoke a token

    Once your last token is gone, only the operator can give you another.
    """
    accounts.revoke_token(service(), caller().id, token_id)
