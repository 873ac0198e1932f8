"""Ratings, their histories and the leaderboard."""

from typing import Any

from marshmallow import Schema, fields, pre_dump

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of
from tripleword.api.schemas.tournaments import OffsetQuery
from tripleword.app.ratings import Ranked
from tripleword.tournaments.ratings import Correction, GameOutcome, Kind


class Tenths(fields.Float):
    def __init__(self, description: str, example: float, **options: Any) -> None:
        super().__init__(required=True, metadata=field.about(description, example), **options)

    def _serialize(self, value: Any, attr: Any, obj: Any, **kwargs: Any) -> float | None:
        return None if value is None else round(float(value), 1)


class LeaderboardQuery(OffsetQuery):
    kind = field.choice(Kind, "Only contestants of this kind, ranked among themselves.", load_default=None)


class ContestantSchema(Schema):
    id = field.always(str, "A player's id, or `computer:LEVEL`.", "p7GmX2cQ4a")
    name = field.always(str, example="ada")


class RatingSchema(ContestantSchema):
    """Dumps a `Ranked`."""

    kind = field.open_enum(Kind, required=True)
    rank = field.nullable(int, "Null before a first rated game.", 3)
    rating = Tenths("Everyone starts at 1500, and 400 points are odds of ten to one.", 1612.3)
    deviation = Tenths("How unsure the rating is.", 80.2)
    conservative = Tenths("The rating less two deviations, which orders the leaderboard.", 1451.9)
    provisional = field.always(bool, "Whether it rests on few games.", False)
    established = field.always(bool, "Whether it has enough games for wins over it to count in full.", True)
    games = field.always(int, "Rated games alone, here and below.", 20)
    wins = field.always(int, example=12)
    losses = field.always(int, example=7)
    ties = field.always(int, example=1)
    average_score = Tenths("", 388.2, allow_none=True)
    best_score = field.nullable(int, example=512)

    @pre_dump
    def _flatten(self, ranked: Ranked, **_: Any) -> dict[str, Any]:
        return {name: getattr(ranked if name == "rank" else ranked.rating, name) for name in self.fields}


class RatingChangeSchema(Schema):
    game = field.nullable(str, "Null if it is private.", "k3VqT7mXa9")
    at = field.Time()
    rating = Tenths("After the game.", 1612.3)
    deviation = Tenths("", 80.2)
    change = Tenths("", 11.4)
    outcome = field.open_enum(GameOutcome, required=True)
    score = field.always(int, example=401)
    opponents = field.always([ContestantSchema], "Empty if it is private.")
    correction = field.open_enum(
        Correction,
        "Null for a game. Otherwise this entry takes an earlier one back, as a moderator voided that game, "
        "or puts it in again.",
        required=True,
        allow_none=True,
    )


RatingPage = page_of(RatingSchema)
RatingChangePage = page_of(RatingChangeSchema)
