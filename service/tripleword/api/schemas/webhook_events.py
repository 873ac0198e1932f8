"""What a webhook is sent. `app/webhooks/notices.py` makes these bodies, and the schemas document them."""

from marshmallow import Schema, fields

from tripleword.api.schemas import field
from tripleword.api.schemas.chat import MessageSchema
from tripleword.rules.events import EndReason
from tripleword.store.webhooks import EventType
from tripleword.tournaments.tournament import Stage


class _Concerning(Schema):
    player_ids = field.always(
        [str], "Those whom it concerns, of the players that the webhook covers.", ["p7GmX2cQ4a"]
    )


class GameNoticeSchema(_Concerning):
    game_id = field.always(str, example="k3VqZ8rT1m")
    version = field.always(int, "The game's. Events may come out of order.", 4)
    scores = field.always([int], "By seat.", [26, 79])
    metadata = field.nullable(dict, "The game's, if it is yours.")


class InvitationNoticeSchema(GameNoticeSchema):
    sender = field.always(str, "A player's id.", "b2HnW9sK5e", data_key="from")
    rematch_of = field.nullable(str, "A game's id.")


class MoveNoticeSchema(Schema):
    seat = field.always(int, example=1)
    play = field.always(str, example="7I HIDABLE")
    score = field.always(int, example=79)


class TurnNoticeSchema(GameNoticeSchema):
    seat = field.always(int)
    turn_deadline = field.Time(allow_none=True)
    last_move = field.nullable(MoveNoticeSchema)


class ClockNoticeSchema(GameNoticeSchema):
    seat = field.always(int)
    turn_deadline = field.Time()


class MessageNoticeSchema(GameNoticeSchema):
    message = field.always(MessageSchema)


class ResultNoticeSchema(Schema):
    reason = field.open_enum(EndReason, required=True)
    winners = field.always([int], "Seats. It may be empty.")


class EndNoticeSchema(GameNoticeSchema):
    result = field.always(ResultNoticeSchema)


class TournamentNoticeSchema(_Concerning):
    tournament_id = field.always(str, example="t5RcJ2xN7d")
    name = field.always(str, example="Winter Open")
    status = field.open_enum([Stage.RUNNING, Stage.OVER, Stage.CANCELLED], required=True)


class TestNoticeSchema(Schema):
    webhook_id = field.always(str, example="w4TnB8cYe3")


def _event(kind: EventType, summary: str, data: type[Schema]) -> tuple[EventType, str, type[Schema]]:
    shape: dict[str, fields.Field[object]] = {
        "type": fields.String(required=True, metadata=field.about(example=kind) | {"enum": [kind]}),
        "timestamp": field.Time("When it happened."),
        "data": fields.Nested(data, required=True),
    }
    return kind, summary, type(f"{kind.title().replace('.', '')}Event", (Schema,), shape)


EVENTS = [
    _event(EventType.INVITATION, "A seat is reserved for a player", InvitationNoticeSchema),
    _event(EventType.GAME_STARTED, "A game has started", GameNoticeSchema),
    _event(EventType.TURN, "A player is on turn, and may act", TurnNoticeSchema),
    _event(EventType.CLOCK_WARNING, "A long clock will soon run out", ClockNoticeSchema),
    _event(EventType.MESSAGE, "Another player has written in a game's chat", MessageNoticeSchema),
    _event(EventType.GAME_ENDED, "A game has ended", EndNoticeSchema),
    _event(EventType.TOURNAMENT_STARTED, "A tournament has started", TournamentNoticeSchema),
    _event(EventType.TOURNAMENT_ENDED, "A tournament is over or cancelled", TournamentNoticeSchema),
    _event(EventType.TEST, "You asked for a test", TestNoticeSchema),
]
