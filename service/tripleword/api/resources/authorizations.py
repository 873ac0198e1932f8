from typing import Any

from tripleword.api.http.caller import public_url, service, token_digest
from tripleword.api.http.oauth import AuthorizationServer, Question
from tripleword.api.http.operation import Access, Resource
from tripleword.api.schemas import authorizations as schemas
from tripleword.store.accounts.players import Scope

blueprint = Resource(
    "authorizations",
    "What the server's own consent page calls. To sign players in to your frontend, give an OAuth 2 library "
    "`/.well-known/oauth-authorization-server`.",
)


@blueprint.operation(
    "POST /authorization-checks",
    Access.PUBLIC,
    body=schemas.AuthorizationCheckSchema,
    reply=schemas.AuthorizationQuestionSchema,
)
def check_authorization(body: dict[str, Any]) -> Question:
    """See who asks to sign a player in, and for what"""
    return AuthorizationServer(service(), public_url()).question(body["query"])


@blueprint.operation(
    "POST /me/authorizations",
    Access.PLAYER,
    at_most="20/minute",
    while_suspended=True,
    body=schemas.AuthorizationRequestSchema,
    reply=schemas.AuthorizationSchema,
    status=201,
)
def create_authorization(body: dict[str, Any]) -> dict[str, str]:
    """Let another frontend act as you

    Once it has used its code, the grant is among your tokens, where you can revoke it.
    """
    server = AuthorizationServer(service(), public_url())
    return {"redirect_url": server.allow(body["query"], token_digest() or "", Scope(body["scope"]))}
