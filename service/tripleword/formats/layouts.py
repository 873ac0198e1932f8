"""Board files: a row of premium symbols a line, and `star H8` unless the star is in the middle.

The layouts of MAGPIE and Macondo are read too.
"""

import re
from collections.abc import Iterable
from functools import cache

from tripleword.formats.text import bad_file, check_size, decode, fields_by_line, quoted, shipped_files
from tripleword.rules.errors import Refusal
from tripleword.rules.layout import PREMIUMS, Layout

MAX_BYTES = 16 * 2**10
SUPER_LAYOUT = "super"
# What other programs call the boards that ship: Macondo and Woogles, then MAGPIE.
PEER_NAMES = {"standard": ("CrosswordGame", "standard15"), SUPER_LAYOUT: ("SuperCrosswordGame", "standard21")}

_PEER_SQUARES = dict(zip(" '\"^-=~", ".dtqDTQ", strict=True))
_PEER_STAR = re.compile(r"\s*([0-9]{1,2}) *, *([0-9]{1,2})\s*")  # its row and column, from 0

_Grid = tuple[list[str], tuple[int, int] | None]


def read_layout(data: bytes, name: str) -> Layout:
    check_size(len(data), MAX_BYTES, "board")
    text = decode(data)
    lines = [
        (number, line) for number, line in enumerate(text.split("\n"), 1) if not re.match(r"#.*\w", line)
    ]
    first = next((line for _, line in lines if line.strip()), ".")
    is_peers = _PEER_STAR.fullmatch(first) or set(first) <= _PEER_SQUARES.keys()
    rows, star = _peer_grid(lines) if is_peers else _own_grid(text)
    layout = Layout(name, tuple(rows), star or (len(rows) // 2, len(rows) // 2))
    try:
        layout.check()
    except Refusal as refusal:
        raise bad_file(refusal.detail) from None
    return layout


def own_name(name: str, known: Iterable[str] = ()) -> str:
    """The name here of a board that a record or a position names."""
    matches = (own for own, others in PEER_NAMES.items() if name.lower() in map(str.lower, others))
    return name if name in known else next(matches, name)


def _own_grid(text: str) -> _Grid:
    rows: list[str] = []
    star = None
    for number, fields in fields_by_line(text):
        row = "".join(fields)
        if fields[0].lower() == "star":
            if not (match := re.fullmatch(r"STAR([A-Z])([0-9]{1,2})", row.upper())):
                raise bad_file("Give the star's square as its column and row: star H8.", number)
            star = int(match[2]) - 1, ord(match[1]) - ord("A")
        elif unknown := set(row) - PREMIUMS.keys():
            hint = "" if rows else " A title begins with #."
            raise bad_file(
                f"A square is one of {' '.join(PREMIUMS)}, not {quoted(min(unknown))}.{hint}", number
            )
        else:
            rows.append(row)
    return rows, star


def _peer_grid(lines: list[tuple[int, str]]) -> _Grid:
    """A space is a plain square, and editors strip or add those at the end of a line."""
    written: list[str] = []
    star = None
    for number, line in lines:
        if not star and (match := _PEER_STAR.fullmatch(line)):
            star = int(match[1]), int(match[2])
        elif unknown := set(line.rstrip()) - _PEER_SQUARES.keys():
            if "#" in unknown:
                raise bad_file("A board cannot have blocked squares, which # stands for.", number)
            symbols = " ".join(_PEER_SQUARES).strip()
            raise bad_file(f"A square is a space or one of {symbols}, not {quoted(min(unknown))}.", number)
        else:
            written.append(line)
    rows = list(filter(None, written))
    if any(len(row) != len(rows) for row in rows):
        rows = "\n".join(map(str.rstrip, written)).strip("\n").split("\n")
        if len(rows) > (width := max(map(len, rows))):
            rows = list(filter(None, rows))
        rows = [row.ljust(width) for row in rows]
    return ["".join(_PEER_SQUARES.get(square, ".") for square in row) for row in rows], star


@cache
def shipped_layouts() -> dict[str, Layout]:
    return {name: read_layout(data, name) for name, data in shipped_files("boards").items()}
