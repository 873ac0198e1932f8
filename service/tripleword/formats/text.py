"""What every reader of a user's file begins with: a size limit, and text from the bytes."""

import math
import re
import unicodedata
from collections.abc import Iterator
from importlib.resources import files

from charset_normalizer import from_bytes

from tripleword.rules.errors import Code, Refusal

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_QUOTED_LENGTH = 40
_MARKS = re.compile(r"([^\w\x00-\x7f]{32})")  # combining marks are among these
_NOTE_LINES = 10  # each is a line of the game's GCG, so any more are run together
_JOINERS = "\u200c\u200d"  # some scripts and emoji need these


def shipped_files(folder: str) -> dict[str, bytes]:
    """Those of one folder of `dictionaries`, by name."""
    paths = (files("tripleword_dictionaries") / folder).iterdir()
    return dict(sorted((path.name.removesuffix(".txt"), path.read_bytes()) for path in paths))


def check_size(size: int, limit: int, kind: str) -> None:
    if size > limit:
        most = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} KB"
        raise Refusal(Code.TOO_LARGE, f"A {kind} is at most {most}.")


def decode(data: bytes, encoding: str | None = None) -> str:
    """Composed Unicode with \\n line ends. Unless named, the encoding is UTF-8, UTF-16 or Windows-1252."""
    allowed = [encoding] if encoding else _ENCODINGS
    matches = from_bytes(data, cp_isolation=allowed, threshold=math.inf, preemptive_behaviour=False)
    # Not `best()`, which goes by looks: to it, a short list of odd words may look better as mojibake.
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or "\0" in (text := str(match)):
        raise bad_file(f"The file is not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}.")
    return composed(text).replace("\r\n", "\n").replace("\r", "\n")


def composed(text: str) -> str:
    """Unicode NFC in linear time: `normalize` is quadratic in a run of combining marks, so runs are cut."""
    if text.isascii():
        return text
    return "".join(unicodedata.normalize("NFC", piece) for piece in _MARKS.split(text))


def fields_by_line(text: str) -> Iterator[tuple[int, list[str]]]:
    """The numbered lines of a small table, without comments and empty lines."""
    for number, line in enumerate(text.split("\n"), 1):
        if fields := re.findall(r"""[^\s,;/"']+""", line.partition("#")[0]):
            yield number, fields


def quoted(text: str) -> str:
    """A piece of the file, short and harmless enough to stand in a message."""
    return repr(text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…")


def bad_file(detail: str, line: int | None = None) -> Refusal:
    return Refusal(Code.BAD_FILE, f"Line {line}: {detail}" if line else detail)


def plain_note(note: str) -> str:
    """Others will read it, so it loses whatever could steer a terminal. It may have several lines."""
    lines, last = list(map(printable, note.strip().splitlines())), _NOTE_LINES - 1
    return "\n".join([*lines[:last], " ".join(lines[last:])]).strip()


def printable(text: str) -> str:
    """With a space for whatever could break a line or steer a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)
