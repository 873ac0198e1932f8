"""Stands in for msgspec, which is compiled code, so that a packed bot has the client's own models.

A field is converted from JSON when it is first read, as most are never read and all work costs fuel.
"""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from types import UnionType
from typing import Any, ClassVar, Self, Union, get_args, get_origin

Convert = Callable[[Any], Any]

_REQUIRED = object()


@dataclass(frozen=True)
class field:
    name: str | None = None  # in the JSON
    default: object = _REQUIRED


class Struct:
    __struct_fields__: ClassVar[tuple[str, ...]] = ()
    _json: dict[str, Any]

    def __init_subclass__(cls, **options: object) -> None:
        super().__init_subclass__()
        for name, kind in inspect.get_annotations(cls).items():
            given = vars(cls).get(name, _REQUIRED)
            declared = given if isinstance(given, field) else field(default=given)
            setattr(cls, name, _Field(name, _converter(kind), declared))
            cls.__struct_fields__ += (name,)

    def __init__(self, **fields: Any) -> None:
        if unknown := fields.keys() - self.__struct_fields__:
            raise TypeError(f"Unexpected keyword argument {unknown.pop()!r}")
        vars(self).update(fields, _json={})

    @classmethod
    def _of(cls, json: dict[str, Any]) -> Self:
        made = object.__new__(cls)
        vars(made)["_json"] = json
        return made

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"immutable type: {type(self).__name__!r}")

    def __eq__(self, other: object) -> bool:
        return self is other or (
            type(self) is type(other)
            and all(getattr(self, name) == getattr(other, name) for name in self.__struct_fields__)
        )

    def __hash__(self) -> int:
        return hash(tuple(getattr(self, name) for name in self.__struct_fields__))

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in self.__struct_fields__)
        return f"{type(self).__name__}({', '.join(fields)})"


class _Field:
    def __init__(self, name: str, convert: Convert, declared: field) -> None:
        self._name, self._convert = name, convert
        self._key, self._default = declared.name or name, declared.default

    def __get__(self, struct: Struct | None, owner: type) -> Any:
        if struct is None:
            return self
        try:
            value = self._convert(struct._json[self._key])
        except KeyError:
            if (value := self._default) is _REQUIRED:
                raise AttributeError(f"{owner.__name__} was made without {self._name!r}") from None
        vars(struct)[self._name] = value
        return value


def _converter(kind: Any) -> Convert:
    if get_origin(kind) is tuple:
        item = _converter(get_args(kind)[0])
        return tuple if item is _unchanged else lambda items: tuple(map(item, items))
    if get_origin(kind) in (Union, UnionType):
        # In the models, at most one member of a union needs converting.
        member = next((each for each in get_args(kind) if _converter(each) is not _unchanged), None)
        if member is None:
            return _unchanged
        convert, sent = _converter(member), str if member is datetime else (list, dict)
        return lambda value: convert(value) if isinstance(value, sent) else value
    if isinstance(kind, type) and issubclass(kind, Struct):
        return kind._of
    return datetime.fromisoformat if kind is datetime else _unchanged


def _unchanged(value: Any) -> Any:
    return value
