"""Analyses."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from tripleword.api.schemas.base import (
    MAX_VERSION,
    Presented,
    WaitQuery,
    about,
    flag,
    integer,
    open_enum,
    text,
)
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.rules import RulesRequestSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.analyses import MAX_OWN_MOVES, MAX_SECONDS, AnalysisRequest
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.presenters.games import present_placed
from tripleword.rules.position import MAX_SEATS
from tripleword.store.jobs import JobStatus


class AnalysisRequestSchema(Schema):
    position = text(
        MAX_LENGTH,
        "CGP, whose opcodes and other racks are heeded. Give this or `game`.",
        f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0",
    )
    lexicon = text(40, "With `position`; by default its `lex`, or else `english`.")
    layout = text(40, "With `position`; by default its `bdn`, or else the lexicon's own board.")
    rules = fields.Nested(
        RulesRequestSchema, metadata=about("With `position`, in place of its `cr`, `etl` and `mcnz`.")
    )
    game = text(40, "A finished game, or one with `assistance` in which you have a seat.")
    version = integer(
        1, MAX_VERSION, "With `game`: the turn that follows this version; by default the latest."
    )
    seat = integer(0, MAX_SEATS - 1, "With `game`: by default yours, or in a finished game the one on turn.")
    level = text(40, "By default `strong`.", "strong")
    seconds = fields.Float(
        validate=validate.Range(0.01, MAX_SECONDS), metadata=about("How long `expert` thinks; by default 3.")
    )
    count = integer(1, 50, "How many moves to give; by default 10.")
    also = fields.List(
        text(200),
        validate=validate.Length(max=MAX_OWN_MOVES),
        metadata=about("Moves to list whatever their rank, for `strong` or `expert`. A phony stands."),
    )
    progress = flag("Shows the ranking so far while `expert` thinks, with the status `running`.")

    @validates_schema
    def _one_subject(self, data: dict[str, Any], **_: Any) -> None:
        if ("game" in data) == ("position" in data):
            raise ValidationError("Give either game or position.")
        subject, others = (
            ("game", {"lexicon", "layout", "rules"}) if "game" in data else ("position", {"version", "seat"})
        )
        if strays := sorted(others & data.keys()):
            raise ValidationError(f"{strays[0]} does not go with {subject}.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> AnalysisRequest:
        return AnalysisRequest(**data)


class AnalysisQuery(WaitQuery):
    after = fields.Integer(
        load_default=None, metadata=about("With `wait`: reply once `revision` is past this.")
    )


class StepSchema(Schema):
    move = fields.String(
        required=True, metadata=about("A play, `-QV` to exchange, or `-` to pass.", "8H QUIz")
    )
    tiles = fields.List(
        Presented(PlacedTileSchema, present_placed),
        required=True,
        metadata=about("Empty unless it is a play."),
    )
    score = fields.Integer(required=True, metadata=about(example=24))


class ChanceSchema(Schema):
    tiles = fields.List(fields.String(), required=True, metadata=about("In the order drawn.", ["E"]))
    probability = fields.Float(required=True, metadata=about(example=0.25))


class DrawsSchema(Schema):
    wins = fields.List(fields.Nested(ChanceSchema), required=True)
    ties = fields.List(fields.Nested(ChanceSchema), required=True)
    losses = fields.List(fields.Nested(ChanceSchema), required=True)
    proved = fields.Boolean(
        required=True,
        metadata=about("If not, some results are estimates, as after any move that leaves tiles in the bag."),
    )


class RankedMoveSchema(StepSchema):
    leave = fields.List(fields.String(), required=True, metadata=about("The tiles kept.", ["A", "E", "T"]))
    equity = fields.Float(
        required=True, metadata=about("What the level takes it to be worth, in points.", 26.5)
    )
    win_chance = fields.Float(
        required=True,
        allow_none=True,
        metadata=about(
            "From 0 to 1. `sharp` and `expert` give it, and `strong` for a move that ends the game."
        ),
    )
    line = fields.List(
        fields.String(), required=True, metadata=about("The best line from this move on, if known.", [])
    )
    steps = fields.List(
        fields.Nested(StepSchema), required=True, metadata=about("`line`, with tiles and scores.", [])
    )
    iterations = fields.Integer(required=True, metadata=about("How many deals it was simulated with."))
    equity_error = fields.Float(required=True, allow_none=True, metadata=about("A standard error."))
    win_error = fields.Float(required=True, allow_none=True, metadata=about("A standard error."))
    draws = fields.Nested(
        DrawsSchema,
        required=True,
        allow_none=True,
        metadata=about("With one or two tiles in the bag: what it may hold, by the result."),
    )


class AnalysisSchema(Schema):
    id = fields.String(required=True, metadata=about(example="a9RtY4mKe7"))
    status = open_enum(JobStatus, "It is `running` only with `progress`.", required=True)
    revision = fields.Integer(required=True, metadata=about("Goes up whenever it changes."))
    stopped = fields.Boolean(required=True, metadata=about("Whether you ended it early."))
    depth = fields.Integer(required=True, metadata=about("How many turns it looked ahead."))
    level = fields.String(required=True, metadata=about(example="strong"))
    game = fields.String(required=True, allow_none=True)
    version = fields.Integer(
        required=True, allow_none=True, metadata=about("The version of `game` analysed.")
    )
    moves = fields.List(
        fields.Nested(RankedMoveSchema),
        required=True,
        metadata=about("The best first, once `running` or `done`."),
    )
    spread_gain = fields.Integer(
        required=True, allow_none=True, metadata=about("In an endgame, with best play.")
    )
    exact = fields.Boolean(
        required=True,
        allow_none=True,
        metadata=about(
            "Whether the endgame was solved. With `draws`, whether it is proved that no move wins more often."
        ),
    )
