"""How many polls may wait, and how many downloads may run, at once in a web process."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from wsgiref.types import WSGIEnvironment

from flask import request

from tripleword.api.http.caller import address_of, is_exempt, service, token_of
from tripleword.app.quotas import over_quota
from tripleword.app.settings import Settings

MAX_WAITING_PER_TOKEN = 250
MAX_WAITING_PER_ADDRESS = 1000
MAX_DOWNLOADS_PER_ADDRESS = 2
MAX_DOWNLOADS = 100

_taken = Counter[tuple[str, str]]()


def waiting_slot(settings: Settings, environ: WSGIEnvironment) -> AbstractContextManager[None]:
    """For a long poll or a stream."""
    address = address_of(environ)
    limits = {
        ("token", token_of(environ) or address): MAX_WAITING_PER_TOKEN,
        ("address", address): MAX_WAITING_PER_ADDRESS,
    }
    detail = "Too many of your requests are waiting at once. One poll can follow all your games."
    return nullcontext() if is_exempt(settings, environ) else _slot(limits, detail)


def download_slot() -> AbstractContextManager[None]:
    limits = {
        ("download", address_of(request.environ)): MAX_DOWNLOADS_PER_ADDRESS,
        ("downloads", "all"): MAX_DOWNLOADS,
    }
    detail = (
        f"Too many downloads are under way, and one address may have {MAX_DOWNLOADS_PER_ADDRESS}. Try later."
    )
    return nullcontext() if is_exempt(service().settings, request.environ) else _slot(limits, detail)


@contextmanager
def _slot(limits: dict[tuple[str, str], int], detail: str) -> Iterator[None]:
    if any(_taken[key] >= most for key, most in limits.items()):
        raise over_quota(detail)
    _taken.update(limits.keys())
    try:
        yield
    finally:
        for key in limits:
            _taken[key] -= 1
            if not _taken[key]:
                del _taken[key]
