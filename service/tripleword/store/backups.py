"""Copying both stores, as of one moment, to a file that any Redis and any archive can be filled from.

The file is gzipped JSON lines: a header, the keys a piece at a time, the archive's games and items, and a
count of all those. A key may appear again, and the last appearance holds. In format 1, none did, and none
had the kind "none". Formats 1 and 2 had no archive.

The moment is that of Redis's snapshot, and the archive is read after it. Whatever had left Redis by then is
in the archive, and the snapshot says which of the archive's writes came later, so those are left out.
"""

import gzip
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import IO

import msgspec
from msgspec import Struct
from redis import Redis
from sqlalchemy import Connection

from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.store import migrations
from tripleword.store.accounts import tickets
from tripleword.store.archive import games, items, recent
from tripleword.store.archive.binding import BINDING, Archive
from tripleword.store.core.snapshot import BATCH, Entry, batches, snapshot
from tripleword.store.core.transaction import Transaction

_FORMAT = 3
# While a restore runs, a set of the keys that it must leave alone. It lets one that was cut short run again.
_RESTORING = b"restore:kept"
# Queued jobs are left out because the sweeper enqueues again whatever is owed.
_TRANSIENT = (
    *(b"rq:", b"LIMITS", b"replication:", b"archive:troubles", _RESTORING),
    *map(str.encode, (recent.KEY, tickets.PREFIX)),
)
# What a service writes before it has players. Any other key in a store to be filled is another program's.
_WRITTEN_AT_START = tuple(
    b"lexicon tile-sets layouts uptime: metrics timers owed: queue: attempts archive: migrations"
    b" push:key puzzle".split()
)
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


class _Game(Struct, tag="game"):
    game: games.StoredGame


class _Item(Struct, tag="item"):
    item: items.Item


class Copied(Struct, frozen=True):
    keys: int
    archived_games: int


class _Trailer(Struct, tag="end"):
    pieces: int


_decode = msgspec.json.Decoder(_Header | _Piece | _Game | _Item | _Trailer).decode


def back_up(redis: Redis, archive: Archive, file: IO[bytes]) -> Copied:
    """The client must speak RESP3."""
    if archive.configured:
        archive.check()  # or an archive whose Redis was lost would be left out in silence
    keys: set[bytes] = set()
    pieces = archived_games = last_write = 0
    with gzip.open(file, "wb", compresslevel=3) as lines:
        lines.write(msgspec.json.encode(_Header(_FORMAT, time.time_ns() // 1_000_000)) + b"\n")
        for entry in snapshot(redis, _TRANSIENT):
            if entry.key == BINDING.encode():  # a restored Redis is bound to an archive of its own
                last_write = int(entry.words[1]) if entry.words else 0
            elif entry.words or entry.key in keys:
                for piece in _split(entry):
                    lines.write(msgspec.json.encode(piece) + b"\n")
                    _count(keys, piece)
                    pieces += 1
        for record in _archived(archive, last_write) if last_write else ():
            lines.write(msgspec.json.encode(record) + b"\n")
            archived_games += isinstance(record, _Game)
            pieces += 1
        lines.write(msgspec.json.encode(_Trailer(pieces)) + b"\n")
    return Copied(len(keys), archived_games)


def _archived(archive: Archive, last_write: int) -> Iterator[_Game | _Item]:
    """An item that moved after the snapshot is past what Redis says has moved, so nothing reads it."""
    last_id, last_item = "", None
    while found := archive.read(partial(games.following, after=last_id, write=last_write, limit=BATCH)):
        yield from map(_Game, found)
        last_id = found[-1].id
    while listed := archive.read(partial(items.following, after=last_item, limit=BATCH)):
        yield from map(_Item, listed)
        last_item = listed[-1]


def is_restoring(redis: Redis) -> bool:
    return bool(redis.exists(_RESTORING))


def restore(redis: Redis, archive: Archive, file: IO[bytes]) -> Copied:
    """Fills stores that have no players or games yet. Nothing is written unless the whole file reads."""
    keys: set[bytes] = set()
    archived = Counter[type]()
    for record in _records(file):
        if isinstance(record, _Piece):
            _count(keys, record)
        else:
            archived[type(record)] += 1
    if archive.configured:
        archive.check()
    elif archived:
        raise invalid("That backup has an archive. Name an --archive-url for it, beside the --redis-url.")
    kept = _begin_restore(redis)
    redis.delete(migrations.DONE)  # the backup has its own count, or is older than any
    if archived:
        _fill_archive(redis, archive, file)
    pieces = (each for each in _records(file) if isinstance(each, _Piece) and each.key not in kept)
    for batch in batches(pieces):
        with redis.pipeline(transaction=False) as pipeline:
            for piece in batch:
                if not piece.continues:
                    pipeline.delete(piece.key)
                if piece.words:
                    pipeline.execute_command(_WRITES[piece.kind], piece.key, *piece.words)  # type: ignore[no-untyped-call]
                if piece.expires_at:
                    pipeline.pexpireat(piece.key, piece.expires_at)
            pipeline.execute()
    migrations.migrate(redis)
    redis.delete(_RESTORING)
    return Copied(len(keys - kept), archived[_Game])


def _fill_archive(redis: Redis, archive: Archive, file: IO[bytes]) -> None:
    def put(batch: list[_Game | _Item], connection: Connection, write: int) -> None:
        games.put(connection, write, [each.game for each in batch if isinstance(each, _Game)])
        items.put(connection, [each.item for each in batch if isinstance(each, _Item)])

    for batch in batches(each for each in _records(file) if not isinstance(each, _Piece)):
        transaction = Transaction(redis)
        archive.rely_on(transaction, archive.write(partial(put, batch)))
        transaction.commit()


def _begin_restore(redis: Redis) -> set[bytes]:
    """Returns the keys of other programs, which keep their present values."""
    if not redis.exists(_RESTORING):
        present = set(redis.scan_iter(count=BATCH))
        if any(key.startswith((b"player:{", b"game:{")) for key in present):
            raise invalid(
                "That store already has players or games. Restore into a new data folder or an empty Redis."
            )
        redis.sadd(_RESTORING, _RESTORING, *(key for key in present if not key.startswith(_WRITTEN_AT_START)))
    return set(redis.sscan_iter(_RESTORING, count=BATCH))


def _count(keys: set[bytes], piece: _Piece) -> None:
    if piece.words:
        keys.add(piece.key)
    else:
        keys.discard(piece.key)


def _split(entry: Entry) -> Iterator[_Piece]:
    words = entry.words
    if entry.kind == "zset":
        words = list(chain.from_iterable(zip(words[1::2], words[::2], strict=True)))
    for number, batch in enumerate(batches(words) if words else [words]):
        yield _Piece(entry.key, entry.kind, batch, entry.expires_at, continues=number > 0)


def _records(file: IO[bytes]) -> Iterator[_Piece | _Game | _Item]:
    file.seek(0)
    try:
        with gzip.open(file) as lines:
            entries = map(_decode, lines)
            header = next(entries, None)
            if isinstance(header, _Header) and header.format > _FORMAT:
                raise Refusal(Code.BAD_FILE, "That backup was made by a newer Tripleword.")
            for count, entry in enumerate(entries if isinstance(header, _Header) else ()):
                if isinstance(entry, _Game | _Item) or (
                    isinstance(entry, _Piece) and (entry.kind in _WRITES or not entry.words)
                ):
                    yield entry
                elif entry == _Trailer(count) and next(entries, None) is None:
                    return
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        pass
    raise Refusal(Code.BAD_FILE, "That is not a Tripleword backup, or it is damaged or cut short.")
