"""Puzzles, attempts at them, and puzzle ratings."""

from collections import Counter
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate

from tripleword.api.schemas import field
from tripleword.api.schemas.actions import placed_tile
from tripleword.api.schemas.base import page_of
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.api.schemas.positions import Squares
from tripleword.api.schemas.rules import LayoutSchema, RulesSchema, TileSetSchema
from tripleword.api.schemas.sample import EMPTY_BOARD
from tripleword.app.lexicons.catalogue import DEFAULT_LEXICON
from tripleword.app.puzzles.solving import Posed
from tripleword.engine.puzzles.puzzle import GOALS, THEMES, Kind
from tripleword.presenters.games import present_layout, present_placed, present_tile_set
from tripleword.rules.layout import MAX_SIZE


class DailyPuzzleQuery(Schema):
    lexicon = field.text(64, "The word list.", DEFAULT_LEXICON, load_default=DEFAULT_LEXICON)


class NextPuzzleQuery(DailyPuzzleQuery):
    theme = field.optional(
        str, "Only a puzzle that has this theme.", "endgame", validate=validate.OneOf(list(THEMES))
    )


class PuzzleSchema(Schema):
    id = field.always(str, example="3f9a1c07be42", attribute="rated.puzzle.id")
    kind = field.open_enum(Kind, required=True, attribute="rated.puzzle.kind")
    goal = field.always(str, "What to ask the player.", GOALS[Kind.BINGO], attribute="rated.puzzle.goal")
    themes = field.always(
        [str],
        "Its kind comes first. The others are hints, so you may want to show them afterwards.",
        ["bingo", "blank"],
        attribute="rated.puzzle.themes",
    )
    rating = field.always(int, "In whole points.", 1612, attribute="rated.strength.whole")
    attempts = field.always(int, "How many players have tried it.", 20, attribute="rated.attempts")
    tried = field.always(bool, "Whether you have. If so, another attempt is not rated.")
    cgp = field.always(
        str,
        "With opcodes for all that it needs.",
        f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0",
        attribute="rated.puzzle.cgp",
    )
    lexicon = field.always(str, example="english", attribute="terms.lexicon")
    layout = field.Presented(LayoutSchema, present_layout, required=True, attribute="terms.layout")
    tile_set = field.Presented(TileSetSchema, present_tile_set, required=True, attribute="terms.tile_set")
    rules = field.always(RulesSchema, attribute="terms.options")
    board = Squares("view.board")
    rack = field.always([str], example=list("?AEIQTU"), attribute="view.rack")
    scores = field.always([int], "Yours, then the opponent's.", [0, 0], attribute="view.scores")
    bag = field.always(int, "How many tiles it holds.", 86, attribute="view.bag")
    unseen = field.always(
        dict, "The bag and the opponent's rack together.", keys=fields.String(), values=fields.Integer()
    )

    def get_attribute(self, obj: Posed, attr: str, default: Any) -> Any:
        return Counter(obj.view.unseen) if attr == "unseen" else super().get_attribute(obj, attr, default)


class PuzzleThemeSchema(Schema):
    name = field.always(str, example="blank")
    description = field.always(str, example=THEMES["blank"])


class PuzzleRatingSchema(Schema):
    rating = field.always(int, "In whole points. Games do not change it.", 1612, attribute="strength.whole")
    provisional = field.always(bool, "Whether it rests on few puzzles.", attribute="strength.provisional")
    attempts = field.always(int, "The puzzles that you have tried.", 20)
    solved = field.always(int, "Of those, at the first try.", 12)
    streak = field.always(int, "How many of the latest you have solved in a row.", 3)
    best_streak = field.always(int, example=5)


class PuzzleAttemptRequestSchema(Schema):
    move = field.text(200, "`8H WORD`, `-QV` to exchange, or `-` to pass, which gives up.", "8H QUIz")
    tiles = field.items(PlacedTileSchema, None, MAX_SIZE, "A play, instead of `move`.")

    @post_load
    def _move(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        if len(data) != 1:
            raise ValidationError("Give either move or tiles.")
        return data if "move" in data else {"move": list(map(placed_tile, data["tiles"]))}


class PuzzleAttemptSchema(Schema):
    correct = field.always(bool)
    move = field.always(str, "Yours.", "8H QUIz")
    score = field.always(int, "Of your move.", 24)
    phonies = field.always([str], "Its words that are not in the list.", [])
    answer = field.always(str, "The best move.", "8H QUIz")
    answers = field.always([str], "Every move that is accepted, `answer` first.", ["8H QUIz"])
    answer_tiles = field.always([field.Presented(PlacedTileSchema, present_placed)], "Those of `answer`.")
    answer_score = field.always(int, example=24)
    reason = field.always(str, "Why the answer is best, for people.", "8H QUIz wins by 4.")
    rated = field.always(bool, "Whether this was your first try.")
    rating_change = field.always(int, example=12)
    player = field.always(PuzzleRatingSchema)


PuzzleThemePage = page_of(PuzzleThemeSchema)
