"""Tile-set files: one kind of tile a line, as `A 9 1`, in the order of the alphabet."""

import re
from functools import cache
from importlib.resources import files

from tripleword.formats.text import bad_file, check_size, decode, fields_by_line, quoted
from tripleword.rules.errors import Refusal
from tripleword.rules.tiles import BLANK, TileKind, TileSet

MAX_BYTES = 16 * 2**10

# The optional fields are those of the letter distributions of other programs: `A,a,9,1,1`.
_KIND = re.compile(r"\[?([^\s\d\[\]]+)\]?(?: \[?\1\]?)? ([0-9]{1,4}) ([0-9]{1,4})(?: [01])?", re.IGNORECASE)
_VALUE_FIRST = re.compile(r"\S+ (?:value|points?|score) (?:count|number|quantity|frequency)", re.IGNORECASE)


def read_tile_set(data: bytes, name: str) -> TileSet:
    check_size(len(data), MAX_BYTES, "tile set")
    kinds: dict[str, TileKind] = {}
    count, value = 2, 3
    for number, fields in fields_by_line(decode(data)):
        line = " ".join(fields)
        if not kinds and not re.search("[0-9]", line) and len(fields[0]) > 1:
            if _VALUE_FIRST.match(line):
                count, value = 3, 2
            continue  # a title, or the names of the columns
        if not (match := _KIND.fullmatch(line)):
            raise bad_file(f"Write a tile, how many and its value, as A 9 1, not {quoted(line)}.", number)
        letter = BLANK if match[1].lower() == "blank" else match[1].upper()
        if letter in kinds:
            raise bad_file(f"{quoted(letter)} is listed twice.", number)
        kinds[letter] = TileKind(letter, int(match[count]), int(match[value]))
    tile_set = TileSet(name, tuple(sorted(kinds.values(), key=lambda kind: kind.letter != BLANK)))
    try:
        tile_set.check()
    except Refusal as refusal:
        raise bad_file(refusal.detail) from None
    return tile_set


@cache
def shipped_tile_sets() -> dict[str, TileSet]:
    """By name, English first."""
    paths = {
        path.name.removesuffix(".txt"): path
        for path in (files("tripleword_dictionaries") / "tiles").iterdir()
    }
    names = sorted(paths, key=lambda name: (name != "english", name))
    return {name: read_tile_set(paths[name].read_bytes(), name) for name in names}
