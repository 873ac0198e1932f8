"""Lexicons. A name points to a digest, and what a digest names never changes."""

import zlib
from collections.abc import Sequence

from msgspec import Struct
from redis import Redis

from tripleword.rules.layout import Layout
from tripleword.rules.tiles import TileSet
from tripleword.store.codec import Codec
from tripleword.store.transaction import Transaction

_NAMES = "lexicons"


class LexiconRecord(Struct, frozen=True, kw_only=True):
    name: str
    digest: str
    word_count: int
    tile_set: TileSet
    layout: Layout  # the board that its games use unless they name another


_record = Codec[LexiconRecord](LexiconRecord)


def _key(digest: str, part: str) -> str:
    return f"lexicon:{{{digest}}}:{part}"


def named(redis: Redis, name: str) -> LexiconRecord | None:
    data = redis.hget(_NAMES, name)
    return _record.unpack(data) if data else None


def every(redis: Redis) -> list[LexiconRecord]:
    return sorted(map(_record.unpack, redis.hvals(_NAMES)), key=lambda record: record.name)


def words(redis: Redis, digest: str) -> list[str] | None:
    data = redis.get(_key(digest, "words"))
    return zlib.decompress(data).decode().split("\n") if isinstance(data, bytes) else None


def graph(redis: Redis, digest: str, graph_format: int) -> bytes | None:
    data = redis.get(_key(digest, f"graph:{graph_format}"))
    return data if isinstance(data, bytes) else None


def has_graph(redis: Redis, digest: str, graph_format: int) -> bool:
    return bool(redis.exists(_key(digest, f"graph:{graph_format}")))


def put_words(transaction: Transaction, digest: str, listed: Sequence[str]) -> None:
    transaction.do("SET", _key(digest, "words"), zlib.compress("\n".join(listed).encode(), 1))


def put_graph(transaction: Transaction, digest: str, graph_format: int, data: bytes) -> None:
    transaction.do("SET", _key(digest, f"graph:{graph_format}"), data)


def put_name(transaction: Transaction, record: LexiconRecord) -> None:
    transaction.do("HSET", _NAMES, record.name, _record.pack(record))
