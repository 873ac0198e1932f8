"""A packed bot's turn."""

import io
import os
import random
import sys
import traceback
import zlib
from collections.abc import Callable
from typing import Any

import wit_world
from componentize_py_types import Err
from wit_world.imports import host

from tripleword.sandbox.guest.client import HostClient, move_text
from tripleword_client.models import split_note


class _Log(io.TextIOBase):
    """Each line is sent as it ends, so that it outlasts the fuel."""

    def __init__(self) -> None:
        self._line = ""

    def write(self, text: str) -> int:
        self._line += text
        if "\n" in text or len(self._line) > 1000:
            self.flush()
        return len(text)

    def flush(self) -> None:
        if self._line:
            line, self._line = self._line, ""
            host.log(line.encode(errors="replace").decode())


def world_of(function: Callable[[Any], object], folder: str) -> type:
    log, seed = _Log(), random.seed
    # componentize-py calls this as a turn begins, and the real one would ask the host for 2,496 random bytes.
    random.seed = lambda *arguments, **options: None
    _import_for_tracebacks()

    class World:
        def choose(self, cgp: str, game: str) -> Any:
            sys.stdout = sys.stderr = log
            random.seed = seed
            seed(zlib.crc32(cgp.partition(" lex ")[0].encode()))
            try:
                move, note = split_note(function(HostClient(0, game).get_game()))
                return wit_world.Answer(move_text(move), note or "")
            except BaseException as error:
                below = error.__traceback__ and error.__traceback__.tb_next
                lines = "".join(traceback.format_exception(type(error), error, below)).rstrip()
            finally:
                log.flush()
            raise Err(lines.replace(f'File "{folder}', 'File "').encode(errors="replace").decode())

    return World


def _import_for_tracebacks() -> None:
    """The module `traceback` imports others as it needs them."""
    for mistake in ("os.sepp + 'é'", "oss"):
        try:
            eval(mistake, {"os": os})
        except Exception as error:
            traceback.format_exception(error)
    for name in ("ast", "tokenize", "unicodedata"):
        __import__(name)
