"""What a person should be told."""

from marshmallow import Schema, fields

from tripleword.api.schemas.base import PollQuery, ShortListQuery, Time, about, open_enum, page_of
from tripleword.api.schemas.players import PlayerSchema
from tripleword.store.accounts.notifications import Type


def _optional(description: str) -> fields.String:
    return fields.String(required=True, allow_none=True, metadata=about(description))


class NotificationSchema(Schema):
    id = fields.String(
        required=True,
        metadata=about("Stays the same, so that you can hide one that was seen.", "invitation:k3Vq"),
    )
    type = open_enum(Type, required=True)
    at = Time(required=True)
    about = fields.String(
        required=True, metadata=about("The name of the sender, the other players or the tournament.", "ada")
    )
    text = _optional("Of a message, an announcement, a ruling or a warning.")
    game = _optional("The id of the game that it is about.")
    tournament = _optional("The id of the tournament that it is about.")


class NotificationsQuery(PollQuery, ShortListQuery):
    pass


NotificationPage = page_of(
    NotificationSchema,
    version=fields.Integer(required=True, metadata=about("Send it as the next `after`.", 3)),
    player=fields.Nested(PlayerSchema, required=True, metadata=about("You, under your present name.")),
)
