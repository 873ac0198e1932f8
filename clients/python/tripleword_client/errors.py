"""What can go wrong when talking to a server."""

import random
from collections.abc import Iterator

INSTALL_FULL_PACKAGE = (
    "Install it with `pip install .` at the root of the Tripleword repository, "
    "or from that repository's git URL without `#subdirectory`."
)


class TriplewordError(Exception):
    """The base of every error that this library raises. Its text can be shown to a person."""


class ApiError(TriplewordError):
    """The server refused the request. `code` is stable, and `detail` is meant for people."""

    def __init__(self, status: int, code: str, detail: str, retry_after: float | None = None) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.retry_after = retry_after


class Unreachable(TriplewordError):
    """No answer came, even after retries. The request may or may not have been carried out."""


def is_transient(error: BaseException) -> bool:
    """Whether the fault lies with the server or the network, so that a retry may succeed."""
    if isinstance(error, ApiError):
        return error.status == 429 or error.status >= 500
    return isinstance(error, Unreachable)


def back_off(first: float = 0.1, longest: float = 5) -> Iterator[float]:
    """Pauses that double, with jitter so that clients cut off together do not return together."""
    pause = first
    while True:
        yield random.uniform(pause / 2, pause)
        pause = min(2 * pause, longest)
