"""What is wrong with each field of a request, in words that a form can show beside its own label."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from marshmallow import ValidationError
from msgspec import Struct

from tripleword.rules.errors import Code, Refusal

_MOST_SHOWN = 3
_LENGTH = re.compile(
    r"Length must be between (?P<least>\d+) and (?P<most>\d+)\.|Longer than maximum length (?P<only>\d+)\."
)
# marshmallow's other messages, and ours for them.
_PLAIN = {
    r"Must be greater than or equal to (\S+) and less than or equal to (\S+)\.": r"Must be from \1 to \2.",
    r"Must be greater than or equal to (\S+)\.": r"Must be at least \1.",
    r"Must be less than or equal to (\S+)\.": r"Must be at most \1.",
    r"Shorter than minimum length 1\.": "Must not be empty.",
    r"Missing data for required field\.|Field may not be null\.": "Must be given a value.",
    r"Not a valid integer\.": "Must be a whole number.",
    r"Not a valid number\.": "Must be a number.",
    r"Not a valid string\.": "Must be text.",
    r"Not a valid boolean\.": "Must be true or false.",
    r"Not a valid datetime\.": "Must be a date and a time.",
}


class FieldError(Struct, frozen=True):
    field: str  # a path, such as "seats[1].computer", or empty for the whole request
    detail: str


class InvalidFields(Refusal):
    """Its `detail` names the fields, for a programmer."""

    def __init__(self, error: ValidationError, given: Any) -> None:
        self.errors = list(islice(_errors(error.messages, "", given), _MOST_SHOWN))
        sentences = (f"{each.field}: {each.detail}" if each.field else each.detail for each in self.errors)
        super().__init__(Code.INVALID_REQUEST, " ".join(sentences))


def _errors(messages: Any, path: str, value: Any) -> Iterator[FieldError]:
    if not isinstance(messages, dict):
        yield from (FieldError(path.lstrip("."), _plain(str(message), value)) for message in messages)
        return
    for name, inner in messages.items():
        if name == "_schema":
            yield from _errors(inner, path, value)
        elif isinstance(name, int):
            yield from _errors(inner, f"{path}[{name}]", value[name] if isinstance(value, list) else None)
        else:
            yield from _errors(
                inner, f"{path}.{name}", value.get(name) if isinstance(value, Mapping) else None
            )


def _plain(message: str, value: Any) -> str:
    if length := _LENGTH.fullmatch(message):
        most = int(length["most"] or length["only"])
        if not isinstance(value, str):
            return f"Must have from {length['least'] or 0} to {most:,} items."
        if len(value) > most:
            return f"Must be at most {most:,} characters long."
        return (
            f"Must be at least {length['least']} characters long." if value.strip() else "Must not be empty."
        )
    for pattern, plain in _PLAIN.items():
        if found := re.fullmatch(pattern, message):
            return found.expand(plain)
    return message
