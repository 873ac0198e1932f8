"""Programs, which are too large for Redis. Each is a list in the archive, of pieces that are compressed.

So every host can read them, and a backup has them. Two uploads share nothing, even with the same digest.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial

from tripleword.store.accounts import storage
from tripleword.store.archive import items, long_lists
from tripleword.store.archive.binding import Archive
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import deletions

_PIECE = 2**16
_PIECES_A_READ = 16


def name_of(digest: str, upload: str) -> str:
    return f"program:{{{digest}}}:{upload}"


def compress(data: bytes) -> list[bytes]:
    return [zlib.compress(data[start : start + _PIECE], 3) for start in range(0, len(data), _PIECE)]


def put(archive: Archive, transaction: Transaction, name: str, pieces: Sequence[bytes]) -> None:
    """It is written at once, and counts as stored when the transaction commits."""
    stored = [items.Item(name, position, piece) for position, piece in enumerate(pieces)]
    archive.rely_on(transaction, archive.write(lambda connection, _: items.put(connection, stored)))
    transaction.do("SET", long_lists.archived_key(name), len(stored))


def read(archive: Archive, name: str) -> Iterator[bytes]:
    """Nothing if the archive has lost it."""
    start = 0
    while found := archive.read(partial(items.between, name=name, start=start, stop=start + _PIECES_A_READ)):
        yield b"".join(map(zlib.decompress, found))
        start += _PIECES_A_READ


def charge(transaction: Transaction, payer: str, name: str, size: int) -> None:
    storage.charge_item(transaction, payer, size, f"{name}:charge")


def delete(archive: Archive, transaction: Transaction, name: str) -> None:
    deletions.note(archive, transaction, deletions.LISTS, name)
    transaction.do("DEL", long_lists.archived_key(name))
    storage.refund_item(transaction, f"{name}:charge")
