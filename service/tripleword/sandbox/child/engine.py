"""Wasmtime's settings. After a change, raise `_SETTINGS_VERSION` in `programs.py`."""

import resource

from wasmtime import Config, Engine


def new_engine(parallel: bool = False) -> Engine:
    config = Config()
    config.consume_fuel = True
    config.parallel_compilation = parallel
    # These would let a result depend on the processor.
    config.cranelift_nan_canonicalization = True
    config.wasm_relaxed_simd_deterministic = True
    config.wasm_threads = False
    # These would give a program memory besides its linear memory.
    config.wasm_gc = False
    config.wasm_exceptions = False
    config.gc_support = False
    config.wasm_memory64 = False
    config.max_wasm_stack = 2**20
    config.native_unwind_info = False  # only a native debugger reads it, and it makes loading slow
    return Engine(config)


def limit_process(kind: int, most: int) -> None:
    """Lowers one of this process's limits. It leaves no core file when it dies of that."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    hard = resource.getrlimit(kind)[1]
    resource.setrlimit(kind, (most if hard == resource.RLIM_INFINITY else min(most, hard), hard))
