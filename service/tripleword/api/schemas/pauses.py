"""Pausing one's games."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.app.games.pausing import DAYS_A_YEAR


class PauseRequestSchema(Schema):
    days = field.integer(
        1, DAYS_A_YEAR, "From now. During a pause, the day that is running is the first.", 7, required=True
    )


class PauseSchema(Schema):
    until = field.Time("Null unless you have paused.", allow_none=True)
    days_left = field.always(int, f"Of {DAYS_A_YEAR}. Each comes back a year after it was used.", 23)
