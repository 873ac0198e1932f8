"""Web Push subscriptions."""

import base64
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from marshmallow import Schema, ValidationError, post_load

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of
from tripleword.app.push.subscriptions import Wanted
from tripleword.store.push import PushType

MAX_ENDPOINT = 2000

_ENDPOINT = "https://push.example/send/f3Ka9x"
_POINT = "BMqZ2nPBWAIeSRQHy1GG6hqePd21BY7FfIqhfVfwTxSfxjQw5WSUh4BcMJYPcj_QWAPsaSq13yj_dxl495AD_WQ"
_POINT_BYTES = 65  # uncompressed
_SECRET_BYTES = 16


def _decoded(text: str, length: int) -> bytes:
    """Browsers give base64url, and some programs plain base64."""
    try:
        data = base64.b64decode(text + "=" * (-len(text) % 4), b"-_", validate=True)
    except ValueError:
        data = b""
    if len(data) != length:
        raise ValidationError(f"Must be {length} bytes in base64url.")
    return data


def _check_point(text: str) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(text, _POINT_BYTES))
    except ValueError:
        raise ValidationError("Must be a public key on the curve P-256.") from None


def _check_secret(text: str) -> None:
    _decoded(text, _SECRET_BYTES)


class PushKeySchema(Schema):
    key = field.always(str, "In base64url, for a browser's `applicationServerKey`.", _POINT)


class PushKeysSchema(Schema):
    p256dh = field.always(str, "The device's public key.", _POINT, validate=_check_point)
    auth = field.always(str, "Its secret.", "c2l4dGVlbi1ieXRlcy1vaw", validate=_check_secret)


class PushSubscriptionRequestSchema(Schema):
    endpoint = field.text(
        MAX_ENDPOINT,
        "It must have a public address, unless the server allows others.",
        _ENDPOINT,
        required=True,
    )
    expiration = field.optional(
        float, "Not used: the push service says when it is gone.", allow_none=True, data_key="expirationTime"
    )
    keys = field.always(PushKeysSchema)
    events = field.items(
        field.choice(PushType),
        0,
        len(PushType),
        "By default all, those that are added later included.",
        ["turn", "clock_warning"],
        allow_none=True,
    )

    @post_load
    def _wanted(self, data: dict[str, Any], **_: object) -> Wanted:
        return Wanted(data["endpoint"], data["keys"]["p256dh"], data["keys"]["auth"], data.get("events"))


class PushSubscriptionSchema(Schema):
    id = field.always(str, example="s8MdK4qLw2")
    endpoint = field.always(str, example=_ENDPOINT)
    events = field.nullable([field.open_enum(PushType)], "Null for all.")
    last_error = field.nullable(str, "Why the latest push failed, if it did.")
    created_at = field.Time()


PushSubscriptionPage = page_of(PushSubscriptionSchema)
