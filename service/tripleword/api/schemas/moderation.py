"""Reports, sanctions and the moderators' log."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import Schema, ValidationError, post_load, validate

from tripleword.api.schemas import field
from tripleword.api.schemas.base import PageQuery, page_of
from tripleword.api.schemas.chat import MessageSchema
from tripleword.api.schemas.history import Moment
from tripleword.api.schemas.players import PlayerSchema, StatusSchema
from tripleword.app.moderation.reporting import ReportRequest
from tripleword.store.moderation import log, reports

MAX_REASON = 500
# What the spec adds for a route that cancels one's own thing, and removes another's.
REMOVED = {"responses": {"204": {"description": "The operator or a moderator has removed it."}}}

_PLAYER = "p7GmX2cQ4a"
_SHOWN = "One line, which the player is shown."
_NOT_A_MESSAGE = "Must be a game's id, a colon and the message's number, such as k3VqT7mXa9:3."


def _check_year(time: int | None) -> None:
    if time and time > datetime(9999, 1, 1, tzinfo=UTC).timestamp() * 1000:
        raise ValidationError("That is too far off. Leave it out for no end.")


def _reason(description: str, example: str = "Insults in chat", **options: Any) -> field.Name:
    return field.Name(MAX_REASON, metadata=field.about(description, example), **options)


class ReportRequestSchema(Schema):
    reason = _reason("One line, which only moderators see.", required=True)
    player = field.text(40, "A player's id. Give one of these four.", _PLAYER)
    game = field.text(40, "A game's id.")
    message = field.optional(
        str,
        "A game's id, a colon and the message's `number`.",
        validate=validate.Regexp(r"^[0-9A-Za-z]{1,40}:[1-9][0-9]{0,5}$", error=_NOT_A_MESSAGE),
    )
    tournament = field.text(40, "A tournament's id.")

    @post_load
    def _request(self, data: dict[str, str], **_: Any) -> ReportRequest:
        named = [kind for kind in reports.Kind if kind in data]
        if len(named) != 1:
            raise ValidationError("Give exactly one of player, game, message and tournament.")
        return ReportRequest(data["reason"], named[0], data[named[0]])


class OwnReportSchema(Schema):
    id = field.always(str, example="r4TnW8bKe2")
    at = field.Time()
    status = field.open_enum(reports.Status, required=True)
    reason = field.always(str, example="Insults in chat")
    type = field.open_enum(reports.Kind, "What was reported.", required=True)
    player = field.nullable(str, "The id of the player, or of the message's sender.", _PLAYER)
    game = field.nullable(str, "The id of the game, or of the message's.")
    message = field.nullable(str)
    tournament = field.nullable(str)


class ReportSchema(OwnReportSchema):
    reporter = field.always(PlayerSchema)
    accused = field.always(
        [PlayerSchema], "The player, the sender, the organiser, or the game's other players."
    )
    text = field.nullable(
        str, "The name or the message as it was reported, or the title as it is now.", "ada"
    )
    chat = field.always(bool, "Whether the report lets you read a game's chat.")


class ReportsQuery(PageQuery):
    status = field.choice(reports.Status, load_default=reports.Status.OPEN)


class NoteSchema(Schema):
    reason = _reason("One line, for the log.", "It was a misunderstanding", load_default=None)


class RemovalQuery(Schema):
    reason = _reason(
        "For a removal: one line, which is logged and shown to those whose it was.", load_default=None
    )


class SanctionRequestSchema(Schema):
    reason = _reason(_SHOWN, required=True)
    until = Moment("By default, until it is lifted.", allow_none=True, validate=_check_year)

    def example(self) -> dict[str, str]:
        return {"reason": "Insults in chat", "until": "2027-01-09T19:30:00Z"}


class SanctionsSchema(StatusSchema):
    player = field.always(PlayerSchema)
    manager = field.nullable(PlayerSchema, "The app that manages the player, if one does.")
    deleted = field.always(bool, "Whether the player has been deleted. Their games can still be voided.")


class NameRequestSchema(Schema):
    name = field.Name(metadata=field.about("By default, a neutral one.", "ada"), load_default=None)
    reason = _reason(_SHOWN, "An offensive name", required=True)


class TitleRequestSchema(Schema):
    title = field.Name(metadata=field.about("By default, a neutral one.", "Friday club"), load_default=None)
    reason = _reason(_SHOWN, "An offensive title", required=True)


class VoidRequestSchema(Schema):
    reason = _reason(_SHOWN, "Used an engine in rated games", required=True)
    since = Moment("Only games that ended then or later. By default, all.")


class VoidingSchema(Schema):
    games = field.always(int, "How many are void by this act now.", 12)
    finished = field.always(bool, "Whether the voiding, or its undoing, has been through them all.")


class ActSchema(Schema):
    id = field.always(str, example="a9HsL3dRu6")
    type = field.open_enum(log.Type, required=True)
    at = field.Time()
    moderator = field.nullable(PlayerSchema, "Null for the operator.")
    player = field.nullable(PlayerSchema, "Whom it is about, or whose message, game or tournament it was.")
    reason = field.nullable(str, example="Insults in chat")
    until = field.Time("When a mute or a suspension ends.", allow_none=True)
    game = field.nullable(str)
    tournament = field.nullable(str)
    report = field.nullable(str)
    old_text = field.nullable(str, "The name or title that was replaced, or what was removed.")
    new_text = field.nullable(str)
    voiding = field.nullable(VoidingSchema)
    undoable = field.always(
        bool, "False for a removal, for what has been undone, and for what you must leave to others.", True
    )
    undoes = field.nullable(str, "The id of the entry that this one undid.")
    undone_by = field.nullable(str, "The id of the entry that undid this one.")


class LogQuery(PageQuery):
    player = field.text(40, "Only what is about the player with this id.")
    moderator = field.text(40, "Only what the moderator with this id did.")


ReportPage = page_of(ReportSchema)
ReportedChat = page_of(MessageSchema, "ReportedMessagePage")
ActPage = page_of(ActSchema)
ModeratorPage = page_of(PlayerSchema, "ModeratorPage")
