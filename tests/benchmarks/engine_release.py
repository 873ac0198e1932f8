"""Asks another release for its moves. Its folder is a clone of that release, after `make install`.

The clone's own Python runs this file, so it uses only what every release since 0.2.0 has.
"""

import pickle
import subprocess
import sys
import time

from msgspec.structs import asdict

from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.seat_view import SeatView

_SHARED = ("layout", "tile_set", "options")  # by every view of a match


class Release:
    """It plays by its own values and network."""

    def __init__(self, folder, table):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        # With -E, no PYTHONPATH can put this release in the place of that one.
        self._process = subprocess.Popen([folder.absolute() / ".venv/bin/python", "-E", __file__], **pipes)
        lexicon = table.lexicon
        self._known = self._ask(lexicon.path, lexicon.digest, table.layout, lexicon.tile_set, table.options)

    def choose(self, level, view, seconds, seed):
        """The move, and the CPU time that it took."""
        fields = {name: value for name, value in asdict(view).items() if name in self._known}
        return self._ask(level, fields, seconds, seed)

    def _ask(self, *question):
        _send(question, self._process.stdin)
        return pickle.load(self._process.stdout)


def _send(message, pipe):
    pickle.dump(message, pipe)
    pipe.flush()


def _answer():
    from engine_clock import budget_in_cpu_time  # from beside this file, which is now a script

    path, digest, layout, tile_set, options = pickle.load(sys.stdin.buffer)
    lexicon = Lexicon(path, tile_set, digest)
    lexicon.warm()
    budget_in_cpu_time()
    _send(set(SeatView.__struct_fields__) - set(_SHARED), sys.stdout.buffer)
    while sys.stdin.buffer.peek(1):
        level, fields, seconds, seed = pickle.load(sys.stdin.buffer)
        view, start = (
            SeatView(layout=layout, tile_set=tile_set, options=options, **fields),
            time.process_time(),
        )
        move = LEVELS[level].choose(lexicon, view, seconds=seconds, seed=seed)
        _send((move, time.process_time() - start), sys.stdout.buffer)


if __name__ == "__main__":
    _answer()
