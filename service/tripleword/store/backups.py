"""Copying the whole store, as of one moment, to a file that any Redis or Valkey can be filled from.

The file is gzipped JSON lines: a header, then the keys a piece at a time, then a count of the pieces.
"""

import gzip
import time
import zlib
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, Any, TypeVar

import msgspec
from msgspec import Struct
from redis import Redis

from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.store import games

T = TypeVar("T")

_FORMAT = 1
_BATCH = 500
_PAUSE = 10_000  # milliseconds, and renewed, so that a backup that is killed does not leave writes held up
_RESTORING = "restoring"
# Queued jobs are left out because the sweeper enqueues again whatever is owed.
_PASSING = (b"rq:", b"running:", b"LIMITS")
_READS: dict[str, tuple[Any, ...]] = {
    "string": ("GET",),
    "hash": ("HGETALL",),
    "list": ("LRANGE", 0, -1),
    "set": ("SMEMBERS",),
    "zset": ("ZRANGE", 0, -1, "WITHSCORES"),
}
_WRITES = {"string": "SET", "hash": "HSET", "list": "RPUSH", "set": "SADD", "zset": "ZADD"}


class _Header(Struct, tag="tripleword-backup"):
    format: int
    made_at: int


class _Piece(Struct, tag="key", omit_defaults=True):
    key: bytes
    kind: str
    words: list[bytes]  # as the command that writes this kind of key takes them
    expires_at: int = 0
    continues: bool = False


class _Trailer(Struct, tag="end"):
    pieces: int


_decode = msgspec.json.Decoder(_Header | _Piece | _Trailer).decode


def back_up(redis: Redis, file: IO[bytes]) -> int:
    """Returns how many keys it wrote. Writes to the store wait while the keys that can change are read."""
    finished = {
        games.key(game_id.decode(), part).encode()
        for game_id, _ in redis.zscan_iter(games.FINISHED, count=_BATCH)
        for part in games.FINISHED_PARTS
    }
    keys = pieces = 0
    with gzip.open(file, "wb", compresslevel=3) as lines:
        lines.write(msgspec.json.encode(_Header(_FORMAT, time.time_ns() // 1_000_000)) + b"\n")
        settled = (piece for batch in _batches(finished) for piece in _read(redis, batch))
        for piece in chain(settled, _read_the_rest(redis, finished)):
            lines.write(msgspec.json.encode(piece) + b"\n")
            keys, pieces = keys + (not piece.continues), pieces + 1
        lines.write(msgspec.json.encode(_Trailer(pieces)) + b"\n")
    return keys


def restore(redis: Redis, file: IO[bytes]) -> int:
    """Fills a store that has no players or games yet. Nothing is written unless the whole file reads."""
    keys = sum(not piece.continues for piece in _pieces(file))
    in_use = any(next(redis.scan_iter(pattern, _BATCH), None) for pattern in ("player:*", "game:*"))
    if in_use and not redis.exists(_RESTORING):
        raise invalid(
            "That store already has players or games. Restore into a new data folder or an empty Redis."
        )
    redis.set(_RESTORING, 1)  # lets a restore that was cut short be run again
    for batch in _batches(_pieces(file)):
        with redis.pipeline(transaction=False) as pipeline:
            for piece in batch:
                if not piece.continues:
                    pipeline.delete(piece.key)
                pipeline.execute_command(_WRITES[piece.kind], piece.key, *piece.words)  # type: ignore[no-untyped-call]
                if piece.expires_at:
                    pipeline.pexpireat(piece.key, piece.expires_at)
            pipeline.execute()
    redis.delete(_RESTORING)
    return keys


def _read_the_rest(redis: Redis, done: set[bytes]) -> Iterator[_Piece]:
    """Everything is read before any of it is written out, so that a slow disk holds nobody up."""
    found: dict[bytes, list[_Piece]] = {}
    redis.client_pause(_PAUSE, all=False)
    try:
        for batch in _batches(redis.scan_iter(count=4 * _BATCH)):
            redis.client_pause(_PAUSE, all=False)
            fresh = {
                key for key in batch if key not in done and key not in found and not key.startswith(_PASSING)
            }
            for piece in _read(redis, list(fresh)):
                found.setdefault(piece.key, []).append(piece)
    finally:
        redis.client_unpause()
    yield from chain.from_iterable(found.values())


def _read(redis: Redis, keys: list[bytes]) -> Iterator[_Piece]:
    with redis.pipeline(transaction=False) as pipeline:
        for key in keys:
            pipeline.type(key)
            pipeline.pttl(key)
        facts, now = pipeline.execute(), time.time_ns() // 1_000_000
        kinds = [kind.decode() for kind in facts[::2]]
        present = [each for each in zip(keys, kinds, facts[1::2], strict=True) if each[1] != "none"]
        for key, kind, _ in present:
            pipeline.execute_command(_READS[kind][0], key, *_READS[kind][1:])  # type: ignore[no-untyped-call]
        values = pipeline.execute()
    for (key, kind, lifetime), value in zip(present, values, strict=True):
        for number, words in enumerate(_batches(_words(kind, value))):
            yield _Piece(key, kind, words, now + lifetime if lifetime >= 0 else 0, continues=number > 0)


def _words(kind: str, value: Any) -> Iterable[bytes]:
    if kind == "string":
        return [] if value is None else [value]
    if kind == "hash":
        return chain.from_iterable(value.items())
    if kind == "zset":
        return chain.from_iterable(zip(value[1::2], value[::2], strict=True))
    return list(value)


def _pieces(file: IO[bytes]) -> Iterator[_Piece]:
    file.seek(0)
    try:
        with gzip.open(file) as lines:
            entries = map(_decode, lines)
            header = next(entries, None)
            if isinstance(header, _Header) and header.format > _FORMAT:
                raise Refusal(Code.BAD_FILE, "That backup was made by a newer Tripleword.")
            for count, entry in enumerate(entries if isinstance(header, _Header) else ()):
                if isinstance(entry, _Piece) and entry.kind in _WRITES:
                    yield entry
                elif entry == _Trailer(count) and next(entries, None) is None:
                    return
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        pass
    raise Refusal(Code.BAD_FILE, "That is not a Tripleword backup, or it is damaged or cut short.")


def _batches(items: Iterable[T]) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(islice(iterator, _BATCH)):
        yield batch
