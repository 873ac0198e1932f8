"""Downloads that can go on for hours. Each holds some games in memory, so only so many run at once."""

from collections.abc import Iterator
from contextlib import ExitStack
from itertools import chain

from flask import Response

from tripleword.api.http.limiter import paced
from tripleword.api.http.slots import download_slot


def download(chunks: Iterator[bytes], media_type: str) -> Response:
    """The first chunk is made at once, so that its errors have a status. A later one cuts the reply short."""
    with ExitStack() as held:
        held.enter_context(download_slot())
        response = Response(chain([next(chunks)], paced(chunks)), mimetype=media_type)
        response.call_on_close(held.pop_all().close)
    response.headers.update({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
    return response
