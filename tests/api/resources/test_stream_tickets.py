"""Opening a private game's stream with no token."""

import gzip
import io
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

from tests.support.oauth import consent, exchange, granted
from tests.support.server import eventually
from tripleword.store import backups

STREAM = {"Accept": "text/event-stream"}


def stream(backend, game, ticket):
    return backend.visitor.call("GET", f"{game}/events?ticket={ticket}", headers=STREAM)


def test_a_ticket_streams_a_private_game_as_its_player_until_the_token_is_revoked(backend):
    game, ada, _ = backend.table("QXZ", "JKV", private=True)
    app = granted(ada, "read")
    ticket = app.get(f"{game}/stream-ticket")["ticket"]
    assert app.token not in ticket
    with ThreadPoolExecutor() as pool:
        opened = pool.submit(stream, backend, game, ticket)
        eventually(lambda: backend.service.changes._waiters)
        ada.call("DELETE", f"/me/tokens/{ada.get('/me/tokens')['items'][-1]['id']}").expect(204)
        ada.post(f"{game}/passes")
        seen = opened.result().data
    assert b'"started"' in seen and b'"Q"' in seen and b'"J"' not in seen and b'"pass"' not in seen
    stream(backend, game, ticket).expect(401, "unauthorized")


def test_a_ticket_opens_one_stream_for_an_hour_and_does_nothing_else(backend):
    game, ada, _ = backend.table("A", "B", private=True)
    other = ada.create({"players": ["me"]}, private=True)
    ticket = ada.get(f"{game}/stream-ticket")["ticket"]
    ada.post(f"{game}/resignations")
    backend.wait(3500)
    assert all(b'"ended"' in stream(backend, game, ticket).data for _ in range(2))  # as when it reconnects
    stream(backend, other, ticket).expect(401)
    backend.visitor.call("GET", f"{game}/events?ticket={ticket}").expect(422)
    backend.visitor.call("GET", game, headers={"Authorization": f"Bearer {ticket}"}).expect(401)
    assert exchange(backend, ticket).json["error"] == "invalid_grant"
    for wrong in (ada.token, consent(ada), ticket[:-4], "é"):
        stream(backend, game, wrong).expect(401)
    backend.wait(100)
    stream(backend, game, ticket).expect(401)
    backend.player().call("GET", f"{game}/stream-ticket").expect(404)


def test_a_backup_does_not_hold_the_key_that_makes_tickets(backend):
    game, ada, _ = backend.table("A", "B")
    ada.get(f"{game}/stream-ticket")
    backups.back_up(backend.redis, backend.service.archive, file := io.BytesIO())
    saved = gzip.decompress(file.getvalue())
    assert b64encode(f"player:{{{ada.id}}}:tokens".encode()) in saved
    assert b64encode(backend.redis.get("ticket:key")) not in saved
