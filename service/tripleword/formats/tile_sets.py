"""Tile-set files: one kind of tile a line, as `A 9 1`, in the order of the alphabet.

The letter distributions of Macondo and MAGPIE, and Quackle's alphabets, are read too.
"""

import csv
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
_TILE = re.compile(r"\b(?:tile|letter)s?\b", re.IGNORECASE)
# As spreadsheets and pandas save whole numbers: 2.0, 2.00, 2E+00.
_DECIMAL = re.compile(r"\d{1,4}(?:\.\d{0,20})?(?:[eE][+-]?\d{1,2})?")
_EMPTY_CELL = re.compile(r"[,;]\s*[,;]")


class _Row(Struct, frozen=True):
    line: int
    letter: str
    has_blank_form: bool
    numbers: tuple[int, int]


def read_tile_set(data: bytes, name: str) -> TileSet:
    check_size(len(data), MAX_BYTES, "tile set")
    lines = _with_decimal_points(decode(data)).split("\n")
    rows, heading, value_first = list[_Row](), "", None
    for number, fields in fields_by_line("\n".join(lines)):
        line = " ".join(fields)
        if fields[0].lower() == "total" or line.startswith("```"):
            continue
        if rows or re.search("[0-9]", line) or len(fields[0]) == 1:
            rows.append(_row(_named_cells(heading, lines[number - 1]) or fields, number))
        elif (value := _VALUE.search(line)) and (count := _COUNT.search(line)):
            heading, value_first = lines[number - 1], value.start() < count.start()
    if not rows:
        raise bad_file("The file lists no tiles. Write a tile, how many and its value on each line: A 9 1.")
    if not heading:
        _check_none_empty(rows, lines)
        value_first = _is_value_first(rows, lines)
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


def _with_decimal_points(text: str) -> str:
    """Where semicolons or tabs part the cells, a comma between digits is a decimal point."""
    return re.sub(r"(?m)(^(?=.*[;\t])|[;\t])( *\d{1,4}),(?=\d+ *(?:[;\t]|$))", r"\1\2.", text)


def _named_cells(heading: str, line: str) -> list[str] | None:
    """The tile and its two numbers, if the line is a row of a table whose heading names those columns."""
    delimiter = next((each for each in ";\t" if each in heading), ",")
    names, cells = (
        next(csv.reader([each], delimiter=delimiter), []) for each in (heading, line.split("#")[0])
    )
    numbers = [at for at, name in enumerate(names) if _COUNT.search(name) or _VALUE.search(name)]
    tiles = [at for at, name in enumerate(names) if _TILE.search(name) and at not in numbers]
    if len(cells) != len(names) or len(numbers) != 2 or not tiles:
        return None
    return [cells[at].strip(" '\"") for at in (tiles[0], *numbers)]


def _row(fields: Sequence[str], number: int) -> _Row:
    line = " ".join(map(_whole, fields))
    if match := _ROW.fullmatch(line):
        letter = BLANK if match[1].lower() == "blank" else match[1]
        forms = {letter_of(form).replace("İ", "I") for form in (letter, match[2] or letter)}
        if len(forms) == 1 or not (letter.isalpha() or any(map(str.isalpha, forms))):
            return _Row(number, letter, bool(match[2]), (int(match[3]), int(match[4])))
    form = "a tile, how many and its value, in whole numbers, as A 9 1"
    raise bad_file(f"Write {form}, not {quoted(line)}.", number)


def _whole(field: str) -> str:
    return str(int(float(field))) if _DECIMAL.fullmatch(field) and float(field).is_integer() else field


def _check_none_empty(rows: Sequence[_Row], lines: Sequence[str]) -> None:
    """The next column would be read in place of an empty cell, unless a whole column is empty."""
    gaps = [len(_EMPTY_CELL.findall(lines[row.line - 1].partition("#")[0].strip(" ,;"))) for row in rows]
    if max(gaps) > min(gaps):
        raise bad_file("A cell is empty.", rows[gaps.index(max(gaps))].line)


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
