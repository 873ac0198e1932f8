"""What proxies and networks do to a call. None of it may pass for success, or lose a call needlessly."""

import socket
import socketserver
import ssl
import threading
from contextlib import contextmanager, suppress

import pytest
import requests
import trustme

from tests.clients.games import Network, reply, start
from tripleword_client import ApiError, TriplewordError, Unreachable
from tripleword_client.spec import Request
from tripleword_client.transport import Transport


@pytest.fixture
def network():
    return Network()


@pytest.fixture
def player(sign_up, network):
    return sign_up("ada", session=network.session, patience=0)


def redirect(request, status, location):
    response = reply(status, Location=location)
    response.request, response.url = request, request.url
    return response


@pytest.mark.parametrize("status", [301, 302, 307, 308])
def test_a_redirected_action_is_still_made(player, network, status):
    def proxy(request, deliver):
        if "/moved/" not in request.url:
            return redirect(request, status, f"/moved{request.path_url}")
        request.url = request.url.replace("/moved/", "/")
        return deliver()

    game = start(player, racks="CATSXYE")
    network.fault = proxy
    assert player.make_move(game, "8H CAT").seats[0].score == 10
    assert network.sent[-1].headers["Idempotency-Key"] == network.sent[-2].headers["Idempotency-Key"]


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda request: redirect(request, 303, "/v1/me"), "not with a result"),
        (
            lambda request: redirect(request, 301, "http://elsewhere.invalid/v1"),
            "another server, http://else",
        ),
        (lambda request: redirect(request, 307, request.url), "in a loop"),
        (lambda request: reply(301), "answered 301"),
        (lambda request: reply(200, b"<p>Sign in", Content_Type="text/html"), "web page"),
    ],
)
def test_an_action_that_never_reached_the_server_is_no_success(player, network, answer, complaint):
    game = start(player)
    network.fault = lambda request, deliver: answer(request)
    with pytest.raises(TriplewordError, match=complaint):
        player.call("pass_turn", game_id=game.id)
    assert all(request.url.startswith(player.url) for request in network.sent)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("Sun, 06 Nov 1994 08:50:07 GMT", 30),
        ("Sunday, 06-Nov-94 08:50:07 GMT", 30),
        ("Sun Nov  6 08:50:07 1994", 30),
        ("Sun, 06 Nov 1994 08:00:00 GMT", 0),
        ("soon", None),
    ],
)
def test_retry_after_may_be_a_date_by_the_servers_clock(player, network, header, seconds):
    network.fault = lambda *_: reply(503, Retry_After=header, Date="Sun, 06 Nov 1994 08:49:37 GMT")
    with pytest.raises(ApiError) as refusal:
        player.get_me()
    assert refusal.value.retry_after == seconds


@contextmanager
def tls_server(authority, drops):
    """Hangs up in the first `drops` handshakes. Gives its address, and the connections so far."""
    context, connections = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    authority.issue_cert("127.0.0.1").configure_cert(context)

    def handle(connection, *_):
        connections.append(connection)
        if len(connections) <= drops:
            connection.recv(65536)
            connection.shutdown(socket.SHUT_RDWR)
            return
        with suppress(OSError), context.wrap_socket(connection, server_side=True) as secure:
            secure.recv(65536)
            secure.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok")

    with socketserver.TCPServer(("127.0.0.1", 0), handle) as listener:
        threading.Thread(target=listener.serve_forever, args=(0.01,), daemon=True).start()
        yield f"https://127.0.0.1:{listener.server_address[1]}", connections
        listener.shutdown()


def test_a_dropped_tls_handshake_is_retried_and_a_bad_certificate_is_not():
    authority, session = trustme.CA(), requests.Session()
    session.trust_env = False
    with tls_server(authority, drops=3) as (url, connections), authority.cert_pem.tempfile() as trusted:
        transport = Transport(url, session)
        with pytest.raises(Unreachable):
            transport.send(Request("GET", "/"), None, 0)
        with pytest.raises(TriplewordError, match="No secure connection"):
            transport.send(Request("GET", "/"), None, 30)
        assert len(connections) == 4
        session.verify = trusted
        assert transport.send(Request("GET", "/"), None, 0).content == b"ok"
