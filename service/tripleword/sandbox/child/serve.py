"""Plays the turns that come down the pipe, each in a new instance, until the pipe closes."""

import gc
import os
import resource
import signal
import sys
import time
from contextlib import suppress
from functools import lru_cache
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec
from msgspec.structs import replace
from wasmtime import Store, WasmtimeError
from wasmtime.component import Component, Linker

from tripleword.engine.lexicon import Lexicon
from tripleword.rules.hosting import MEMORY_MB_RANGE
from tripleword.rules.seats import Fault
from tripleword.rules.tiles import TileSet
from tripleword.rules.turns import MAX_NOTE
from tripleword.sandbox.child.engine import limit_process, new_engine
from tripleword.sandbox.child.host import Host
from tripleword.sandbox.child.linking import Imports, current, link
from tripleword.sandbox.child.meter import Forbidden, Meter, OutOfFuel
from tripleword.sandbox.child.wasi import Wasi
from tripleword.sandbox.messages import (
    MAX_ERROR,
    EventsWanted,
    NotCompiled,
    Report,
    Request,
)

_LOADED_PROGRAMS = 16
_OWN_MB = 1024  # what the process may use beside a program's memory
_TABLES_MB = 8  # of what is measured, this much may be other than linear memory
_LONGEST_MOVE = 200
_WASM_PAGE = 2**16

_engine = new_engine()
_read_request = msgspec.msgpack.Decoder(Request).decode
_statm = os.open("/proc/self/statm", os.O_RDONLY) if sys.platform == "linux" else None


def serve(pipe: Connection) -> None:
    def events() -> str:
        pipe.send_bytes(msgspec.msgpack.encode(EventsWanted()))
        return pipe.recv_bytes().decode()

    while True:
        request, began = _read_request(pipe.recv_bytes()), time.process_time()
        try:
            component, linker = _load(request.compiled)
        except (FileNotFoundError, WasmtimeError):
            Path(request.compiled).unlink(missing_ok=True)
            pipe.send_bytes(msgspec.msgpack.encode(NotCompiled()))
            continue
        terms, limits = request.game.terms, request.limits
        lexicon = _lexicon(request.graph, terms.tile_set, terms.lexicon_digest)
        game = replace(request.game, terms=replace(terms, tile_set=lexicon.tile_set))
        store = Store(_engine)
        store.set_limits(
            limits.memory_mb * 2**20, table_elements=50_000, instances=100, tables=10, memories=2
        )
        meter = Meter(store, limits.fuel)
        host = Host(meter, limits, game, lexicon, events)
        cgp, _ = arguments = host.arguments()
        # The seed is the position that the bot is shown, so it cannot tell the bot anything more.
        current.set(Imports(meter, host, Wasi(meter, seed=cgp.partition(" lex ")[0])))
        signal.setitimer(signal.ITIMER_PROF, request.cpu_seconds)  # its signal ends the process
        report = _choose(store, meter, component, linker, arguments)
        signal.setitimer(signal.ITIMER_PROF, 0)
        log, fuel, memory = meter.log, meter.used, _close(store)
        # Wasmtime limits each memory, and some toolchains add a second that they do not use.
        if memory > (limits.memory_mb + _TABLES_MB) * 2**20:
            report = Report(fault=Fault.CRASH, error=f"Its memories came to more than {limits.memory_mb} MB.")
        report = replace(report, log=log, fuel=fuel, memory=memory)
        pipe.send_bytes(msgspec.msgpack.encode(replace(report, cpu_seconds=time.process_time() - began)))


def _choose(
    store: Store, meter: Meter, component: Component, linker: Linker, arguments: tuple[str, str]
) -> Report:
    try:
        choose = linker.instantiate(store, component).get_func(store, "choose")
        assert choose is not None
        answer = choose(store, *arguments)
    except Exception as error:  # a program that declares an import with other types can raise anything
        if isinstance(error, OutOfFuel) or not meter.left:
            return Report(fault=Fault.TIMEOUT, error=f"It used up its fuel, which is {meter.fuel:,} a move.")
        text = str(error) if isinstance(error, Forbidden | WasmtimeError) else f"A call failed: {error!r}"
        return Report(fault=Fault.CRASH, error=text[-MAX_ERROR:])
    if isinstance(answer, str):
        return Report(fault=Fault.CRASH, error=answer[-MAX_ERROR:] or "It gave an error with no text.")
    return Report(move=answer.move[:_LONGEST_MOVE], note=answer.note[:MAX_NOTE] or None)


def _close(store: Store) -> int:
    """Gives the size of its memory. Wasmtime does not tell that, so it is what closing gives back."""
    before = _writable_bytes()
    store.close()
    return max(before - _writable_bytes(), 0) // _WASM_PAGE * _WASM_PAGE


def _writable_bytes() -> int:
    """Only Linux tells this. Its file is kept open, as it is read twice a turn."""
    return 0 if _statm is None else int(os.pread(_statm, 200, 0).split()[5]) * resource.getpagesize()


@lru_cache(maxsize=_LOADED_PROGRAMS)
def _load(path: str) -> tuple[Component, Linker]:
    os.utime(path)  # so that the folder keeps it
    component = Component.deserialize_file(_engine, path)
    return component, link(_engine, component)


@lru_cache(maxsize=4)
def _lexicon(path: str, tile_set: TileSet, digest: str) -> Lexicon:
    """Without any values that a server has trained, so that the engine answers the same everywhere."""
    lexicon = Lexicon(Path(path), tile_set, digest)
    lexicon.warm()
    return lexicon


if __name__ == "__main__":
    limit_process(resource.RLIMIT_DATA, (MEMORY_MB_RANGE[1] + _OWN_MB) * 2**20)
    gc.freeze()
    with suppress(EOFError, ConnectionError):
        serve(Connection(int(sys.argv[1])))
