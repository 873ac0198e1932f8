"""Positions for an analysis board, and scoresheets."""

from collections import Counter
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from tripleword.api.schemas.actions import placed_tile
from tripleword.api.schemas.analyses import StepSchema
from tripleword.api.schemas.base import MAX_VERSION, Name, Presented, about, choice, flag, integer, text
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.rules import LayoutSchema, RulesRequestSchema, RulesSchema, TileSetSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.analysis.positions import Described, PositionRequest
from tripleword.app.analysis.scoresheets import MAX_TURNS, Challenge, SheetRequest, Turn
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.presenters.games import present_layout, present_placed, present_tile_set
from tripleword.rules.layout import MAX_SIZE

_OPENING = f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0"


class _SettingRequest(Schema):
    lexicon = text(64, "By default `english`, unless a position has `lex`.")
    layout = text(40, "By default the lexicon's own board, unless a position has `bdn`.")
    rules = fields.Nested(RulesRequestSchema)


class PositionRequestSchema(_SettingRequest):
    position = text(MAX_LENGTH, "CGP; by default an empty board for two.", _OPENING)
    move = text(200, "A move to make: `8H WORD`, `-QV` or `-`. A phony stands.", "8H QUIz")
    tiles = fields.List(
        fields.Nested(PlacedTileSchema),
        validate=validate.Length(max=MAX_SIZE),
        metadata=about("A play to make, instead of `move`."),
    )
    draw = flag("Fills the rack of the seat then on turn, at random.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> PositionRequest:
        if "tiles" in data:
            if "move" in data:
                raise ValidationError("Give either move or tiles.")
            data["move"] = list(map(placed_tile, data.pop("tiles")))
        return PositionRequest(**data)


class GamePositionQuery(Schema):
    version = fields.Integer(
        required=True,
        validate=validate.Range(1, MAX_VERSION),
        metadata=about("The turn that follows this version.", 2),
    )


class _Squares(fields.List[Any]):
    def __init__(self, attribute: str) -> None:
        super().__init__(
            fields.List(fields.String(allow_none=True)),
            required=True,
            attribute=attribute,
            metadata=about("Rows of squares. Lower case is a blank.", [[None] * 15] * 15),
        )

    def _serialize(self, *args: Any, **kwargs: Any) -> list[Any]:
        return [[square or None for square in row] for row in args[0].rows]


class _Setting(Schema):
    lexicon = fields.String(required=True, attribute="terms.lexicon", metadata=about(example="english"))
    layout = Presented(LayoutSchema, present_layout, required=True, attribute="terms.layout")
    tile_set = Presented(TileSetSchema, present_tile_set, required=True, attribute="terms.tile_set")
    rules = fields.Nested(RulesSchema, required=True, attribute="terms.options")
    bag = fields.Integer(required=True, metadata=about("How many tiles it holds.", 86))
    over = fields.Boolean(required=True, metadata=about("If so, the scores count the tiles left."))


class FlawSchema(Schema):
    message = fields.String(required=True, metadata=about(example="No tile covers the star at H8."))
    squares = fields.List(
        Presented(PlacedTileSchema, present_placed), required=True, metadata=about("The tiles at fault.", [])
    )
    racks = fields.List(fields.Integer(), required=True, metadata=about("The racks at fault.", []))


class ScoredMoveSchema(StepSchema):
    words = fields.List(fields.String(), required=True, metadata=about("The main word first.", ["QUIZ"]))
    phonies = fields.List(fields.String(), required=True, metadata=about("Those not in the list.", []))


class PositionSchema(_Setting):
    cgp = fields.String(required=True, metadata=about("With opcodes for all that it needs.", _OPENING))
    board = _Squares("position.board")
    racks = fields.List(
        fields.List(fields.String()),
        required=True,
        attribute="position.racks",
        metadata=about("The known tiles of each seat, the mover first.", [list("?AEIQTU"), []]),
    )
    tile_counts = fields.List(fields.Integer(), required=True, metadata=about("Known or not.", [7, 7]))
    scores = fields.List(
        fields.Integer(), required=True, attribute="position.scores", metadata=about(example=[0, 0])
    )
    scoreless = fields.Integer(
        required=True, attribute="position.scoreless", metadata=about("Turns in a row with no play.")
    )
    unseen = fields.Dict(
        fields.String(), fields.Integer(), required=True, metadata=about("On neither the board nor `racks`.")
    )
    problems = fields.List(
        fields.Nested(FlawSchema), required=True, metadata=about("What makes it impossible.", [])
    )
    phonies = fields.List(
        fields.Nested(FlawSchema), required=True, metadata=about("Words that are not in the list.", [])
    )
    last_move = fields.Nested(
        ScoredMoveSchema, required=True, allow_none=True, metadata=about("The move that you gave.")
    )

    def get_attribute(self, obj: Described, attr: str, default: Any) -> Any:
        return Counter(obj.unseen) if attr == "unseen" else super().get_attribute(obj, attr, default)


class SheetTurnRequestSchema(Schema):
    move = text(200, "`8H WORD`, `-QV` or `-2` to exchange, or `-` to pass.", "8H QUIz", required=True)
    rack = text(40, "As much of it as is known.", "?AEIQTU")
    score = integer(0, 9999, "As it was written, if that is not what the play is worth.")
    challenge = choice(Challenge, "If the play was challenged. A turn lost for it is entered as a pass.")

    @post_load
    def _turn(self, data: dict[str, Any], **_: Any) -> Turn:
        return Turn(**data)


class ScoresheetRequestSchema(_SettingRequest):
    players = fields.List(
        Name(),
        required=True,
        validate=validate.Length(equal=2),
        metadata=about("Two names, the first to play first.", ["Ada", "Bob"]),
    )
    turns = fields.List(
        fields.Nested(SheetTurnRequestSchema),
        required=True,
        validate=validate.Length(max=MAX_TURNS),
        metadata=about(example=[{"move": "8H QUIz", "rack": "?AEIQTU"}]),
    )
    lenient = flag("A wrong turn then gets a `problem`, and the sheet is not refused.")

    @post_load
    def _request(self, data: dict[str, Any], **_: Any) -> SheetRequest:
        return SheetRequest(**data)


class SheetTurnSchema(ScoredMoveSchema):
    total = fields.Integer(required=True, metadata=about("The player's, after any challenge.", 24))
    problem = fields.String(
        required=True,
        allow_none=True,
        metadata=about("With `lenient`: what is wrong. The turn is left out, unless that is only its rack."),
    )


class ScoresheetSchema(_Setting):
    board = _Squares("board")
    turns = fields.List(fields.Nested(SheetTurnSchema), required=True)
    scores = fields.List(fields.Integer(), required=True, metadata=about(example=[24, 0]))
    gcg = fields.String(
        required=True,
        metadata=about("The record, to save or to import. Empty if a turn is wrong.", "#player1 Ada Ada\n…"),
    )
