"""Board files: a row of premium symbols a line, and `star H8` unless the star is in the middle."""

import re
from functools import cache
from importlib.resources import files

from tripleword.formats.text import bad_file, check_size, decode, fields_by_line, quoted
from tripleword.rules.errors import Refusal
from tripleword.rules.layout import PREMIUMS, Layout

MAX_BYTES = 16 * 2**10


def read_layout(data: bytes, name: str) -> Layout:
    check_size(len(data), MAX_BYTES, "board")
    rows: list[str] = []
    star = None
    for number, fields in fields_by_line(decode(data)):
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
    layout = Layout(name, tuple(rows), star or (len(rows) // 2, len(rows) // 2))
    try:
        layout.check()
    except Refusal as refusal:
        raise bad_file(refusal.detail) from None
    return layout


@cache
def shipped_layouts() -> dict[str, Layout]:
    paths = {
        path.name.removesuffix(".txt"): path
        for path in (files("tripleword_dictionaries") / "boards").iterdir()
    }
    return {name: read_layout(paths[name].read_bytes(), name) for name in sorted(paths)}
