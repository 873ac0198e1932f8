"""Tickets that open one game's stream, for `EventSource`, which cannot send a token."""

from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.app.sign_in.tickets import Tickets
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Refusal

_TICKETS = Tickets("stream", tuple[str, str], 60 * MINUTE)


def issue_ticket(service: Service, token_digest: str, game_id: str) -> tuple[str, int]:
    """The ticket, and when it expires."""
    expires_at = service.now() + _TICKETS.lifetime
    return _TICKETS.issue(service, (game_id, token_digest)), expires_at


def token_digest_of(service: Service, ticket: str, game_id: str) -> str:
    """Names the token that the ticket stands for, which may since have been revoked."""
    found = _TICKETS.read(service, ticket)
    if not found or found.value[0] != game_id:
        raise Refusal(ApiCode.UNAUTHORIZED, "That ticket has expired, or is not for this game. Get another.")
    return found.value[1]
