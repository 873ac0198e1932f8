"""Getting a token from a player's browser: OAuth 2 with PKCE, answered on loopback (RFC 8252)."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import requests
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.requests_client import OAuth2Session

from tripleword_client.errors import ApiError, TriplewordError
from tripleword_client.spec import Request
from tripleword_client.transport import Transport

CLIENT_ID = "tripleword play"

_METADATA = "/.well-known/oauth-authorization-server"
_WAIT_SECONDS = 600
_REPLY_SECONDS = 30


def authorize(url: str, show: Callable[[str], object]) -> str:
    """A `play` token. `show` is given the address at which the player must allow it."""
    metadata, state, verifier = _metadata(url), secrets.token_urlsafe(), secrets.token_urlsafe(48)
    with _listening(state) as (redirect_uri, answer), _session(url, redirect_uri) as session:
        endpoint = metadata["authorization_endpoint"]
        show(session.create_authorization_url(endpoint, state, verifier)[0])
        try:
            sent = answer.result(_WAIT_SECONDS)
        except TimeoutError:
            raise TriplewordError(f"No browser answered in {_WAIT_SECONDS // 60} minutes.") from None
        if sent.get("iss") != url:
            raise TriplewordError(f"The answer came from another server than {url}.")
        if "code" not in sent:
            raise TriplewordError("You are not signed in, as it was not allowed in the browser.")
        token = session.fetch_token(metadata["token_endpoint"], code=sent["code"], code_verifier=verifier)
        return str(token["access_token"])


def revoke(url: str, token: str) -> None:
    with _session(url) as session:
        session.revoke_token(_metadata(url)["revocation_endpoint"], token).raise_for_status()


def _metadata(url: str) -> Any:
    try:
        with closing(Transport(url, None)) as transport:
            metadata = transport.send(Request("GET", _METADATA), None, patience=0).json()
    except (ApiError, ValueError) as error:
        raise TriplewordError(f"{url} does not offer signing in through a browser: {error}") from error
    # Or one server could send the player to another, and be handed that one's code (RFC 9700, 4.4).
    if metadata["issuer"] != url:
        raise TriplewordError(f"This server signs players in as {metadata['issuer']}. Use that address.")
    return metadata


@contextmanager
def _session(url: str, redirect_uri: str | None = None) -> Iterator[OAuth2Session]:
    options: dict[str, Any] = {"code_challenge_method": "S256", "default_timeout": _REPLY_SECONDS}
    try:
        with OAuth2Session(CLIENT_ID, scope="play", redirect_uri=redirect_uri, **options) as session:
            yield session
    except (AuthlibBaseError, requests.RequestException) as error:
        raise TriplewordError(f"Signing in or out at {url} failed: {error}") from error


@contextmanager
def _listening(state: str) -> Iterator[tuple[str, Future[dict[str, str]]]]:
    """An address on this machine, and the parameters that the browser brings there with `state`."""
    answer = Future[dict[str, str]]()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            sent = dict(parse_qsl(urlsplit(self.path).query))
            if sent.get("state") != state or answer.done():
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/plain; charset=utf-8")
            self.end_headers()
            self.wfile.write(b"You can close this tab, and go back to the terminal.\n")
            answer.set_result(sent)

        def log_message(self, format: str, *args: Any) -> None:
            """The address holds the code."""

    # With threads, as a browser may open a connection and send nothing on it.
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/", answer
        finally:
            server.shutdown()
