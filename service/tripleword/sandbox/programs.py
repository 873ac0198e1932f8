"""Programs, and the folder that holds them compiled.

A compiled file is machine code, so it is only ever made here, from WebAssembly that Wasmtime has validated.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from tripleword.formats.user_files import read_up_to
from tripleword.rules.errors import Code, Refusal

WIT = Path(__file__).with_name("bot.wit")
MAX_BYTES = 40 * 2**20
COMPILE_SECONDS = 180  # of CPU
COMPILE_BYTES = 2 * 2**30
MAX_COMPILED_BYTES = 200 * 2**20
REFUSED = 3  # the compiler's exit status when it has printed what is wrong with the program

_FOLDER_BYTES = 8 * 2**30
_UNUSED_SECONDS = 30 * 24 * 3600
_DRAFT, _DRAFT_SECONDS = "draft-", 24 * 3600
_SETTINGS_VERSION = 1  # of `child/engine.py`
_MAGIC, _COMPONENT, _CORE_MODULE = b"\0asm", b"\0asm\x0d\0\1\0", b"\0asm\1\0\0\0"


@dataclass(frozen=True)
class Program:
    """`read` gives its bytes, and is called only if it has to be compiled."""

    digest: str
    read: Callable[[], bytes]

    @classmethod
    def of(cls, data: bytes) -> "Program":
        check_header(data)
        return cls(hashlib.sha256(data).hexdigest(), lambda: data)

    @classmethod
    def from_file(cls, path: str | Path) -> "Program":
        try:
            return cls.of(read_up_to(path, MAX_BYTES))
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{path}: {refusal.detail}") from None


def check_header(data: bytes) -> None:
    """What can be checked at no cost. Compiling checks the rest."""
    if len(data) > MAX_BYTES:
        raise Refusal(Code.TOO_LARGE, f"A program is at most {MAX_BYTES >> 20} MB.")
    if data.startswith(_CORE_MODULE):
        raise _bad("That is a core WebAssembly module. Make it a component of the world `bot` first.")
    if not data.startswith(_COMPONENT):
        hint = "" if data.startswith(_MAGIC) else " `tripleword pack` makes one from a Python file."
        raise _bad(f"That is not a WebAssembly component.{hint}")


class CompiledPrograms:
    """Processes may share the folder. Past 8 GB, the programs that were loaded longest ago are dropped."""

    def __init__(self, folder: Path, threads: int) -> None:
        self._folder, self._threads = folder, threads

    def path(self, digest: str) -> Path:
        return self._folder / f"{digest}-{_compiler()}.cwasm"

    def compile(self, program: Program) -> None:
        """Does nothing if it is compiled already. Raises a `Refusal` if it is no bot, or is past a limit."""
        target = self.path(program.digest)
        if target.exists():
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / f"{program.digest[:2]}.lock"):
            if not target.exists():
                self._make(program, target)
                self.prune()

    def _make(self, program: Program, target: Path) -> None:
        data = program.read()
        if Program.of(data).digest != program.digest:
            raise _bad(f"That is not the program {program.digest}.")
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=self._folder) as folder:
            draft = Path(folder, target.name)
            done = subprocess.run(
                child_command("compiler", str(draft)),
                input=data,
                capture_output=True,
                env=child_environment() | {"RAYON_NUM_THREADS": str(self._threads)},
                start_new_session=True,
            )
            if done.returncode:
                raise _failure(done)
            draft.replace(target)

    def prune(self) -> None:
        """Also drops those that have long gone unused, which is how a deleted program leaves every host."""
        for draft in self._folder.glob(f"{_DRAFT}*"):  # left by a process that was killed
            with suppress(FileNotFoundError):
                if draft.stat().st_mtime < time.time() - _DRAFT_SECONDS:
                    shutil.rmtree(draft)
        files = []
        for path in self._folder.glob("*.cwasm"):
            with suppress(FileNotFoundError):
                files.append((path.stat(), path))
        room = _FOLDER_BYTES
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            if (room := room - status.st_size) < 0 or status.st_mtime < time.time() - _UNUSED_SECONDS:
                path.unlink(missing_ok=True)


def child_command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-P", "-m", f"tripleword.sandbox.child.{module}", *arguments]


def child_environment() -> dict[str, str]:
    """Without the server's settings, which hold its secrets."""
    kept = {name: value for name, value in os.environ.items() if name.startswith(("PYTHON", "LD_LIBRARY"))}
    return kept | {"OPENBLAS_NUM_THREADS": "1"}


def _failure(done: "subprocess.CompletedProcess[bytes]") -> Exception:
    if done.returncode == REFUSED:
        return _bad(done.stdout.decode(errors="replace").strip())
    if done.returncode == -signal.SIGXCPU:
        return _bad(f"The program took more than {COMPILE_SECONDS} seconds to compile.")
    if done.returncode in (-signal.SIGABRT, -signal.SIGSEGV):
        return _bad(
            f"The program broke the compiler, or needs more than {COMPILE_BYTES >> 30} GB to compile."
        )
    said = done.stderr.decode(errors="replace")[-1000:]
    return ChildProcessError(f"The compiler ended with status {done.returncode}. {said}")


@cache
def _compiler() -> str:
    return f"{version('wasmtime')}-{_SETTINGS_VERSION}"


def _bad(detail: str) -> Refusal:
    return Refusal(Code.BAD_FILE, detail)
