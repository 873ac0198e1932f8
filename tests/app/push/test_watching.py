"""A player gets no push about a game that they are looking at, and misses none for having just left it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from werkzeug.serving import make_server

from tests.api.test_scopes import token_of
from tests.support.server import eventually
from tripleword.app.push.watching import GRACE
from tripleword_client import Client
from tripleword_client.terminal.chat import Listener
from tripleword_client.terminal.session import Session

POLLS = ["{game}?", "{game}?version=1&", "{game}/events?", "{game}/events?messages_after=0&"]


def look(player, game, poll=POLLS[0]):
    """A poll that would wait, but is answered at once."""
    player.backend.wait(0.01)
    player.get(poll.format(game=game) + "after=1&wait=30")
    player.backend.wait(0.01)


@pytest.mark.parametrize("poll", POLLS)
def test_a_page_that_asks_again_has_shown_the_turn(backend, phone, poll):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    look(bob, game, poll)
    ada.post(f"{game}/passes")
    look(bob, game, poll)
    backend.wait(GRACE / 1000)
    assert device.news("type") == [] and not backend.redis.zcard("owed:deliveries")
    ada.post(f"{game}/resignations")
    look(bob, game, poll)
    assert device.news("type") == [] and not backend.redis.zcard("owed:deliveries")


@pytest.mark.parametrize(("action", "told"), [("passes", "turn"), ("resignations", "game_ended")])
def test_a_page_that_was_closed_in_mid_wait_only_delays_the_push(backend, phone, action, told):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    look(bob, game)
    ada.post(f"{game}/{action}")
    backend.wait(GRACE / 1000)
    assert device.news("type") == [told]


def test_a_stream_that_reconnects_after_the_end_has_shown_it(backend, phone):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    look(bob, game)
    headers = {
        "Accept": "text/event-stream",
        "Last-Event-ID": str(ada.post(f"{game}/resignations")["version"]),
    }
    backend.wait(0.01)
    bob.call("GET", f"{game}/events", None, headers).expect(204)
    backend.wait(GRACE / 1000)
    assert device.news("type") == []


def test_a_push_is_held_while_the_page_may_yet_ask_again(backend, phone, monkeypatch):
    game, ada, bob = backend.table("A", "B")
    device, now = phone(bob), backend.service.now()
    monkeypatch.setattr(backend.service, "now", lambda: now + backend.service.skew)
    look(bob, game)
    ada.post(f"{game}/passes")
    assert device.news("type") == [] and backend.redis.zcard("owed:deliveries") == 1


@pytest.mark.parametrize("how", ["background", "another game", "read only", "no wait"])
def test_these_are_not_looking(backend, phone, how):
    game, ada, bob = backend.table("A", "B")
    device, other = phone(bob), bob.create({"players": ["me"]})
    ada.post(f"{game}/passes")
    backend.wait(0.01)
    for suffix in ("", "/events"):
        reader = token_of(bob, scope="read") if how == "read only" else bob
        query = {"background": "&wait=30&background=true", "no wait": ""}.get(how, "&wait=30")
        reader.get(f"{other if how == 'another game' else game}{suffix}?after=1{query}")
    assert device.news("type") == ["turn"]


@pytest.mark.parametrize(("query", "expected"), [("", []), ("?background=true", ["turn"])])
def test_an_open_stream_is_looking(backend, phone, query, expected):
    game, ada, bob = backend.table("A", "B")
    device, key = phone(bob), f"watching:{{{bob.id}}}:{game.rpartition('/')[2]}"
    with ThreadPoolExecutor() as pool:
        pool.submit(bob.call, "GET", f"{game}/events{query}", None, {"Accept": "text/event-stream"})
        try:
            eventually(lambda: backend.service.changes._waiters)
            ada.post(f"{game}/passes")
            backend.wait(GRACE / 1000)
            moved = backend.service.now()
            eventually(lambda: query or int(backend.redis.get(key).split()[0]) >= moved)
            assert device.news("type") == expected
        finally:
            ada.post(f"{game}/resignations")


@pytest.mark.parametrize("subscribed", [True, False])
def test_a_stream_that_nobody_reads_stops_holding_back_pushes(backend, phone, subscribed):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob if subscribed else backend.player("other"))
    headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {bob.token}"}
    with backend.app.test_client().get(f"/v1{game}/events", headers=headers) as stream:
        chunks = stream.iter_encoded()
        next(chunks), next(chunks)
        ada.post(f"{game}/passes")
        assert b'"pass"' in next(chunks)
        bob.post(f"{game}/passes")
        backend.wait(61)
        device.news("type")
        ada.post(f"{game}/passes")
        assert (next(chunks, None) is None) == subscribed
        assert device.news("type") == ["turn"] * subscribed


def test_the_terminal_gets_no_push_for_an_end_that_it_has_shown(backend, phone, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr(Session, "_follow", lambda *_: None)  # the test does the polling
    monkeypatch.setattr(Listener, "follow_chat", lambda _: None)
    game, ada, bob = backend.table("A", "B")
    device, server = phone(bob), make_server("127.0.0.1", 0, backend.app, threaded=True)
    with ThreadPoolExecutor() as pool, Client(f"http://127.0.0.1:{server.port}", token=bob.token) as client:
        pool.submit(server.serve_forever)
        try:
            session = Session(client, client.get_game(game.rpartition("/")[2]))
            look(bob, game)
            ada.post(f"{game}/resignations")
            session.update(client.get_game(session.game.id))
        finally:
            server.shutdown()
    backend.wait(GRACE / 1000)
    assert session.game.status == "over" and device.news("type") == []
