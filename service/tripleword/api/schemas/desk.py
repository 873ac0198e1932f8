"""What an organiser sends from the desk, and what an entrant is told."""

from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import loads_as, page_of
from tripleword.api.schemas.tournaments import AnnouncementSchema
from tripleword.app.tournaments.rulings import ResultRequest, Seen
from tripleword.tournaments.upcoming import UpcomingStatus

_MAX_ANNOUNCEMENT = 500
_MAX_REASON = 200
_MAX_SPREAD = 2000
_PLAYER = "p7GmX2cQ4a"


class RoundStartSchema(Schema):
    at = field.Moment("By default now. One that has passed is refused.", load_default=None)


class PairingRequestSchema(Schema):
    entrants = field.items(
        field.text(60),
        1,
        2,
        "The first starts. One alone gets the bye.",
        [_PLAYER, "computer:greedy"],
        required=True,
    )


class SeenSchema(Schema):
    entrants = field.items(field.text(60), 2, 2, "In either order.", [_PLAYER, "computer:greedy"])
    begun = field.flag("Whether it had begun.", True)
    ended = field.flag("Whether it had a result.", True)
    winner = field.text(60, "As its result had it.", _PLAYER, allow_none=True)
    spread = field.optional(int, "As its result had it.", 31, strict=True)

    _load = loads_as(Seen)


class ResultRequestSchema(Schema):
    winner = field.text(60, "An entrant, or null for a tie.", _PLAYER, required=True, allow_none=True)
    spread = field.integer(0, _MAX_SPREAD, "The winner's margin; by default 50.", 24, allow_none=True)
    reason = field.Name(
        _MAX_REASON, required=True, metadata=field.about("All can see it.", "The connection failed.")
    )
    seen = field.optional(
        SeenSchema, "The game as you saw it. If any of this has changed, the ruling is refused."
    )

    @validates_schema
    def _a_tie_is_level(self, data: dict[str, Any], **_: Any) -> None:
        if data["winner"] is None and data.get("spread"):
            raise ValidationError("A tie has no spread.")

    _load = loads_as(ResultRequest)


class AnnouncementRequestSchema(Schema):
    text = field.Name(
        _MAX_ANNOUNCEMENT, required=True, metadata=field.about("One line.", "Round 3 starts after lunch.")
    )


class NextOpponentSchema(Schema):
    entrant = field.always(str, example="computer:greedy")
    name = field.always(str, example="greedy")


class UpcomingSchema(Schema):
    status = field.open_enum(UpcomingStatus, required=True)
    round = field.nullable(int, example=3)
    starts_at = field.Time("If a time is set for that round.", allow_none=True)
    opponent = field.nullable(NextOpponentSchema)
    game = field.nullable(str, "While it is playing.", "k3VqT7mXa9")


AnnouncementPage = page_of(AnnouncementSchema)
