"""Whether a web process has time to spare."""

import math
import time
from typing import Any

import gevent

SHARE = 0.5  # of the time. A process that keeps working for more is busy.
BURST = 0.25  # seconds of work that it may be ahead of that share

_PROMISES_FADE = 5  # seconds of promised work, each second


class LoopTime:
    """How long the event loop has not been idle. Unlike CPU time, it shows a process that is short of CPU."""

    def __init__(self) -> None:
        self._seconds, self._woke_at = 0.0, math.inf

    def start(self) -> None:
        loop: Any = gevent.get_hub().loop
        # The first to run after the loop's wait, and the last before it.
        self._watchers = (
            loop.check(ref=False, priority=loop.MAXPRI),
            loop.prepare(ref=False, priority=loop.MINPRI),
        )
        self._watchers[0].start(self._wake)
        self._watchers[1].start(self._rest)
        self._wake()

    def _wake(self) -> None:
        self._woke_at = time.monotonic()

    def _rest(self) -> None:
        self._seconds = self.seconds()

    def seconds(self) -> float:
        return self._seconds + max(time.monotonic() - self._woke_at, 0)


loop_time = LoopTime()


class Load:
    """A leaky bucket. Work fills it, and it drains at `SHARE` of the time that passes."""

    def __init__(self) -> None:
        self._level = self._promised = 0.0
        self._at, self._cpu, self._loop = time.monotonic(), time.process_time(), loop_time.seconds()

    def has_time_for(self, cost: int) -> bool:
        now, cpu, loop = time.monotonic(), time.process_time(), loop_time.seconds()
        elapsed, worked = now - self._at, max(cpu - self._cpu, loop - self._loop)
        self._at, self._cpu, self._loop = now, cpu, loop
        self._level = min(max(self._level + worked - elapsed * SHARE, 0), 2 * BURST)
        # Requests that arrive together are all let in before any has used its time, so they count briefly.
        self._promised = max(self._promised - elapsed * _PROMISES_FADE, 0)
        if fits := self._level + self._promised + cost / 1000 <= BURST:
            self._promised += cost / 1000
        return fits
