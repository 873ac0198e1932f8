from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import MAX_VERSION
from tripleword.formats.pictures.shapes import Theme


class DiagramQuery(Schema):
    version = field.query_integer(0, MAX_VERSION, "Shows the game as it stood at this version.")
    rack = field.optional(bool, "Whether to show a rack: yours, or that of `seat`.", load_default=True)
    seat = field.query_integer(0, 3, "Whose rack: one of yours, or any once the game is over.")
    scores = field.optional(
        bool, "Whether to show the names, the scores and a line on the last play.", load_default=True
    )


class PictureQuery(DiagramQuery):
    revision = field.query_integer(0, MAX_VERSION, "Ignored. Change it to get past a cache.")
    theme = field.choice(Theme, "By default, light.")
