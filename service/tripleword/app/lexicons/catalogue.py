"""The lexicons that games are played with: kept in Redis, and mapped from a cache on each host."""

import math
import re
import time
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from filelock import FileLock
from redis import Redis

from tripleword.app.errors import ApiCode, not_found
from tripleword.app.threads import in_thread
from tripleword.engine.core.cache_file import write_atomically
from tripleword.engine.learning.values import read_values
from tripleword.engine.lexicon import GRAPH_FORMAT, Lexicon, cached_lexicon
from tripleword.formats.gcg.setting import check_judged_as_classic
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.text import quoted
from tripleword.formats.tile_sets import language_of, shipped_tile_sets
from tripleword.formats.word_list import SHIPPED_WORD_LISTS, WordList, shipped_word_list
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.layout import Layout
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.lexicons import lexicons
from tripleword.store.lexicons.lexicons import LexiconRecord

DEFAULT_LEXICON = "english"

_VALUES_TRUSTED_SECONDS = 10


def check_name(name: str, kind: str = "lexicon") -> None:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}", name):
        raise invalid(f"{quoted(name)} cannot name a {kind}: use up to 40 letters, digits, dots and dashes.")


def check_can_be_judged(terms: Terms) -> None:
    """An imported game may be of a variant, or have no word list."""
    check_judged_as_classic(terms)
    if not terms.lexicon_digest:
        raise _no_word_list(terms.tile_set)


def _no_word_list(tile_set: TileSet) -> Refusal:
    return invalid(
        f"That needs a word list for the {tile_set.name} tiles, and the game was imported without one. "
        "Once whoever runs this server has added one, import the record again."
    )


