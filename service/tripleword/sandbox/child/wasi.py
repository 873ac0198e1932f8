"""As much of WASI 0.2 as a language's runtime needs to start. None of it reaches the operating system.

There are no files, arguments or variables, and input is empty. Output goes to the log. The clocks start at 0,
and advance a nanosecond for each unit of fuel, so sleeping burns fuel. Random numbers follow from the seed.
"""

import random
from collections.abc import Callable
from functools import cached_property
from typing import Any

from wasmtime.component import Record, ResourceHost, Variant

from tripleword.sandbox.child.meter import Forbidden, Meter

RESOURCES = {"input-stream": 1, "output-stream": 2, "pollable": 3}

_ITEM_FUEL = 10_000  # a list crosses item by item, even one of bytes
_WRITE_BYTES = 4096
_OK = Variant("ok")


class Wasi:
    """A resource that is passed to a function arrives as its number."""

    def __init__(self, meter: Meter, seed: str) -> None:
        self._meter, self._seed = meter, seed
        self._deadlines = [0]  # of the pollables; a stream's is the first, as it is always ready

    @cached_property
    def _random(self) -> random.Random:
        return random.Random(self._seed)

    def random_bytes(self, count: int) -> bytes:
        self._meter.charge(count * _ITEM_FUEL)
        return self._random.randbytes(count)

    def random_number(self) -> int:
        return self._random.getrandbits(64)

    def write(self, stream: int, data: bytes) -> Variant:
        self._meter.write(data)
        self._meter.charge(len(data) * _ITEM_FUEL)
        return _OK

    def now(self) -> int:
        return self._meter.used

    def date(self) -> Record:
        seconds, nanoseconds = divmod(self.now(), 10**9)
        return record(seconds=seconds, nanoseconds=nanoseconds)

    def alarm(self, deadline: int) -> ResourceHost:
        self._deadlines.append(deadline)
        return _new("pollable", len(self._deadlines) - 1)

    def is_ready(self, pollable: int) -> bool:
        return self._deadlines[pollable] <= self.now()

    def block(self, pollable: int) -> None:
        self._meter.charge(max(self._deadlines[pollable] - self.now(), 0))

    def poll(self, pollables: list[int]) -> list[int]:
        self._meter.charge(len(pollables) * 10 * _ITEM_FUEL)
        self.block(min(pollables, key=self._deadlines.__getitem__))
        return [place for place, pollable in enumerate(pollables) if self.is_ready(pollable)]

    def exit(self, status: object) -> None:
        raise Forbidden("It exited instead of returning a move.")


def record(**fields: object) -> Record:
    made = Record()
    vars(made).update(fields)
    return made


def _new(resource: str, number: int = 0) -> ResourceHost:
    return ResourceHost.own(number, RESOURCES[resource])


def _always(value: object) -> Callable[..., Any]:
    return lambda *_: value


_CLOSED = _always(None)  # which Wasmtime reads as the error `closed`

# By interface and name. Each is given the `Wasi` first.
FUNCTIONS: dict[str, dict[str, Callable[..., Any]]] = {
    "wasi:cli/environment": {
        "get-environment": _always([]),
        "get-arguments": _always([]),
        "initial-cwd": _always(None),
    },
    "wasi:cli/exit": {"exit": Wasi.exit, "exit-with-code": Wasi.exit},
    "wasi:cli/stdin": {"get-stdin": lambda _: _new("input-stream")},
    "wasi:cli/stdout": {"get-stdout": lambda _: _new("output-stream")},
    "wasi:cli/stderr": {"get-stderr": lambda _: _new("output-stream")},
    "wasi:cli/terminal-stdin": {"get-terminal-stdin": _always(None)},
    "wasi:cli/terminal-stdout": {"get-terminal-stdout": _always(None)},
    "wasi:cli/terminal-stderr": {"get-terminal-stderr": _always(None)},
    "wasi:filesystem/preopens": {"get-directories": _always([])},
    "wasi:io/streams": {
        "[method]input-stream.read": _CLOSED,
        "[method]input-stream.blocking-read": _CLOSED,
        "[method]input-stream.subscribe": lambda *_: _new("pollable"),
        "[method]output-stream.check-write": _always(_WRITE_BYTES),
        "[method]output-stream.write": Wasi.write,
        "[method]output-stream.blocking-write-and-flush": Wasi.write,
        "[method]output-stream.flush": _always(_OK),
        "[method]output-stream.blocking-flush": _always(_OK),
        "[method]output-stream.subscribe": lambda *_: _new("pollable"),
    },
    "wasi:io/poll": {
        "[method]pollable.ready": Wasi.is_ready,
        "[method]pollable.block": Wasi.block,
        "poll": Wasi.poll,
    },
    "wasi:clocks/monotonic-clock": {
        "now": Wasi.now,
        "resolution": _always(1),
        "subscribe-instant": Wasi.alarm,
        "subscribe-duration": lambda wasi, duration: wasi.alarm(wasi.now() + duration),
    },
    "wasi:clocks/wall-clock": {
        "now": Wasi.date,
        "resolution": _always(record(seconds=0, nanoseconds=1)),
    },
    "wasi:random/random": {"get-random-bytes": Wasi.random_bytes, "get-random-u64": Wasi.random_number},
    "wasi:random/insecure": {
        "get-insecure-random-bytes": Wasi.random_bytes,
        "get-insecure-random-u64": Wasi.random_number,
    },
    "wasi:random/insecure-seed": {"insecure-seed": lambda wasi: (wasi.random_number(), wasi.random_number())},
}
