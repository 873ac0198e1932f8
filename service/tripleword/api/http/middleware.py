"""What every request gets: an id, the headers that let other origins call, a log line and a timing."""

import random
import re
import time
from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import structlog

from tripleword.api.http.web_build import build
from tripleword.app.service import Service

# Any origin may call, because nothing rides on cookies: a request has only the token that it names.
_ALWAYS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "Content-Disposition, Date, ETag, Location, Retry-After, X-Request-Id"),
    ("Vary", "Authorization"),
    ("X-Content-Type-Options", "nosniff"),
]
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Idempotency-Key, If-None-Match, Last-Event-ID, X-Request-Id",
    ),
    ("Access-Control-Max-Age", "86400"),
]
_GIVEN_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")

log = structlog.get_logger()


class RequestMiddleware:
    def __init__(self, app: WSGIApplication, service: Service) -> None:
        self._app = app
        self._metrics = service.metrics
        self._always = [*_ALWAYS, ("X-Web-Build", build())]  # by which an open page learns of an upgrade
        self._logs = service.settings.log_level in ("debug", "info")

    def wsgi_app(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started, method = time.perf_counter(), environ["REQUEST_METHOD"]
        given = environ.get("HTTP_X_REQUEST_ID")
        request_id = given if given and _GIVEN_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"
        structlog.contextvars.bind_contextvars(request_id=request_id)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            seconds, operation = time.perf_counter() - started, environ.get("tripleword.operation", "other")
            self._metrics.observe(("request", operation, status[:3]), seconds)
            if self._logs:  # neither the query nor any header, so no token can reach the log
                log.info(
                    "request",
                    method=method,
                    path=environ["PATH_INFO"],
                    status=int(status[:3]),
                    ms=round(seconds * 1000, 1),
                    address=environ.get("REMOTE_ADDR"),
                )
            return start_response(status, [*headers, *self._always, ("X-Request-Id", request_id)], exc_info)

        # Whatever the address, so that the page goes on to ask, and can read our refusal.
        if method == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            start("200 OK", [*_PREFLIGHT, ("Content-Length", "0")])
            return []
        return self._app(environ, start)
