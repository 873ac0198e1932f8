"""The browser client's files, and the name of their build."""

import hashlib
from functools import cache
from importlib.resources import files
from pathlib import Path

ROOT = Path(str(files("tripleword_web")))
SUFFIXES = (".html", ".js", ".css", ".svg", ".png", ".webmanifest")


@cache
def build() -> str:
    """A digest of the files."""
    paths = sorted(path for path in ROOT.rglob("*") if path.suffix in SUFFIXES)
    return hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in paths)).hexdigest()[:12]
