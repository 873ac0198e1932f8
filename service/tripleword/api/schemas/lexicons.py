"""Lexicons, their uploads and their words."""

import codecs
import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import CURSOR, page_of
from tripleword.api.schemas.rules import LayoutSchema, TileSetSchema
from tripleword.app.lexicons.words import LONGEST_WORD
from tripleword.engine.lexicon import WordOrder
from tripleword.formats.word_list import Reason
from tripleword.presenters.games import present_layout, present_tile_set
from tripleword.store.jobs import JobStatus
from tripleword.store.lexicons.trainings import TrainingStatus

MAX_JUDGED = 50
MAX_FOUND = 1000


class LexiconSchema(Schema):
    name = field.always(str, example="english")
    digest = field.always(
        str, "Names these words and tiles for good. It may stand for `name` in a path.", "9f2c" * 16
    )
    word_count = field.always(int, example=249076)
    known_as = field.nullable(str, "Its name in other programs.", "NWL23")
    has_definitions = field.always(bool)
    tile_set = field.Presented(TileSetSchema, present_tile_set, required=True)
    layout = field.Presented(
        LayoutSchema,
        present_layout,
        required=True,
        metadata=field.about("The board, unless a game names another."),
    )


LexiconPage = page_of(LexiconSchema)


class TrainingSchema(Schema):
    status = field.open_enum(TrainingStatus, required=True)
    progress = field.always(float, "From 0 to 1.", 1.0, attribute="checkpoint.progress")
    win_share = field.nullable(
        float,
        "Of the trial games so far, against the estimated values.",
        0.56,
        attribute="checkpoint.win_share",
    )


def _known_encoding(name: str) -> None:
    try:
        codecs.lookup(name)
    except (LookupError, ValueError):
        raise ValidationError("Not a known encoding.") from None


class UploadQuery(Schema):
    tile_set = field.text(40, "The tiles that spell the words.", load_default="english")
    layout = field.text(40, "The board; by default `standard`. Longer words than it holds are skipped.")
    encoding = fields.String(
        validate=_known_encoding, metadata=field.about("Needed unless it is UTF-8, UTF-16 or Windows-1252.")
    )
    drop_accents = field.optional(bool, "Those that no tile has. By default, as the language's players do.")
    known_as = field.text(40, "Its name in other programs, such as `NWL23`, which game records then carry.")
    skip_names = field.optional(bool, "Leaves out words that begin with a capital.")
    skip_abbreviations = field.optional(bool, "Leaves out words with a capital further on.")
    force = field.optional(bool, "Takes the list even if the tiles cannot spell a tenth of it.")


class SkippedSchema(Schema):
    reason = field.open_enum(Reason, required=True)
    count = field.always(int, example=1)
    examples = field.always([str], example=["Our club's words"])


class UploadSchema(Schema):
    id = field.always(str, example="u4TqZ8mKe2")
    name = field.always(str, example="club")
    status = field.open_enum([JobStatus.QUEUED, JobStatus.DONE, JobStatus.FAILED], required=True)
    lexicon = field.nullable(LexiconSchema, "Once `done`.")
    skipped = field.always([SkippedSchema])
    notes = field.always([str], "Advice on the file.", [])
    error = field.nullable(str, "Why it `failed`.")


class _Words(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        words = re.findall(r"[^\s,]+", super()._deserialize(value, attr, data, **kwargs))
        if not 1 <= len(words) <= MAX_JUDGED:
            raise ValidationError(f"Give 1 to {MAX_JUDGED} words.")
        return words


class JudgementQuery(Schema):
    words = _Words(
        required=True, metadata=field.about("In either case, with commas or spaces between.", "QI,ZAX")
    )


class VerdictSchema(Schema):
    word = field.always(str, "As the tiles spell it.", "QI")
    valid = field.always(bool, example=True)
    definition = field.nullable(str, "If the list has one.")
    credit = field.nullable(str, "Whose the definition is. Show it with the definition.")


class JudgementSchema(Schema):
    valid = field.always(bool, "Whether every word is.", True)
    words = field.always([VerdictSchema])


class SearchQuery(Schema):
    pattern = field.text(64, "`?` is any one tile, and `*` any run of tiles.", "Q?I*")
    rack = field.text(32, "The tiles to spell words from; `?` is a blank.", "AEINST?")
    whole_rack = field.optional(bool, "If false, words may leave tiles unused.", load_default=True)
    order = field.choice(
        WordOrder,
        "`probability` is longest first, and then by the chance of drawing the word from a full bag, "
        "blanks included. Words that are level go by the alphabet.",
        load_default=WordOrder.LONGEST,
    )
    limit = field.query_integer(1, MAX_FOUND, load_default=100)
    cursor = field.optional(str, CURSOR, load_default=None, validate=validate.Length(max=LONGEST_WORD))

    @validates_schema
    def _something_to_seek(self, data: dict[str, Any], **_: Any) -> None:
        if "pattern" not in data and "rack" not in data:
            raise ValidationError("Give a pattern, a rack or both.")


class FoundWordsSchema(Schema):
    words = field.always([str], "In the `order` asked for.", ["QUIZ"])
    next = field.nullable(str, "The cursor of the next page.", None)
    truncated = field.always(bool, "Whether there are more than `limit`.")
