"""Any program as a strategy: it reads a CGP position on one line, and writes a move on one."""

import threading
from collections.abc import Sequence
from contextlib import suppress

import msgspec

from tripleword_client.bots.process import LOAD_SECONDS, Process, ProcessPool, ProgramTimeout
from tripleword_client.bots.turn import Answer, Turn
from tripleword_client.errors import TriplewordError

_MARGIN = 0.9  # of the time left, so that a pass can still be sent for a program that hangs


class _Answer(msgspec.Struct, frozen=True):
    move: str
    note: object = None


class Program(ProcessPool):
    """A `choose` function that asks a program. A copy is kept running for each thread that needs one."""

    def __init__(self, command: str | Sequence[str], *, timeout: float = 60) -> None:
        super().__init__(command)
        self._timeout = timeout
        self._idle: list[Process] = []
        self._loading = threading.Lock()  # held while a copy is waited for in the background

    def __call__(self, game: Turn) -> Answer:
        left = game.seconds_left
        return self.ask(game.cgp, self._timeout if left is None else min(self._timeout, left * _MARGIN))

    def ask(self, cgp: str, timeout: float) -> Answer:
        """The program's move in a position; with its note, as a pair, if it gave one."""
        while True:
            process = self._take()
            try:
                line = process.ask(cgp, timeout)
            except TimeoutError:
                if process.answered or not self._loading.acquire(blocking=False):
                    self._end(process)
                else:
                    threading.Thread(target=self._let_load, args=(process,), daemon=True).start()
                raise ProgramTimeout(
                    f"{self._argv[0]} gave no move in {timeout:.1f} s. Does it flush each line?"
                ) from None
            if line is not None:
                self._idle.append(process)
                return self._move(line)
            status = self._end(process)
            if not process.answered:  # else it is the kind that ends after each answer
                raise TriplewordError(f"{self._argv[0]} ended with status {status} and gave no move.")

    def _take(self) -> Process:
        try:
            return self._idle.pop()
        except IndexError:
            return self._start()

    def _let_load(self, process: Process) -> None:
        """A copy whose first answer is late may be loading. If it answers after all, it gets later turns."""
        with suppress(TimeoutError):
            process.wait(LOAD_SECONDS)
        if process.answered:
            self._idle.append(process)
        else:
            self._end(process)
        self._loading.release()

    def _move(self, line: str) -> Answer:
        if not line.startswith("{"):
            return line
        try:
            answer = msgspec.json.decode(line, type=_Answer)
        except msgspec.DecodeError as error:
            raise TriplewordError(f"{self._argv[0]} wrote JSON that gives no move: {error}.") from error
        return answer.move if answer.note is None else (answer.move, answer.note)
