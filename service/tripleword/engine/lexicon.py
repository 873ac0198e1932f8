"""A word list in the form that the engine searches."""

import hashlib
import re
import threading
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import StrEnum
from functools import cached_property
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tripleword.engine.core import word_finder
from tripleword.engine.core.cache_file import open_checked, with_header, write_atomically
from tripleword.engine.core.gaddag import compile_graph
from tripleword.engine.core.graph import Graph
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.core.word_map import WordMap, compile_word_map
from tripleword.engine.learning.values import Values, read_values, shipped_values, win_model
from tripleword.engine.learning.wins import WinModel
from tripleword.formats.word_list import WordList
from tripleword.rules.errors import invalid
from tripleword.rules.layout import MAX_SIZE, Layout
from tripleword.rules.options import Options
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import BLANK, TileSet

GRAPH_FORMAT = 1
_WORD_MAP_FORMAT = 1
_ANY_RUN = "*"
_UNKNOWN = 63  # a code that no tile has
_MOST_RULE_SETS = 8  # for which idle searchers are kept


class WordOrder(StrEnum):
    """Words that are level go by the alphabet."""

    LONGEST = "longest"
    PROBABILITY = (
        "probability"  # the longest first, and among those the likeliest to be drawn from a full bag
    )
    ALPHABETICAL = "alphabetical"


def compile_words(words: Sequence[str], tile_set: TileSet) -> bytes:
    """The content of a file for `Lexicon`. Words that no board could hold are left out."""
    # Tile codes are moved to a private-use block first, where no letter of a word can be taken for one.
    text, codes = "\n".join(words), {ord("\n"): 0}
    for letter in tile_set.letters:
        codes[0xE000 + tile_set.rank[letter]] = tile_set.rank[letter]
        if len(letter) == 1:
            codes[ord(letter)] = tile_set.rank[letter]
    if tile_set.long_letters:
        forms = [*tile_set.long_letters, *(f"[{letter}]" for letter in tile_set.letters)]
        moved = {form: chr(0xE000 + tile_set.rank[form.strip("[]")]) for form in forms}
        text = re.sub("|".join(map(re.escape, forms)), lambda tile: moved[tile[0]], text)
    coded = text.translate(defaultdict(lambda: _UNKNOWN, codes)).encode("ascii")
    fit = (word for word in coded.split(b"\0") if 2 <= len(word) <= MAX_SIZE and _UNKNOWN not in word)
    return with_header(_kind(tile_set), GRAPH_FORMAT, compile_graph(b"\0".join((b"", *fit, b""))))


def _kind(tile_set: TileSet) -> bytes:
    return b"TW" + hashlib.sha256(" ".join(tile_set.letters).encode()).digest()[:6]


