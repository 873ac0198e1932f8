"""A client for the Tripleword API, and a runner for bots.

The names here, in `tripleword_client.models` and in `tripleword_client.cli` are public.
The other modules are not.
"""

from tripleword_client.bots.invitations import Decline
from tripleword_client.bots.program import Program
from tripleword_client.bots.runner import Runner
from tripleword_client.bots.siu import SiuEngine
from tripleword_client.bots.turn import Turn
from tripleword_client.client import DEFAULT_URL, Client
from tripleword_client.errors import ApiError, TriplewordError, Unreachable
from tripleword_client.identity import sign_in, sign_in_with_browser
from tripleword_client.models import Event, Game, LegalMove

__all__ = [
    "DEFAULT_URL",
    "ApiError",
    "Client",
    "Decline",
    "Event",
    "Game",
    "LegalMove",
    "Program",
    "Runner",
    "SiuEngine",
    "TriplewordError",
    "Turn",
    "Unreachable",
    "sign_in",
    "sign_in_with_browser",
]
