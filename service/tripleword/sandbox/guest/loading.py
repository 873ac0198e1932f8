"""Loads a bot while it is being packed. That is the only time at which there are files to import."""

import ast
import gc
import importlib
import importlib.machinery
import importlib.util
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

from tripleword.sandbox.guest import structs

FOLDER = "/1/"  # where componentize-py shows the second --python-path

_ALLOWED = (
    "A hosted bot may import the files beside it, packages in pure Python, most of the standard library, "
    "tripleword.local and the client's models."
)

_POOL_STEP, _LARGEST_POOLED = 8, 512  # the sizes that CPython allocates from pools
_GAP_BYTES = 2**15
_filling: list[list[bytearray]] = []


class _Problem(Exception):
    pass


def load(file: str, function: str, marker: str) -> type:
    """The class that exports `choose`. What is wrong with the bot is printed on one line, after `marker`."""
    sys.dont_write_bytecode = True
    sys.modules["msgspec"] = structs
    for name in ("tripleword_client", "tripleword.local"):
        importlib.import_module(name)
    del sys.modules["msgspec"]
    from tripleword.sandbox.guest.turn import world_of

    try:
        choose = _load(file, function)
    except _Problem as problem:
        print(f"\n{marker}{' '.join(str(problem).split())}", file=sys.stderr, flush=True)
        raise
    world = world_of(choose, FOLDER)
    gc.collect()
    gc.freeze()  # a collection would copy every page of the saved interpreter
    _fill_gaps()
    return world


def _fill_gaps() -> None:
    """A turn copies each page that it writes to. Without gaps in the heap, its objects lie on a few pages."""
    for size in range(_LARGEST_POOLED, 0, -_POOL_STEP):
        _filling.append([bytearray(size - 1) for _ in range(_GAP_BYTES // size)])


def _load(file: str, function: str) -> Callable[[Any], object]:
    loader = importlib.machinery.SourceFileLoader("_bot", FOLDER + file)
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[loader.name] = importlib.util.module_from_spec(spec)
    try:
        loader.exec_module(module)
    except BaseException as error:
        frames = [each for each in traceback.extract_tb(error.__traceback__) if _is_own(each.filename)]
        if not frames:
            raise _Problem(f"Cannot load {file}: {_describe(error)}") from None
        raise _failure(frames[-1].filename, frames[-1].lineno, error) from None
    choose: Callable[[Any], object] | None = getattr(module, function, None)
    if not callable(choose):
        raise _Problem(f"{file} has no function {function}(game).")
    done: list[ModuleType] = []
    while own := [each for each in sys.modules.values() if _is_own(_file_of(each)) and each not in done]:
        for each in own:
            _finish(each)
        done += own
    return choose


def _finish(module: ModuleType) -> None:
    """Keeps its lines for tracebacks, and makes now the imports that its functions will make later."""
    path = _file_of(module)
    source = importlib.util.decode_source(Path(path).read_bytes())
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    for node, optional in _late_imports(ast.parse(source), late=False, optional=False):
        try:
            exec(compile(ast.Module([node], []), path, "exec"), {"__package__": module.__package__})
        except Exception as error:
            if not optional:
                raise _failure(path, node.lineno, error) from None


def _late_imports(node: ast.AST, late: bool, optional: bool) -> Iterator[tuple[ast.stmt, bool]]:
    """One within `try` or `if` is optional, as the bot may do without it."""
    if late and isinstance(node, ast.Import | ast.ImportFrom):
        yield node, optional
    for child in ast.iter_child_nodes(node):
        yield from _late_imports(
            child, late or isinstance(node, ast.FunctionDef), optional or isinstance(node, ast.Try | ast.If)
        )


def _failure(path: str, number: int | None, error: BaseException) -> _Problem:
    where, line = f"{path.removeprefix(FOLDER)}, line {number}", linecache.getline(path, number or 0).strip()
    if line.startswith(("import ", "from ")):
        return _Problem(f"{where}: `{line}` cannot be packed ({_describe(error)}). {_ALLOWED}")
    return _Problem(f"Cannot load {where}: {_describe(error)}")


def _describe(error: BaseException) -> str:
    first = next((line for line in str(error).splitlines() if line.strip()), "")
    return f"{type(error).__name__}: {first[:200]}"


def _file_of(module: ModuleType) -> str:
    with suppress(TypeError):
        return str(vars(module).get("__file__") or "")
    return ""


def _is_own(path: str) -> bool:
    return path.startswith(FOLDER) and path.endswith(".py") and "/site-packages/" not in path
