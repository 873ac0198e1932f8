"""Imports, continuations and reviews."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from tripleword.api.schemas.base import (
    MAX_VERSION,
    WaitQuery,
    about,
    choice,
    example_of,
    integer,
    open_enum,
    text,
)
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.games import GameSchema
from tripleword.api.schemas.lobby import GameRequestSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.review import REVIEW_LEVELS, STATIC_LEVEL
from tripleword.formats.gcg.portable import Program
from tripleword.formats.review import Verdict
from tripleword.store.jobs import JobStatus


class ImportQuery(Schema):
    lexicon = text(64, "It gives the tiles too. By default the record's own, or else one for its language.")
    tile_set = text(64, "For a record that does not say. With no lexicon for it, only scores are checked.")
    private = fields.Boolean(
        load_default=True, metadata=about("With false, anybody who has its id can see it.")
    )


class ExportQuery(Schema):
    program = choice(Program, "The program that will read it. By default, it suits as many as it can.")


class RemarkSchema(Schema):
    line = fields.Integer(required=True, allow_none=True, metadata=about("Counted from 1.", 19))
    message = fields.String(
        required=True, metadata=about(example="8D WINDY scores 32, but the record has 30.")
    )


class ImportedGameSchema(GameSchema):
    problems = fields.List(
        fields.Nested(RemarkSchema), required=True, metadata=about("Wrong scores and totals.")
    )
    warnings = fields.List(
        fields.Nested(RemarkSchema),
        required=True,
        metadata=about("Racks that cannot be right, and the like."),
    )

    @staticmethod
    def example() -> dict[str, Any]:
        return {**example_of(GameSchema), "problems": [example_of(RemarkSchema)], "warnings": []}


class ContinuationSchema(GameRequestSchema):
    """Loads as the version, the request, and the rules if any were given."""

    class Meta:
        exclude = ("lexicon", "layout", "position", "rated")

    version = integer(
        1, MAX_VERSION, "Play goes on with the turn that follows this version.", 2, required=True
    )

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> Any:
        return data.pop("version"), super()._request(data), data.get("rules")


class ReviewRequestSchema(Schema):
    level = fields.String(
        load_default=STATIC_LEVEL,
        validate=validate.OneOf(REVIEW_LEVELS),
        metadata=about("`expert` simulates, for about a second a turn, and judges by the chance of winning."),
    )


class ReviewQuery(ReviewRequestSchema, WaitQuery):
    after = fields.Integer(load_default=None, metadata=about("With `wait`: reply once `done` is past this."))


def _simulated(description: str) -> fields.Float:
    return fields.Float(
        required=True, allow_none=True, metadata=about(f"Only where it was simulated. {description}")
    )


class ChoiceSchema(Schema):
    move = fields.String(
        required=True,
        metadata=about(
            "A play, `-QV` to exchange, `-2` if its tiles are not known, or `-` to pass.", "8H QUIz"
        ),
    )
    words = fields.List(fields.String(), required=True, metadata=about("The main word first.", ["QUIZ"]))
    tiles = fields.List(fields.Nested(PlacedTileSchema), required=True)
    score = fields.Integer(required=True, metadata=about(example=24))
    leave = fields.List(fields.String(), required=True, metadata=about("The tiles kept.", ["A", "E", "T"]))
    equity = fields.Float(
        required=True, allow_none=True, metadata=about("Null if the rack is not known.", 26.5)
    )
    win_chance = _simulated("From 0 to 1.")


class TurnReviewSchema(Schema):
    version = fields.Integer(required=True, metadata=about("Of the turn's event.", 3))
    seat = fields.Integer(required=True)
    rack = fields.List(
        fields.String(), required=True, metadata=about("As far as it is known.", list("?AEIQTU"))
    )
    played = fields.Nested(ChoiceSchema, required=True)
    withdrawn = fields.Boolean(required=True, metadata=about("If so, it is valued as a pass."))
    phonies = fields.List(fields.String(), required=True, metadata=about(example=[]))
    scores = fields.List(
        fields.Integer(), required=True, metadata=about("Each seat's, after the turn.", [24, 0])
    )
    win_chances = fields.List(
        fields.Float(),
        required=True,
        metadata=about("Each seat's, after the turn; none in solitaire.", [0.52, 0.48]),
    )
    win_chances_before = fields.List(
        fields.Float(),
        required=True,
        metadata=about("The same with the rack drawn, had the best move been made.", [0.52, 0.48]),
    )
    verdict = open_enum(Verdict, "The last three mean that the turn is not judged.", required=True)
    rival = fields.Nested(
        ChoiceSchema,
        required=True,
        allow_none=True,
        metadata=about("If no move is clearly better, one that the search could not tell from this one."),
    )
    better = fields.List(fields.Nested(ChoiceSchema), required=True, metadata=about("The best first.", []))
    equity_lost = fields.Float(
        required=True, allow_none=True, metadata=about("Null if the turn is not judged.", 0)
    )
    missed_bingo = fields.Nested(ChoiceSchema, required=True, allow_none=True)
    cgp = fields.String(
        required=True, metadata=about("The position as the mover knew it.", f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0")
    )
    bag = fields.Integer(required=True, metadata=about("How many tiles it held.", 86))
    win_lost = _simulated("The chance of winning given up; 0 if that is within two standard errors.")
    win_error = _simulated("The standard error of that difference.")
    exact = fields.Boolean(required=True, metadata=about("Whether the search proved its result."))


class SeatReviewSchema(Schema):
    name = fields.String(required=True, metadata=about(example="ada"))
    turns = fields.Integer(required=True, metadata=about("Those that could be judged.", 12))
    best_moves = fields.Integer(required=True, metadata=about(example=7))
    equity_lost = fields.Float(required=True, metadata=about(example=61.5))
    missed_bingos = fields.Integer(required=True)
    phonies = fields.Integer(required=True)
    win_lost = fields.Float(
        required=True, allow_none=True, metadata=about("`expert` only. The sum of its turns'.")
    )


class ReviewSchema(Schema):
    game = fields.String(required=True, metadata=about(example="k3Vq8mZr2T"))
    status = open_enum(JobStatus, required=True)
    done = fields.Integer(required=True, metadata=about("The turns reviewed so far.", 24))
    total = fields.Integer(required=True, metadata=about(example=24))
    lexicon = fields.String(required=True, metadata=about(example="english"))
    level = fields.String(required=True, metadata=about(example="strong"))
    seats = fields.List(fields.Nested(SeatReviewSchema), required=True, metadata=about("Empty until `done`."))
    turns = fields.List(fields.Nested(TurnReviewSchema), required=True, metadata=about("Empty until `done`."))
