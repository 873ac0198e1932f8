"""What a game with no server is played with: chosen outright, or else by a position's opcodes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from tripleword.engine.learning.values import MAX_BYTES
from tripleword.engine.lexicon import Lexicon, cached_lexicon
from tripleword.formats.cgp_view import read_view
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.opcodes import NO_OPCODES, Opcodes, match_name
from tripleword.formats.text import quoted
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.user_files import (
    default_cache_dir,
    default_tiles,
    open_layout,
    open_tile_set,
    open_word_list,
    read_up_to,
)
from tripleword.formats.word_list import SHIPPED_WORD_LISTS
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.options import PRESETS, Options
from tripleword.rules.seat_view import SeatView


@dataclass(frozen=True)
class Table:
    """What a game is played with."""

    lexicon: Lexicon
    layout: Layout
    options: Options
    lexicon_name: str
    word_lines: str = field(repr=False)  # one string, as a set takes many times the memory

    def view(self, cgp: str) -> SeatView:
        """What the mover knows, with the last move and any tiles that are given for the other racks."""
        return read_view(cgp, self.layout, self.lexicon.tile_set, self.options, self.lexicon)


@dataclass(frozen=True)
class TableChooser:
    """Each of `lexicon`, `tiles` and `board` is a name or a file. What is given wins over an opcode."""

    lexicon: str | None = None
    tiles: str | None = None
    board: str | None = None
    options: Options | None = None
    values: Path | None = None
    cache_dir: Path = field(default_factory=default_cache_dir)
    word_lists: Mapping[str, Path] = field(default_factory=dict)  # more names that an opcode may use
    flag: str = "--{} "  # how its user gives one outright

    def table(self, opcodes: Opcodes = NO_OPCODES) -> Table:
        """An opcode gives only names, so that a position from a stranger cannot have a file read."""
        named = opcodes.lexicon_among([*SHIPPED_WORD_LISTS, *self.word_lists])
        lexicon = self.lexicon or self.word_list_named(named or "english")
        board = self.board or self._named(opcodes.layout or "standard", shipped_layouts(), "board", "board")
        tiles = self.tiles or (opcodes.tile_set and self.tile_set_named(opcodes.tile_set))
        options = self.options or opcodes.options()
        source = str(self.word_lists.get(lexicon, lexicon))
        return replace(_open(source, tiles, board, self.values, self.cache_dir), options=options)

    def word_list_named(self, operand: str) -> str:
        return self._named(operand, [*SHIPPED_WORD_LISTS, *self.word_lists], "word list", "lexicon")

    def tile_set_named(self, operand: str) -> str:
        return self._named(operand, shipped_tile_sets(), "tile set", "tiles")

    def _named(self, operand: str, names: Collection[str], kind: str, option: str) -> str:
        if name := match_name(operand, names):
            return name
        flag = self.flag.format(option)
        raise invalid(
            f"The {kind} {quoted(operand)} does not ship with Tripleword. "
            f"Give its file with {flag}FILE, or pick another with {flag}NAME: {', '.join(names)}."
        )


@cache
def _open(lexicon: str, tiles: str | None, board: str, values: Path | None, cache_dir: Path) -> Table:
    layout = open_layout(board)
    words = open_word_list(lexicon, open_tile_set(tiles or default_tiles(layout)), layout)
    compiled = cached_lexicon(words, cache_dir, read_up_to(values, MAX_BYTES) if values else None)
    return Table(compiled, layout, PRESETS["classic"], Path(lexicon).stem, "\n".join(words.words))
