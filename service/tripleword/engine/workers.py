"""Numbered games, played in several processes, because code in Python holds the interpreter's lock."""

import multiprocessing
import signal
import sys
import time
import traceback
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, nullcontext, suppress
from itertools import count, takewhile
from multiprocessing.connection import Connection, wait
from multiprocessing.context import ForkProcess
from typing import TypeVar

T = TypeVar("T")

FORK = multiprocessing.get_context("fork")

_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM}
_BATCH_SECONDS = 0.05  # a worker sends its results this often
_EXIT_SECONDS = 5


class ChildProcess(ForkProcess):
    """It leaves Ctrl-C to its parent, and unwinds at SIGTERM, so that it can end its own children."""

    def start(self) -> None:
        # Python ignores an exception raised in the hooks that run around a fork, so the signal would be lost.
        signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
        try:
            super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)

    def run(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
        super().run()


def play_in_order(
    play: Callable[[int], T], games: int, workers: int, around: AbstractContextManager[object] | None = None
) -> Generator[list[T], None, None]:
    """Gives the next results every moment, perhaps none, in the order of their numbers. Close it to stop.

    Each worker runs inside `around`, and takes the next number whenever it is free.
    """
    taken = FORK.Value("q", 0)
    running: dict[Connection, ChildProcess] = {}
    early: dict[int, T] = {}  # results that wait for an earlier game

    def take() -> int:
        with taken.get_lock():
            counter = taken.get_obj()
            counter.value += 1
            return int(counter.value - 1)

    def work(pipe: Connection) -> None:
        for inherited in running:
            inherited.close()
        try:
            with suppress(ConnectionError), around or nullcontext():
                batch, due = dict[int, T](), 0.0
                pipe.send(batch)
                while (number := take()) < games:
                    batch[number] = play(number)
                    if time.monotonic() > due:
                        pipe.send(batch)
                        batch, due = {}, time.monotonic() + _BATCH_SECONDS
                pipe.send(batch)
                pipe.poll(None)  # until it is ended, so that any end of its own is a fault
        except Exception as error:
            error.add_note(traceback.format_exc())
            pipe.send(error)

    def receive(pipe: Connection) -> None:
        try:
            batch = pipe.recv()
        except (EOFError, ConnectionError):
            (worker := running.pop(pipe)).join()
            raise ChildProcessError(f"A worker ended with status {worker.exitcode}.") from None
        if isinstance(batch, Exception):
            raise batch
        early.update(batch)

    try:
        for _ in range(min(workers, games)):
            ours, theirs = FORK.Pipe()
            running[ours] = ChildProcess(target=work, args=(theirs,))
            running[ours].start()
            theirs.close()
        given, ready = 0, list[object](running)  # first, each says that it has entered `around`
        while given < games:
            for pipe in [each for each in running if each in ready]:
                receive(pipe)
            results = [early.pop(number) for number in takewhile(early.__contains__, count(given))]
            given += len(results)
            yield results
            ready = list(wait(running, _BATCH_SECONDS))
    finally:
        started = [worker for worker in running.values() if worker.pid]
        for worker in started:
            worker.terminate()
        for worker in started:
            worker.join(_EXIT_SECONDS)
            worker.kill()
