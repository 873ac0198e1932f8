"""What a person should be told."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import PollQuery, ShortListQuery, page_of
from tripleword.api.schemas.players import PlayerSchema
from tripleword.store.accounts.notifications import Type


class NotificationSchema(Schema):
    id = field.always(str, "Stays the same, so that you can hide one that was seen.", "invitation:k3Vq")
    type = field.open_enum(Type, required=True)
    at = field.Time()
    about = field.always(str, "The name of the sender, the other players or the tournament.", "ada")
    text = field.nullable(str, "Of a message, an announcement, a ruling or a warning.")
    game = field.nullable(str, "The id of the game that it is about.")
    tournament = field.nullable(str, "The id of the tournament that it is about.")


class NotificationsQuery(PollQuery, ShortListQuery):
    pass


NotificationPage = page_of(
    NotificationSchema,
    version=field.always(int, "Send it as the next `after`.", 3),
    player=field.always(PlayerSchema, "You, under your present name."),
)
