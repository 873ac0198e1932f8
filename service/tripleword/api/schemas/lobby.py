"""Requests to create a game and to sit down at one."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import loads_as
from tripleword.api.schemas.rules import ClockSchema, RulesRequestSchema
from tripleword.app.games.lobby import GameRequest, SeatRequest
from tripleword.app.games.seeks import SeekRequest
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.rules.clock import SECOND
from tripleword.rules.position import MAX_SEATS

MAX_TEAM = 8
MAX_SEED = 200
MAX_REASON = 200
MAX_RATING = 10_000


class Seed(fields.Field[str]):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if type(value) not in (int, str) or not 0 < len(str(value)) <= MAX_SEED:
            raise ValidationError(f"Must be an integer, or a string of up to {MAX_SEED} characters.")
        return str(value)


class SeatRequestSchema(Schema):
    players = field.items(field.text(40), 1, MAX_TEAM, "Ids, or `me`. Several make a team.")
    computer = field.text(40, "A level.")
    invite = field.flag("For whoever brings the code that you are given.")

    @validates_schema
    def _one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if sum(map(bool, data.values())) > 1:
            raise ValidationError("A seat is for players, a computer or an invitation: only one of them.")

    _load = loads_as(SeatRequest)


class _TermsRequestSchema(Schema):
    lexicon = field.text(40, "By default `english`.", "english")
    layout = field.text(40, "A board; by default the lexicon's own.")
    rules = field.optional(RulesRequestSchema, example={"preset": "classic"})
    clock = field.optional(ClockSchema, allow_none=True)
    challenge_window = field.number(
        0,
        7 * 24 * 60 * 60,
        "The seconds that the next seat waits when a third could challenge; by default 5.",
    )
    assistance = field.flag(
        "Legal moves and hints. By default off if different people meet, or a person plays for rating. "
        "A person cannot have both this and `rated`.",
        allow_none=True,
    )
    private = field.flag("Hides the game from all but its players and its creator.")
    rated = field.flag("Counts only between different single players or levels, with no seed or position.")
    seed = Seed(metadata=field.about("Fixes the bag.") | {"type": ["string", "integer"]})
    position = field.text(
        MAX_LENGTH,
        "CGP to start from, with seat 0 to move. Its opcodes stand in for `lexicon`, `layout` and `rules`.",
    )
    metadata = field.Metadata("Only you, and any app that manages you, see it.", {"channel": "C024BE91L"})


def _in_milliseconds(data: dict[str, Any]) -> dict[str, Any]:
    if "challenge_window" in data:
        data["challenge_window"] = round(data["challenge_window"] * SECOND)
    return data


class GameRequestSchema(_TermsRequestSchema):
    seats = field.items(
        SeatRequestSchema,
        1,
        MAX_SEATS,
        "An empty object is a seat open to anyone.",
        [{"players": ["me"]}, {"computer": "greedy"}],
        required=True,
    )

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> GameRequest:
        return GameRequest(**_in_milliseconds(data))


class SeekRequestSchema(_TermsRequestSchema):
    min_rating = field.number(0, MAX_RATING, "Of the opponent, to the nearest point.", 1400, allow_none=True)
    max_rating = field.number(0, MAX_RATING, allow_none=True)
    bots = field.flag("Whether the opponent may be a bot. By default, only if you are one.")
    metadata = field.Metadata(
        "As on a game. Each of the two players keeps their own.", {"channel": "C024BE91L"}
    )

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> SeekRequest:
        bounds = {
            name: round(data[name]) for name in ("min_rating", "max_rating") if data.get(name) is not None
        }
        if bounds.get("min_rating", 0) > bounds.get("max_rating", MAX_RATING):
            raise ValidationError("Must not be more than max_rating.", "min_rating")
        return SeekRequest(**_in_milliseconds(data) | bounds)


class JoinSchema(Schema):
    seat = field.integer(
        0, MAX_SEATS - 1, "By default those reserved for you, or else the first that is open.", 1
    )
    invite = field.text(100, "The code of a seat by invitation.")


class InvitationSchema(Schema):
    invite = field.text(100, "The code of a seat by invitation.", "b7Kq2mXw9R", required=True)


class LeaveQuery(Schema):
    reason = field.Name(
        MAX_REASON, load_default=None, metadata=field.about("Why, for whoever invited you to see.")
    )
