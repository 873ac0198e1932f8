"""Rules, clocks, tiles and boards."""

from typing import Any

from marshmallow import Schema, ValidationError, post_load, validate, validates_schema
from msgspec.structs import replace

from tripleword.api.schemas import field
from tripleword.api.schemas.base import page_of
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.presenters.games import present_layout, present_tile_set
from tripleword.rules.clock import DAY, SECOND, Clock
from tripleword.rules.options import PRESETS, ChallengeRule, Ending, ExchangeRule, Options

_MAX_SECONDS = 30 * DAY // SECOND


class RulesRequestSchema(Schema):
    """A preset, with any of its options overridden. Loads as `Options`."""

    preset = field.optional(str, load_default="classic", validate=validate.OneOf(list(PRESETS)))
    challenge = field.choice(ChallengeRule)
    exchange = field.choice(ExchangeRule)
    exchange_minimum = field.integer(1, 100, "The tiles that the bag must hold for an exchange.")
    scoreless_rounds = field.integer(1, 100, "The rounds with no play that end the game.")
    ending = field.choice(Ending)

    @post_load
    def _options(self, data: dict[str, Any], **_: Any) -> Options:
        return replace(PRESETS[data["preset"]], **data)


class RulesSchema(Schema):
    preset = field.open_enum(list(PRESETS), required=True)
    challenge = field.open_enum(ChallengeRule, required=True)
    exchange = field.open_enum(ExchangeRule, required=True)
    exchange_minimum = field.always(int, example=1)
    scoreless_rounds = field.always(int, example=2)
    ending = field.open_enum(Ending, required=True)


class ClockSchema(Schema):
    """Loads as a `Clock`; `presenters.games.present_clock` makes what it dumps."""

    move_seconds = field.number(1, _MAX_SECONDS, "The time for each move. Give this or `bank_seconds`.")
    bank_seconds = field.number(1, _MAX_SECONDS, "Each seat's time for the whole game.")
    increment_seconds = field.number(0, _MAX_SECONDS, "Added to the bank after each turn.")
    overtime_minutes = field.integer(
        0, 60, "How far past its bank a seat may go, at 10 points a started minute."
    )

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
    letter = field.always(str, "One letter or several; `?` is the blank.", "Q")
    count = field.always(int)
    value = field.always(int)


class TileSetSchema(Schema):
    """Dumps what `presenters.games.present_tile_set` makes."""

    name = field.always(str)
    tiles = field.always([TileKindSchema], "In alphabetical order.")

    @staticmethod
    def example() -> dict[str, Any]:
        return present_tile_set(shipped_tile_sets()["english"])


class LayoutSchema(Schema):
    name = field.always(str)
    rows = field.always(
        [str],
        "A character for each square: `.` is plain; `d`, `t` and `q` double, triple and quadruple a "
        "letter; `D`, `T` and `Q` a word.",
    )
    star = field.always([int], "Its row and column.")

    @staticmethod
    def example() -> dict[str, Any]:
        return present_layout(shipped_layouts()["standard"])


class RuleBookSchema(Schema):
    presets = field.always([RulesSchema], "The default comes first.")
    rack_size = field.always(int, example=7)
    bingo_bonus = field.always(int, example=50)
    tile_sets = field.always([TileSetSchema])
    layouts = field.always([LayoutSchema])


class LevelSchema(Schema):
    name = field.always(str, example="greedy")
    description = field.always(str, example="Plays the highest score.")
    average_score = field.nullable(float, "As measured.", 385)
    elo = field.nullable(float, "As measured between the levels.", 1500)
    challenges = field.always(bool, "Whether it challenges phonies.", True)
    slow = field.always(bool, "Whether it thinks for seconds.")


LevelPage = page_of(LevelSchema)
