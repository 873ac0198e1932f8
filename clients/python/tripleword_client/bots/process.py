"""Copies of another program, kept running and spoken to a line at a time."""

import contextlib
import os
import shlex
import shutil
import signal
import subprocess
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Self

from tripleword_client.errors import TriplewordError

LOAD_SECONDS = 60  # that a new copy may take to load, however short the turns are

_LONGEST_LINE = 1 << 20


class ProgramTimeout(TriplewordError, TimeoutError):
    """A program gave no answer in time."""


class Process:
    def __init__(self, argv: list[str]) -> None:
        self.answered = False
        # In a group of its own, so that ending a script also ends the engine that it started.
        self._child = subprocess.Popen(
            argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        self._is_answer: Callable[[str], bool] | None = None
        threading.Thread(target=self._read, daemon=True).start()

    def ask(self, text: str, timeout: float, is_answer: Callable[[str], bool] = bool) -> str | None:
        """Sends the text, and gives the first line that answers it; None if the program ends first."""
        self._is_answer = is_answer
        self.send(text)
        return self.wait(timeout)

    def send(self, text: str) -> None:
        assert self._child.stdin is not None
        with contextlib.suppress(BrokenPipeError, ValueError):
            self._child.stdin.write(text.encode() + b"\n")
            self._child.stdin.flush()

    def wait(self, timeout: float) -> str | None:
        """For the answer to the last `ask`. Raises `TimeoutError` if it has not come by then."""
        try:
            line = self._answers.get(timeout=max(timeout, 0))
        except Empty:
            raise TimeoutError from None
        self.answered |= line is not None
        return line

    def end(self) -> int:
        assert self._child.stdin is not None
        with contextlib.suppress(BrokenPipeError):
            self._child.stdin.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._child.wait(0.05)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._child.pid, signal.SIGKILL)
        return self._child.wait()

    def _read(self) -> None:
        assert self._child.stdout is not None
        with self._child.stdout as output:
            while data := output.readline(_LONGEST_LINE):
                line = data.decode("utf-8-sig", "replace").strip()
                # Lines that nobody asked for are dropped, so that they cannot answer a later position.
                if line and self._is_answer and self._is_answer(line):
                    self._is_answer = None
                    self._answers.put(line)
        self._answers.put(None)


class ProcessPool:
    """A copy of the command for each thread that needs one."""

    def __init__(self, command: str | Sequence[str]) -> None:
        try:
            self._argv = shlex.split(command) if isinstance(command, str) else list(command)
        except ValueError as error:
            raise TriplewordError(f"Cannot read the command {command!r}: {error}.") from error
        if not self._argv or not shutil.which(self._argv[0]):
            raise TriplewordError(f"Cannot run {command!r}: there is no such executable program.")
        self._lock = threading.Lock()
        self._running: set[Process] = set()
        self._closed = False

    @property
    def name(self) -> str:
        """That of the script which the command runs, if any; else of the command."""
        return Path(next(filter(os.path.isfile, self._argv[1:2]), self._argv[0])).stem

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for process in list(self._running):
            self._end(process)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _start(self) -> Process:
        with self._lock:
            if self._closed:
                raise TriplewordError(f"{self._argv[0]} has been closed.")
            try:
                process = Process(self._argv)
            except OSError as error:
                raise TriplewordError(f"Cannot run {self._argv[0]}: {error.strerror}.") from error
            self._running.add(process)
            return process

    def _end(self, process: Process) -> int:
        self._running.discard(process)
        return process.end()
