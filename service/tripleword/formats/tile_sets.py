"""Tile-set files: one kind of tile a line, as `A 9 1`, in the order of the alphabet.

The letter distributions of Macondo and MAGPIE, and Quackle's alphabets, are read too.
"""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from tripleword.formats.text import bad_file, check_size, decode, fields_by_line, quoted, shipped_files
from tripleword.rules.errors import Refusal
from tripleword.rules.tiles import BLANK, TileKind, TileSet, letter_of

MAX_BYTES = 16 * 2**10
SUPER = "_super"  # ends the name of a language's set for the 21 x 21 board

# The tile, perhaps its form as a blank, two numbers, and perhaps a flag for a vowel and more.
_ROW = re.compile(
    r"\[?([^\s\d\[\]]+)\]?(?: \[?([^\s\d\[\]]+)\]?)? ([0-9]{1,4}) ([0-9]{1,4})(?: [0-9]+(?: .+)?)?"
)
_VALUE = re.compile(r"\b(?:value|point|score)s?\b", re.IGNORECASE)
_COUNT = re.compile(r"\b(?:count|number|quantity|frequency)\b", re.IGNORECASE)


class _Row(Struct, frozen=True):
    line: int
    letter: str
    has_blank_form: bool
    numbers: tuple[int, int]


def read_tile_set(data: bytes, name: str) -> TileSet:
    check_size(len(data), MAX_BYTES, "tile set")
    text, rows, value_first = decode(data), list[_Row](), None
    for number, fields in fields_by_line(text):
        line = " ".join(fields)
        if rows or re.search("[0-9]", line) or len(fields[0]) == 1:
            rows.append(_row(line, number))
        elif (value := _VALUE.search(line)) and (count := _COUNT.search(line)):
            value_first = value.start() < count.start()
    if value_first is None:
        value_first = _is_value_first(rows, text.split("\n"))
    turkic = any(row.letter in ("ı", "İ") for row in rows)
    kinds: dict[str, TileKind] = {}
    for row in rows:
        letter = letter_of(row.letter.replace("i", "İ") if turkic else row.letter)
        if letter in kinds:
            raise bad_file(f"{quoted(letter)} is listed twice.", row.line)
        kinds[letter] = TileKind(letter, *(row.numbers[::-1] if value_first else row.numbers))
    tile_set = TileSet(name, tuple(sorted(kinds.values(), key=lambda kind: kind.letter != BLANK)))
    try:
        tile_set.check()
    except Refusal as refusal:
        raise bad_file(refusal.detail) from None
    return tile_set


def _row(line: str, number: int) -> _Row:
    if match := _ROW.fullmatch(line):
        letter = BLANK if match[1].lower() == "blank" else match[1]
        forms = {letter_of(form).replace("İ", "I") for form in (letter, match[2] or letter)}
        if len(forms) == 1 or not letter.isalpha():
            return _Row(number, letter, bool(match[2]), (int(match[3]), int(match[4])))
    raise bad_file(f"Write a tile, how many and its value, as A 9 1, not {quoted(line)}.", number)


def _is_value_first(rows: Sequence[_Row], lines: Sequence[str]) -> bool:
    """Quackle writes `A a 1 9 1` for the tile that MAGPIE writes as `A,a,9,1,1`. A blank's value is 0."""
    blank = next((row for row in rows if row.letter == BLANK), None)
    if blank and not blank.numbers[0] and blank.numbers[1]:
        return True
    spaced = [row for row in rows if row.has_blank_form and not re.search("[,;]", lines[row.line - 1])]
    if not spaced or (blank and blank.has_blank_form):
        return False
    raise bad_file(
        "Either number could be the count. Name the columns on a line at the top: "
        "'tile value count' for an alphabet of Quackle's, or else 'tile count value'.",
        spaced[0].line,
    )


def language_of(name: str) -> str:
    """`french` for a set named `french`, `french_super` or `French-club`."""
    return re.split("[-_. ]", name.lower())[0]


def super_set(tile_set: TileSet) -> TileSet:
    """The set of the same letters for the 21 x 21 board, if one ships, or else the set itself."""
    larger = shipped_tile_sets().get(tile_set.name + SUPER, tile_set)
    return larger if larger.letters == tile_set.letters else tile_set


@cache
def shipped_tile_sets() -> dict[str, TileSet]:
    """By name, English first."""
    found = {name: read_tile_set(data, name) for name, data in shipped_files("tiles").items()}
    return {"english": found["english"]} | found