class Catalogue:
    def __init__(self, redis: Redis, cache: Path) -> None:
        self._redis = redis
        self._cache = cache / "graphs"
        self._open: dict[tuple[str, TileSet, int], Lexicon] = {}
        self._versions: dict[str, tuple[int, float]] = {}  # of each list's values, and when it was read

    def every(self) -> list[LexiconRecord]:
        """The default first."""
        return sorted(lexicons.every(self._redis), key=lambda record: record.name != DEFAULT_LEXICON)

    def named(self, name: str, missing: StrEnum = Code.INVALID_REQUEST) -> LexiconRecord:
        """The lexicon that a request asks for, by its name or its digest."""
        if record := lexicons.named(self._redis, name) or lexicons.by_digest(self._redis, name):
            return record
        if lexicons.named(self._redis, DEFAULT_LEXICON):
            names = ", ".join(record.name for record in self.every())
            raise Refusal(missing, f"There is no lexicon named {quoted(name)}. This server has {names}.")
        raise Refusal(ApiCode.UNAVAILABLE, "The service is still preparing its dictionaries.")

    def tile_sets(self) -> dict[str, TileSet]:
        return shipped_tile_sets() | lexicons.TILE_SETS.load(self._redis)

    def layouts(self) -> dict[str, Layout]:
        return shipped_layouts() | lexicons.LAYOUTS.load(self._redis)

    def tile_set(self, name: str) -> TileSet:
        if name not in (known := self.tile_sets()):
            raise invalid(f"There is no tile set named {quoted(name)}. This server has {', '.join(known)}.")
        return known[name]

    def layout(self, record: LexiconRecord | None, name: str | Layout | None) -> Layout:
        """The board that a request asks for, or else the lexicon's own."""
        if isinstance(name, Layout):
            return name
        if record and name in (None, record.layout.name):
            return record.layout
        if (name := name or "standard") not in (known := self.layouts()):
            raise invalid(f"There is no board named {quoted(name)}. This server has {', '.join(known)}.")
        return known[name]

    def of_game(self, terms: Terms) -> Lexicon:
        return self.open(terms.lexicon_digest, terms.tile_set, terms.values_version)

    def open(self, digest: str, tile_set: TileSet, version: int | None = None) -> Lexicon:
        """With the values of that version, or else the latest."""
        if not digest:
            raise _no_word_list(tile_set)
        if version is None:
            version, read_at = self._versions.get(digest, (0, -math.inf))
            if time.monotonic() - read_at > _VALUES_TRUSTED_SECONDS:
                version = lexicons.values_version(self._redis, digest)
                self._versions[digest] = version, time.monotonic()
        if (key := (digest, tile_set, version)) not in self._open:
            self._open[key] = self._map(*key)
        return self._open[key]

    @retried
    def install(self, name: str, word_list: WordList, layout: Layout | None = None) -> LexiconRecord:
        transaction = Transaction(self._redis)
        record = self.stage(transaction, name, word_list, layout)
        transaction.commit()
        return record

    def stage(
        self,
        transaction: Transaction,
        name: str,
        word_list: WordList,
        layout: Layout | None,
        drop_accents: bool | None = None,
        known_as: str | None = None,
    ) -> LexiconRecord:
        """Compiles a list, unless that has been done. The name points at it once the transaction commits."""
        check_name(name)
        redis, digest = self._redis, word_list.digest
        if not lexicons.has_graph(redis, digest, GRAPH_FORMAT):
            lexicons.put_words(transaction, digest, word_list.words)
            lexicons.put_graph(transaction, digest, GRAPH_FORMAT, self._compile(word_list))
        defined, replaced = word_list.definitions, lexicons.named(redis, name, guard=transaction)
        same_language = replaced and language_of(replaced.tile_set.name) == language_of(
            word_list.tile_set.name
        )
        record = LexiconRecord(
            name=name,
            digest=digest,
            word_count=len(word_list.words),
            tile_set=word_list.tile_set,
            layout=layout or shipped_layouts()["standard"],
            definitions=lexicons.put_definitions(redis, transaction, defined) if defined else None,
            drop_accents=drop_accents,
            known_as=known_as,
            added_definitions=replaced.added_definitions if replaced and same_language else None,
        )
        lexicons.put_name(transaction, record, replaced)
        return record

    def install_shipped(self) -> None:
        """Adds the lists that ship, where their names are free. The default comes last: it means ready."""
        for name in sorted(SHIPPED_WORD_LISTS, key=lambda name: name == DEFAULT_LEXICON):
            if not lexicons.named(self._redis, name):
                self.install(name, shipped_word_list(name))
        default = self.named(DEFAULT_LEXICON)
        self.open(default.digest, default.tile_set).warm()

    def remove(self, name: str) -> None:
        if name in SHIPPED_WORD_LISTS:
            raise invalid(f"{name} ships with Tripleword, so it can be replaced but not removed.")
        if not (record := lexicons.named(self._redis, name)):
            raise not_found(f"There is no lexicon named {quoted(name)}.")
        transaction = Transaction(self._redis)
        lexicons.remove_name(transaction, record)
        transaction.commit()

    @retried
    def set_values(self, record: LexiconRecord, data: bytes) -> None:
        """The computer levels play new games with this list by these values."""
        in_thread("operator", lambda: read_values(data, record.tile_set))
        transaction = Transaction(self._redis)
        lexicons.put_values(self._redis, transaction, record.digest, data)
        transaction.commit()

    def _compile(self, word_list: WordList) -> bytes:
        self._cache.mkdir(parents=True, exist_ok=True)
        with FileLock(self._cache / f"{word_list.digest}.compiling"):
            return cached_lexicon(word_list, self._cache).path.read_bytes()

    def _map(self, digest: str, tile_set: TileSet, version: int) -> Lexicon:
        path = self._cache / f"{digest}-{GRAPH_FORMAT}.graph"
        values = lexicons.values(self._redis, digest, version)
        with suppress(FileNotFoundError, ValueError):
            return Lexicon(path, tile_set, digest, values)
        if graph := lexicons.graph(self._redis, digest, GRAPH_FORMAT):
            write_atomically(path, graph)
            with suppress(ValueError):
                return Lexicon(path, tile_set, digest, values)
        # The stored graph is another release's, or another kind of machine's.
        if (words := lexicons.words(self._redis, digest)) is None:
            raise Refusal(ApiCode.UNAVAILABLE, "This game's word list is missing from the store.")
        transaction = Transaction(self._redis)
        graph = self._compile(WordList(tuple(words), tile_set, digest))
        lexicons.put_graph(transaction, digest, GRAPH_FORMAT, graph)
        transaction.commit()
        return Lexicon(path, tile_set, digest, values)
