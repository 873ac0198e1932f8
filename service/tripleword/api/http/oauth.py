"""OAuth 2 as Authlib speaks it: the code flow with PKCE, for clients that are public and not registered."""

import re
from collections.abc import Mapping
from typing import Any

from authlib.oauth2 import rfc6749, rfc7009, rfc7636, rfc9207
from authlib.oauth2.rfc6749.requests import OAuth2Payload
from flask import Response
from msgspec import Struct
from werkzeug.datastructures import MultiDict

from tripleword.api.http.replies import json_reply
from tripleword.app.service import Service
from tripleword.app.sign_in import grants
from tripleword.app.sign_in.grants import Consent
from tripleword.app.sign_in.tickets import Ticket
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import invalid
from tripleword.store.accounts.players import Client, Scope

SCOPES = (Scope.READ.value, Scope.PLAY.value)

Parameters = MultiDict[str, str]

_CLIENT_ID = re.compile(r"[ -~]{1,100}")
_REDIRECT_RULES = (
    "Give a redirect_uri of https, of http on loopback, or with a scheme like com.example.app. "
    f"It may have {grants.MAX_REDIRECT_URI} ASCII characters, and no fragment or user."
)


class Question(Struct, frozen=True):
    """What a consent page puts to the player, or the `problem` for which it cannot."""

    client: Client
    scope: Scope
    refusal_url: str
    problem: str | None = None


class _Client(rfc6749.ClientMixin):
    """Any id will do. It is the redirect address that the player is asked to trust."""

    def __init__(self, client_id: str, issuer: str) -> None:
        self.id, self._issuer = client_id, issuer

    def get_client_id(self) -> str:
        return self.id

    def get_default_redirect_uri(self) -> None:
        return None

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return bool(grants.address_of(redirect_uri, self._issuer))

    def get_allowed_scope(self, scope: str | None) -> str:
        return " ".join(dict.fromkeys((scope or "").split())) or Scope.READ.value

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == "none"

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return grant_type == "authorization_code"


class _Payload(OAuth2Payload):
    def __init__(self, parameters: Parameters) -> None:
        self._parameters = parameters

    @property
    def data(self) -> Mapping[str, Any]:
        return self._parameters

    @property
    def datalist(self) -> Mapping[str, list[Any]]:
        return dict(self._parameters.lists())


class _Request(rfc6749.OAuth2Request[_Client, str]):
    """Its user is the digest of the token that consents."""

    def __init__(self, parameters: Parameters) -> None:
        # Authlib refuses an address that is not https. Here TLS is for the operator and the proxy to decide.
        super().__init__("POST", "https://localhost")
        self.payload = _Payload(parameters)

    @property
    def form(self) -> Mapping[str, str]:
        return self.payload.data


class _Code(rfc6749.AuthorizationCodeMixin):
    code_challenge_method = "S256"

    def __init__(self, ticket: Ticket[Consent]) -> None:
        self.ticket, self.code_challenge = ticket, ticket.value.code_challenge

    def get_redirect_uri(self) -> str:
        return self.ticket.value.redirect_uri


