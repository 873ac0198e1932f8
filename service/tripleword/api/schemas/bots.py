"""The bots that are online, and the games that they accept."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import loads_as, page_of
from tripleword.api.schemas.players import PlayerSchema
from tripleword.rules.availability import Accepts

_MAX_LEXICONS = 10
_MAX_SECONDS = 30 * 24 * 60 * 60


def _seconds(description: str, example: float) -> fields.Field[Any]:
    return field.number(0, _MAX_SECONDS, description, example, allow_none=True)


class AcceptsSchema(Schema):
    lexicons = field.items(field.Name(), 1, _MAX_LEXICONS, "By default any.", ["english"], allow_none=True)
    min_move_seconds = _seconds("The least time for a move. A bank counts as a 15th, plus its increment.", 2)
    max_move_seconds = _seconds("The most. With this, a game must have a clock.", 120)
    rated = field.flag("Only rated games, or only unrated ones. By default both.", allow_none=True)
    games_at_once = field.integer(1, 1000, "Declines while it is playing this many.", 4, allow_none=True)

    @validates_schema
    def _some_clock_fits(self, data: dict[str, Any], **_: Any) -> None:
        most = data.get("max_move_seconds")
        if most is not None and most < (data.get("min_move_seconds") or 0):
            raise ValidationError("min_move_seconds must not be more than max_move_seconds.")

    _load = loads_as(Accepts)


class AvailabilitySchema(Schema):
    player = field.always(PlayerSchema)
    accepts = field.always(AcceptsSchema)
    until = field.Time("When it leaves the list, unless it says so again.")
    hosted = field.always(bool, "Whether the server runs it. It then stays on the list.")


AvailabilityPage = page_of(AvailabilitySchema)
