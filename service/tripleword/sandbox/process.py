"""The process that hosted bots run in.

Wasmtime is the sandbox. The process is a second wall: it is sent one seat's view and no secret of the server,
the kernel limits its memory and CPU, and if it dies only that turn is lost.
"""

import signal
import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Self

import msgspec

from tripleword.engine.lexicon import Lexicon
from tripleword.rules.events import Event
from tripleword.rules.game import Game
from tripleword.rules.hosting import Limits
from tripleword.rules.seats import Fault
from tripleword.sandbox.messages import EventsWanted, NotCompiled, Reply, Report, Request, cpu_seconds_for
from tripleword.sandbox.programs import CompiledPrograms, Program, child_command, child_environment
from tripleword.sandbox.view import bot_events, bot_view

History = Callable[[], Sequence[Event]]  # every event of the game so far

_SLOWEST_MACHINE = 30  # a process that waits this many times its CPU limit is taken to hang
_read_reply = msgspec.msgpack.Decoder(Reply).decode


class Sandbox:
    """Its process starts with the first turn, and runs one turn at a time. Threads may share it."""

    def __init__(self, cache_dir: Path, compile_threads: int = 1) -> None:
        self.programs = CompiledPrograms(cache_dir / "programs", compile_threads)
        self._child: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def pid(self) -> int | None:
        return self._child[0].pid if self._child else None

    def choose(
        self, program: Program, limits: Limits, game: Game, lexicon: Lexicon, history: History
    ) -> Report:
        """The bot's answer for the seat on turn. Whatever the bot does wrong is in the report."""
        seat = game.turn
        assert seat is not None
        compiled = str(self.programs.path(program.digest))
        request = Request(compiled, limits, cpu_seconds_for(limits), bot_view(game, seat), str(lexicon.path))

        def ask() -> Report | None:
            with self._lock:
                return self._ask(request, lambda: msgspec.json.encode(bot_events(history(), seat)))

        if report := ask():
            return report
        self.programs.compile(program)
        if report := ask():
            return report
        raise ChildProcessError(f"{compiled} was compiled, but does not load.")

    def close(self) -> int | None:
        """Ends the process, and gives its exit status. The next turn starts another."""
        if not self._child:
            return None
        (process, pipe), self._child = self._child, None
        process.kill()
        pipe.close()
        return process.wait()

    def _ask(self, request: Request, events: Callable[[], bytes]) -> Report | None:
        """None if the program must be compiled first."""
        seconds = request.cpu_seconds
        for _ in range(2):  # a process that was killed from outside is no fault of the bot's
            pipe = self._child[1] if self._child else self._start()
            try:
                reply = _converse(pipe, request, events, seconds * _SLOWEST_MACHINE)
            except BaseException:
                self.close()  # or the next turn would be given this one's reply
                raise
            if reply:
                return None if isinstance(reply, NotCompiled) else reply
            if (status := self.close()) == -signal.SIGPROF:
                error = f"It used {seconds:g} seconds of CPU, which is far more than its fuel should take."
                return Report(fault=Fault.TIMEOUT, error=error, fuel=request.limits.fuel, cpu_seconds=seconds)
            if status is not None and status > 0:
                raise ChildProcessError(f"The sandbox ended with status {status}.")
        return Report(fault=Fault.CRASH, error="It brought down the sandbox's process.", cpu_seconds=seconds)

    def _start(self) -> Connection:
        pipe, theirs = Pipe()
        with theirs:
            process = subprocess.Popen(
                child_command("serve", str(theirs.fileno())),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=child_environment(),
                start_new_session=True,  # it ends when the pipe closes, and not at Ctrl-C
            )
        self._child = process, pipe
        return pipe


def _converse(
    pipe: Connection, request: Request, events: Callable[[], bytes], seconds: float
) -> Report | NotCompiled | None:
    """None if the process died or hung."""
    message = msgspec.msgpack.encode(request)
    while True:
        reply = None
        with suppress(EOFError, ConnectionError):
            pipe.send_bytes(message)
            reply = _read_reply(pipe.recv_bytes()) if pipe.poll(seconds) else None
        if not isinstance(reply, EventsWanted):
            return reply
        message = events()
