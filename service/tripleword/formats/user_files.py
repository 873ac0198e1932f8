"""The files that a user names: records, and word lists, tile sets and boards by name or by path."""

import io
import os
import zipfile
from collections.abc import Callable, Collection
from pathlib import Path
from typing import IO, TypeVar

import msgspec
import platformdirs

from tripleword.formats import layouts, tile_sets, word_list
from tripleword.formats.gcg import syntax as gcg
from tripleword.formats.gcg.record import Record
from tripleword.formats.gcg.setting import layout_of, terms_of, tile_set_of
from tripleword.formats.text import bad_file
from tripleword.formats.word_list import SHIPPED_WORD_LISTS, ReadOptions, WordList
from tripleword.rules.errors import Refusal
from tripleword.rules.layout import Layout
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet

T = TypeVar("T")


def default_cache_dir() -> Path:
    """Where compiled word lists are kept."""
    return Path(
        os.environ.get("TRIPLEWORD_CACHE_DIR") or platformdirs.user_cache_path("tripleword") / "lexicons"
    )


def read_up_to(path: str | Path, limit: int) -> bytes:
    """One byte more than the limit, at most, which is enough for a reader to refuse it."""
    with Path(path).open("rb") as file:
        return file.read(limit + 1)


def read_file(path: str | Path, limit: int) -> bytes:
    """As `read_up_to`. A Hunspell .dic comes in a zip with the .aff that lies beside it."""
    path, data = Path(path), read_up_to(path, limit)
    if path.suffix != ".dic" or not (affixes := path.with_suffix(".aff")).is_file():
        return data
    with zipfile.ZipFile(both := io.BytesIO(), "w") as archive:
        archive.writestr("words.dic", data)
        archive.writestr("words.aff", read_up_to(affixes, limit))
    return both.getvalue()


def open_tile_set(given: str) -> TileSet:
    shipped = tile_sets.shipped_tile_sets()
    return shipped.get(given) or _read(
        given,
        "tile set",
        shipped,
        tile_sets.MAX_BYTES,
        lambda data: tile_sets.read_tile_set(data, Path(given).stem),
    )


def open_layout(given: str) -> Layout:
    shipped = layouts.shipped_layouts()
    return shipped.get(given) or _read(
        given, "board", shipped, layouts.MAX_BYTES, lambda data: layouts.read_layout(data, Path(given).stem)
    )


def default_tiles(layout: Layout) -> str:
    """The name of the tile set for a game that names none."""
    return "english" + tile_sets.SUPER * (layout == layouts.shipped_layouts()[layouts.SUPER_LAYOUT])


def open_word_list(given: str, tile_set: TileSet, layout: Layout) -> WordList:
    def read(data: bytes) -> WordList:
        return word_list.read_word_list(data, tile_set, ReadOptions(longest=layout.size))

    if given not in SHIPPED_WORD_LISTS:
        return _read(given, "word list", SHIPPED_WORD_LISTS, word_list.MAX_BYTES, read)
    words = word_list.shipped_word_list(given)
    if tile_set in (words.tile_set, tile_sets.super_set(words.tile_set)):
        return msgspec.structs.replace(words, tile_set=tile_set)  # one graph and one file of values suit both
    return read("\n".join(words.words).encode())


def open_record(file: IO[bytes], tiles: str | None, board: str | None) -> tuple[Record, Terms]:
    record = gcg.read_gcg(file.read(gcg.MAX_BYTES + 1))
    tile_set = open_tile_set(tiles) if tiles else tile_set_of(record, tile_sets.shipped_tile_sets())
    layout = open_layout(board) if board else layout_of(record, layouts.shipped_layouts())
    return record, terms_of(record, tile_set, layout)


def _read(path: str, kind: str, shipped: Collection[str], limit: int, reader: Callable[[bytes], T]) -> T:
    if not Path(path).exists():
        raise bad_file(f"There is no {kind} {path!r}. Give a file, or one of: {', '.join(shipped)}.")
    try:
        return reader(read_file(path, limit))
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{path}: {refusal.detail}") from None
