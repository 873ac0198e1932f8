"""The addresses that OAuth clients call. Their forms and errors are OAuth's, so they are outside /v1."""

from collections.abc import Callable

from authlib.oauth2.rfc6749 import InvalidRequestError
from flask import Flask, Response, request

from tripleword.api.http import limiter
from tripleword.api.http.caller import public_url, service
from tripleword.api.http.oauth import SCOPES, AuthorizationServer
from tripleword.api.http.replies import json_reply

_MAX_FORM = 8 * 1024
_COST = 3


def serve_oauth(app: Flask) -> None:
    @app.get("/.well-known/oauth-authorization-server")
    def oauth_metadata() -> Response:
        issuer = public_url()
        return json_reply(
            {
                "issuer": issuer,
                "authorization_endpoint": f"{issuer}/oauth/authorize",
                "token_endpoint": f"{issuer}/oauth/token",
                "revocation_endpoint": f"{issuer}/oauth/revoke",
                "scopes_supported": SCOPES,
                "response_types_supported": ["code"],
                "response_modes_supported": ["query"],
                "grant_types_supported": ["authorization_code"],
                "code_challenge_methods_supported": ["S256"],
                "token_endpoint_auth_methods_supported": ["none"],
                "revocation_endpoint_auth_methods_supported": ["none"],
                "authorization_response_iss_parameter_supported": True,
            }
        )

    @app.post("/oauth/token")
    def oauth_token() -> Response:
        return _answer(lambda server: server.create_token_response(request.form))

    @app.post("/oauth/revoke")
    def oauth_revoke() -> Response:
        return _answer(lambda server: server.create_endpoint_response("revocation", request.form))


def _answer(respond: Callable[[AuthorizationServer], Response]) -> Response:
    limiter.spend(_COST)
    request.max_content_length = _MAX_FORM
    server = AuthorizationServer(service(), public_url())
    if request.mimetype != "application/x-www-form-urlencoded":
        problem = "Send the parameters as application/x-www-form-urlencoded."
    elif any(len(values) > 1 for values in request.form.listvalues()):
        problem = "A parameter is given twice."
    elif "client_id" not in request.form:
        problem = "Send client_id in the form. There is no client secret."
    else:
        return respond(server)
    return server.handle_error_response(None, InvalidRequestError(problem))