class _CodeGrant(rfc6749.AuthorizationCodeGrant[_Client, str, _Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["none"]  # noqa: RUF012

    server: "AuthorizationServer"
    allowed = Scope.PLAY  # the player may grant less than was asked for

    def generate_authorization_code(self) -> str:
        request, payload = self.request, self.request.payload
        scope = request.scope if self.allowed is Scope.PLAY else Scope.READ.value
        client, challenge = self.server.client_of(request), payload.data["code_challenge"]
        consent = Consent(request.user, client, str(payload.redirect_uri), challenge, str(scope))
        return grants.CODES.issue(self.server.service, consent)

    def save_authorization_code(self, code: str, request: Any) -> None:
        """A code holds all that it stands for."""

    def query_authorization_code(self, code: str, client: _Client) -> _Code | None:
        ticket = grants.CODES.read(self.server.service, code)
        return _Code(ticket) if ticket and ticket.value.client.id == client.id else None

    def create_token_response(self) -> rfc6749.JsonResponse:
        """Authlib would use up the code and store the token in two steps, where we need one transaction."""
        ticket = self.request.authorization_code.ticket
        if not (token := grants.redeem(self.server.service, ticket)):
            raise rfc6749.InvalidGrantError("That code has been used, or its player has signed out.")
        issued = {
            "access_token": token,
            "token_type": "Bearer",
            "expires_in": grants.LIFETIME // SECOND,
            "scope": ticket.value.scope,
        }
        return rfc6749.JsonResponse(issued)


class _S256Only(rfc7636.CodeChallenge):
    SUPPORTED_CODE_CHALLENGE_METHOD = ["S256"]  # noqa: RUF012


class _Issuer(rfc9207.IssuerParameter):
    def __init__(self, issuer: str) -> None:
        self._issuer = issuer

    def get_issuer(self) -> str:
        return self._issuer


class _Token(rfc6749.TokenMixin):
    def __init__(self, secret: str, client: Client) -> None:
        self.secret, self._client = secret, client

    def check_client(self, client: _Client) -> bool:
        return client.id == self._client.id


class _Revocation(rfc7009.RevocationEndpoint[_Client, str, _Token]):
    CLIENT_AUTH_METHODS = ["none"]  # noqa: RUF012

    def __init__(self, service: Service) -> None:
        super().__init__()
        self._service = service

    def query_token(self, token_string: str, token_type_hint: str) -> _Token | None:
        client = grants.client_of(self._service, token_string)
        return _Token(token_string, client) if client else None

    def revoke_token(self, token: _Token, request: Any) -> None:
        grants.give_up(self._service, token.secret)


class AuthorizationServer(rfc6749.AuthorizationServer[_Client, str, Response]):
    """Its methods take a request as its `Parameters`."""

    defer_anonymous_errors = False  # no error is redirected until the player has read it and clicked

    def __init__(self, service: Service, issuer: str) -> None:
        super().__init__(SCOPES)
        self.service, self.issuer = service, issuer
        self.register_grant(_CodeGrant, [_S256Only()])
        self.register_endpoint(_Revocation(service))
        self.register_extension(_Issuer(issuer))

    def question(self, parameters: Parameters) -> Question:
        """Refuses a request that has no sound address to be sent back to."""
        request = _Request(parameters)
        client = self.client_of(request)
        try:
            grant = self.get_consent_grant(request)
        except rfc6749.OAuth2Error as error:
            problem = error.description or f"The scopes are {' and '.join(SCOPES)}."
            if not error.redirect_uri:
                raise invalid(problem) from None
            return Question(client, Scope.READ, self.handle_error_response(request, error).location, problem)
        refusal = self.create_authorization_response(request, None, grant)
        return Question(client, grants.widest(str(request.scope)), refusal.location)

    def allow(self, parameters: Parameters, token_digest: str, scope: Scope) -> str:
        """The client's address, with a code for no more than `scope`."""
        if problem := self.question(parameters).problem:
            raise invalid(problem)
        grant = self.get_consent_grant(parameters, token_digest)
        assert isinstance(grant, _CodeGrant)
        grant.allowed = scope
        return str(self.create_authorization_response(grant.request, token_digest, grant).location)

    def client_of(self, request: rfc6749.OAuth2Request[_Client, str]) -> Client:
        if not (client := self.query_client(request.payload.client_id or "")):
            raise invalid("Give a client_id: any name of up to 100 ASCII characters.")
        if not (address := grants.address_of(request.payload.redirect_uri or "", self.issuer)):
            raise invalid(_REDIRECT_RULES)
        return Client(client.id, address)

    def query_client(self, client_id: str) -> _Client | None:
        return _Client(client_id, self.issuer) if _CLIENT_ID.fullmatch(client_id) else None

    def create_oauth2_request(self, request: _Request | Parameters) -> _Request:
        return request if isinstance(request, _Request) else _Request(request)

    def handle_response(self, status: int | None, body: Any, headers: list[tuple[str, str]]) -> Response:
        response = json_reply(body, status or 200)
        response.headers.update(headers)
        return response

    def send_signal(self, name: str, *args: Any, **kwargs: Any) -> None:
        """Nothing listens."""
