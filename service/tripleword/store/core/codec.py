"""Stored values: JSON, as `[format, value]`."""

from typing import Any, Generic, TypeVar

import msgspec

from tripleword.store.core.errors import Unavailable

# Each format reads the values of those before it. 2 has the archive. 3 has events, sanctions and private
# tournaments, which an earlier release would fail on or ignore.
FORMAT = 3

T = TypeVar("T")

_encode = msgspec.json.Encoder().encode
_PREFIXES = tuple(b"[%d," % each for each in range(1, FORMAT + 1))


class Codec(Generic[T]):
    def __init__(self, kind: Any) -> None:
        self._decoder: msgspec.json.Decoder[tuple[int, T]] = msgspec.json.Decoder(tuple[int, kind])

    def pack(self, value: T) -> bytes:
        return _encode((FORMAT, value))

    def unpack(self, data: bytes | str) -> T:
        data = data.encode() if isinstance(data, str) else data
        if not data.startswith(_PREFIXES):
            raise Unavailable("This was stored by a newer Tripleword than the one running here.")
        return self._decoder.decode(data)[1]

    def unpack_optional(self, data: bytes | str | None) -> T | None:
        """For the value of a key that may be absent."""
        return self.unpack(data) if data else None
