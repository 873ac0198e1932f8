"""The players that an app manages."""

from typing import Any

from marshmallow import Schema, ValidationError, validate, validates_schema

from tripleword.api.schemas import field
from tripleword.api.schemas.base import (
    CURSOR,
    MAX_PAGE,
    MAX_VERSION,
    PageQuery,
    PollQuery,
    ViewQuery,
    page_of,
)
from tripleword.api.schemas.players import NewPlayerSchema, PlayerSchema, SignUpSchema

_EXAMPLE = {"chat_id": "U024BE7LH"}


class ManagedPlayerRequestSchema(SignUpSchema):
    metadata = field.Metadata("Only you see it.", _EXAMPLE)


class ManagedPlayerUpdateSchema(Schema):
    name = field.Name(metadata=field.about(example="ada"))
    metadata = field.Metadata("Replaces the whole of it.", _EXAMPLE)


class ManagedPlayerSchema(PlayerSchema):
    metadata = field.always(dict, "Only you see it.", _EXAMPLE)
    created_at = field.Time()


class NewManagedPlayerSchema(ManagedPlayerSchema, NewPlayerSchema):
    pass


class ManagedPlayersQuery(PageQuery):
    metadata_key = field.optional(
        str,
        "Only players whose metadata has this key, with `metadata_value`.",
        validate=validate.Length(max=field.MAX_METADATA),
    )
    metadata_value = field.optional(
        str, "A string or an integer.", validate=validate.Length(max=field.MAX_METADATA)
    )

    @validates_schema
    def _both(self, data: dict[str, Any], **_: Any) -> None:
        if ("metadata_key" in data) != ("metadata_value" in data):
            raise ValidationError("metadata_key and metadata_value go together.")


class ManagedGamesQuery(PollQuery, ViewQuery):
    limit = field.query_integer(1, MAX_PAGE, load_default=20)
    cursor = field.query_integer(0, MAX_VERSION, CURSOR)


ManagedPlayerPage = page_of(ManagedPlayerSchema)
