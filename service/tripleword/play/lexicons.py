"""The lexicons that games are played with: kept in Redis, and mapped from a cache on each host."""

import os
import re
from pathlib import Path

from filelock import FileLock
from redis import Redis

from tripleword.engine.lexicon import GRAPH_FORMAT, Lexicon, compile_words
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.word_list import SHIPPED_WORD_LISTS, WordList, shipped_word_list
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.layout import Layout
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import TileSet
from tripleword.store import lexicons
from tripleword.store.lexicons import LexiconRecord
from tripleword.store.transaction import Transaction

DEFAULT_LEXICON = "english"


def check_name(name: str) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}", name):
        raise invalid(f"{name!r} cannot name a lexicon: use up to 40 letters, digits, dots and dashes.")


class Library:
    def __init__(self, redis: Redis, cache: Path) -> None:
        self._redis = redis
        self._cache = cache / "graphs"
        self._open: dict[str, Lexicon] = {}

    def named(self, name: str) -> LexiconRecord:
        """The lexicon that a request asks for."""
        if record := lexicons.named(self._redis, name):
            return record
        if names := ", ".join(record.name for record in lexicons.every(self._redis)):
            raise invalid(f"There is no lexicon named {name!r}. This server has {names}.")
        raise Refusal(Code.UNAVAILABLE, "The service is still preparing its dictionaries.")

    def layout(self, record: LexiconRecord, name: str | None) -> Layout:
        """The board that a request asks for, or else the lexicon's own."""
        if name is None:
            return record.layout
        if name not in shipped_layouts():
            raise invalid(
                f"There is no board named {name!r}. This server has {', '.join(shipped_layouts())}."
            )
        return shipped_layouts()[name]

    def of_game(self, terms: Terms) -> Lexicon:
        return self.open(terms.lexicon_digest, terms.tile_set)

    def open(self, digest: str, tile_set: TileSet) -> Lexicon:
        if digest not in self._open:
            path = self._path(digest)
            if not path.exists():
                self._write(path, self._fetch(digest, tile_set))
            self._open[digest] = Lexicon(path, tile_set, digest)
        return self._open[digest]

    def install(self, name: str, word_list: WordList, layout: Layout | None = None) -> LexiconRecord:
        """Compiles a list, unless that has been done, and points the name at it."""
        check_name(name)
        digest, transaction = word_list.digest, Transaction(self._redis)
        if not lexicons.has_graph(self._redis, digest, GRAPH_FORMAT):
            path = self._path(digest)
            self._cache.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".compiling")):
                if not path.exists():
                    self._write(path, compile_words(word_list.words, word_list.tile_set))
            lexicons.put_words(transaction, digest, word_list.words)
            lexicons.put_graph(transaction, digest, GRAPH_FORMAT, path.read_bytes())
        record = LexiconRecord(
            name=name,
            digest=digest,
            word_count=len(word_list.words),
            tile_set=word_list.tile_set,
            layout=layout or shipped_layouts()["standard"],
        )
        lexicons.put_name(transaction, record)
        transaction.commit()
        return record

    def install_shipped(self) -> None:
        """Adds the lists that ship, where their names are free. The default comes last: it means ready."""
        for name in sorted(SHIPPED_WORD_LISTS, key=lambda name: name == DEFAULT_LEXICON):
            if not lexicons.named(self._redis, name):
                self.install(name, shipped_word_list(name))

    def _path(self, digest: str) -> Path:
        return self._cache / f"{digest}-{GRAPH_FORMAT}.graph"

    def _fetch(self, digest: str, tile_set: TileSet) -> bytes:
        if graph := lexicons.graph(self._redis, digest, GRAPH_FORMAT):
            return graph
        words = lexicons.words(self._redis, digest)
        if words is None:
            raise Refusal(Code.UNAVAILABLE, "This game's word list is missing from the store.")
        return compile_words(words, tile_set)

    def _write(self, path: Path, graph: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(graph)
        partial.replace(path)
