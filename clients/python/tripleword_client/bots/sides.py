"""The sides of a match, as a command line names them."""

import os
import threading
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from tripleword_client.bots.program import Program
from tripleword_client.bots.strategies import open_strategy
from tripleword_client.bots.turn import Choose
from tripleword_client.errors import TriplewordError

__all__ = ["Side", "read_sides"]  # for the full package, which plays a match with no server

_PROGRAM = "exec:"
_SIU = "siu:"
_SAMPLE = "sample"
_LONGEST_NAME = 36


@dataclass(frozen=True)
class Side:
    """A level, Python source, a program, an SIU engine or a hosted bot; with none of them, the sample bot."""

    name: str
    level: str | None = None
    source: str | None = None
    program: str | None = None
    siu: str | None = None
    wasm: str | None = None
    seconds: float | None = None
    rollouts: int | None = None
    stderr: int = 2  # the file descriptor for what it writes, and for its faults

    @property
    def budget(self) -> float | None:
        """The seconds that it may take a move. An SIU engine has `movetime`, and a hosted bot fuel."""
        return None if self.siu or self.wasm else self.seconds

    def log(self, text: str) -> None:
        os.write(self.stderr, f"{text.rstrip()}\n".encode(errors="replace"))

    @contextmanager
    def open(self) -> Iterator[Choose]:
        with open_strategy(self.source, self.program, self.siu, self.seconds) as strategy:
            choose = strategy.choose
            if self.seconds and isinstance(choose, Program):  # the match holds it to its budget
                yield lambda game: choose.ask(game.cgp, threading.TIMEOUT_MAX)
            else:
                yield choose

    @property
    def bot_arguments(self) -> list[str]:
        """As `tripleword bot` takes it."""
        if self.siu is not None:
            return [f"--siu={self.siu}", *([f"--seconds={self.seconds}"] if self.seconds else [])]
        if self.program is not None:
            return [f"--exec={self.program}"]
        return ["--", self.source] if self.source else []


def read_sides(words: Sequence[str], levels: Collection[str]) -> list[Side]:
    sides, copies = [], Counter[str]()
    for word in words:
        name = _name(word)
        copies[name] += 1
        name += f" {copies[name]}" if copies[name] > 1 else ""
        if word in levels:
            sides.append(Side(name, level=word))
        elif word.startswith(_PROGRAM):
            sides.append(Side(name, program=word.removeprefix(_PROGRAM)))
        elif word.startswith(_SIU):
            sides.append(Side(name, siu=word.removeprefix(_SIU)))
        elif word.endswith(".wasm"):
            sides.append(Side(name, wasm=word))
        elif word == _SAMPLE:
            sides.append(Side(name))
        elif word.isidentifier() and not _is_module(word):
            raise TriplewordError(f"{word} is neither a module nor a level: {', '.join(levels)}.")
        else:
            sides.append(Side(name, source=word))
    return sides


def _name(word: str) -> str:
    """Two long paths or commands are likelier to differ at their ends."""
    name = word.removeprefix(_PROGRAM).removeprefix(_SIU).strip() or "bot"
    return name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"


def _is_module(name: str) -> bool:
    return bool(PathFinder.find_spec(name, [str(Path.cwd())]) or find_spec(name))
