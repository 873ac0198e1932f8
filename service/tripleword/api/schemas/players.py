"""Players and tokens."""

from typing import Any

from marshmallow import Schema, ValidationError, post_load

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of
from tripleword.rules.clock import SECOND
from tripleword.store.accounts.players import Scope, TokenTerms

MAX_TOKEN_SECONDS = 366 * 24 * 60 * 60

_TOKEN = ("A secret, shown only this once.", "tw_mfrggzdfmztwq2lknnwg23tpobyxe43u")


class SignUpSchema(Schema):
    name = field.Name(
        required=True, metadata=field.about("What others see. Two players may share a name.", "ada")
    )
    bot = field.flag("Whether a program plays as this player.", load_default=False)
    signup_code = field.optional(str, "Where the operator asks for one.")


class RenameSchema(Schema):
    name = field.Name(required=True, metadata=field.about(example="ada"))


class PlayerSchema(Schema):
    id = field.always(str, "Empty for a player in an imported record.", "p7GmX2cQ4a")
    name = field.always(str, example="ada")
    bot = field.always(bool)


class NewPlayerSchema(PlayerSchema):
    token = field.always(str, *_TOKEN)


class SanctionSchema(Schema):
    player = field.always(str, "The id of the player that it is on, which may be their app.", "p7GmX2cQ4a")
    reason = field.always(str, example="Insults in chat")
    at = field.Time()
    until = field.Time("Null if it lasts until it is lifted.", allow_none=True)


class StatusSchema(Schema):
    moderator = field.always(bool, "Whether the operator has named the player as one.")
    suspension = field.nullable(SanctionSchema, "While there is one, anything new gets 403 `suspended`.")
    mute = field.nullable(SanctionSchema, "While there is one, chat gets 403 `muted`.")


class MeSchema(StatusSchema, PlayerSchema):
    version = field.always(int, "Rises when any of your games changes.", 12)
    scope = field.open_enum(Scope, "Of the token that you sent.", required=True)
    manager = field.nullable(
        str, "The id of the player who manages you, if one does. Null for a limited token."
    )


class ClientSchema(Schema):
    id = field.always(str, "The name that it gave itself.", "inbox")
    address = field.always(str, "Its origin, or a native app's scheme.", "https://app.example")


class TokenSchema(Schema):
    id = field.always(str, example="5d41402abc4b")
    created_at = field.Time()
    current = field.always(bool, "Whether this request was made with it.")
    recovery = field.always(bool, "Whether it was made as a recovery code.")
    scope = field.open_enum(Scope, required=True)
    expires_at = field.Time(allow_none=True)
    client = field.nullable(ClientSchema, "The frontend that you granted it to, if you did.")


class TokenRequestSchema(Schema):
    recovery = field.flag("Marks it as a recovery code, to be put away rather than used.", load_default=False)
    scope = field.choice(
        Scope,
        "`read` only looks. `play` also plays, chats and enters tournaments. Only `full` makes tokens, "
        "players, webhooks and tournaments. By default `full`, or `play` if it expires.",
    )
    expires_in = field.integer(1, MAX_TOKEN_SECONDS, "In seconds. A `full` token cannot expire.")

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
    id = field.always(str, example="5d41402abc4b")
    token = field.always(str, *_TOKEN)
    scope = field.open_enum(Scope, required=True)
    expires_at = field.Time(allow_none=True)


TokenPage = page_of(TokenSchema)
