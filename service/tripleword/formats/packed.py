"""Gzip and zip files, unpacked no further than a limit."""

import gzip
import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath

from tripleword.formats.text import bad_file, quoted

_DAMAGED = (
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ValueError,
    OverflowError,
)
_NOT_CONTENT = re.compile(r"\.|read ?me|licen[cs]|copy(?:ing|right)|.*\.aff$", re.IGNORECASE)


def unpack(data: bytes, limit: int) -> bytes:
    """What a gzip or a zip of one file holds, up to a byte past the limit. Other data is left as it is."""
    try:
        if data.startswith(b"\x1f\x8b"):
            with gzip.open(io.BytesIO(data)) as file:
                return file.read(limit + 1)
        if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return unzip(archive, _only_entry(archive), limit)
    except _DAMAGED as error:
        raise bad_file(f"The file cannot be unpacked: {error}") from None
    return data


def affix_file(data: bytes, limit: int) -> bytes | None:
    """The .aff of a Hunspell dictionary, from a zip that `unpack` has read."""
    if not data.startswith(b"PK\x03\x04"):
        return None
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        name = PurePosixPath(_only_entry(archive).filename.lower())
        beside = (
            each for each in archive.infolist() if each.filename.lower() == f"{name.parent / name.stem}.aff"
        )
        return next((unzip(archive, entry, limit) for entry in beside), None)


def unzip(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, limit: int) -> bytes:
    # The other methods unpack without limit.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise bad_file("It is packed in a way that is not read here. Unzip it first.")
    try:
        with archive.open(entry) as file:
            return file.read(limit + 1)
    except _DAMAGED as error:
        raise bad_file(f"It cannot be unzipped: {error}") from None


def _only_entry(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    entries = [
        entry
        for entry in archive.infolist()
        if not entry.is_dir() and not _NOT_CONTENT.match(PurePosixPath(entry.filename).name)
    ]
    if not entries:
        raise bad_file("The zip has no file to read.")
    if len(entries) > 1:
        names = " and ".join(quoted(entry.filename) for entry in entries[:2])
        raise bad_file(
            f"The zip has {len(entries):,} files, such as {names}. Unzip it, and give one of them."
        )
    return entries[0]
