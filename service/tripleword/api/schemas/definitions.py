"""What words mean, and where the definitions came from."""

from marshmallow import Schema

from tripleword.api.schemas import field
from tripleword.api.schemas.lexicons import VerdictSchema
from tripleword.formats.definitions import MAX_CREDIT


class DefinitionsQuery(Schema):
    credit = field.Name(
        MAX_CREDIT, metadata=field.about("Shown with each definition.", "Our club's glossary")
    )


class AddedDefinitionsSchema(Schema):
    count = field.always(int, "The words that they define.", 112_000)
    credit = field.nullable(str, example="Our club's glossary")
    licence = field.nullable(str, example="Free for any use.")


class MeaningSchema(VerdictSchema):
    can_be_challenged = field.always(bool, "If so, `valid`, `definition` and `credit` are null.", False)
    valid = field.nullable(bool, "Null until the game is over, and if it has no word list.", True)


class MeaningsSchema(Schema):
    has_definitions = field.always(bool, "Whether the game's word list has any.", True)
    words = field.always([MeaningSchema])
