"""Rules, clocks, tiles and boards."""

from typing import Any

from marshmallow import Schema, ValidationError, fields, post_load, validate, validates_schema
from msgspec.structs import replace

from tripleword.api.schemas.base import about, choice, integer, open_enum, page_of
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.presenters.games import present_layout, present_tile_set
from tripleword.rules.clock import DAY, SECOND, Clock
from tripleword.rules.options import PRESETS, ChallengeRule, Ending, ExchangeRule, Options

_MAX_SECONDS = 30 * DAY // SECOND


class RulesRequestSchema(Schema):
    """A preset, with any of its options overridden. Loads as `Options`."""

    preset = fields.String(load_default="classic", validate=validate.OneOf(list(PRESETS)))
    challenge = choice(ChallengeRule)
    exchange = choice(ExchangeRule)
    exchange_minimum = integer(1, 100, "The tiles that the bag must hold for an exchange.")
    scoreless_rounds = integer(1, 100, "The rounds with no play that end the game.")
    ending = choice(Ending)

    @post_load
    def _options(self, data: dict[str, Any], **_: Any) -> Options:
        return replace(PRESETS[data["preset"]], **data)


class RulesSchema(Schema):
    preset = open_enum(list(PRESETS), required=True)
    challenge = open_enum(ChallengeRule, required=True)
    exchange = open_enum(ExchangeRule, required=True)
    exchange_minimum = fields.Integer(required=True, metadata=about(example=1))
    scoreless_rounds = fields.Integer(required=True, metadata=about(example=2))
    ending = open_enum(Ending, required=True)


def _seconds(least: int, description: str) -> fields.Float:
    return fields.Float(validate=validate.Range(least, _MAX_SECONDS), metadata=about(description))


class ClockSchema(Schema):
    """Loads as a `Clock`; `presenting.present_clock` makes what it dumps."""

    move_seconds = _seconds(1, "The time for each move. Give this or `bank_seconds`.")
    bank_seconds = _seconds(1, "Each seat's time for the whole game.")
    increment_seconds = _seconds(0, "Added to the bank after each turn.")
    overtime_minutes = integer(0, 60, "How far past its bank a seat may go, at 10 points a started minute.")

    @staticmethod
    def example() -> dict[str, int]:
        return {"move_seconds": 5}

    @validates_schema
    def _one_kind(self, data: dict[str, Any], **_: Any) -> None:
        if ("move_seconds" in data) == ("bank_seconds" in data):
            raise ValidationError("Give either move_seconds or bank_seconds.")
        if "move_seconds" in data and (data.get("increment_seconds") or data.get("overtime_minutes")):
            raise ValidationError("An increment and overtime go with bank_seconds.")

    @post_load
    def _clock(self, data: dict[str, Any], **_: Any) -> Clock:
        times = (round(data.get(f"{name}_seconds", 0) * SECOND) for name in ("move", "bank", "increment"))
        move, bank, increment = times
        return Clock(move, bank, increment, data.get("overtime_minutes", 0))


class TileKindSchema(Schema):
    letter = fields.String(required=True, metadata=about("One letter or several; `?` is the blank.", "Q"))
    count = fields.Integer(required=True)
    value = fields.Integer(required=True)


class TileSetSchema(Schema):
    """Dumps what `presenting.present_tile_set` makes."""

    name = fields.String(required=True)
    tiles = fields.List(
        fields.Nested(TileKindSchema), required=True, metadata=about("In alphabetical order.")
    )

    @staticmethod
    def example() -> dict[str, Any]:
        return present_tile_set(shipped_tile_sets()["english"])


class LayoutSchema(Schema):
    name = fields.String(required=True)
    rows = fields.List(
        fields.String(),
        required=True,
        metadata=about(
            "A character for each square: `.` is plain; `d`, `t` and `q` double, triple and quadruple a "
            "letter; `D`, `T` and `Q` a word."
        ),
    )
    star = fields.List(fields.Integer(), required=True, metadata=about("Its row and column."))

    @staticmethod
    def example() -> dict[str, Any]:
        return present_layout(shipped_layouts()["standard"])


class RuleBookSchema(Schema):
    presets = fields.List(
        fields.Nested(RulesSchema), required=True, metadata=about("The default comes first.")
    )
    rack_size = fields.Integer(required=True, metadata=about(example=7))
    bingo_bonus = fields.Integer(required=True, metadata=about(example=50))
    tile_sets = fields.List(fields.Nested(TileSetSchema), required=True)
    layouts = fields.List(fields.Nested(LayoutSchema), required=True)


class LevelSchema(Schema):
    name = fields.String(required=True, metadata=about(example="greedy"))
    description = fields.String(required=True, metadata=about(example="Plays the highest score."))
    average_score = fields.Float(required=True, allow_none=True, metadata=about("As measured.", 385))
    elo = fields.Float(
        required=True, allow_none=True, metadata=about("As measured between the levels.", 1500)
    )
    challenges = fields.Boolean(required=True, metadata=about("Whether it challenges phonies.", True))
    slow = fields.Boolean(required=True, metadata=about("Whether it thinks for seconds."))


LevelPage = page_of(LevelSchema)
