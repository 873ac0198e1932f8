"""Positions for an analysis board, and scoresheets."""

from collections import Counter
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from tripleword.api.schemas import field
from tripleword.api.schemas.actions import placed_tile
from tripleword.api.schemas.analyses import StepSchema
from tripleword.api.schemas.base import MAX_VERSION, loads_as
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.rules import LayoutSchema, RulesRequestSchema, RulesSchema, TileSetSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.positions import Described, PositionRequest
from tripleword.app.analysis.scoresheets import MAX_TURNS, Challenge, SheetRequest, SheetTurn
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.presenters.games import present_layout, present_placed, present_tile_set
from tripleword.rules.layout import MAX_SIZE

_OPENING = f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0"


class _SettingRequest(Schema):
    lexicon = field.text(64, "By default `english`, unless a position has `lex`.")
    layout = field.text(40, "By default the lexicon's own board, unless a position has `bdn`.")
    rules = field.optional(RulesRequestSchema)


class PositionRequestSchema(_SettingRequest):
    position = field.text(MAX_LENGTH, "CGP; by default an empty board for two.", _OPENING)
    move = field.text(200, "A move to make: `8H WORD`, `-QV` or `-`. A phony stands.", "8H QUIz")
    tiles = field.items(PlacedTileSchema, None, MAX_SIZE, "A play to make, instead of `move`.")
    draw = field.flag("Fills the rack of the seat then on turn, at random.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> PositionRequest:
        if "tiles" in data:
            if "move" in data:
                raise ValidationError("Give either move or tiles.")
            data["move"] = list(map(placed_tile, data.pop("tiles")))
        return PositionRequest(**data)


class GamePositionQuery(Schema):
    version = field.query_integer(1, MAX_VERSION, "The turn that follows this version.", 2, required=True)


class Squares(fields.List[Any]):
    def __init__(self, attribute: str) -> None:
        super().__init__(
            fields.List(fields.String(allow_none=True)),
            required=True,
            attribute=attribute,
            metadata=field.about("Rows of squares. Lower case is a blank.", [[None] * 15] * 15),
        )

    def _serialize(self, *args: Any, **kwargs: Any) -> list[Any]:
        return [[square or None for square in row] for row in args[0].rows]


class _Setting(Schema):
    lexicon = field.always(str, example="english", attribute="terms.lexicon")
    layout = field.Presented(LayoutSchema, present_layout, required=True, attribute="terms.layout")
    tile_set = field.Presented(TileSetSchema, present_tile_set, required=True, attribute="terms.tile_set")
    rules = field.always(RulesSchema, attribute="terms.options")
    bag = field.always(int, "How many tiles it holds.", 86)
    over = field.always(bool, "If so, the scores count the tiles left.")


class FlawSchema(Schema):
    message = field.always(str, example="No tile covers the star at H8.")
    squares = field.always([field.Presented(PlacedTileSchema, present_placed)], "The tiles at fault.", [])
    racks = field.always([int], "The racks at fault.", [])


class ScoredMoveSchema(StepSchema):
    words = field.always([str], "The main word first.", ["QUIZ"])
    phonies = field.always([str], "Those not in the list.", [])


class PositionSchema(_Setting):
    cgp = field.always(str, "With opcodes for all that it needs.", _OPENING)
    board = Squares("position.board")
    racks = field.always(
        [[str]],
        "The known tiles of each seat, the mover first.",
        [list("?AEIQTU"), []],
        attribute="position.racks",
    )
    tile_counts = field.always([int], "Known or not.", [7, 7])
    scores = field.always([int], example=[0, 0], attribute="position.scores")
    scoreless = field.always(int, "Turns in a row with no play.", attribute="position.scoreless")
    unseen = field.always(
        dict, "On neither the board nor `racks`.", keys=fields.String(), values=fields.Integer()
    )
    problems = field.always([FlawSchema], "What makes it impossible.", [])
    phonies = field.always([FlawSchema], "Words that are not in the list.", [])
    last_move = field.nullable(ScoredMoveSchema, "The move that you gave.")

    def get_attribute(self, obj: Described, attr: str, default: Any) -> Any:
        return Counter(obj.unseen) if attr == "unseen" else super().get_attribute(obj, attr, default)


class SheetTurnRequestSchema(Schema):
    move = field.text(200, "`8H WORD`, `-QV` or `-2` to exchange, or `-` to pass.", "8H QUIz", required=True)
    rack = field.text(40, "As much of it as is known.", "?AEIQTU")
    score = field.integer(0, 9999, "As it was written, if that is not what the play is worth.")
    challenge = field.choice(
        Challenge, "If the play was challenged. A turn lost for it is entered as a pass."
    )

    _load = loads_as(SheetTurn)


class ScoresheetRequestSchema(_SettingRequest):
    players = field.always(
        [field.Name()],
        "Two names, the first to play first.",
        ["Ada", "Bob"],
        validate=validate.Length(equal=2),
    )
    turns = field.items(
        SheetTurnRequestSchema,
        None,
        MAX_TURNS,
        example=[{"move": "8H QUIz", "rack": "?AEIQTU"}],
        required=True,
    )
    lenient = field.flag("A wrong turn then gets a `problem`, and the sheet is not refused.")

    _load = loads_as(SheetRequest)


class SheetTurnSchema(ScoredMoveSchema):
    total = field.always(int, "The player's, after any challenge.", 24)
    problem = field.nullable(
        str, "With `lenient`: what is wrong. The turn is left out, unless that is only its rack."
    )


class ScoresheetSchema(_Setting):
    board = Squares("board")
    turns = field.always([SheetTurnSchema])
    scores = field.always([int], example=[24, 0])
    gcg = field.always(
        str, "The record, to save or to import. Empty if a turn is wrong.", "#player1 Ada Ada\n…"
    )
