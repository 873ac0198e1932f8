"""The refusals of the service itself: access, limits and tournaments. The referee's are in `rules.errors`."""

from enum import StrEnum

from tripleword.rules.errors import Refusal


class ApiCode(StrEnum):
    """Stable, as programs branch on them."""

    UNAUTHORIZED = "unauthorized"
    NOT_FOUND = "not_found"
    ASSISTANCE_OFF = "assistance_off"
    FORBIDDEN = "forbidden"
    BLOCKED = "blocked"
    SUSPENDED = "suspended"
    MUTED = "muted"
    HOSTING_OFF = "hosting_off"
    REGISTRATION_CLOSED = "registration_closed"
    SIGNUP_CODE_NEEDED = "signup_code_needed"
    METHOD_NOT_ALLOWED = "method_not_allowed"
    GAME_NOT_OVER = "game_not_over"
    STALE_VERSION = "stale_version"
    TOURNAMENT_STARTED = "tournament_started"
    TOURNAMENT_OVER = "tournament_over"
    TOURNAMENT_FULL = "tournament_full"
    WRONG_CODE = "wrong_code"
    TOO_FEW_ENTRANTS = "too_few_entrants"
    CANNOT_UNDO = "cannot_undo"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    INTERNAL_ERROR = "internal_error"


def not_found(detail: str) -> Refusal:
    return Refusal(ApiCode.NOT_FOUND, detail)
