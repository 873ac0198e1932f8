"""Lexicons. A name points to a digest, and what a digest names never changes."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace
from redis import Redis

from tripleword.rules.layout import Layout
from tripleword.rules.tiles import TileSet
from tripleword.store.core.codec import Codec
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction

T = TypeVar("T", TileSet, Layout)

_NAMES = "lexicons"
_CHUNK = 64 * 2**10
_DEFINITIONS_AT_ONCE = 5000


class AddedDefinitions(Struct, frozen=True, kw_only=True):
    """Those that came from elsewhere than the word list."""

    key: str  # of a hash
    count: int
    credit: str | None
    licence: str | None


class LexiconRecord(Struct, frozen=True, kw_only=True):
    name: str
    digest: str
    word_count: int
    tile_set: TileSet
    layout: Layout  # the board that its games use unless they name another
    definitions: str | None = None  # the key of a hash that belongs to this name alone
    drop_accents: bool | None = None  # as the list was read, and so as a word is looked up
    known_as: str | None = None  # its name in other programs
    added_definitions: AddedDefinitions | None = None

    @property
    def definition_keys(self) -> set[str]:
        added = self.added_definitions
        return set(filter(None, [self.definitions, added.key if added else None]))

    @property
    def has_definitions(self) -> bool:
        return bool(self.definition_keys)


_record = Codec[LexiconRecord](LexiconRecord)


def _key(digest: str, part: str) -> str:
    return f"lexicon:{{{digest}}}:{part}"


def _changes_key(name: str) -> str:
    return f"lexicons:changes:{name}"


def named(redis: Redis, name: str, guard: Transaction | None = None) -> LexiconRecord | None:
    """The transaction, if one is given, commits only if the name still stands for the same."""
    if guard:
        guard.read(_changes_key(name))
    return _record.unpack_optional(redis.hget(_NAMES, name))


def by_digest(redis: Redis, digest: str) -> LexiconRecord | None:
    """Even if its name has since been removed or reused, though its definitions go with the name."""
    if not (data := redis.get(_key(digest, "record"))):
        return None
    last = _record.unpack(data)
    current = named(redis, last.name)
    if current and current.digest == digest:
        return current
    return replace(last, definitions=None, added_definitions=None)


def every(redis: Redis) -> list[LexiconRecord]:
    return sorted(map(_record.unpack, redis.hvals(_NAMES)), key=lambda record: record.name)


def words(redis: Redis, digest: str) -> list[str] | None:
    data = redis.get(_key(digest, "words"))
    return zlib.decompress(data).decode().split("\n") if isinstance(data, bytes) else None


def stream_words(redis: Redis, digest: str) -> Iterator[bytes]:
    """The list as a text file, in pieces small enough that nobody else has to wait for one."""
    inflater, start = zlib.decompressobj(), 0
    while (
        isinstance(data := redis.getrange(_key(digest, "words"), start, start + _CHUNK - 1), bytes) and data
    ):
        yield inflater.decompress(data)
        start += _CHUNK
    yield b"\n"


def definitions(redis: Redis, key: str | None, listed: Sequence[str]) -> list[str | None]:
    found = redis.hmget(key, listed) if key and listed else [None] * len(listed)
    return [data.decode() if isinstance(data, bytes) else None for data in found]


def values(redis: Redis, digest: str, version: int) -> bytes | None:
    """Those that the list had at that version. At 0 it had none of its own."""
    earlier, latest = redis.mget(_key(digest, f"values:{version}"), _key(digest, "values"))
    data = earlier or latest
    return data if version and isinstance(data, bytes) else None


def values_version(redis: Redis, digest: str) -> int:
    """Rises whenever the values are replaced."""
    return int(redis.get(_key(digest, "values-stamp")) or 0)


def graph(redis: Redis, digest: str, graph_format: int) -> bytes | None:
    data = redis.get(_key(digest, f"graph:{graph_format}"))
    return data if isinstance(data, bytes) else None


def has_graph(redis: Redis, digest: str, graph_format: int) -> bool:
    return bool(redis.exists(_key(digest, f"graph:{graph_format}")))


def put_words(transaction: Transaction, digest: str, listed: Sequence[str]) -> None:
    transaction.do("SET", _key(digest, "words"), zlib.compress("\n".join(listed).encode(), 1))


def put_graph(transaction: Transaction, digest: str, graph_format: int, data: bytes) -> None:
    transaction.do("SET", _key(digest, f"graph:{graph_format}"), data)


def put_values(
    redis: Redis, transaction: Transaction, digest: str, data: bytes, only_first: bool = False
) -> None:
    """The values that they replace are kept, for the games that began with those.

    With `only_first`, the transaction fails if the list has any.
    """
    version = 0 if only_first else values_version(redis, digest)
    transaction.expect(_key(digest, "values-stamp"), str(version) if version else None)
    if replaced := values(redis, digest, version):
        transaction.do("SET", _key(digest, f"values:{version}"), replaced)
    transaction.do("SET", _key(digest, "values"), data)
    transaction.do("INCR", _key(digest, "values-stamp"))


def put_definitions(redis: Redis, transaction: Transaction, given: Mapping[str, str]) -> str:
    """Returns their key. They are too many for one transaction, so they expire unless it commits."""
    key, items = f"definitions:{new_id()}", iter(given.items())
    while batch := dict(islice(items, _DEFINITIONS_AT_ONCE)):
        with redis.pipeline() as pipeline:
            pipeline.hset(key, mapping=batch)  # type: ignore[arg-type]
            pipeline.expire(key, 3600)
            pipeline.execute()
    transaction.do("PERSIST", key)
    return key


def put_name(transaction: Transaction, record: LexiconRecord, replaced: LexiconRecord | None) -> None:
    for key in replaced.definition_keys - record.definition_keys if replaced else ():
        transaction.do("UNLINK", key)
    transaction.do("INCR", _changes_key(record.name))
    transaction.do("HSET", _NAMES, record.name, _record.pack(record))
    transaction.do("SET", _key(record.digest, "record"), _record.pack(record))


def remove_name(transaction: Transaction, record: LexiconRecord) -> None:
    """The words stay, for the games that were played with them."""
    transaction.do("HDEL", _NAMES, record.name)
    transaction.do("INCR", _changes_key(record.name))
    for key in record.definition_keys:
        transaction.do("UNLINK", key)


class Additions(Generic[T]):
    """The tile sets or the boards that the operator has added, by name."""

    def __init__(self, key: str, kind: type[T]) -> None:
        self._key = key
        self._codec: Codec[T] = Codec(kind)

    def load(self, redis: Redis) -> dict[str, T]:
        return {each.name: each for each in map(self._codec.unpack, sorted(redis.hvals(self._key)))}

    def put(self, redis: Redis, added: T) -> None:
        redis.hset(self._key, added.name, self._codec.pack(added))

    def remove(self, redis: Redis, name: str) -> bool:
        return bool(redis.hdel(self._key, name))


TILE_SETS = Additions("tile-sets", TileSet)
LAYOUTS = Additions("layouts", Layout)
