"""Who may make a player."""

import hmac

from limits import parse

from tripleword.api.http import limiter
from tripleword.api.http.caller import service
from tripleword.app.errors import ApiCode
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import storage

SIGN_UPS = "120/hour"
ERRORS = [ApiCode.REGISTRATION_CLOSED, ApiCode.SIGNUP_CODE_NEEDED]


def check_sign_up(code: str | None) -> None:
    if service().settings.registration == "closed":
        raise Refusal(
            ApiCode.REGISTRATION_CLOSED, "This server takes no new players. Ask its operator for a token."
        )
    _check_code(code)


def check_app(app_id: str, code: str | None) -> None:
    """An app's players are held to the same rules, unless the operator has set that app's quota."""
    settings = service().settings
    if settings.registration == "open" and not settings.signup_code:
        return
    if storage.own_quota(service().redis, app_id) is not None:
        return
    if settings.registration == "closed":
        raise Refusal(
            ApiCode.REGISTRATION_CLOSED,
            "This server takes no new players. Its operator can allow an app's, by setting its quota.",
        )
    limiter.count(parse(SIGN_UPS), None)  # or a member could guess a new code at any speed
    _check_code(code)


def _check_code(code: str | None) -> None:
    """Case and outer spaces are ignored, as a phone adds both."""
    expected, given = (
        (each or "").strip().casefold().encode() for each in (service().settings.signup_code, code)
    )
    if expected and not hmac.compare_digest(given, expected):
        problem = "That sign-up code is wrong." if given else "This server takes new players by invitation."
        raise Refusal(ApiCode.SIGNUP_CODE_NEEDED, f"{problem} Ask its operator for the sign-up code.")
