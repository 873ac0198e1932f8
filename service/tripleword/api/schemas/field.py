"""The fields that schemas are made of. Each is documented by a description and an example."""

import unicodedata
from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, missing, validate

from tripleword.formats.text import composed
from tripleword.presenters.games import timestamp

MAX_NAME = 40
MAX_METADATA = 1024  # bytes, as JSON
MAX_METADATA_KEYS = 16

_PLAIN: dict[type, type[fields.Field[Any]]] = {
    str: fields.String,
    int: fields.Integer,
    float: fields.Float,
    bool: fields.Boolean,
    dict: fields.Dict,
}


def about(description: str = "", example: Any = missing) -> dict[str, Any]:
    """A field's metadata."""
    return ({"description": description} if description else {}) | (
        {} if example is missing else {"examples": [example]}
    )


def _field(kind: Any, **options: Any) -> fields.Field[Any]:
    if isinstance(kind, list):
        [item] = kind
        return fields.List(item if isinstance(item, fields.Field) else _field(item), **options)
    return _PLAIN[kind](**options) if kind in _PLAIN else fields.Nested(kind, **options)


def optional(kind: Any, description: str = "", example: Any = missing, **options: Any) -> fields.Field[Any]:
    """A field that may be left out. `kind` is a type such as `int`, a schema, or `[kind]` for a list."""
    return _field(kind, metadata=about(description, example), **options)


always = partial(optional, required=True)
nullable = partial(optional, required=True, allow_none=True)  # always there, but it may be null


def items(
    kind: Any, fewest: int | None, most: int, description: str = "", example: Any = missing, **options: Any
) -> fields.Field[Any]:
    """A list in a request's body."""
    return optional([kind], description, example, validate=validate.Length(fewest, most), **options)


def number(
    low: float, high: float, description: str = "", example: Any = missing, **options: Any
) -> fields.Field[Any]:
    return optional(float, description, example, validate=validate.Range(low, high), **options)


def query_integer(
    low: int, high: int, description: str = "", example: Any = missing, **options: Any
) -> fields.Field[Any]:
    return optional(int, description, example, validate=validate.Range(low, high), **options)


def integer(
    low: int, high: int, description: str = "", example: Any = missing, **options: Any
) -> fields.Field[Any]:
    """An integer in a request's body, where "3" and 3.5 are refused."""
    return query_integer(low, high, description, example, strict=True, **options)


def text(longest: int, description: str = "", example: Any = missing, **options: Any) -> fields.Field[Any]:
    return optional(str, description, example, validate=validate.Length(1, longest), **options)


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


class Paragraphs(fields.String):
    """Text that is held to the rules of a `Name`, but may be empty and may have line breaks."""

    def __init__(self, longest: int, **options: Any) -> None:
        super().__init__(validate=validate.Length(max=longest), **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> str:
        text = super()._deserialize(value, attr, data, **kwargs).replace("\t", " ")
        self._validate(text)  # a text that is far too long is not gone through
        line = Name()
        return "\n".join(line._deserialize(each, attr, data) for each in text.splitlines()).strip()


class Moment(fields.AwareDateTime):
    """A time in a request, which is loaded as milliseconds."""

    def __init__(self, description: str, example: Any = "2027-01-09T19:30:00Z", **options: Any) -> None:
        super().__init__(metadata=about(f"With its offset from UTC. {description}", example), **options)

    def _deserialize(self, value: Any, attr: Any, data: Any, **kwargs: Any) -> Any:
        return max(round(super()._deserialize(value, attr, data, **kwargs).timestamp() * 1000), 1)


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
    """Written by a function of `presenters`. The schema only documents what that function gives."""

    def __init__(self, schema: type[Schema], present: Callable[[Any], object], **options: Any) -> None:
        super().__init__(schema, **options)
        self._present = present

    def _serialize(self, *args: Any, **kwargs: Any) -> object:
        return self._present(args[0])


class Time(fields.String):
    """A time that a reply always has. It dumps milliseconds as RFC 3339."""

    def __init__(self, description: str = "", **options: Any) -> None:
        metadata = about(description, "2027-01-09T19:30:00.000Z") | {"format": "date-time"}
        super().__init__(required=True, metadata=metadata, **options)

    def _serialize(self, value: Any, attr: Any, obj: Any, **kwargs: Any) -> str | None:
        return timestamp(value)
