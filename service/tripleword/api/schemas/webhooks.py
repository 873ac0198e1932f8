"""Webhooks and their deliveries."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of
from tripleword.store.webhooks import EventType

MAX_URL = 500

_URL = "https://app.example/tripleword"
_DELIVERY_ID = ("The delivery's `webhook-id`, which its retries share.", "msg_2KWPBgLxAfxdpx2AH54p")
_MANAGED = "Whether it also covers the players that you manage."


class WebhookRequestSchema(Schema):
    url = field.text(
        MAX_URL, "It must have a public address, unless the server allows others.", _URL, required=True
    )
    events = field.items(
        field.choice(EventType),
        1,
        len(EventType),
        "By default all, those that are added later included.",
        ["game.turn", "game.ended"],
    )
    managed = field.flag(_MANAGED, load_default=True)


class WebhookUpdateSchema(Schema):
    enabled = field.flag("While it is off it is owed nothing.", True, required=True)


class WebhookSchema(Schema):
    id = field.always(str, example="w4TnB8cYe3")
    url = field.always(str, example=_URL)
    events = field.nullable([field.open_enum(EventType)], "Null for all.")
    managed = field.always(bool, _MANAGED, True)
    enabled = field.always(bool, example=True)
    disabled_reason = field.nullable(str, "Why it is off.")
    pending = field.always(int, "Deliveries that it is still owed.")
    created_at = field.Time()


class NewWebhookSchema(WebhookSchema):
    secret = field.always(
        str,
        "Verifies its deliveries, by Standard Webhooks. It is shown only this once.",
        "whsec_dGhpcyBpcyBvbmx5IGFuIGV4YW1wbGUu",
    )


class WebhookTestSchema(Schema):
    id = field.always(str, *_DELIVERY_ID)


class DeliverySchema(Schema):
    id = field.always(str, *_DELIVERY_ID)
    type = field.open_enum(EventType, required=True)
    attempt = field.always(int, "From 1.", 1)
    at = field.Time()
    milliseconds = field.always(int, "How long it took.", 42)
    status = field.nullable(int, "Of the answer, if any.", 204)
    error = field.nullable(str, "Null if it was delivered.")
    retry_at = field.Time(allow_none=True)


WebhookPage = page_of(WebhookSchema)
DeliveryPage = page_of(DeliverySchema)
