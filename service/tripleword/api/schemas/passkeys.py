"""Passkeys. The options and the credentials are WebAuthn's own JSON, so they are not described again."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of


class PasskeySupportSchema(Schema):
    origin = field.nullable(
        str, "The only origin at which they work. Null if the address allows none.", "https://play.example"
    )


class PasskeyOptionsSchema(Schema):
    options = field.always(dict, "As `PublicKeyCredential` parses them.", {"challenge": "Z0FBQUFB"})


class PasskeyCredentialSchema(Schema):
    credential = field.always(dict, "As its `toJSON` gives it.", {"id": "q8Nc", "type": "public-key"})


class PasskeySchema(Schema):
    id = field.always(str, example="5d41402abc4b")
    created_at = field.Time()
    used_at = field.Time("When it last signed you in.", allow_none=True)


PasskeyPage = page_of(PasskeySchema)
