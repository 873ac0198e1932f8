"""Analyses."""

from typing import Any

from marshmallow import Schema, ValidationError, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import MAX_VERSION, WaitQuery, loads_as
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.rules import RulesRequestSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.analyses import MAX_OWN_MOVES, MAX_SECONDS, AnalysisRequest
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.presenters.games import present_placed
from tripleword.rules.position import MAX_SEATS
from tripleword.store.jobs import JobStatus


class AnalysisRequestSchema(Schema):
    position = field.text(
        MAX_LENGTH,
        "CGP, whose opcodes and other racks are heeded. Give this or `game`.",
        f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0",
    )
    lexicon = field.text(40, "With `position`; by default its `lex`, or else `english`.")
    layout = field.text(40, "With `position`; by default its `bdn`, or else the lexicon's own board.")
    rules = field.optional(RulesRequestSchema, "With `position`, in place of its `cr`, `etl` and `mcnz`.")
    game = field.text(40, "A finished game, or one with `assistance` in which you have a seat.")
    version = field.integer(
        1, MAX_VERSION, "With `game`: the turn that follows this version; by default the latest."
    )
    seat = field.integer(
        0, MAX_SEATS - 1, "With `game`: by default yours, or in a finished game the one on turn."
    )
    level = field.text(40, "By default `strong`.", "strong")
    seconds = field.number(0.01, MAX_SECONDS, "How long `expert` thinks; by default 3.")
    count = field.integer(1, 50, "How many moves to give; by default 10.")
    also = field.items(
        field.text(200),
        None,
        MAX_OWN_MOVES,
        "Moves to list whatever their rank, for `strong` or `expert`. A phony stands.",
    )
    progress = field.flag("Shows the ranking so far while `expert` thinks, with the status `running`.")

    @validates_schema
    def _one_subject(self, data: dict[str, Any], **_: Any) -> None:
        if ("game" in data) == ("position" in data):
            raise ValidationError("Give either game or position.")
        subject, others = (
            ("game", {"lexicon", "layout", "rules"}) if "game" in data else ("position", {"version", "seat"})
        )
        if strays := sorted(others & data.keys()):
            raise ValidationError(f"{strays[0]} does not go with {subject}.")

    _load = loads_as(AnalysisRequest)


class AnalysisQuery(WaitQuery):
    after = field.optional(int, "With `wait`: reply once `revision` is past this.", load_default=None)


class StepSchema(Schema):
    move = field.always(str, "A play, `-QV` to exchange, or `-` to pass.", "8H QUIz")
    tiles = field.always([field.Presented(PlacedTileSchema, present_placed)], "Empty unless it is a play.")
    score = field.always(int, example=24)


class ChanceSchema(Schema):
    tiles = field.always([str], "In the order drawn.", ["E"])
    probability = field.always(float, example=0.25)


class DrawsSchema(Schema):
    wins = field.always([ChanceSchema])
    ties = field.always([ChanceSchema])
    losses = field.always([ChanceSchema])
    proved = field.always(
        bool, "If not, some results are estimates, as after any move that leaves tiles in the bag."
    )


class RankedMoveSchema(StepSchema):
    leave = field.always([str], "The tiles kept.", ["A", "E", "T"])
    equity = field.always(float, "What the level takes it to be worth, in points.", 26.5)
    win_chance = field.nullable(
        float, "From 0 to 1. `sharp` and `expert` give it, and `strong` for a move that ends the game."
    )
    line = field.always([str], "The best line from this move on, if known.", [])
    steps = field.always([StepSchema], "`line`, with tiles and scores.", [])
    iterations = field.always(int, "How many deals it was simulated with.")
    equity_error = field.nullable(float, "A standard error.")
    win_error = field.nullable(float, "A standard error.")
    draws = field.nullable(DrawsSchema, "With one or two tiles in the bag: what it may hold, by the result.")


class AnalysisSchema(Schema):
    id = field.always(str, example="a9RtY4mKe7")
    status = field.open_enum(JobStatus, "It is `running` only with `progress`.", required=True)
    revision = field.always(int, "Goes up whenever it changes.")
    stopped = field.always(bool, "Whether you ended it early.")
    depth = field.always(int, "How many turns it looked ahead.")
    level = field.always(str, example="strong")
    game = field.nullable(str)
    version = field.nullable(int, "The version of `game` analysed.")
    moves = field.always([RankedMoveSchema], "The best first, once `running` or `done`.")
    spread_gain = field.nullable(int, "In an endgame, with best play.")
    exact = field.nullable(
        bool,
        "Whether the endgame was solved. With `draws`, whether it is proved that no move wins more often.",
    )
