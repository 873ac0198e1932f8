"""Queries, problems and pages, which many routes share.

A schema's example is made from those of its fields, unless it has an `example` method.
"""

from collections.abc import Callable
from typing import Any

from marshmallow import Schema, fields, post_load, validate

from tripleword.api.schemas.field import always, nullable, number, optional, query_integer

MAX_WAIT = 60
MAX_PAGE = 100
MAX_VERSION = 2**31
CURSOR = "The `next` of the page before."


class WaitQuery(Schema):
    wait = number(0, MAX_WAIT, "How many seconds to hold the request for something new.", load_default=0)


class PollQuery(WaitQuery):
    after = query_integer(0, MAX_VERSION, "The version that you have.", load_default=None)


class WatchQuery(PollQuery):
    background = optional(
        bool,
        "While you wait on a game you get no pushes about it. Set this if nobody is looking at the page.",
        load_default=False,
    )


class PageQuery(Schema):
    limit = query_integer(1, MAX_PAGE, load_default=20)
    cursor = optional(str, CURSOR, load_default=None, validate=validate.Length(max=100))


class ViewQuery(Schema):
    """For a list of games."""

    view = optional(
        str,
        "With `summary`, each game comes in under 800 bytes, with no board.",
        load_default="full",
        validate=validate.OneOf(["full", "summary"]),
    )


class ShortListQuery(Schema):
    """For a list that comes whole unless a page is asked for."""

    limit = query_integer(1, MAX_PAGE, "By default, all of them.")
    cursor = query_integer(0, MAX_VERSION, CURSOR, load_default=0)


class FieldErrorSchema(Schema):
    field = always(str, "Its path, or empty for the whole request.", "name")
    detail = always(str, example="Must not be empty.")


class ProblemSchema(Schema):
    title = always(str)
    status = always(int)
    code = always(str, "Stable: branch on this.")
    detail = always(str, "For people: show this as it is.")
    errors = optional(
        [FieldErrorSchema], "Where `detail` names fields: the same, to show under your form's own labels."
    )


def loads_as(model: Callable[..., object]) -> object:
    """A hook for a schema whose fields are the keywords of `model`."""
    return post_load(lambda schema, data, **_: model(**data))


def page_of(item: type[Schema], name: str = "", **extra: fields.Field[Any]) -> type[Schema]:
    """The schema of a list. Call it once for each name."""
    shape = {"items": always([item]), "next": nullable(str, "The cursor of the next page.", None)}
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
