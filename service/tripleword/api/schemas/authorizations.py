"""What a consent page sends and is told."""

from typing import Any
from urllib.parse import parse_qsl

from marshmallow import Schema, post_load, validate
from werkzeug.datastructures import MultiDict

from tripleword.api.schemas import field
from tripleword.api.schemas.players import ClientSchema
from tripleword.store.accounts.players import Scope

_GRANTED = [Scope.READ.value, Scope.PLAY.value]
_QUERY = (
    "response_type=code&client_id=inbox&redirect_uri=https://app.example/&scope=play&state=k2"
    "&code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM&code_challenge_method=S256"
)


class AuthorizationCheckSchema(Schema):
    query = field.optional(
        str,
        "The query that `/oauth/authorize` was opened with.",
        _QUERY,
        required=True,
        validate=validate.Length(max=4000),
    )

    @post_load
    def _parse(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"query": MultiDict(parse_qsl(data["query"]))}


class AuthorizationRequestSchema(AuthorizationCheckSchema):
    scope = field.always(str, "The most that the player grants.", "play", validate=validate.OneOf(_GRANTED))


class AuthorizationQuestionSchema(Schema):
    client = field.always(ClientSchema)
    scope = field.open_enum(_GRANTED, "What it asks for.", required=True)
    problem = field.nullable(str, "What is wrong with the request, if it cannot be granted.")
    refusal_url = field.always(
        str, "Where to send a player who does not grant it.", "https://app.example/?error=access_denied"
    )


class AuthorizationSchema(Schema):
    redirect_url = field.always(str, "Where to send the player.", "https://app.example/?code=gAAAAA&state=k2")
