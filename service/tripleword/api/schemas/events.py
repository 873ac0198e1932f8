"""Events, as `presenters.games.present_event` makes them."""

from typing import get_args

from marshmallow import Schema, fields

from tripleword.api.schemas import field
from tripleword.api.schemas.base import CURSOR, MAX_VERSION, WatchQuery, page_of
from tripleword.api.schemas.chat import MessageSchema, last_message
from tripleword.api.schemas.players import PlayerSchema
from tripleword.api.schemas.sample import sample_move
from tripleword.rules.events import EndReason, Event
from tripleword.rules.seats import Fault

MAX_EVENTS = 1000


class PlacedTileSchema(Schema):
    row = field.always(int, example=7, strict=True)
    col = field.always(int, example=7, strict=True)
    letter = field.text(8, "For a blank, the letter that it stands for.", "Q", required=True)
    blank = field.flag(load_default=False)


class ResultSchema(Schema):
    reason = field.open_enum(EndReason, required=True)
    winners = field.always([int], "Seats. It may be empty.")
    adjustments = field.always(
        [int], "What each seat gained or lost at the end: `racks` and `overtime` together."
    )
    racks = field.always([int], "For the tiles left on the racks.")
    overtime = field.always([int], "For time past the bank.")


class DrawSchema(Schema):
    round = field.always(int, "From 0. Seats that tie for the best draw again.")
    seat = field.always(int)
    tile = field.always(str)


class EventSchema(Schema):
    version = field.always(int)
    type = field.open_enum([kind.__struct_config__.tag for kind in get_args(Event)], required=True)
    at = field.Time()
    seat = field.nullable(int, "Who acted; for `started`, who begins.")
    position = field.optional(str, "`created`: the CGP that it starts from, if any.", allow_none=True)
    player = field.optional(PlayerSchema, "`joined`, `left`.")
    draws = field.optional([DrawSchema], "`started`: the draw for first turn.")
    racks = field.optional(
        [fields.List(fields.String(), allow_none=True)], "`started`: null for a rack hidden from you."
    )
    rack = field.optional(
        [str],
        "`move`, `exchange`, `adjustment`: the seat's rack afterwards, if you may see it.",
        allow_none=True,
    )
    play = field.optional(str, "`move`: in notation, with a dot for each tile played through.")
    tiles = fields.Raw(
        metadata=field.about(
            "`move`: the tiles laid. `exchange`: the tiles given up, or null if you may not see them."
        )
        | {
            "type": ["array", "null"],
            "items": {"anyOf": [{"$ref": "#/components/schemas/PlacedTile"}, {"type": "string"}]},
        },
    )
    words = field.optional([str], "`move`: those formed, the main one first. `challenge`: those tested.")
    score = field.optional(int, "`move`.")
    total = field.optional(int, "`move`: the seat's score afterwards.")
    count = field.optional(int, "`exchange`: how many tiles.")
    accepts = field.optional(bool, "`pass`: whether it accepts a play that went out.")
    fault = field.open_enum(Fault, "`pass`: why a bot gave no move, if that is known.", allow_none=True)
    target = field.optional(int, "`challenge`: the seat that made the play. `time_gift`: who was given it.")
    upheld = field.optional(bool, "`challenge`: whether the play came off.")
    invalid_words = field.optional([str], "`challenge`.")
    points = field.optional(
        int, "`challenge`: the change in the target's score. `adjustment`: that in the seat's."
    )
    reason = field.optional(str, "`left`, if one was given. `adjustment`, which only imported records have.")
    seconds = field.optional(float, "`clock_credited`: the time that was given back. `time_gift`.")
    until = field.optional(str, "`paused`: when the seat's clock runs again.")
    result = field.optional(ResultSchema, "`ended`.")
    note = field.optional(
        str,
        "If it has one. A note on another seat's turn is hidden until the game is over. "
        "In an imported record, `created` and `ended` have the notes before and after the turns.",
    )

    example = staticmethod(sample_move)


class HistoryQuery(Schema):
    limit = field.query_integer(1, MAX_EVENTS, load_default=MAX_EVENTS)
    cursor = field.query_integer(0, MAX_VERSION, CURSOR, load_default=None)


class EventsQuery(HistoryQuery, WatchQuery):
    messages_after = field.query_integer(
        0, MAX_VERSION, "For the game's players: also wait for, and give, chat messages past this number."
    )
    ticket = field.text(1000, "For a stream, in place of a token. `GET …/stream-ticket` gives one.")


class StreamTicketSchema(Schema):
    ticket = field.always(str, "Send it as `ticket`.", "gAAAAABlp3xQ")
    expires_at = field.Time("Until when it opens the stream. A stream that is open goes on.")


EventPage = page_of(
    EventSchema,
    version=field.always(int, "The game's.", 3),
    messages=field.optional([MessageSchema], "With `messages_after`."),
    last_message=last_message(required=False),
)
