"""The names that a program may use in the public modules, and whether a later version still serves it."""

import ast
import inspect
import re
from enum import Enum
from importlib import import_module
from inspect import Parameter

from tests.support.manual import section

PUBLIC = re.findall(r"`(tripleword[\w.]*)`", section("docs/contributors/compatibility.md", "Public modules"))

_POSITIONAL = (Parameter.POSITIONAL_ONLY.name, Parameter.POSITIONAL_OR_KEYWORD.name)
_SPECIAL_METHODS = ("__call__", "__contains__", "__enter__", "__exit__", "__getattr__", "__iter__", "__len__")


def describe(modules):
    """Each dotted name with its parameters, as [name, kind, default], or None if it is not called."""
    found = {}
    for module in map(import_module, modules):
        found[module.__name__] = None
        for name in getattr(module, "__all__", None) or _defined_in(module):
            thing = getattr(module, name)
            found[f"{module.__name__}.{name}"] = _parameters(thing)
            for member in _members(thing) if inspect.isclass(thing) else ():
                found[f"{module.__name__}.{name}.{member}"] = _parameters(getattr(thing, member, None))
    return dict(sorted(found.items()))


def breaks(old, new):
    """What a program written for `old` would trip over. Names and optional parameters may be added."""
    for name, before in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif (before is None) != (new[name] is None) or not _still_fits(before or [], new[name] or []):
            yield f"{name} has another signature"


def _still_fits(before, after):
    positional = [each for each in before if each[1] in _POSITIONAL]
    now = {name: (kind, default) for name, kind, default in after}
    kept = all(
        name in now
        and now[name][0] in (kind, Parameter.POSITIONAL_OR_KEYWORD.name)
        and default in (None, now[name][1])
        for name, kind, default in before
    )
    added = [each for each in after if each[0] not in {name for name, _, _ in before}]
    in_order = [each[0] for each in after[: len(positional)]] == [each[0] for each in positional]
    return kept and in_order and all(default or kind.startswith("VAR") for _, kind, default in added)


def _defined_in(module):
    """What it only imports is not its own, unless that is written `import x as x`."""
    names = []
    for node in ast.parse(inspect.getsource(module)).body:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.AnnAssign(ast.Name(name)):
                names.append(name)
            case ast.Assign([ast.Name(name)]):
                names.append(name)
            case ast.ImportFrom(names=imported):
                names += [each.name for each in imported if each.asname == each.name]
    return [name for name in names if not name.startswith("_")]


def _members(cls):
    ours = [each for each in cls.__mro__ if each.__module__.startswith("tripleword")]
    names = {name for each in ours for name in (*vars(each), *inspect.get_annotations(each))}
    return [name for name in names if not name.startswith("_") or name in _SPECIAL_METHODS]


def _parameters(thing):
    if not (inspect.isroutine(thing) or (inspect.isclass(thing) and not issubclass(thing, Enum))):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):  # a cached property, or an exception with no `__init__` of its own
        return None
    return [[each.name, each.kind.name, _default(each.default)] for each in parameters]


def _default(value):
    """As text that is the same in every process."""
    if value is Parameter.empty:
        return None
    is_plain = isinstance(value, str | int | float | None) or value in ((), {}, [])
    return repr(value) if is_plain else "..."
