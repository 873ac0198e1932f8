"""Reading a request, and saying what is wrong with it in a sentence."""

import json
from collections import Counter
from collections.abc import Collection
from typing import Any

import msgspec
from flask import Request
from marshmallow import Schema, ValidationError
from webargs.multidictproxy import MultiDictProxy

from tripleword.api.http.field_errors import InvalidFields
from tripleword.formats.text import quoted
from tripleword.rules.errors import invalid

MAX_BODY = 64 * 1024
MAX_DEPTH = 8
MAX_VALUES = 1500

_TOO_DEEP = f"The body may be nested at most {MAX_DEPTH} deep."


def check_query(req: Request, known: Collection[str]) -> None:
    """A schema would see only the first of a parameter that is repeated, and a route may have none."""
    for name, values in req.args.lists():
        if name not in known:
            takes = ", ".join(sorted(known)) or "none"
            raise invalid(f"{quoted(name)} is not a query parameter here. This address takes {takes}.")
        if len(values) > 1:
            raise invalid(f"{name}: Given {len(values)} times. Give it once.")


def check_no_body(req: Request) -> None:
    if names := list(_json_object(req.get_data())):
        raise invalid(f"{quoted(names[0])} is not a field here. This request takes no body.")


def load_body(req: Request, schema: Schema) -> Any:
    """Whatever the Content-Type, since `curl -d` sends the wrong one."""
    return _load(schema, _json_object(req.get_data()))


def load_query(req: Request, schema: Schema) -> Any:
    return _load(schema, MultiDictProxy(req.args, schema))


def _load(schema: Schema, given: Any) -> Any:
    try:
        return schema.load(given)
    except ValidationError as error:
        raise InvalidFields(error, given) from None


def _json_object(data: bytes) -> dict[str, Any]:
    """No body is an empty object."""
    if not data:
        return {}
    try:
        body = msgspec.json.decode(data)
    except RecursionError:
        raise invalid(_TOO_DEEP) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise invalid(
            f"The body is not valid JSON: {str(error).removeprefix('JSON is malformed: ')}."
        ) from None
    if not isinstance(body, dict):
        raise invalid("The body must be a JSON object.")
    _check_size(body)
    try:
        _REPEAT_FINDER.decode(data.decode())
    except RecursionError:  # in a value that a repeat of its field had replaced
        raise invalid(_TOO_DEEP) from None
    return body


def _check_size(body: dict[str, Any]) -> None:
    """marshmallow loads every item of a list before it looks at the list's length."""
    level, count = list[Any]([body]), 0
    for _ in range(MAX_DEPTH):
        inner = [item for each in level for item in (each.values() if isinstance(each, dict) else each)]
        if (count := count + len(inner)) > MAX_VALUES:
            raise invalid(f"The body may hold at most {MAX_VALUES:,} values.")
        if not (level := [item for item in inner if isinstance(item, dict | list)]):
            return
    raise invalid(_TOO_DEEP)


def _refuse_repeats(pairs: list[tuple[str, Any]]) -> None:
    if len(dict(pairs)) < len(pairs):
        [(name, count)] = Counter(name for name, _ in pairs).most_common(1)
        raise invalid(f"The field {quoted(name)} is given {count} times. Give it once.")


# msgspec keeps the last of a repeated field, and has no way to tell of the others.
_REPEAT_FINDER = json.JSONDecoder(object_pairs_hook=_refuse_repeats, parse_int=str)
