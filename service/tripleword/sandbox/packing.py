"""Makes a Python bot into a component, with componentize-py.

That runs the bot's file once, in CPython compiled to WebAssembly, and saves the interpreter as it then is.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.sandbox.programs import WIT

_ENTRY = "tripleword_entry"
_PROBLEM = "tripleword-cannot-pack: "  # `guest/loading.py` prints what is wrong after this

# What a packed bot has of Tripleword: some modules as they are, and others that lead to `guest`.
_COPIED = {
    "tripleword": ("rules/errors.py", "sandbox/guest/*.py"),
    "tripleword_client": ("models.py", "errors.py", "notation.py", "bots/turn.py", "bots/sample.py"),
}
_WRITTEN = {
    "tripleword/__init__.py": "",
    "tripleword/local.py": (
        "from tripleword.rules.errors import Refusal\nfrom tripleword.sandbox.guest.game import Game\n"
    ),
    "tripleword_client/__init__.py": (
        "from tripleword_client.bots.turn import Turn\n"
        "from tripleword_client.client import Client\n"
        "from tripleword_client.errors import ApiError, TriplewordError\n"
        "from tripleword_client.models import Event, Game, LegalMove\n"
    ),
    "tripleword_client/client.py": "from tripleword.sandbox.guest.client import HostClient as Client\n",
}


def pack(source: str) -> bytes:
    """`source` is `FILE.py`, or `FILE.py:FUNCTION`."""
    file, _, function = source.partition(":")
    if not (path := Path(file)).is_file():
        raise invalid(f"There is no file {file}.")
    try:
        compile(path.read_bytes(), file, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise Refusal(Code.BAD_FILE, f"Cannot pack {file}, which is not Python: {error}") from None
    with tempfile.TemporaryDirectory() as folder:
        library, packed = Path(folder, "library"), Path(folder, "bot.wasm")
        _write_library(library, path.name, function or "choose")
        installed = [each for each in sys.path if each.endswith("-packages") and Path(each).is_dir()]
        done = subprocess.run(
            [
                *(sys.executable, "-P", "-c", "import componentize_py; componentize_py.script()"),
                *("--quiet", "--wit-path", str(WIT), "--world", "bot", "componentize", _ENTRY),
                *(f"--python-path={each}" for each in (library, path.resolve().parent, *installed)),
                *("--output", str(packed)),
            ],
            env=os.environ | {"VIRTUAL_ENV": sys.prefix, "RUST_BACKTRACE": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            raise Refusal(Code.BAD_FILE, _problem(file, done.stdout))
        return packed.read_bytes()


def _write_library(library: Path, file: str, function: str) -> None:
    for package, patterns in _COPIED.items():
        spec = find_spec(package)
        assert spec and spec.origin
        root = Path(spec.origin).parent
        for path in (path for pattern in patterns for path in root.glob(pattern)):
            target = library / package / path.relative_to(root)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, target)
    entry = (
        "from tripleword.sandbox.guest.loading import load\n"
        f"WitWorld = load({file!r}, {function!r}, {_PROBLEM!r})\n"
    )
    for name, text in (_WRITTEN | {f"{_ENTRY}.py": entry}).items():
        (library / name).write_text(text, encoding="utf-8")


def _problem(file: str, output: str) -> str:
    if problem := output.partition(f"\n{_PROBLEM}")[2]:
        return problem.partition("\n")[0]
    if "tripleword:bot/host" in output:
        return f"{file} asks about a game as it loads. A hosted bot can do that only within its function."
    return f"Cannot pack {file}. componentize-py said:\n{output[-2000:].strip()}"
