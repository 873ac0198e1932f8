"""Plays as people type them: in any case, with the square first or last, and blanks left unsaid."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from tripleword_client.errors import TriplewordError
from tripleword_client.models import PlacedTile, Position
from tripleword_client.notation import BLANK, capitals, square_name

Placement = tuple[PlacedTile, ...]

_SQUARE = re.compile(r"(?P<row>[0-9]{1,2})(?P<col>[a-z])|(?P<col2>[a-z])(?P<row2>[0-9]{1,2})")
_DIRECTIONS = {"across": False, "down": True}
_BRACKETED = re.compile(r"\[([^\[\]]+)\]")


class Unplayable(TriplewordError):
    """What was typed cannot be laid from this rack on this board."""


@dataclass(frozen=True)
class Entry:
    row: int
    col: int
    down: bool
    word: str


def read_entry(text: str) -> Entry | None:
    """None unless the text names a square. The word may still be empty."""
    parts = unicodedata.normalize("NFC", text).replace(",", " ").split()
    square = next(filter(None, (_SQUARE.fullmatch(part.lower()) for part in parts)), None)
    if not square:
        return None
    words = [part for part in parts if part.lower() != square[0]]
    down = square["row"] is None
    # DOWN and ACROSS are words too, so they give a direction only beside another word.
    if len(words) == 2 and (said := [word for word in words if word.lower() in _DIRECTIONS]):
        down = _DIRECTIONS[said[-1].lower()]
        words.remove(said[-1])
    if len(words) > 1:
        raise Unplayable("Type one square and one word, such as 8d quiz.")
    row, col = square["row"] or square["row2"], square["col"] or square["col2"]
    return Entry(int(row) - 1, ord(col) - ord("a"), down, "".join(words))


def placements(entry: Entry, game: Position, rack: Sequence[str]) -> list[Placement]:
    """The ways to lay the word with the fewest blanks.

    In a word of mixed case, the letters in lower case are the blanks if the rack allows it.
    """
    typed = list(_new_tiles(entry, game))
    if not typed:
        raise Unplayable("That lays no tile. Type the square and then the whole word, such as 8d quiz.")
    letters = [tile.letter for tile in typed]
    short = Counter(letters) - Counter(rack)
    if short.total() > rack.count(BLANK):
        lacking = ", ".join(letter if count == 1 else f"{count} {letter}s" for letter, count in short.items())
        blanks = ", which is more than your blanks can cover" if BLANK in rack else ""
        raise Unplayable(f"Your rack lacks {lacking}{blanks}.")
    choices = (
        combinations([index for index, each in enumerate(letters) if each == letter], count)
        for letter, count in short.items()
    )
    worked_out = [_with_blanks(typed, set().union(*chosen)) for chosen in product(*choices)]
    mixed = not (entry.word.islower() or entry.word.isupper())
    if mixed and not Counter(BLANK if tile.blank else tile.letter for tile in typed) - Counter(rack):
        # A single leading capital may not mean that the other letters are blanks.
        habit = worked_out if entry.word.istitle() else []
        return list(dict.fromkeys([*habit, tuple(typed)]))
    return worked_out


def only_placement(entry: Entry, game: Position, rack: Sequence[str]) -> Placement:
    """For a puzzle, where choosing the blank's place is part of the answer."""
    placement, *others = placements(entry, game, rack)
    if others:
        raise Unplayable("The blank has a choice of places. Write the word in capitals, but for the blank.")
    return placement


def tiles_named(text: str, game: Position, rack: Sequence[str]) -> list[str]:
    """Tiles of the rack, as typed after `exchange`."""
    left, tiles = list(rack), []
    text = re.sub(r"[\s,]+", " ", unicodedata.normalize("NFC", text)).replace("*", BLANK)
    if text.strip().lower() == "all" and Counter("ALL") - Counter(rack):
        return left
    while text := text.lstrip():
        tile, length = _first_tile(text, left, game) or _letter(text, game)
        if tile not in left:
            name = "blank" if tile == BLANK else tile
            raise Unplayable(f"Your rack has {'too few of' if tile in rack else 'no'} {name}.")
        left.remove(tile)
        tiles.append(tile)
        text = text[length:]
    return tiles


def _new_tiles(entry: Entry, game: Position) -> Iterator[PlacedTile]:
    """The tiles for the empty squares, marked as blanks where they were typed in lower case."""
    row, col, size = entry.row, entry.col, len(game.board)
    text, letters = entry.word.replace("(", "").replace(")", ""), _letters(game)
    if "ẞ" not in letters:
        text = text.replace("ß", "ss" if entry.word.islower() else "SS")
    while text:
        if not (0 <= row < size and 0 <= col < size):
            last = square_name(size - 1, size - 1)
            raise Unplayable(f"That runs off the board, whose squares are A1 to {last}.")
        there = capitals(game.board[row][col] or "", letters)
        if text[0] == ".":
            letter, length = there, 1
            if not there:
                raise Unplayable(
                    f"A dot stands for a tile on the board, and {square_name(row, col)} is empty."
                )
        else:
            letter, length = _first_tile(text, [there] if there else [], game) or _letter(text, game)
        if letter == BLANK:
            raise Unplayable("Type the letter that the blank stands for.")
        if not there:
            yield PlacedTile(row=row, col=col, letter=letter, blank=text[:length].islower())
        elif letter != there:
            raise Unplayable(f"{square_name(row, col)} holds {there}, not {letter}. Type the whole word.")
        text = text[length:]
        row, col = (row + 1, col) if entry.down else (row, col + 1)


def _letters(game: Position) -> list[str]:
    return [kind.letter for kind in game.tile_set.tiles]


def _letter(text: str, game: Position) -> tuple[str, int]:
    letters = _letters(game)
    unaccented = unicodedata.normalize("NFD", text[0])[0]
    if found := _first_tile(text, letters, game) or _first_tile(unaccented, letters, game):
        return found
    raise Unplayable(f"The {game.tile_set.name} tiles have no {text[0].upper()!r}.")


def _first_tile(text: str, tiles: Sequence[str], game: Position) -> tuple[str, int] | None:
    """The longest of `tiles` that the text begins with, and how many characters spell it."""
    letters = _letters(game)
    if bracketed := _BRACKETED.match(text):
        named = capitals(bracketed[1], letters)
        return (named, bracketed.end()) if named in tiles else None
    tile = max(
        (each for each in tiles if capitals(text[: len(each)], letters) == each), key=len, default=None
    )
    return (tile, len(tile)) if tile else None


def _with_blanks(tiles: Sequence[PlacedTile], blanks: set[int]) -> Placement:
    return tuple(
        PlacedTile(row=tile.row, col=tile.col, letter=tile.letter, blank=index in blanks)
        for index, tile in enumerate(tiles)
    )
