"""Players and tokens."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load

from tripleword.api.schemas.base import Name, Time, about, choice, flag, integer, open_enum, page_of
from tripleword.rules.clock import SECOND
from tripleword.store.accounts.players import Scope, TokenTerms

MAX_TOKEN_SECONDS = 366 * 24 * 60 * 60

_TOKEN = about("A secret, shown only this once.", "tw_mfrggzdfmztwq2lknnwg23tpobyxe43u")


class SignUpSchema(Schema):
    name = Name(required=True, metadata=about("What others see. Two players may share a name.", "ada"))
    bot = flag("Whether a program plays as this player.", load_default=False)


class RenameSchema(Schema):
    name = Name(required=True, metadata=about(example="ada"))


class PlayerSchema(Schema):
    id = fields.String(
        required=True, metadata=about("Empty for a player in an imported record.", "p7GmX2cQ4a")
    )
    name = fields.String(required=True, metadata=about(example="ada"))
    bot = fields.Boolean(required=True)


class NewPlayerSchema(PlayerSchema):
    token = fields.String(required=True, metadata=_TOKEN)


class MeSchema(PlayerSchema):
    version = fields.Integer(required=True, metadata=about("Rises when any of your games changes.", 12))
    scope = open_enum(Scope, "Of the token that you sent.", required=True)
    manager = fields.String(
        required=True,
        allow_none=True,
        metadata=about("The id of the player who manages you, if one does. Null for a limited token."),
    )


class TokenSchema(Schema):
    id = fields.String(required=True, metadata=about(example="5d41402abc4b"))
    created_at = Time(required=True)
    current = fields.Boolean(required=True, metadata=about("Whether this request was made with it."))
    recovery = fields.Boolean(required=True, metadata=about("Whether it was made as a recovery code."))
    scope = open_enum(Scope, required=True)
    expires_at = Time(required=True, allow_none=True)


class TokenRequestSchema(Schema):
    recovery = flag("Marks it as a recovery code, to be put away rather than used.", load_default=False)
    scope = choice(
        Scope,
        "`read` only looks. `play` also plays, chats and enters tournaments. Only `full` makes tokens, "
        "players, webhooks and tournaments. By default `full`, or `play` if it expires.",
    )
    expires_in = integer(1, MAX_TOKEN_SECONDS, "In seconds. A `full` token cannot expire.")

    def example(self) -> dict[str, Any]:
        return {"scope": "play", "expires_in": 3600}

    @post_load
    def _terms(self, data: dict[str, Any], **_: Any) -> TokenTerms:
        seconds = data.get("expires_in")
        scope = data.get("scope", Scope.PLAY if seconds else Scope.FULL)
        if seconds and scope is Scope.FULL:
            raise ValidationError("A full token cannot expire, as it could make itself another.")
        return TokenTerms(scope, seconds and seconds * SECOND, data["recovery"])


class NewTokenSchema(Schema):
    id = fields.String(required=True, metadata=about(example="5d41402abc4b"))
    token = fields.String(required=True, metadata=_TOKEN)
    scope = open_enum(Scope, required=True)
    expires_at = Time(required=True, allow_none=True)


TokenPage = page_of(TokenSchema)
