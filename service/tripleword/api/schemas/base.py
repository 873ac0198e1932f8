"""Fields and shapes that many schemas share.

A field's `about(description, example)` documents it. A schema's example is made from those of its
fields, unless it has an `example` method.
"""

import unicodedata
from collections.abc import Callable
from enum import StrEnum
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, missing, validate

from tripleword.formats.text import composed
from tripleword.presenters.games import timestamp

MAX_WAIT = 60
MAX_PAGE = 100
MAX_NAME = 40
MAX_METADATA = 1024  # bytes, as JSON
MAX_METADATA_KEYS = 16
MAX_VERSION = 2**31


def about(description: str = "", example: Any = missing) -> dict[str, Any]:
    """A field's metadata."""
    return ({"description": description} if description else {}) | (
        {} if example is missing else {"examples": [example]}
    )


def integer(
    low: int, high: int, description: str = "", example: Any = missing, **options: Any
) -> fields.Integer:
    """An integer in a request's body."""
    return fields.Integer(
        strict=True, validate=validate.Range(low, high), metadata=about(description, example), **options
    )


def text(longest: int, description: str = "", example: Any = missing, **options: Any) -> fields.String:
    return fields.String(
        validate=validate.Length(1, longest), metadata=about(description, example), **options
    )


def flag(description: str = "", example: Any = missing, **options: Any) -> fields.Boolean:
    """A boolean in a request's body."""
    return fields.Boolean(truthy={True}, falsy={False}, metadata=about(description, example), **options)


def choice(values: type[StrEnum], description: str = "", **options: Any) -> fields.Field[Any]:
    return fields.Enum(
        values, by_value=fields.String(), metadata=about(description, next(iter(values)).value), **options
    )


def open_enum(values: type[StrEnum] | list[str], description: str = "", **options: Any) -> fields.String:
    """A value in a reply, from a set that may grow. A closed enum would break generated clients then."""
    names = [str(value) for value in values]
    listed = f"{description} One of {', '.join(f'`{name}`' for name in names)}; more may come.".strip()
    return fields.String(metadata=about(listed, names[0]) | {"x-extensible-enum": names}, **options)


class Name(fields.String):
    """Text that others will see, so it holds nothing that could steer a terminal or turn a line round."""

    _JOINERS = "\u200c\u200d"  # some scripts and emoji need these

    def __init__(self, longest: int = MAX_NAME, **options: Any) -> None:
        super().__init__(validate=validate.Length(1, longest), **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        name = composed(super()._deserialize(value, attr, data, **kwargs)).strip()
        hidden = (char for char in name if unicodedata.category(char) in ("Cc", "Cf", "Zl", "Zp"))
        if any(char not in self._JOINERS for char in hidden) or (name and not name.strip(self._JOINERS)):
            raise ValidationError("Must not contain control characters.")
        return name


class Metadata(fields.Dict):
    """An app's own JSON object, which is loaded as text."""

    def __init__(self, description: str, example: dict[str, Any]) -> None:
        limits = f"Any object of up to {MAX_METADATA_KEYS} keys and {MAX_METADATA:,} bytes."
        super().__init__(metadata=about(f"{limits} {description}", example))

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        loaded = super()._deserialize(value, attr, data, **kwargs)  # type: ignore[no-untyped-call]
        encoded = msgspec.json.encode(loaded)
        if len(value) > MAX_METADATA_KEYS or len(encoded) > MAX_METADATA:
            raise ValidationError(f"May have at most {MAX_METADATA_KEYS} keys and {MAX_METADATA:,} bytes.")
        return encoded.decode()


class Presented(fields.Nested):
    """Written by a function of `presenting`. The schema only documents what that function gives."""

    def __init__(self, schema: type[Schema], present: Callable[[Any], object], **options: Any) -> None:
        super().__init__(schema, **options)
        self._present = present

    def _serialize(self, *args: Any, **kwargs: Any) -> object:
        return self._present(args[0])


class Time(fields.String):
    """Dumps milliseconds as RFC 3339."""

    def __init__(self, description: str = "", **options: Any) -> None:
        super().__init__(
            metadata=about(description, "2027-01-09T19:30:00.000Z") | {"format": "date-time"}, **options
        )

    def _serialize(self, value: Any, attr: Any, obj: Any, **kwargs: Any) -> str | None:
        return timestamp(value)


class WaitQuery(Schema):
    wait = fields.Float(
        load_default=0,
        validate=validate.Range(0, MAX_WAIT),
        metadata=about("How many seconds to hold the request for something new."),
    )


class PollQuery(WaitQuery):
    after = fields.Integer(
        load_default=None,
        validate=validate.Range(0, MAX_VERSION),
        metadata=about("The version that you have."),
    )


class PageQuery(Schema):
    limit = fields.Integer(load_default=20, validate=validate.Range(1, MAX_PAGE))
    cursor = fields.String(
        load_default=None, validate=validate.Length(max=100), metadata=about("The `next` of the page before.")
    )


class ShortListQuery(Schema):
    """For a list that comes whole unless a page is asked for."""

    limit = fields.Integer(validate=validate.Range(1, MAX_PAGE), metadata=about("By default, all of them."))
    cursor = fields.Integer(
        load_default=0,
        validate=validate.Range(0, MAX_VERSION),
        metadata=about("The `next` of the page before."),
    )


class FieldErrorSchema(Schema):
    field = fields.String(required=True, metadata=about("Its path, or empty for the whole request.", "name"))
    detail = fields.String(required=True, metadata=about(example="Must not be empty."))


class ProblemSchema(Schema):
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    code = fields.String(required=True, metadata=about("Stable: branch on this."))
    detail = fields.String(required=True, metadata=about("For people: show this as it is."))
    errors = fields.List(
        fields.Nested(FieldErrorSchema),
        metadata=about("Where `detail` names fields: the same, to show under your form's own labels."),
    )


def page_of(item: type[Schema], name: str = "", **extra: fields.Field[Any]) -> type[Schema]:
    """The schema of a list. Call it once for each name."""
    shape = {
        "items": fields.List(fields.Nested(item), required=True),
        "next": fields.String(
            required=True, allow_none=True, metadata=about("The cursor of the next page.", None)
        ),
    }
    return type(name or item.__name__.removesuffix("Schema") + "Page", (Schema,), shape | extra)


def example_of(schema: type[Schema] | Schema) -> Any:
    """Optional fields are left out unless they have an example."""
    instance = schema() if isinstance(schema, type) else schema
    if hasattr(instance, "example"):
        return instance.example()
    chosen = {
        name: field
        for name, field in instance.fields.items()
        if field.required or "examples" in field.metadata
    }
    return {field.data_key or name: _example(field) for name, field in chosen.items()}


def _example(field: fields.Field[Any]) -> Any:
    if "examples" in field.metadata:
        return field.metadata["examples"][0]
    if field.allow_none:
        return None
    if isinstance(field, fields.Nested):
        return [example_of(field.schema)] if field.many else example_of(field.schema)
    if isinstance(field, fields.List):
        return [_example(field.inner)]
    plain: dict[type, Any] = {fields.Boolean: False, fields.Number: 0, fields.Dict: {}}
    return next((value for kind, value in plain.items() if isinstance(field, kind)), "")
