"""Imports, continuations and reviews."""

from typing import Any

from marshmallow import Schema, fields, post_load, validate

from tripleword.api.schemas import field
from tripleword.api.schemas.base import MAX_VERSION, WaitQuery, example_of
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.games import GameSchema
from tripleword.api.schemas.lobby import GameRequestSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.review import REVIEW_LEVELS, STATIC_LEVEL
from tripleword.formats.gcg.portable import Program
from tripleword.formats.review import Verdict
from tripleword.store.jobs import JobStatus


class ImportQuery(Schema):
    lexicon = field.text(
        64, "It gives the tiles too. By default the record's own, or else one for its language."
    )
    tile_set = field.text(
        64, "For a record that does not say. With no lexicon for it, only scores are checked."
    )
    private = field.optional(bool, "With false, anybody who has its id can see it.", load_default=True)


class ExportQuery(Schema):
    program = field.choice(Program, "The program that will read it. By default, it suits as many as it can.")


class RemarkSchema(Schema):
    line = field.nullable(int, "Counted from 1.", 19)
    message = field.always(str, example="8D WINDY scores 32, but the record has 30.")


class ImportedGameSchema(GameSchema):
    problems = field.always([RemarkSchema], "Wrong scores and totals.")
    warnings = field.always([RemarkSchema], "Racks that cannot be right, and the like.")

    @staticmethod
    def example() -> dict[str, Any]:
        return {**example_of(GameSchema), "problems": [example_of(RemarkSchema)], "warnings": []}


class ContinuationSchema(GameRequestSchema):
    """Loads as the version, the request, and the rules if any were given."""

    class Meta:
        exclude = ("lexicon", "layout", "position", "rated")

    version = field.integer(
        1, MAX_VERSION, "Play goes on with the turn that follows this version.", 2, required=True
    )

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> Any:
        return data.pop("version"), super()._request(data), data.get("rules")


class ReviewRequestSchema(Schema):
    level = field.optional(
        str,
        "`expert` simulates, for about a second a turn, and judges by the chance of winning.",
        load_default=STATIC_LEVEL,
        validate=validate.OneOf(REVIEW_LEVELS),
    )


class ReviewQuery(ReviewRequestSchema, WaitQuery):
    after = field.optional(int, "With `wait`: reply once `done` is past this.", load_default=None)


def _simulated(description: str) -> fields.Field[Any]:
    return field.nullable(float, f"Only where it was simulated. {description}")


class ChoiceSchema(Schema):
    move = field.always(
        str, "A play, `-QV` to exchange, `-2` if its tiles are not known, or `-` to pass.", "8H QUIz"
    )
    words = field.always([str], "The main word first.", ["QUIZ"])
    tiles = field.always([PlacedTileSchema])
    score = field.always(int, example=24)
    leave = field.always([str], "The tiles kept.", ["A", "E", "T"])
    equity = field.nullable(float, "Null if the rack is not known.", 26.5)
    win_chance = _simulated("From 0 to 1.")


class TurnReviewSchema(Schema):
    version = field.always(int, "Of the turn's event.", 3)
    seat = field.always(int)
    rack = field.always([str], "As far as it is known.", list("?AEIQTU"))
    played = field.always(ChoiceSchema)
    withdrawn = field.always(bool, "If so, it is valued as a pass.")
    phonies = field.always([str], example=[])
    scores = field.always([int], "Each seat's, after the turn.", [24, 0])
    win_chances = field.always([float], "Each seat's, after the turn; none in solitaire.", [0.52, 0.48])
    win_chances_before = field.always(
        [float], "The same with the rack drawn, had the best move been made.", [0.52, 0.48]
    )
    verdict = field.open_enum(Verdict, "The last three mean that the turn is not judged.", required=True)
    rival = field.nullable(
        ChoiceSchema, "If no move is clearly better, one that the search could not tell from this one."
    )
    better = field.always([ChoiceSchema], "The best first.", [])
    equity_lost = field.nullable(float, "Null if the turn is not judged.", 0)
    missed_bingo = field.nullable(ChoiceSchema)
    cgp = field.always(str, "The position as the mover knew it.", f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0")
    bag = field.always(int, "How many tiles it held.", 86)
    win_lost = _simulated("The chance of winning given up; 0 if that is within two standard errors.")
    win_error = _simulated("The standard error of that difference.")
    exact = field.always(bool, "Whether the search proved its result.")


class SeatReviewSchema(Schema):
    name = field.always(str, example="ada")
    turns = field.always(int, "Those that could be judged.", 12)
    best_moves = field.always(int, example=7)
    equity_lost = field.always(float, example=61.5)
    missed_bingos = field.always(int)
    phonies = field.always(int)
    win_lost = field.nullable(float, "`expert` only. The sum of its turns'.")


class ReviewSchema(Schema):
    game = field.always(str, example="k3Vq8mZr2T")
    status = field.open_enum(JobStatus, required=True)
    done = field.always(int, "The turns reviewed so far.", 24)
    total = field.always(int, example=24)
    lexicon = field.always(str, example="english")
    level = field.always(str, example="strong")
    seats = field.always([SeatReviewSchema], "Empty until `done`.")
    turns = field.always([TurnReviewSchema], "Empty until `done`.")
