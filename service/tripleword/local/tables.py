"""What a local game is played with. Each word list is read and compiled once in a process."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from os import PathLike, fspath
from os.path import abspath

import msgspec
from msgspec.structs import asdict

from tripleword.engine.lexicon import cached_lexicon
from tripleword.engine.table import Table, TableChooser
from tripleword.formats.opcodes import NO_OPCODES, Opcodes
from tripleword.formats.peer_names import is_peer_lexicon
from tripleword.formats.user_files import default_cache_dir, open_word_list
from tripleword.formats.word_list import SHIPPED_WORD_LISTS, WordList, shipped_word_list
from tripleword.rules.errors import invalid
from tripleword.rules.layout import Layout
from tripleword.rules.options import PRESETS, Options
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileKind, TileSet
from tripleword_client import Turn
from tripleword_client.models import TileSet as SentTileSet

Source = str | PathLike[str] | None  # the name of one that ships, or a file

_by_digest: dict[tuple[str, TileSet], Table] = {}
_sources: dict[str, str] = {}  # by digest: the name of a list that ships, or the whole path of a file


def open_table(
    lexicon: Source, tiles: Source, board: Source, options: Options, opcodes: Opcodes = NO_OPCODES
) -> Table:
    lexicon, tiles, board = (fspath(source or "") for source in (lexicon, tiles, board))
    table = TableChooser(lexicon, tiles, board, options, flag="{}=").table(opcodes)
    if lexicon and lexicon not in SHIPPED_WORD_LISTS and not is_peer_lexicon(table.lexicon_name):
        table = replace(table, lexicon_name="custom")
    _by_digest[table.lexicon.digest, table.lexicon.tile_set] = table
    is_file = lexicon and lexicon not in SHIPPED_WORD_LISTS
    _sources[table.lexicon.digest] = abspath(lexicon) if is_file else table.lexicon_name
    return table


def preset_named(name: str) -> Options:
    if name not in PRESETS:
        raise invalid(f"There are no rules {name!r}. The presets are {', '.join(PRESETS)}.")
    return PRESETS[name]


def words_to_pickle(table: Table) -> str | list[str]:
    """Where its words are, or the words themselves if they came from a server."""
    return _sources.get(table.lexicon.digest) or table.word_lines.split()


def reopened(terms: Terms, words: str | list[str]) -> Table:
    """The table of a pickled game. A file that has changed since is refused."""
    key = terms.lexicon_digest, terms.tile_set
    if key not in _by_digest:
        if isinstance(words, str):
            found = open_word_list(words, terms.tile_set, terms.layout)
            if found.digest != terms.lexicon_digest:
                raise invalid(f"{words} no longer holds the words that this game was played with.")
            _sources[found.digest] = words
        else:
            found = WordList.of(words, terms.tile_set)
        _by_digest[key] = _compiled(found, terms.layout, terms.options, terms.lexicon)
    return replace(_by_digest[key], layout=terms.layout, options=terms.options)


def table_of(game: Turn, file: str | None = None) -> Table:
    """That of a game, wherever it is played. A list that is not here is read from `file`, or downloaded."""
    layout = Layout(game.layout.name, game.layout.rows, game.layout.star)
    options, tile_set = msgspec.convert(asdict(game.rules), Options), _tile_set(game.tile_set)
    key = game.lexicon_digest, tile_set
    if key not in _by_digest:
        ships = game.lexicon in SHIPPED_WORD_LISTS and shipped_word_list(game.lexicon).digest == key[0]
        words: Iterable[str]
        if ships:
            words, _sources[key[0]] = shipped_word_list(game.lexicon).words, game.lexicon
        else:
            words = open_word_list(file, tile_set, layout).words if file else game.words()
        _by_digest[key] = _compiled(WordList.of(words, tile_set), layout, options, game.lexicon)
    return replace(_by_digest[key], layout=layout, options=options)


def terms_of(table: Table, seed: str) -> Terms:
    """Those of a game in which seat 0 begins."""
    return Terms(
        id="local",
        creator="",
        lexicon=table.lexicon_name,
        lexicon_digest=table.lexicon.digest,
        tile_set=table.lexicon.tile_set,
        layout=table.layout,
        options=table.options,
        seed=seed,
        seed_chosen=True,
        first=0,
        challenge_window=0,
        assistance=True,
    )


def _compiled(words: WordList, layout: Layout, options: Options, name: str) -> Table:
    return Table(cached_lexicon(words, default_cache_dir()), layout, options, name, "\n".join(words.words))


@cache
def _tile_set(sent: SentTileSet) -> TileSet:
    return TileSet(sent.name, tuple(TileKind(kind.letter, kind.count, kind.value) for kind in sent.tiles))