class Lexicon:
    """A compiled word list, mapped from `path`. Threads may share one.

    `values` is the content of a file from `tripleword lexicon train`.
    """

    def __init__(self, path: Path, tile_set: TileSet, digest: str, values: bytes | None = None) -> None:
        self.path, self.tile_set, self.digest = path, tile_set, digest
        self._cells = open_checked(path, _kind(tile_set), GRAPH_FORMAT)
        self._graph = Graph(self._cells)
        self._values = values
        self._own_values = None if values is None else read_values(values, tile_set)
        self._word_map: WordMap | None = None
        self._building = threading.Lock()
        self._idle: dict[tuple[Layout, Options], list[Searcher]] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return Lexicon, (self.path, self.tile_set, self.digest, self._values)

    def __contains__(self, word: Sequence[str]) -> bool:
        """Whether these upper-case tiles spell a word."""
        return self._graph.holds(self._encode(word))

    def search(
        self,
        pattern: Sequence[str] | None,
        rack: Sequence[str] | None,
        limit: int,
        whole_rack: bool = True,
        *,
        order: WordOrder = WordOrder.ALPHABETICAL,
        after: str | None = None,
    ) -> list[str]:
        """The first `limit` words that match a pattern and that a rack spells, or those that follow `after`.

        In a pattern `?` is any one tile and `*` any run of tiles. On a rack `?` is a blank.
        """
        wild = {BLANK: word_finder.ONE, _ANY_RUN: word_finder.RUN}
        items: list[int] = []
        for item, run in groupby([_ANY_RUN] if pattern is None else pattern):
            code = wild.get(item) or self.tile_set.rank.get(item, _UNKNOWN)
            items += [code] if item == _ANY_RUN else [code for _ in run]
        last = self.tile_set.spell(after or "")
        if last is None or len(last) > MAX_SIZE:
            raise invalid("cursor: Not one that this list gave.")
        if len(items) - items.count(word_finder.RUN) > MAX_SIZE:
            return []
        names = (BLANK, *self.tile_set.letters)
        counts = bytes(self.tile_set.counts.get(name, 0) for name in names)
        found = word_finder.find_words(
            self._graph,
            pattern=bytes(items),
            rack=None if rack is None else self._encode(rack),
            whole_rack=whole_rack,
            limit=min(limit, 2**31),
            by_length=order != WordOrder.ALPHABETICAL,
            counts=counts if order == WordOrder.PROBABILITY else None,
            after=self._encode(last),
        )
        return [self.tile_set.write_word(tuple(names[code] for code in word)) for word in found]

    def warm(self) -> None:
        """Builds the word map now, or opens it, so that the first search does not have to."""
        with self._building:
            self._word_map = self._word_map or self._open_word_map()

    @property
    def values(self) -> Values:
        """What `strong` and `expert` play by."""
        return self._own_values or shipped_values(self.tile_set, self.digest)

    @cached_property
    def table(self) -> NDArray[np.int16]:
        return self.values.table(self.tile_set)

    @cached_property
    def win_model(self) -> WinModel:
        return win_model(self.values)

    def new_searcher(
        self, layout: Layout, options: Options, table: NDArray[np.int16] | None = None
    ) -> Searcher:
        """A searcher with the word map, to keep. Training gives it a `table` of its own."""
        self.warm()
        assert self._word_map
        searcher = Searcher(
            self._graph, self.table if table is None else table, layout, self.tile_set, options
        )
        searcher.use(self._word_map)
        return searcher

    @contextmanager
    def searching(self, view: SeatView, *, warm: bool = True) -> Iterator[Searcher]:
        """Lends a searcher that holds the view. Unless `warm`, the word map is not built for it."""
        if view.tile_set is not self.tile_set and view.tile_set.kinds != self.tile_set.kinds:
            raise invalid(f"This word list is for the {self.tile_set.name} tiles, not {view.tile_set.name}.")
        if warm and not self._word_map:
            self.warm()
        if len(self._idle) > _MOST_RULE_SETS:
            self._idle = {}
        idle = self._idle.setdefault((view.layout, view.options), [])
        try:
            searcher = idle.pop()
        except IndexError:
            searcher = Searcher(self._graph, self.table, view.layout, self.tile_set, view.options)
        if self._word_map:
            searcher.use(self._word_map)
        searcher.load(view)
        yield searcher
        idle.append(searcher)

    def _encode(self, tiles: Sequence[str]) -> bytes:
        return bytes(self.tile_set.rank.get(tile, _UNKNOWN) for tile in tiles)

    def _open_word_map(self) -> WordMap:
        path = self.path.with_name(f"{self.path.name}.map")
        kind = b"TWMP" + zlib.crc32(self._cells).to_bytes(4)
        with suppress(OSError, ValueError):
            return WordMap(open_checked(path, kind, _WORD_MAP_FORMAT))
        built = compile_word_map(self._graph)
        try:
            write_atomically(path, with_header(kind, _WORD_MAP_FORMAT, built))
            return WordMap(open_checked(path, kind, _WORD_MAP_FORMAT))
        except OSError:  # a full or read-only disk only costs the sharing
            return WordMap(built)


def cached_lexicon(word_list: WordList, cache_dir: Path, values: bytes | None = None) -> Lexicon:
    """Compiles a word list, unless `cache_dir` already holds a sound copy."""
    path = cache_dir / f"{word_list.digest}-{GRAPH_FORMAT}.graph"
    try:
        return Lexicon(path, word_list.tile_set, word_list.digest, values)
    except (FileNotFoundError, ValueError):
        write_atomically(path, compile_words(word_list.words, word_list.tile_set))
        return Lexicon(path, word_list.tile_set, word_list.digest, values)
