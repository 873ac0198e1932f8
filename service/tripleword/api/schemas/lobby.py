"""Requests to create a game and to sit down at one."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from tripleword.api.schemas.base import Metadata, Name, about, flag, integer, text
from tripleword.api.schemas.rules import ClockSchema, RulesRequestSchema
from tripleword.app.games.lobby import GameRequest, SeatRequest
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.rules.clock import SECOND
from tripleword.rules.position import MAX_SEATS

MAX_TEAM = 8
MAX_SEED = 200
MAX_REASON = 200


class Seed(fields.Field[str]):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        if type(value) not in (int, str) or not 0 < len(str(value)) <= MAX_SEED:
            raise ValidationError(f"Must be an integer, or a string of up to {MAX_SEED} characters.")
        return str(value)


class SeatRequestSchema(Schema):
    players = fields.List(
        text(40), validate=validate.Length(1, MAX_TEAM), metadata=about("Ids, or `me`. Several make a team.")
    )
    computer = text(40, "A level.")
    invite = flag("For whoever brings the code that you are given.")

    @validates_schema
    def _one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if sum(map(bool, data.values())) > 1:
            raise ValidationError("A seat is for players, a computer or an invitation: only one of them.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> SeatRequest:
        return SeatRequest(**data)


class GameRequestSchema(Schema):
    seats = fields.List(
        fields.Nested(SeatRequestSchema),
        required=True,
        validate=validate.Length(1, MAX_SEATS),
        metadata=about(
            "An empty object is a seat open to anyone.", [{"players": ["me"]}, {"computer": "greedy"}]
        ),
    )
    lexicon = text(40, "By default `english`.", "english")
    layout = text(40, "A board; by default the lexicon's own.")
    rules = fields.Nested(RulesRequestSchema, metadata=about(example={"preset": "classic"}))
    clock = fields.Nested(ClockSchema, allow_none=True)
    challenge_window = fields.Float(
        validate=validate.Range(0, 7 * 24 * 60 * 60),
        metadata=about("The seconds that the next seat waits when a third could challenge; by default 5."),
    )
    assistance = flag(
        "Legal moves and hints. By default off if different people meet, or a person plays for rating. "
        "A person cannot have both this and `rated`.",
        allow_none=True,
    )
    private = flag("Hides the game from all but its players and its creator.")
    rated = flag("Counts only between different single players or levels, with no seed or position.")
    seed = Seed(metadata=about("Fixes the bag.") | {"type": ["string", "integer"]})
    position = text(
        MAX_LENGTH,
        "CGP to start from, with seat 0 to move. Its opcodes stand in for `lexicon`, `layout` and `rules`.",
    )
    metadata = Metadata("Only you, and any app that manages you, see it.", {"channel": "C024BE91L"})

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> GameRequest:
        if "challenge_window" in data:
            data["challenge_window"] = round(data["challenge_window"] * SECOND)
        return GameRequest(**data)


class JoinSchema(Schema):
    seat = integer(0, MAX_SEATS - 1, "By default those reserved for you, or else the first that is open.", 1)
    invite = text(100, "The code of a seat by invitation.")


class InvitationSchema(Schema):
    invite = text(100, "The code of a seat by invitation.", "b7Kq2mXw9R", required=True)


class LeaveQuery(Schema):
    reason = Name(MAX_REASON, load_default=None, metadata=about("Why, for whoever invited you to see."))
