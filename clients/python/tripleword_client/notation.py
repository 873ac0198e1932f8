"""Tiles and squares as text."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterable

BLANK = "?"

_BLANK_DOTTED_I = "i\u0307"  # as a board holds it; notation has a plain i


def split_tiles(text: str, letters: Collection[str] = ()) -> list[str]:
    """Each character is a tile, but for those in square brackets, which make one.

    One of `letters` needs no brackets if it cannot be misread: Catalan has NY, and no Y.
    """
    bare = sorted((tile for tile in letters if not set(tile) <= set(letters)), key=len, reverse=True)
    pattern = rf"(?is)\[([^\[\]]+)\]|({'|'.join([*map(re.escape, bare), '.'])})"
    return [long or short for long, short in re.findall(pattern, unicodedata.normalize("NFC", text))]


def write_tiles(tiles: Iterable[str]) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in tiles).replace(
        f"[{_BLANK_DOTTED_I}]", "i"
    )


def capitals(text: str, letters: Container[str]) -> str:
    """As the alphabet of those letters has them: in Turkish, `kir` is KİR."""
    if "İ" in letters:
        text = text.replace(_BLANK_DOTTED_I, "İ").replace("i", "İ")
    return (text.replace("ß", "ẞ") if "ẞ" in letters else text).upper()


def on_rack(tile: str) -> str:
    """A tile from the board, where lower case is a blank, as it was on the rack."""
    return BLANK if tile.islower() else tile


def column_name(col: int) -> str:
    return chr(ord("A") + col)


def square_name(row: int, col: int) -> str:
    return f"{column_name(col)}{row + 1}"
