"""What a webhook is sent. `app/webhooks/notices.py` makes these bodies, and the schemas document them."""

from marshmallow import Schema, fields

from tripleword.api.schemas.base import Time, about, open_enum
from tripleword.api.schemas.chat import MessageSchema
from tripleword.rules.events import EndReason
from tripleword.store.webhooks import EventType
from tripleword.tournaments.tournament import Stage


class _Concerning(Schema):
    player_ids = fields.List(
        fields.String(),
        required=True,
        metadata=about("Those whom it concerns, of the players that the webhook covers.", ["p7GmX2cQ4a"]),
    )


class GameNoticeSchema(_Concerning):
    game_id = fields.String(required=True, metadata=about(example="k3VqZ8rT1m"))
    version = fields.Integer(required=True, metadata=about("The game's. Events may come out of order.", 4))
    scores = fields.List(fields.Integer(), required=True, metadata=about("By seat.", [26, 79]))
    metadata = fields.Dict(required=True, allow_none=True, metadata=about("The game's, if it is yours."))


class InvitationNoticeSchema(GameNoticeSchema):
    sender = fields.String(required=True, data_key="from", metadata=about("A player's id.", "b2HnW9sK5e"))
    rematch_of = fields.String(required=True, allow_none=True, metadata=about("A game's id."))


class MoveNoticeSchema(Schema):
    seat = fields.Integer(required=True, metadata=about(example=1))
    play = fields.String(required=True, metadata=about(example="7I HIDABLE"))
    score = fields.Integer(required=True, metadata=about(example=79))


class TurnNoticeSchema(GameNoticeSchema):
    seat = fields.Integer(required=True)
    turn_deadline = Time(required=True, allow_none=True)
    last_move = fields.Nested(MoveNoticeSchema, required=True, allow_none=True)


class MessageNoticeSchema(GameNoticeSchema):
    message = fields.Nested(MessageSchema, required=True)


class ResultNoticeSchema(Schema):
    reason = open_enum(EndReason, required=True)
    winners = fields.List(fields.Integer(), required=True, metadata=about("Seats. It may be empty."))


class EndNoticeSchema(GameNoticeSchema):
    result = fields.Nested(ResultNoticeSchema, required=True)


class TournamentNoticeSchema(_Concerning):
    tournament_id = fields.String(required=True, metadata=about(example="t5RcJ2xN7d"))
    name = fields.String(required=True, metadata=about(example="Winter Open"))
    status = open_enum([Stage.RUNNING, Stage.OVER, Stage.CANCELLED], required=True)


class TestNoticeSchema(Schema):
    webhook_id = fields.String(required=True, metadata=about(example="w4TnB8cYe3"))


def _event(kind: EventType, summary: str, data: type[Schema]) -> tuple[EventType, str, type[Schema]]:
    shape: dict[str, fields.Field[object]] = {
        "type": fields.String(required=True, metadata=about(example=kind) | {"enum": [kind]}),
        "timestamp": Time("When it happened.", required=True),
        "data": fields.Nested(data, required=True),
    }
    return kind, summary, type(f"{kind.title().replace('.', '')}Event", (Schema,), shape)


EVENTS = [
    _event(EventType.INVITATION, "A seat is reserved for a player", InvitationNoticeSchema),
    _event(EventType.GAME_STARTED, "A game has started", GameNoticeSchema),
    _event(EventType.TURN, "A player is on turn, and may act", TurnNoticeSchema),
    _event(EventType.MESSAGE, "Another player has written in a game's chat", MessageNoticeSchema),
    _event(EventType.GAME_ENDED, "A game has ended", EndNoticeSchema),
    _event(EventType.TOURNAMENT_STARTED, "A tournament has started", TournamentNoticeSchema),
    _event(EventType.TOURNAMENT_ENDED, "A tournament is over or cancelled", TournamentNoticeSchema),
    _event(EventType.TEST, "You asked for a test", TestNoticeSchema),
]
