"""Lexicons, their uploads and their words."""

import codecs
import re
from typing import Any

from marshmallow import Schema, ValidationError, fields, validate, validates_schema

from tripleword.api.schemas.base import Presented, about, choice, open_enum, page_of, text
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
    name = fields.String(required=True, metadata=about(example="english"))
    digest = fields.String(
        required=True,
        metadata=about(
            "Names these words and tiles for good. It may stand for `name` in a path.", "9f2c" * 16
        ),
    )
    word_count = fields.Integer(required=True, metadata=about(example=249076))
    known_as = fields.String(
        required=True, allow_none=True, metadata=about("Its name in other programs.", "NWL23")
    )
    has_definitions = fields.Boolean(required=True, attribute="definitions")
    tile_set = Presented(TileSetSchema, present_tile_set, required=True)
    layout = Presented(
        LayoutSchema, present_layout, required=True, metadata=about("The board, unless a game names another.")
    )

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        value = super().get_attribute(obj, attr, default)
        return bool(value) if attr == "definitions" else value


LexiconPage = page_of(LexiconSchema)


class TrainingSchema(Schema):
    status = open_enum(TrainingStatus, required=True)
    progress = fields.Float(
        required=True, attribute="checkpoint.progress", metadata=about("From 0 to 1.", 1.0)
    )
    win_share = fields.Float(
        required=True,
        allow_none=True,
        attribute="checkpoint.win_share",
        metadata=about("Of the trial games so far, against the estimated values.", 0.56),
    )


def _known_encoding(name: str) -> None:
    try:
        codecs.lookup(name)
    except (LookupError, ValueError):
        raise ValidationError("Not a known encoding.") from None


class UploadQuery(Schema):
    tile_set = text(40, "The tiles that spell the words.", load_default="english")
    layout = text(40, "The board; by default `standard`. Longer words than it holds are skipped.")
    encoding = fields.String(
        validate=_known_encoding, metadata=about("Needed unless it is UTF-8, UTF-16 or Windows-1252.")
    )
    drop_accents = fields.Boolean(
        metadata=about("Those that no tile has. By default, as the language's players do.")
    )
    known_as = text(40, "Its name in other programs, such as `NWL23`, which game records then carry.")
    skip_names = fields.Boolean(metadata=about("Leaves out words that begin with a capital."))
    skip_abbreviations = fields.Boolean(metadata=about("Leaves out words with a capital further on."))
    force = fields.Boolean(metadata=about("Takes the list even if the tiles cannot spell a tenth of it."))


class SkippedSchema(Schema):
    reason = open_enum(Reason, required=True)
    count = fields.Integer(required=True, metadata=about(example=1))
    examples = fields.List(fields.String(), required=True, metadata=about(example=["Our club's words"]))


class UploadSchema(Schema):
    id = fields.String(required=True, metadata=about(example="u4TqZ8mKe2"))
    name = fields.String(required=True, metadata=about(example="club"))
    status = open_enum([JobStatus.QUEUED, JobStatus.DONE, JobStatus.FAILED], required=True)
    lexicon = fields.Nested(LexiconSchema, required=True, allow_none=True, metadata=about("Once `done`."))
    skipped = fields.List(fields.Nested(SkippedSchema), required=True)
    notes = fields.List(fields.String(), required=True, metadata=about("Advice on the file.", []))
    error = fields.String(required=True, allow_none=True, metadata=about("Why it `failed`."))


class _Words(fields.String):
    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        words = re.findall(r"[^\s,]+", super()._deserialize(value, attr, data, **kwargs))
        if not 1 <= len(words) <= MAX_JUDGED:
            raise ValidationError(f"Give 1 to {MAX_JUDGED} words.")
        return words


class JudgementQuery(Schema):
    words = _Words(required=True, metadata=about("In either case, with commas or spaces between.", "QI,ZAX"))


class VerdictSchema(Schema):
    word = fields.String(required=True, metadata=about("As the tiles spell it.", "QI"))
    valid = fields.Boolean(required=True, metadata=about(example=True))
    definition = fields.String(required=True, allow_none=True, metadata=about("If the list has one."))


class JudgementSchema(Schema):
    valid = fields.Boolean(required=True, metadata=about("Whether every word is.", True))
    words = fields.List(fields.Nested(VerdictSchema), required=True)


class SearchQuery(Schema):
    pattern = text(64, "`?` is any one tile, and `*` any run of tiles.", "Q?I*")
    rack = text(32, "The tiles to spell words from; `?` is a blank.", "AEINST?")
    whole_rack = fields.Boolean(load_default=True, metadata=about("If false, words may leave tiles unused."))
    order = choice(
        WordOrder,
        "`probability` is longest first, and then by the chance of drawing the word from a full bag, "
        "blanks included. Words that are level go by the alphabet.",
        load_default=WordOrder.LONGEST,
    )
    limit = fields.Integer(load_default=100, validate=validate.Range(1, MAX_FOUND))
    cursor = fields.String(
        load_default=None,
        validate=validate.Length(max=LONGEST_WORD),
        metadata=about("The `next` of the page before."),
    )

    @validates_schema
    def _something_to_seek(self, data: dict[str, Any], **_: Any) -> None:
        if "pattern" not in data and "rack" not in data:
            raise ValidationError("Give a pattern, a rack or both.")


class FoundWordsSchema(Schema):
    words = fields.List(fields.String(), required=True, metadata=about("In the `order` asked for.", ["QUIZ"]))
    next = fields.String(required=True, allow_none=True, metadata=about("The cursor of the next page.", None))
    truncated = fields.Boolean(required=True, metadata=about("Whether there are more than `limit`."))
