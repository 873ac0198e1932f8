"""Sending a request until it has an answer, without ever acting twice."""

import logging
import ssl
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import urljoin

import msgspec
import requests
from msgspec import Struct
from requests.adapters import HTTPAdapter

from tripleword_client.errors import ApiError, TriplewordError, Unreachable, back_off
from tripleword_client.spec import Request

_CONNECT_SECONDS = 5
_REPLY_SECONDS = 30  # on top of the time that the request asks the server to wait
_CONNECTIONS = 64
_CHUNK = 1 << 16
_RETRIED_STATUSES = frozenset({429, 502, 503, 504})
_CONNECTION_ERRORS = (requests.ConnectionError, requests.Timeout, requests.exceptions.ChunkedEncodingError)
_DROPPED_TLS = (ssl.SSLEOFError, ssl.SSLZeroReturnError, ssl.SSLSyscallError)
_MOST_REDIRECTS = 10

log = logging.getLogger(__name__)


class _Problem(Struct, frozen=True):
    code: str
    detail: str


class Transport:
    def __init__(self, url: str, session: requests.Session | None) -> None:
        self.url = url.rstrip("/")
        self._session = session or _new_session(self.url)

    def close(self) -> None:
        self._session.close()

    def send(self, request: Request, token: str | None, patience: float) -> requests.Response:
        """The successful reply. Transient errors are retried for `patience` seconds after the first."""
        prepared = self._prepare(request, token)
        timeout = (_CONNECT_SECONDS, _REPLY_SECONDS + float(request.query.get("wait", 0)))
        pauses, deadline = back_off(), None
        while True:
            failure: TriplewordError
            try:
                reply = self._send_following_redirects(prepared, timeout, request.stream)
            except _CONNECTION_ERRORS as error:
                tls_failed = isinstance(error, requests.exceptions.SSLError)
                if tls_failed and not isinstance(_root_cause(error), _DROPPED_TLS):
                    raise TriplewordError(f"No secure connection to {self.url}: {_cause(error)}") from error
                failure, pause = Unreachable(f"Cannot reach {self.url}: {_cause(error)}."), next(pauses)
            except requests.RequestException as error:
                raise TriplewordError(f"Cannot use {self.url}: {error}") from error
            else:
                if 200 <= reply.status_code < 300 or reply.status_code == 304:
                    return reply
                failure = _api_error(reply)
                if failure.status not in _RETRIED_STATUSES:
                    raise failure
                pause = (failure.retry_after or 0) + next(pauses)
            deadline = deadline or time.monotonic() + patience
            if time.monotonic() + pause > deadline:
                raise failure
            log.debug("%s Trying again in %.1f s.", failure, pause)
            time.sleep(pause)

    def lines(self, reply: requests.Response) -> Iterator[bytes]:
        """The whole lines of a streamed reply. Raises `Unreachable` if it is cut short."""
        rest = b""
        try:
            with reply:
                for chunk in reply.iter_content(_CHUNK):
                    *whole, rest = (rest + chunk).split(b"\n")
                    yield from whole
        except _CONNECTION_ERRORS as error:
            raise Unreachable(f"The reply from {self.url} was cut short: {_cause(error)}.") from error
        if rest:
            raise Unreachable(f"The reply from {self.url} was cut short.")

    def _send_following_redirects(
        self, prepared: requests.PreparedRequest, timeout: tuple[float, float], stream: bool
    ) -> requests.Response:
        """Repeats the same request at the new address. `requests` would turn a POST into a GET."""
        for _ in range(_MOST_REDIRECTS):
            reply = self._session.send(prepared, timeout=timeout, allow_redirects=False, stream=stream)
            if not reply.is_redirect:
                return reply
            old = prepared.url or ""
            new = urljoin(old, reply.headers["Location"])
            if reply.status_code == 303 and prepared.method != "GET":
                raise TriplewordError(f"{self.url} answered with a redirect to {new}, and not with a result.")
            private = "Authorization" in prepared.headers or prepared.method != "GET"
            if private and self._session.should_strip_auth(old, new):  # type: ignore[no-untyped-call]
                raise TriplewordError(
                    f"{self.url} redirects to another server, {new}. If you trust it, use that address."
                )
            prepared = prepared.copy()
            prepared.prepare_url(new, None)
        raise TriplewordError(f"{self.url} redirects in a loop.")

    def _prepare(self, request: Request, token: str | None) -> requests.PreparedRequest:
        headers = {**self._session.headers, **request.headers}
        if token:
            if not (token.isascii() and token.isprintable()):
                raise TriplewordError("That is not a token: it has characters that no token has.")
            headers["Authorization"] = f"Bearer {token.strip()}"
            if request.method == "POST":
                # Every attempt carries the same key, so the server acts on only one of them.
                headers.setdefault("Idempotency-Key", uuid.uuid4().hex)
        prepared = requests.PreparedRequest()
        try:
            prepared.prepare(
                request.method,
                self.url + request.path,
                headers,
                data=request.content,
                params=request.query,
                hooks=self._session.hooks,
            )
        except requests.RequestException as error:
            raise TriplewordError(f"{self.url!r} is not an address such as http://127.0.0.1:8000.") from error
        return prepared


def _new_session(url: str) -> requests.Session:
    """Reads the proxy and certificate settings once: doing so for each request is most of its cost."""
    session = requests.Session()
    settings = session.merge_environment_settings(url, {}, None, None, None)
    session.proxies, session.verify, session.trust_env = dict(settings["proxies"]), settings["verify"], False
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(pool_maxsize=_CONNECTIONS))
    return session


def _api_error(reply: requests.Response) -> ApiError:
    try:
        problem = msgspec.json.decode(reply.content, type=_Problem)
    except msgspec.DecodeError:  # from a proxy, or from something that is not Tripleword
        problem = _Problem("http_error", f"The server answered {reply.status_code} {reply.reason}.")
    return ApiError(reply.status_code, problem.code, problem.detail, _retry_after(reply.headers))


def _retry_after(headers: Mapping[str, str]) -> float | None:
    """Seconds, or a date. That is measured from the reply's own date, as this host's clock may differ."""
    value = headers.get("Retry-After", "").strip()
    if value.isdecimal():
        return float(value)
    if until := _http_date(value):
        return max((until - (_http_date(headers.get("Date", "")) or datetime.now(UTC))).total_seconds(), 0)
    return None


def _http_date(text: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(text)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def _root_cause(error: BaseException) -> BaseException:
    while error.__context__:
        error = error.__context__
    return error


def _cause(error: BaseException) -> str:
    root = _root_cause(error)
    return getattr(root, "strerror", None) or str(root)
