"""What `strong` has learned, as it is kept in a file and as the compiled search reads it."""

import unicodedata
from functools import cache
from importlib.resources import files

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tripleword.rules.errors import Code, Refusal
from tripleword.rules.tiles import BLANK, MAX_LETTERS, RACK_SIZE, Tiles, TileSet

VALUES_FORMAT = 1
POINT = 100
KINDS = MAX_LETTERS + 1
_MOST_POINTS = 300
_SIDE = RACK_SIZE + 1

# Where each part starts in the table, which is laid out as the struct `Leaves` is.
GROUPS = (0, KINDS, KINDS + KINDS**2)
BALANCE = GROUPS[2] + KINDS**3
VOWELS = BALANCE + _SIDE**3
TABLE_SIZE = VOWELS + KINDS


class Values(Struct, frozen=True, kw_only=True):
    """Points, by name. A leave is worth the sum of the terms that it holds."""

    format: int = VALUES_FORMAT
    word_list: str = ""  # the digest of the list that they were learned on
    letters: Tiles
    vowels: Tiles
    groups: dict[str, float]  # one, two or three tiles, such as "E R S"
    balance: dict[str, float]  # the numbers of blanks, vowels and consonants, such as "0 2 3"

    def table(self, tile_set: TileSet) -> NDArray[np.int16]:
        table = np.zeros(TABLE_SIZE, np.int16)
        for name, points in self.groups.items():
            table[group_place(sorted(tile_set.rank[tile] for tile in name.split()))] = round(points * POINT)
        for name, points in self.balance.items():
            shape = np.ravel_multi_index(tuple(map(int, name.split())), (_SIDE,) * 3)
            table[BALANCE + shape] = round(points * POINT)
        table[[VOWELS + tile_set.rank[vowel] for vowel in self.vowels]] = 1
        return table


def group_place(codes: list[int]) -> int:
    place = 0
    for code in codes:
        place = place * KINDS + code
    return GROUPS[len(codes) - 1] + place


def write_values(values: Values) -> bytes:
    return msgspec.json.format(msgspec.json.encode(values), indent=0) + b"\n"


def read_values(data: bytes, tile_set: TileSet) -> Values:
    """Refuses anything but values for these tiles."""
    try:
        values = msgspec.json.decode(data, type=Values)
        if values.format > VALUES_FORMAT:
            raise ValueError("a later release wrote it")
        if values.letters != tile_set.letters:
            raise ValueError(f"it is not for the {tile_set.name} tiles")
        if any(abs(points) > _MOST_POINTS for points in (*values.groups.values(), *values.balance.values())):
            raise ValueError(f"a value is past {_MOST_POINTS} points")
        if not all(name.split() for name in values.groups):
            raise ValueError("a group has no tiles")
        values.table(tile_set)
    except (ValueError, LookupError, TypeError) as error:
        raise Refusal(Code.BAD_FILE, f"This is not a usable file from `lexicon train`: {error}.") from None
    return values


@cache
def _shipped(name: str) -> bytes | None:
    file = files("tripleword_dictionaries") / "leaves" / f"{name}.json"
    return file.read_bytes() if file.is_file() else None


def shipped_values(tile_set: TileSet, digest: str) -> Values:
    """Those of the word list if it has its own, else those of its tile set, else an estimate."""
    for name in (digest[:12], tile_set.name):
        if name.isalnum() and (data := _shipped(name)):
            values = msgspec.json.decode(data, type=Values)
            if values.letters == tile_set.letters:
                return values
    return estimated_values(tile_set)


def vowels_of(tile_set: TileSet) -> Tiles:
    """By spelling, in the Latin, Greek and Cyrillic alphabets."""
    vowels = "AEIOUÆØŒΑΕΗΙΟΥΩАЕИІОУЫЭЮЯ" + ("Y" if tile_set.counts.get("Y", 0) > 2 else "")
    return tuple(tile for tile in tile_set.letters if unicodedata.normalize("NFD", tile)[0] in vowels)


def estimated_values(tile_set: TileSet) -> Values:
    """Rules of thumb that hold in any language: keep blanks and cheap tiles, avoid twins, stay balanced."""
    vowels = vowels_of(tile_set)
    groups = {BLANK: 25.0, "? ?": -8.0}
    for tile in tile_set.letters:
        groups[tile] = 1.0 - 0.7 * min(tile_set.values[tile], 10)
        groups[f"{tile} {tile}"] = -3.0 if tile_set.counts[tile] > 0.1 * tile_set.total else -5.5
    share = sum(tile_set.counts[vowel] for vowel in vowels) / tile_set.total
    balance = {
        f"{blanks} {held} {others}": -1.5 * (held - share * (held + others)) ** 2
        + (held + others + blanks) ** 2 / 5
        for blanks, held, others in np.ndindex(_SIDE, _SIDE, _SIDE)
        if blanks + held + others <= RACK_SIZE
    }
    return Values(letters=tile_set.letters, vowels=vowels, groups=groups, balance=balance)
