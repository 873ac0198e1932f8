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
from tripleword_client.bots.turn import Turn
from tripleword_client.models import split_note

_WARM_UP_TURNS = 100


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

    class World:
        def choose(self, cgp: str, game: str) -> Any:
            sys.stdout = sys.stderr = log
            random.seed = seed
            seed(zlib.crc32(cgp.partition(" lex ")[0].encode()))
            try:
                move, note = split_note(player(HostClient(0, game).get_game()))
                return wit_world.Answer(move_text(move), note or "")
            except BaseException as error:
                below = error.__traceback__ and error.__traceback__.tb_next
                lines = "".join(traceback.format_exception(type(error), error, below)).rstrip()
            finally:
                log.flush()
            raise Err(lines.replace(f'File "{folder}', 'File "').encode(errors="replace").decode())

    _import_for_tracebacks()
    player: Callable[[Any], object] = _stand_in
    _warm_up(World().choose)
    player = function
    # componentize-py calls this as a turn begins, and the real one would ask the host for 2,496 random bytes.
    random.seed = lambda *arguments, **options: None
    return World


def _warm_up(choose: Callable[[str, str], object]) -> None:
    """CPython specialises code and caches attributes as it runs. What it does now, no turn does again.

    The bot itself must not be called before its turn, and the host cannot be, so both have stand-ins.
    """
    real = sys.stdout, sys.stderr, host.legal_moves
    host.legal_moves = lambda game, limit: '[{"play":"8H AT","score":4,"tiles":[]}]'
    for _ in range(_WARM_UP_TURNS):
        choose("", '{\n"turn":0,\n"my_seats":[0]}')
    sys.stdout, sys.stderr, host.legal_moves = real


def _stand_in(game: Turn) -> object:
    return max(game.legal_moves(1), key=lambda move: move.score)


def _import_for_tracebacks() -> None:
    """The module `traceback` imports others as it needs them."""
    for mistake in ("os.sepp + 'é'", "oss"):
        try:
            eval(mistake, {"os": os})
        except Exception as error:
            traceback.format_exception(error)
    for name in ("ast", "tokenize", "unicodedata"):
        __import__(name)
