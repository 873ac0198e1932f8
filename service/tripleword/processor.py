"""A plain message on a processor that is too old for NumPy, which would die with "Illegal instruction"."""

import subprocess
import sys
from pathlib import Path

# As Linux names them. NumPy asks for x86-64-v2, and its matrix products have also crashed without AVX.
_NEEDED = {"avx", "cx16", "lahf_lm", "pni", "popcnt", "sse4_1", "sse4_2", "ssse3"}


def check_processor(description: Path = Path("/proc/cpuinfo")) -> None:
    try:
        with description.open(encoding="utf-8", errors="replace") as lines:
            flags = next((line.split() for line in lines if line.startswith("flags")), None)
    except OSError:  # not Linux
        return
    missing = _NEEDED.difference(flags) if flags else None
    # A NumPy that was compiled for this processor may run all the same.
    if missing and subprocess.run([sys.executable, "-c", "import numpy"], capture_output=True).returncode < 0:
        raise SystemExit(
            f"Tripleword cannot run, because NumPy crashes on this processor, which lacks"
            f" {', '.join(sorted(missing))}.\nIn a virtual machine, set the processor's type to `host`."
        )
