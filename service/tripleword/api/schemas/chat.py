"""A game's chat."""

from typing import Any

from marshmallow import Schema, fields

from tripleword.api.schemas import field
from tripleword.api.schemas.base import CURSOR, MAX_PAGE, MAX_VERSION, WaitQuery, page_of
from tripleword.api.schemas.players import PlayerSchema
from tripleword.app.games.chat import MAX_LENGTH


def last_message(required: bool) -> fields.Field[Any]:
    description = "The number of the last message that this covers, shown to you or not. Wait after it."
    return field.optional(int, description, 3, required=required)


class MessageRequestSchema(Schema):
    text = field.Name(
        MAX_LENGTH, required=True, metadata=field.about("One line of plain text.", "Good game!")
    )


class MessageSchema(Schema):
    number = field.always(int, "Its place in the chat, from 1.", 3)
    player = field.always(PlayerSchema)
    text = field.always(str, example="Good game!")
    at = field.Time()


class MessagesQuery(WaitQuery):
    after = field.query_integer(0, MAX_VERSION, "The `last_message` that you have.", load_default=0)
    limit = field.query_integer(1, MAX_PAGE, load_default=MAX_PAGE)
    cursor = field.query_integer(0, MAX_VERSION, CURSOR)


MessagePage = page_of(
    MessageSchema,
    last_message=last_message(required=True),
    muted=field.always(bool, "Whether you have muted this chat."),
)
BlockPage = page_of(PlayerSchema, "BlockPage")
