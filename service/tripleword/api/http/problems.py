"""Every error, as an RFC 9457 problem document."""

import errno
from enum import StrEnum
from http import HTTPStatus

import msgspec
import structlog
from flask import Flask, Response, request
from redis import RedisError
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from tripleword.api.http.caller import service
from tripleword.api.http.field_errors import InvalidFields
from tripleword.app.errors import ApiCode
from tripleword.rules.errors import Code, Refusal
from tripleword.store.core.errors import explain

PROBLEM = "application/problem+json"

_STATUSES = {
    401: "unauthorized",
    403: "not_your_seat assistance_off forbidden blocked suspended muted wrong_code registration_closed "
    "hosting_off signup_code_needed",
    404: "not_found",
    405: "method_not_allowed",
    409: "game_not_started game_over game_started game_not_over stale_version not_your_turn seat_taken "
    "nothing_to_challenge challenge_window_open must_accept_or_challenge bag_too_small "
    "tournament_started tournament_over tournament_full too_few_entrants cannot_undo",
    413: "too_large",
    422: "invalid_request bad_notation not_on_rack off_board square_taken not_in_line has_gap misses_star "
    "too_short not_connected invalid_words bad_file",
    429: "rate_limited",
    500: "internal_error",
    503: "unavailable",
}
# Every code, in the order that the spec lists them.
STATUS = {name: status for status, names in _STATUSES.items() for name in names.split()}
_RETRY_AFTER = {429: 5, 503: 1}
_DETAIL_LENGTH = 600

log = structlog.get_logger()


class TooOften(Refusal):
    def __init__(self, detail: str, retry_after: int) -> None:
        super().__init__(ApiCode.RATE_LIMITED, detail)
        self.retry_after = retry_after


def document(code: StrEnum, detail: str) -> dict[str, object]:
    status = STATUS[code]
    return {
        "title": HTTPStatus(status).phrase,
        "status": status,
        "code": code.value,
        "detail": _short(detail),
    }


def _short(text: str) -> str:
    """It may quote the request."""
    return text if len(text) <= _DETAIL_LENGTH else text[: _DETAIL_LENGTH - 1] + "…"


def problem(code: StrEnum, detail: str, **members: object) -> Response:
    status = STATUS[code]
    response = Response(msgspec.json.encode(document(code, detail) | members), status, content_type=PROBLEM)
    if status in _RETRY_AFTER:
        response.headers["Retry-After"] = str(_RETRY_AFTER[status])
    if code is ApiCode.UNAUTHORIZED:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def refused(refusal: Refusal) -> Response:
    if isinstance(refusal, TooOften):
        response = problem(refusal.code, refusal.detail)
        response.headers["Retry-After"] = str(refusal.retry_after)
        return response
    if not isinstance(refusal, InvalidFields):
        return problem(refusal.code, refusal.detail)
    errors = [{"field": _short(each.field), "detail": _short(each.detail)} for each in refusal.errors]
    return problem(refusal.code, refusal.detail, errors=errors)


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, refused)
    app.register_error_handler(RedisError, _store_failed)
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Exception, _bug)


def _store_failed(error: RedisError) -> Response:
    log.warning("Redis is unavailable", error=str(error))
    return problem(ApiCode.UNAVAILABLE, explain(error, service().settings.private_redis))


def _http_error(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem(ApiCode.METHOD_NOT_ALLOWED, f"This address takes {allowed}.")
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return problem(ApiCode.NOT_FOUND, "There is nothing at this address.")
    if error.code == 413:
        return problem(
            Code.TOO_LARGE, f"This request's body may be at most {request.max_content_length:,} bytes."
        )
    return problem(Code.INVALID_REQUEST, error.description or "The request could not be read.")


def _bug(error: Exception) -> Response:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        log.error("the disk is full", error=str(error))
        return problem(ApiCode.UNAVAILABLE, "The service's disk is full. Try again in a moment.")
    log.error("request failed", exc_info=error)
    return problem(ApiCode.INTERNAL_ERROR, "Something went wrong on our side. It has been logged.")
