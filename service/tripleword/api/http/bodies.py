"""A request's body is read whole, or the request is refused.

Gunicorn says that it ends the input itself. Werkzeug then ignores Content-Length, so it takes a dropped
connection for the end of the body, and it cuts a chunked body at the limit without a word.
"""

import io
from collections.abc import Iterator
from functools import cached_property, partial
from typing import IO, cast

import gevent
from flask import Request, request
from gunicorn.http.errors import ParseException
from werkzeug.exceptions import ClientDisconnected, RequestEntityTooLarge

# A body in chunks of a byte is slow to decode, so other requests get a turn after each step.
_CHUNKED_STEP = 2048
_PIECE = 2**20
_INCOMPLETE = "The body was cut off before its end, or its chunks are malformed. Nothing was changed."


def body_in_pieces() -> Iterator[bytes]:
    """For a body that is too large to hold."""
    return iter(partial(request.stream.read, _PIECE), b"")


class WholeBodyRequest(Request):
    @cached_property
    def stream(self) -> IO[bytes]:
        length, limit = self.content_length, self.max_content_length
        assert limit is not None
        if length is None and "wsgi.input_terminated" not in self.environ:
            length = 0
        if length and length > limit:
            raise RequestEntityTooLarge
        return cast(IO[bytes], io.BufferedReader(_Body(self.input_stream, length, limit)))


class _Body(io.RawIOBase):
    """`length` is None for a chunked body, whose end the server checks."""

    def __init__(self, source: IO[bytes], length: int | None, limit: int) -> None:
        self._source, self._length, self._limit, self._count = source, length, limit, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        wanted = min(len(buffer), _CHUNKED_STEP if self._length is None else self._length - self._count)
        try:
            data = self._source.read(wanted) if wanted else b""
        except (OSError, ParseException):
            raise ClientDisconnected(_INCOMPLETE) from None
        self._count += len(data)
        if self._count > self._limit:
            raise RequestEntityTooLarge
        if not data and self._count < (self._length or 0):
            raise ClientDisconnected(_INCOMPLETE)
        if len(data) == _CHUNKED_STEP:
            gevent.sleep(0)
        buffer[: len(data)] = data
        return len(data)
