"""What `strong` has learned, as it is kept in a file and as the compiled search reads it."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import chain, combinations_with_replacement

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tripleword.engine.core.terms import FAMILIES
from tripleword.engine.learning.network import Network
from tripleword.engine.learning.wins import Knot, WinModel
from tripleword.formats.text import bad_file, check_size, decode, printable
from tripleword.formats.tile_sets import SUPER
from tripleword.rules.errors import Refusal
from tripleword.rules.tiles import BLANK, MAX_LETTERS, MAX_TILES, RACK_SIZE, Tiles, TileSet

VALUES_FORMAT = 1
MAX_BYTES = 4 * 2**20
POINT = 100
KINDS = MAX_LETTERS + 1
_MOST_POINTS = 300
_SIDE = RACK_SIZE + 1

# Where each part starts in the table, which is laid out as the struct `ValueTable` is.
GROUPS = (0, KINDS, KINDS + KINDS**2)
BALANCE = GROUPS[2] + KINDS**3
VOWELS = BALANCE + _SIDE**3
WEIGHTS = VOWELS + KINDS
TABLE_SIZE = WEIGHTS + max(end for _, end in FAMILIES.values())


class Values(Struct, frozen=True, kw_only=True):
    """Points, by name. A leave is worth the sum of the terms that it holds."""

    format: int = VALUES_FORMAT
    word_list: str = ""  # the digest of the list that they were learned on
    letters: Tiles
    vowels: Tiles
    groups: dict[str, float]  # one, two or three tiles, such as "E R S"
    balance: dict[str, float]  # the numbers of blanks, vowels and consonants, such as "0 2 3"
    terms: dict[str, list[float]] = {}  # for the bag and the board, by family
    network: Network | None = None  # for `sharp`
    wins: list[Knot] = []  # for a `WinModel`; without them, those of the English tiles serve

    @classmethod
    def of_table(cls, table: NDArray[np.int16], tile_set: TileSet, word_list: str) -> "Values":
        names, points = (BLANK, *tile_set.letters), (table / POINT).tolist()
        groups = {
            " ".join(names[code] for code in codes): points[group_place(codes)]
            for size in range(1, len(GROUPS) + 1)
            for codes in combinations_with_replacement(range(len(names)), size)
        }
        return cls(
            word_list=word_list,
            letters=tile_set.letters,
            vowels=tuple(name for code, name in enumerate(names) if table[VOWELS + code]),
            groups={name: value for name, value in groups.items() if value},
            balance={
                " ".join(map(str, shape)): points[BALANCE + place]
                for place, shape in enumerate(np.ndindex(_SIDE, _SIDE, _SIDE))
                if sum(shape) < RACK_SIZE
            },
            terms={name: points[WEIGHTS + start : WEIGHTS + end] for name, (start, end) in FAMILIES.items()},
        )

    def of_tile(self, tile: str) -> float:
        """What it is worth when kept alone."""
        shape = "1 0 0" if tile == BLANK else "0 1 0" if tile in self.vowels else "0 0 1"
        return self.groups.get(tile, 0) + self.balance.get(shape, 0)

    def table(self, tile_set: TileSet) -> NDArray[np.int16]:
        table = np.zeros(TABLE_SIZE, np.int16)
        for name, points in self.groups.items():
            table[group_place(sorted(tile_set.rank[tile] for tile in name.split()))] = round(points * POINT)
        for name, points in self.balance.items():
            shape = np.ravel_multi_index(tuple(map(int, name.split())), (_SIDE,) * 3)
            table[BALANCE + shape] = round(points * POINT)
        table[[VOWELS + tile_set.rank[vowel] for vowel in self.vowels]] = 1
        for name, weights in self.terms.items():
            start, end = FAMILIES[name]
            table[WEIGHTS + start : WEIGHTS + end] = np.round(np.array(weights) * POINT)
        return table


def group_place(codes: Sequence[int]) -> int:
    place = 0
    for code in codes:
        place = place * KINDS + code
    return GROUPS[len(codes) - 1] + place


def write_values(values: Values) -> bytes:
    return msgspec.json.encode(values) + b"\n"


def read_values(data: bytes, tile_set: TileSet) -> Values:
    """Refuses anything but values for these tiles."""
    check_size(len(data), MAX_BYTES, "file of values")
    try:
        values = msgspec.json.decode(decode(data), type=Values)
        if values.format > VALUES_FORMAT:
            raise ValueError("a later release wrote it")
        if values.letters != tile_set.letters:
            raise ValueError(f"it is not for the {tile_set.name} tiles")
        numbers = chain(values.groups.values(), values.balance.values(), *values.terms.values())
        if any(abs(points) > _MOST_POINTS for points in numbers):
            raise ValueError(f"a value is past {_MOST_POINTS} points")
        if not all(name.split() for name in values.groups):
            raise ValueError("a group has no tiles")
        if unknown := set(chain(values.vowels, *map(str.split, values.groups))) - set(tile_set.rank):
            raise ValueError(f"there is no tile {min(unknown)}")
        counts = [0, *(unseen for unseen, _, _ in values.wins), MAX_TILES + 1]
        if counts != sorted(set(counts)) or not all(
            abs(tempo) <= 1e6 >= scale >= 1 for _, tempo, scale in values.wins
        ):
            raise ValueError("its chances of winning are out of range or out of order")
        values.table(tile_set)
        if values.network:
            values.network.check()
    except (Refusal, ValueError, LookupError, TypeError, RecursionError) as error:
        cause = printable(str(error))[:200].rstrip(".")
        raise bad_file(f"This is not a usable file from `lexicon train`: {cause}.") from None
    return values


class _WordListField(Struct):
    word_list: str


@cache
def _shipped() -> dict[str, bytes]:
    """Each file, by its own name and by the digest of its word list."""
    found = {}
    for file in (files("tripleword_dictionaries") / "leaves").iterdir():
        if file.name.endswith(".json"):
            data = found[file.name] = file.read_bytes()
            found[msgspec.json.decode(data, type=_WordListField).word_list] = data
    return found


def shipped_values(tile_set: TileSet, digest: str) -> Values:
    """Those of the word list if it has its own, else those of its tile set, else an estimate."""
    for name in (digest, f"{tile_set.name.removesuffix(SUPER)}.json"):
        if data := _shipped().get(name):
            values = msgspec.json.decode(data, type=Values)
            if values.letters == tile_set.letters:
                return values
    return estimated_values(tile_set)


def shipped_network() -> Network:
    """For values that have none of their own. It knows no letters, so it suits other lists than its own."""
    network = msgspec.json.decode(_shipped()["enable.json"], type=Values).network
    assert network
    return network


def win_model(values: Values | None = None) -> WinModel:
    return WinModel(values.wins) if values and values.wins else _english_wins()


@cache
def _english() -> Values:
    return msgspec.json.decode(_shipped()["english.json"], type=Values)


@cache
def _english_wins() -> WinModel:
    return WinModel(_english().wins)


def vowels_of(tile_set: TileSet) -> Tiles:
    """By spelling, in the Latin, Greek and Cyrillic alphabets."""
    vowels = "AEIOUÆØŒΑΕΗΙΟΥΩАЕИІОУЫЭЮЯӨҮ" + ("Y" if tile_set.counts.get("Y", 0) > 2 else "")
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
    # What English has taught about the bag and the board carries over, but for the terms that name letters.
    terms = {name: weights for name, weights in _english().terms.items() if not name.endswith("_letter")}
    return Values(letters=tile_set.letters, vowels=vowels, groups=groups, balance=balance, terms=terms)
