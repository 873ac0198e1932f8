"""Builds a copy of the engine with GCC's address and undefined-behaviour sanitizers, and runs its tests.

python tests/benchmarks/engine_sanitized.py [PYTEST ARGUMENTS]
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FLAGS = "-g -fsanitize=address,undefined,bounds-strict -fno-sanitize-recover=all"

with tempfile.TemporaryDirectory() as folder:
    copy = Path(folder, "tripleword")
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "build", "*.so", "*.c", "node_modules"))
    build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
    subprocess.run(build, cwd=copy, env=os.environ | {"CFLAGS": FLAGS, "LDFLAGS": FLAGS}, check=True)
    (copy / "service/tripleword_dictionaries").symlink_to(copy / "dictionaries")
    settings = {
        "PYTHONPATH": str(copy / "service"),
        "PYTHONMALLOC": "malloc",  # so that reading past a Python buffer is caught too
        "LD_PRELOAD": subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip(),
        "ASAN_OPTIONS": "detect_leaks=0",  # the interpreter does not free everything at exit
    }
    tests = [
        sys.executable,
        "-m",
        "pytest",
        "--noconftest",
        "--capture=sys",
        "-q",
        "tests/engine",
        *sys.argv[1:],
    ]
    sys.exit(subprocess.run(tests, cwd=copy, env=os.environ | settings).returncode)
