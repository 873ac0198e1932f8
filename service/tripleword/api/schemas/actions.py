"""What a seated player sends, and what previews and lists of moves give back."""

import unicodedata
from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import CURSOR, MAX_VERSION, page_of
from tripleword.api.schemas.events import PlacedTileSchema
from tripleword.formats.text import plain_note
from tripleword.rules.layout import MAX_SIZE
from tripleword.rules.moves import Placed
from tripleword.rules.seats import Fault
from tripleword.rules.turns import MAX_NOTE

MAX_GIFT_SECONDS = 30 * 24 * 60 * 60
MAX_LEGAL_MOVES = 1000
MAX_LEGAL_MOVES_OFFSET = 50_000


class ActionSchema(Schema):
    version = field.integer(
        0, MAX_VERSION, "The version that you saw. If the game has moved on, nothing is done.", 2
    )
    seat = field.integer(0, MAX_VERSION, "For a player who holds several.")


class TimeGiftSchema(ActionSchema):
    seconds = field.number(1, MAX_GIFT_SECONDS, example=60, required=True)
    target = field.integer(0, MAX_VERSION, "The opponent's seat. Of several, by default the one on turn.")


class Note(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        return plain_note(super()._deserialize(value, attr, data, **kwargs))


class TurnSchema(ActionSchema):
    note = Note(
        validate=validate.Length(max=MAX_NOTE),
        metadata=field.about("Such as your evaluation. Only your seat sees it until the game is over."),
    )


class MoveSchema(TurnSchema):
    play = field.optional(
        str,
        "`8H WORD` runs across and `H8 WORD` down. Lower case is a blank.",
        "8H QUIz",
        validate=validate.Length(max=200),
    )
    tiles = field.items(PlacedTileSchema, None, MAX_SIZE, "Instead of `play`.")

    @validates_schema
    def _one_form(self, data: dict[str, Any], **_: Any) -> None:
        if ("play" in data) == ("tiles" in data):
            raise ValidationError("Give either play or tiles.")

    @post_load
    def _placement(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        return data | {"placement": data["play"] if "play" in data else list(map(placed_tile, data["tiles"]))}


def placed_tile(tile: dict[str, Any]) -> Placed:
    letter = unicodedata.normalize("NFC", tile["letter"])
    return Placed(tile["row"], tile["col"], letter.lower() if tile["blank"] else letter.upper())


class ExchangeSchema(TurnSchema):
    tiles = field.items(field.text(8), 1, MAX_SIZE, "`?` is a blank.", ["Q", "?"], required=True)


class PassSchema(TurnSchema):
    fault = field.choice(Fault, "Why a bot has no move. A tournament's standings count these.")


class ChallengeSchema(ActionSchema):
    words = field.items(field.text(100), None, MAX_SIZE, "By default, all that the play formed.")


class PreviewSchema(Schema):
    play = field.always(str, example="8H QUIz", attribute="notation")
    score = field.always(int, example=24)
    words = field.always([str], "The main word first.", ["QUIZ"])


class LegalMovesQuery(Schema):
    limit = field.optional(
        int, f"At most {MAX_LEGAL_MOVES} are given.", load_default=100, validate=validate.Range(min=1)
    )
    cursor = field.query_integer(0, MAX_LEGAL_MOVES_OFFSET, CURSOR, load_default=0)
    seat = field.optional(int, "For a player who holds several.")
    version = field.optional(int, "Refuses if the game has moved on from this.")


class LegalMoveSchema(Schema):
    play = field.always(str, example="8H QUIz")
    score = field.always(int, example=24)
    tiles = field.always([PlacedTileSchema])


LegalMovePage = page_of(
    LegalMoveSchema,
    total=field.always(int, "How many plays there are in all.", 1),
    version=field.always(int, "The game's.", 2),
)
