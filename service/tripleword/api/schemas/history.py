"""Filters on finished games, and a contestant's record."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from tripleword.api.schemas.base import about, choice
from tripleword.store.games.filters import GameFilter
from tripleword.tournaments.ratings import GameOutcome


def _name(description: str) -> fields.String:
    allowed = validate.Regexp(r"^[^\x00]+$", error="Must not contain control characters.")
    return fields.String(validate=[validate.Length(1, 40), allowed], metadata=about(description))


class Moment(fields.Field[int]):
    """Loads a date or a time as milliseconds."""

    def __init__(self, description: str) -> None:
        told = f"{description} A date, or a time in RFC 3339; in UTC unless it says."
        super().__init__(metadata=about(told, "2027-01-09") | {"type": "string"})

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        try:
            moment = datetime.fromisoformat(value)
        except ValueError:
            raise ValidationError("Must be like 2027-01-09 or 2027-01-09T19:30:00Z.") from None
        return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)


class FilterQuery(Schema):
    opponent = _name("Only the player's finished games against this id, or `computer:LEVEL`.")
    outcome = choice(GameOutcome, "Only the player's finished games with this outcome.")
    lexicon = _name("Only finished games with the lexicon of this name.")
    tournament = _name("Only finished games of this tournament.")
    rated = fields.Boolean(metadata=about("Only finished games that were rated, or that were not."))
    since = Moment("Only finished games that were created then or later.")
    until = Moment("Only finished games that were created before then.")


def filter_of(query: dict[str, Any], contestant: str | None) -> GameFilter:
    return GameFilter(
        contestant=contestant, **{k: v for k, v in query.items() if k in GameFilter.__struct_fields__}
    )


class ExportQuery(FilterQuery):
    gcg = fields.Boolean(load_default=False, metadata=about("If true, each line also has the game as `gcg`."))
    cursor = fields.String(
        load_default=None,
        validate=validate.Length(max=100),
        metadata=about("The `cursor` of the last line that you have, to go on from there."),
    )


def _count(description: str = "") -> fields.Integer:
    return fields.Integer(required=True, metadata=about(description))


class TallySchema(Schema):
    games = _count()
    wins = _count()
    losses = _count()
    ties = _count()
    points = _count("The sum of the final scores.")
    spread = _count("The sum of the margins.")
    bingos = _count("Those that stood.")


class OpponentTallySchema(TallySchema):
    id = fields.String(required=True, attribute="opponent", metadata=about(example="computer:expert"))
    name = fields.String(required=True, metadata=about(example="expert"))


class BestGameSchema(Schema):
    game = fields.String(required=True)
    score = _count()


class BestPlaySchema(BestGameSchema):
    play = fields.String(required=True, metadata=about(example="8D QUIz"))


class PlayerRecordSchema(Schema):
    id = fields.String(required=True)
    name = fields.String(required=True)
    total = fields.Nested(TallySchema, required=True)
    opponents = fields.List(
        fields.Nested(OpponentTallySchema), required=True, metadata=about("The 100 met most often.")
    )
    best_game = fields.Nested(BestGameSchema, required=True, allow_none=True)
    best_play = fields.Nested(BestPlaySchema, required=True, allow_none=True)
    complete = fields.Boolean(
        required=True,
        metadata=about("False if it leaves out games, as where hundreds are not in an archive.", True),
    )
