"""The one way that the service says no."""

from enum import StrEnum


class Code(StrEnum):
    """The stable reasons for a refusal. Programs are written against these."""

    UNAUTHORIZED = "unauthorized"
    NOT_FOUND = "not_found"
    NOT_YOUR_SEAT = "not_your_seat"
    ASSISTANCE_OFF = "assistance_off"
    FORBIDDEN = "forbidden"
    REGISTRATION_CLOSED = "registration_closed"
    METHOD_NOT_ALLOWED = "method_not_allowed"

    GAME_NOT_STARTED = "game_not_started"
    GAME_OVER = "game_over"
    GAME_STARTED = "game_started"
    GAME_NOT_OVER = "game_not_over"
    STALE_VERSION = "stale_version"
    NOT_YOUR_TURN = "not_your_turn"
    SEAT_TAKEN = "seat_taken"
    NOTHING_TO_CHALLENGE = "nothing_to_challenge"
    CHALLENGE_WINDOW_OPEN = "challenge_window_open"
    MUST_ACCEPT_OR_CHALLENGE = "must_accept_or_challenge"
    BAG_TOO_SMALL = "bag_too_small"
    TOURNAMENT_STARTED = "tournament_started"
    TOURNAMENT_OVER = "tournament_over"
    TOURNAMENT_FULL = "tournament_full"
    TOO_FEW_ENTRANTS = "too_few_entrants"

    INVALID_REQUEST = "invalid_request"
    BAD_NOTATION = "bad_notation"
    NOT_ON_RACK = "not_on_rack"
    OFF_BOARD = "off_board"
    SQUARE_TAKEN = "square_taken"
    NOT_IN_LINE = "not_in_line"
    HAS_GAP = "has_gap"
    MISSES_STAR = "misses_star"
    TOO_SHORT = "too_short"
    NOT_CONNECTED = "not_connected"
    INVALID_WORDS = "invalid_words"
    BAD_FILE = "bad_file"

    TOO_LARGE = "too_large"
    RATE_LIMITED = "rate_limited"
    UNAVAILABLE = "unavailable"
    INTERNAL_ERROR = "internal_error"


class Refusal(Exception):
    """Something that cannot be done. `detail` can be shown to a player as it is."""

    def __init__(self, code: Code, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


def invalid(detail: str) -> Refusal:
    return Refusal(Code.INVALID_REQUEST, detail)
