"""Filters on games, and a contestant's record."""

from datetime import UTC, datetime
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate

from tripleword.api.schemas import field
from tripleword.store.games.filters import GameFilter
from tripleword.tournaments.ratings import GameOutcome


def _name(description: str) -> fields.String:
    allowed = validate.Regexp(r"^[^\x00]+$", error="Must not contain control characters.")
    return fields.String(validate=[validate.Length(1, 40), allowed], metadata=field.about(description))


class Moment(fields.Field[int]):
    """Loads a date or a time as milliseconds."""

    def __init__(self, description: str, **options: Any) -> None:
        told = f"{description} A date, or a time in RFC 3339; in UTC unless it says."
        super().__init__(metadata=field.about(told, "2027-01-09") | {"type": "string"}, **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> int:
        try:
            moment = datetime.fromisoformat(value)
        except (TypeError, ValueError):
            raise ValidationError("Must be like 2027-01-09 or 2027-01-09T19:30:00Z.") from None
        return round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1000)


class FilterQuery(Schema):
    opponent = _name("Only the player's finished games against this id, or `computer:LEVEL`.")
    outcome = field.choice(GameOutcome, "Only the player's finished games with this outcome.")
    lexicon = _name("Only games with the lexicon of this name.")
    tournament = _name("Only finished games of this tournament.")
    rated = field.optional(bool, "Only games that are rated, or that are not.")
    since = Moment("Only finished games that were created then or later.")
    until = Moment("Only finished games that were created before then.")


def filter_of(query: dict[str, Any], contestant: str | None) -> GameFilter:
    return GameFilter(
        contestant=contestant, **{k: v for k, v in query.items() if k in GameFilter.__struct_fields__}
    )


class ExportQuery(FilterQuery):
    gcg = field.optional(bool, "If true, each line also has the game as `gcg`.", load_default=False)
    cursor = field.optional(
        str,
        "The `cursor` of the last line that you have, to go on from there.",
        load_default=None,
        validate=validate.Length(max=100),
    )


class TallySchema(Schema):
    games = field.always(int)
    wins = field.always(int)
    losses = field.always(int)
    ties = field.always(int)
    points = field.always(int, "The sum of the final scores.")
    spread = field.always(int, "The sum of the margins.")
    bingos = field.always(int, "Those that stood.")


class OpponentTallySchema(TallySchema):
    id = field.always(str, example="computer:expert", attribute="opponent")
    name = field.always(str, example="expert")


class BestGameSchema(Schema):
    game = field.always(str)
    score = field.always(int)


class BestPlaySchema(BestGameSchema):
    play = field.always(str, example="8D QUIz")


class PlayerRecordSchema(Schema):
    id = field.always(str)
    name = field.always(str)
    total = field.always(TallySchema)
    opponents = field.always([OpponentTallySchema], "The 100 met most often.")
    best_game = field.nullable(BestGameSchema)
    best_play = field.nullable(BestPlaySchema)
    complete = field.always(
        bool, "False if it leaves out games, as where hundreds are not in an archive.", True
    )
