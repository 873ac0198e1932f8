from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.resources.test_managed import user_of
from tests.support.server import eventually
from tripleword.app.games import chat

ME = {"players": ["me"]}


def texts(player, game):
    return [each["text"] for each in player.get(f"{game}/messages")["items"]]


def test_chat_is_for_the_players_and_leaves_the_game_as_it_was(backend):
    game, a, b = backend.table("A", "B")
    before, stranger = b.get(game), backend.player()
    sent = a.post(f"{game}/messages", text=" <b>Hi</b> ")
    assert b.get(f"{game}/messages")["items"] == [sent] and sent["player"]["id"] == a.id
    assert sent["text"] == "<b>Hi</b>" and b.get(game) == before
    assert stranger.refused(f"{game}/messages", text="Psst") == "not_your_seat"
    for path in ("messages", "events?messages_after=0"):
        stranger.call("GET", f"{game}/{path}").expect(403)
    stranger.call("GET", f"{game}/events?messages_after=0", None, {"Accept": "text/event-stream"}).expect(403)


@pytest.mark.parametrize(
    ("path", "field"), [("messages?after=1", "items"), ("events?after=3&messages_after=1", "messages")]
)
def test_a_message_reaches_a_waiting_poll(backend, path, field):
    game, a, b = backend.table("A", "B")
    a.post(f"{game}/messages", text="One")
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(b.get, f"{game}/{path}&wait=60")
        eventually(lambda: backend.service.changes._waiters)
        sent = a.post(f"{game}/messages", text="Two")
        assert (poll.result(50)[field], poll.result()["last_message"]) == ([sent], 2)


def test_a_stream_carries_chat_until_it_closes_an_hour_after_the_game(backend):
    game, a, b = backend.table("A", "B")
    headers = {"Accept": "text/event-stream", "Authorization": f"Bearer {b.token}"}
    reply = backend.app.test_client().get(f"/v1{game}/events?after=3&messages_after=0", headers=headers)
    chunks = reply.iter_encoded()
    assert b"nothing new" in next(chunks) + next(chunks)
    a.post(f"{game}/resignations")
    assert b'"ended"' in next(chunks)
    a.post(f"{game}/messages", text="Good game")
    backend.wait(3600)
    assert [chunk[:40] for chunk in chunks] == [b'event: chat\ndata: {"number":1,"player":{']
    reply.close()
    assert a.refused(f"{game}/messages", text="Late") == "game_over" and texts(b, game) == ["Good game"]


def test_messages_have_limits_on_length_rate_and_number(make_backend, monkeypatch):
    monkeypatch.setattr(chat, "MAX_EACH", 21)
    backend = make_backend(rate_limit="on", proxies=1)
    game, a, b = backend.table("A", "B")
    for text in ("", " ", "x" * 501, "\x1b[2J", "\u202eevil"):
        assert a.refused(f"{game}/messages", text=text) == "invalid_request"
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: b.call("POST", f"{game}/messages", {"text": "Hi"}), range(22)))
    assert sorted(reply.body["number"] for reply in replies if reply.status == 201) == list(range(1, 21))
    backend.redis.delete(*backend.redis.keys("LIMITS:*"))  # as the minute's end does
    assert [b.call("POST", f"{game}/messages", {"text": "Hi"}).status for _ in range(2)] == [201, 429]
    assert a.post(f"{game}/messages", text="x" * 500) and b.get("/me/usage")["stored_bytes"] > 21 * 100
    assert a.get(f"{game}/messages?limit=20")["next"] == "20"


def test_a_mute_hides_the_others_in_one_game(backend):
    game, a, b = backend.table("A", "B")
    b.call("PUT", f"{game}/mute").expect(204)
    a.post(f"{game}/messages", text="Hurry")
    b.post(f"{game}/messages", text="No")
    assert (texts(b, game), texts(a, game)) == (["No"], ["Hurry", "No"]) and b.get(f"{game}/messages")[
        "muted"
    ]
    b.call("DELETE", f"{game}/mute").expect(204)
    assert texts(b, game) == ["Hurry", "No"]


def test_a_block_stops_the_invitations_and_messages_of_a_player_and_of_those_it_manages(backend):
    game, a, b, c = backend.table("A", "B", "C")
    b.call("PUT", f"/me/blocks/{a.id}").expect(204)
    a.post(f"{game}/messages", text="Rude")
    c.post(f"{game}/messages", text="Kind")
    assert texts(b, game) == ["Kind"] and [each["id"] for each in b.get("/me/blocks")["items"]] == [a.id]
    for inviter in (a, user_of(a)):
        assert inviter.refused("/games", seats=[ME, {"players": [b.id]}]) == "blocked"
        assert inviter.refused("/games", seats=[{"players": ["me", b.id]}]) == "blocked"
    for player in (b, c):
        player.post(f"{game}/resignations")
    assert a.refused(f"{game}/rematch") == "blocked"
    b.call("DELETE", f"/me/blocks/{a.id}").expect(204)
    assert a.create(ME, {"players": [b.id]})
