"""Compiles the program on standard input into the file that is named, and checks that it is a bot."""

import os
import resource
import sys

from wasmtime import Engine, WasmtimeError
from wasmtime.component import Component, FuncType, RecordType, ResultType, String

from tripleword.sandbox.child.engine import limit_process, new_engine
from tripleword.sandbox.child.linking import link
from tripleword.sandbox.programs import COMPILE_BYTES, COMPILE_SECONDS, MAX_COMPILED_BYTES, REFUSED

_LONGEST_REASON = 400


def compile_bot(data: bytes) -> bytearray:
    """Raises `ValueError` with what is wrong."""
    engine = new_engine(parallel=True)
    try:
        component = Component(engine, data)
    except WasmtimeError as error:
        raise ValueError(f"That is not a valid WebAssembly component: {error}") from None
    if not _exports_choose(engine, component):
        raise ValueError("The program does not export `choose` as the world `bot` declares it.")
    link(engine, component)
    compiled = component.serialize()
    if len(compiled) > MAX_COMPILED_BYTES:
        raise ValueError(f"The program compiles to more than {MAX_COMPILED_BYTES >> 20} MB.")
    return compiled


def _exports_choose(engine: Engine, component: Component) -> bool:
    export = component.type.exports(engine).get("choose")
    if not (export and isinstance(choose := export.ty, FuncType)):
        return False
    result = choose.result
    return (
        [kind for _, kind in choose.params] == [String(), String()]
        and isinstance(result, ResultType)
        and result.err == String()
        and isinstance(answer := result.ok, RecordType)
        and answer.fields == [("move", String()), ("note", String())]
    )


def main(target: str) -> None:
    limit_process(resource.RLIMIT_CPU, COMPILE_SECONDS)
    limit_process(resource.RLIMIT_DATA, COMPILE_BYTES)
    try:
        compiled = compile_bot(sys.stdin.buffer.read())
    except MemoryError:
        os.abort()  # as Wasmtime does
    except (ValueError, WasmtimeError) as error:
        sys.stdout.buffer.write(" ".join(str(error).split())[:_LONGEST_REASON].encode())
        sys.exit(REFUSED)
    with open(target, "wb") as file:
        file.write(compiled)
        file.flush()
        os.fsync(file.fileno())  # the file is trusted when it is loaded, so a power cut must not leave half


if __name__ == "__main__":
    main(sys.argv[1])
