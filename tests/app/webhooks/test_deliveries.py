from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from tests.api.resources.test_managed import user_of
from tests.support.receiver import deliver
from tests.support.server import eventually
from tripleword.api.app import openapi_spec
from tripleword.app.webhooks import deliveries, notices
from tripleword.store import webhooks
from tripleword.store.webhooks import Attempt, EventType

ME = {"players": ["me"]}


def hook_of(player, receiver, **fields):
    return "/me/webhooks/" + player.post("/me/webhooks", url=receiver.url, **fields)["id"]


def test_the_stock_library_verifies_a_delivery_and_the_secret_is_shown_once(backend, receive):
    ada, receiver = backend.player("Åda"), receive()
    made = ada.post("/me/webhooks", url=receiver.url, events=["game.turn"])
    game = ada.create(ME, metadata={"room": "café"})
    deliver(backend)
    [(body, headers)] = receiver.got
    event = Webhook(made["secret"]).verify(body, headers)
    assert set(event) == {"type", "timestamp", "data"} and game.endswith(event["data"]["game_id"])
    assert event["data"]["metadata"] == {"room": "café"}
    with pytest.raises(WebhookVerificationError):
        Webhook(made["secret"]).verify(body.replace(b"turn", b"tern"), headers)
    assert made["secret"] not in str([ada.get("/me/webhooks"), ada.get(f"/me/webhooks/{made['id']}")])
    backend.player().call("GET", f"/me/webhooks/{made['id']}/deliveries").expect(404)


def test_an_app_hears_of_its_players_games_and_of_no_hidden_tile(backend, receive):
    app, ada, receiver, own = backend.player(), backend.player(), receive(), receive()
    bob = user_of(app)
    hook_of(app, receiver), hook_of(app, own, managed=False)
    position = "/".join(["15"] * 15) + " CATQBBF/JKVWXZH 0/0 0"
    game = ada.create(ME, {"players": [bob.id]}, position=position, metadata={"mine": "alone"})
    bob.post(f"{game}/seats")
    ada.post(f"{game}/moves", play="8H CAT", note="kept the queen")
    ada.post(f"{game}/messages", text="Hello")
    bob.post(f"{game}/exchanges", tiles=["J", "K"])
    bob.call("PUT", f"{game}/mute").expect(204)
    ada.post(f"{game}/messages", text="Hello?")
    ada.post(f"{game}/resignations")
    deliver(backend)
    [invited], [turn], [said], [ended] = (
        receiver.events(f"game.{kind}") for kind in ("invitation", "turn", "message", "ended")
    )
    assert (invited["from"], invited["player_ids"]) == (ada.id, [bob.id])
    assert (turn["seat"], turn["last_move"]) == (1, {"seat": 0, "play": "8H CAT", "score": 10})
    assert said["message"]["text"] == "Hello" and ended["result"] == {"reason": "resignation", "winners": [1]}
    sent = b"".join(body for body, _ in receiver.got)
    assert not any(each in sent for each in (b'"J"', b'"Q"', b"rack", b"seed", b"queen", b"alone"))
    assert len(receiver.got) == 5 and not own.got


def test_a_turn_is_told_once_when_it_can_be_taken(backend, receive):
    game, a, b, c = backend.table("CATS", "DOG", "EEL", challenge_window=5)
    hook_of(b, receiver := receive())
    a.post(f"{game}/moves", play="8H CAT")
    deliver(backend)
    assert not receiver.got
    backend.wait(5)
    backend.work()
    c.post(f"{game}/resignations")
    deliver(backend)
    assert len(receiver.events("game.turn")) == 1


def test_a_tournaments_start_and_end_reach_its_organiser_and_its_entrants(backend, receive):
    ada, bob, receiver = backend.player(), backend.player(), receive()
    for player in (ada, bob):
        hook_of(player, receiver, events=["tournament.started", "tournament.ended"])
    event = "/tournaments/" + ada.post("/tournaments", format="round_robin", computers=["greedy"])["id"]
    bob.post(f"{event}/entrants")
    ada.post(f"{event}/start")
    bob.call("DELETE", f"{event}/entrants/me").expect(200)
    backend.work()
    deliver(backend)
    for kind, status in (("started", "running"), ("ended", "over")):
        told = {(data["status"], *data["player_ids"]) for data in receiver.events(f"tournament.{kind}")}
        assert told == {(status, ada.id), (status, bob.id)}


def test_a_failure_is_retried_with_growing_pauses_for_a_day_and_then_switches_the_hook_off(backend, receive):
    ada, receiver = backend.player(), receive(500)
    hook = hook_of(ada, receiver, events=["game.turn"])
    ada.create(ME)
    deliver(backend)
    assert sorted(set(deliveries.PAUSES)) == list(deliveries.PAUSES) and sum(deliveries.PAUSES) >= 86_400_000
    for tries, pause in enumerate(deliveries.PAUSES, 1):
        if pause > 100_000:
            backend.wait(pause / 1000 - 100)
            deliver(backend)
        assert len(receiver.got) == tries and ada.get(hook)["enabled"]
        backend.wait(min(pause / 1000, 100))
        deliver(backend)
    assert len({headers["webhook-id"] for _, headers in receiver.got}) == 1
    assert "for a day" in ada.get(hook)["disabled_reason"] and "500" in ada.get(hook)["disabled_reason"]
    assert [each["attempt"] for each in ada.get(f"{hook}/deliveries")["items"]] == list(range(11, 0, -1))
    ada.create(ME)
    assert ada.get(hook)["pending"] == 0
    assert ada.call("PATCH", hook, {"enabled": True}).expect(200)["enabled"]
    ada.create(ME)
    assert ada.get(hook)["pending"] == 1


def test_a_receiver_that_asks_for_a_wait_is_left_alone_for_five_minutes_and_retried_after_it(
    backend, receive
):
    ada, receiver = backend.player(), receive(429, {"Retry-After": "600"})
    hook_of(ada, receiver, events=["game.turn"])
    ada.create(ME)
    deliver(backend)
    receiver.status = 204
    ada.create(ME)
    for seconds, sent in [(200, 1), (100, 2), (200, 2), (100, 3)]:
        backend.wait(seconds)
        deliver(backend)
        assert len(receiver.got) == sent


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        ("90", 90),
        ("Thu, 01 Jan 1970 00:02:00 GMT", 60),
        ("Thu, 01 Jan 1970 00:00:00 GMT", 0),
        ("9" * 5000, 3600),
        ("Fri, 31 Dec 9999 23:59:59 GMT", 3600),
        ("Fri, 31 Dec 99999999999999999999 23:59:59 GMT", 0),
        *((each, 0) for each in ("", "-5", "soon", "nan", "²")),
    ],
    ids=lambda value: str(value)[:30],
)
def test_retry_after_is_seconds_or_a_date_and_an_hour_at_most(header, seconds):
    assert deliveries.retry_after(header, now=60_000) == seconds * 1000


def test_the_spec_describes_every_type_of_event_with_room_to_grow():
    spec = openapi_spec()
    assert list(spec["webhooks"]) == list(EventType)
    assert "additionalProperties" not in spec["components"]["schemas"]["TurnNotice"]


def test_a_receiver_that_is_gone_or_too_far_behind_is_switched_off(backend, receive, monkeypatch):
    monkeypatch.setattr(deliveries, "MAX_BACKLOG", 1)
    ada = backend.player()
    gone, behind = hook_of(ada, receive(410)), hook_of(ada, receive(503))
    ada.create(ME)
    deliver(backend)
    assert "410" in ada.get(gone)["disabled_reason"] and "behind" in ada.get(behind)["disabled_reason"]


def test_what_a_sender_took_and_died_with_is_sent_by_another(backend, receive):
    ada, receiver = backend.player(), receive()
    hook_of(ada, receiver, events=["game.turn"])
    ada.create(ME)
    assert deliveries.take(backend.service, 10)
    backend.wait(15)
    deliver(backend)
    assert not receiver.got
    backend.wait(15)
    deliver(backend)
    assert len(receiver.got) == 1


@pytest.mark.parametrize("error", [None, "It answered 500."])
def test_a_stale_sender_cannot_release_anothers_lease(backend, receive, error):
    ada, service = backend.player(), backend.service
    hook_of(ada, receive(), events=["game.turn"])
    ada.create(ME)
    [stale] = deliveries.take(service, 10)
    hook, delivery = deliveries.load(service, stale)
    backend.wait(30)
    [current] = deliveries.take(service, 10)
    deliveries.finish(service, stale, hook, Attempt(delivery.id, delivery.type, 1, 0, 0, None, error), 0)
    backend.wait(10)
    assert not deliveries.take(service, 10)
    backend.wait(20)
    assert [lease.name for lease in deliveries.take(service, 10)] == [current.name]


@contextmanager
def during_an_attempt(backend, receiver):
    """The block runs while the receiver holds a delivery unanswered."""
    with ThreadPoolExecutor() as pool:
        pool.submit(deliver, backend)
        try:
            eventually(lambda: receiver.got)
            yield
        finally:
            receiver.closed.set()


def test_a_slow_delivery_holds_up_no_later_one_to_its_hook(backend, receive, monkeypatch):
    monkeypatch.setattr(deliveries, "TIMEOUT", 120)
    ada, receiver = backend.player(), receive(None)
    hook = hook_of(ada, receiver, events=["game.turn"])
    ada.create(ME)
    with during_an_attempt(backend, receiver):
        receiver.status = 204
        for _ in range(2 * deliveries.AT_ONCE):
            ada.create(ME)
        eventually(lambda: ada.get(hook)["pending"] == 1)
        assert len(receiver.got) == 1 + 2 * deliveries.AT_ONCE


def test_a_hook_rests_only_once_all_its_latest_attempts_have_failed(backend, receive, monkeypatch):
    monkeypatch.setattr(deliveries, "PAUSES", [600_000])
    monkeypatch.setattr(deliveries, "_REST", 100_000)
    ada, receiver = backend.player(), receive(500)
    hook_of(ada, receiver, events=["game.turn"])
    for number in range(1, deliveries.AT_ONCE + 2):
        ada.create(ME)
        deliver(backend)
        assert len(receiver.got) == min(number, deliveries.AT_ONCE)
    backend.wait(100)
    deliver(backend)
    assert len(receiver.got) == deliveries.AT_ONCE + 1


def test_an_event_that_came_as_its_hook_was_deleted_leaves_nothing(backend, receive):
    ada, receiver, transaction = backend.player(), receive(), backend.service.transaction()
    path = hook_of(ada, receiver)
    [hook] = webhooks.of_players(backend.service.reads, [ada.id])
    for _ in range(2):
        notices.owe(transaction, hook, EventType.TEST, 0, {})
    ada.call("DELETE", path).expect(204)
    transaction.commit()
    deliver(backend)
    assert not (receiver.got or backend.redis.keys("*webhook*") or ada.get("/me/usage")["stored_bytes"])


def test_a_receiver_that_never_answers_holds_few_requests_and_delays_no_other(backend, receive, monkeypatch):
    monkeypatch.setattr(deliveries, "TIMEOUT", 120)
    ada, bob, silent, healthy = backend.player(), backend.player(), receive(None), receive()
    hook_of(ada, silent, events=["game.turn"]), hook_of(bob, healthy, events=["game.turn"])
    for _ in range(deliveries.AT_ONCE + 2):
        ada.create(ME)
    with ThreadPoolExecutor() as pool:
        pool.submit(deliver, backend)
        try:
            eventually(lambda: len(silent.got) == deliveries.AT_ONCE)
            bob.create(ME)
            eventually(lambda: healthy.got)
            assert len(silent.got) == deliveries.AT_ONCE
        finally:
            silent.closed.set()


def test_an_attempt_has_a_deadline(backend, receive, monkeypatch):
    monkeypatch.setattr(deliveries, "TIMEOUT", 0.1)
    ada = backend.player()
    hook = hook_of(ada, receive(None))
    ada.post(f"{hook}/tests")
    deliver(backend)
    assert "did not answer" in ada.get(f"{hook}/deliveries")["items"][0]["error"]
    assert (ada.get(hook)["pending"], ada.get(hook)["enabled"]) == (0, True)


def test_a_deleted_hook_is_sent_nothing_and_leaves_nothing(backend, receive):
    ada, receiver = backend.player(), receive()
    hook = hook_of(ada, receiver)
    ada.post(f"{hook}/tests")
    ada.call("DELETE", hook).expect(204)
    deliver(backend)
    assert (
        not receiver.got and not backend.redis.keys("*webhook*") and not ada.get("/me/usage")["stored_bytes"]
    )


def test_managed_players_share_their_apps_limit_on_hooks(make_backend, receive):
    app, receiver = make_backend(rate_limit="on", proxies=1).player(), receive()
    for user in [user_of(app) for _ in range(4)]:
        hooks = [hook_of(user, receiver) for _ in range(5)]
        assert user.refused("/me/webhooks", url=receiver.url) == "rate_limited"
    assert app.refused("/me/webhooks", url=receiver.url) == "rate_limited"
    assert [user.call("POST", f"{hooks[0]}/tests").status for _ in range(11)] == [202] * 10 + [429]


def test_a_backlog_is_charged_by_its_size_and_cannot_grow_far_past_the_quota(
    make_backend, receive, monkeypatch
):
    monkeypatch.setattr(deliveries, "MAX_BACKLOG_WHEN_FULL", 1)
    backend, receiver = make_backend(rate_limit="on"), receive(503)
    game, ada, bob = backend.table("A", "B")
    hook = hook_of(bob, receiver)
    empty = bob.get("/me/usage")["stored_bytes"]

    def stored_after(messages):
        for _ in range(messages):
            ada.post(f"{game}/messages", text="\N{SNAKE}" * 500)
        backend.wait(60)
        deliver(backend)
        return bob.get("/me/usage")["stored_bytes"] - empty

    assert stored_after(2) > 4000
    receiver.status = 204
    assert stored_after(0) == 0
    receiver.status = 503
    backend.operator.call("PUT", f"/players/{bob.id}/quota", {"quota_bytes": 1}).expect(200)
    assert stored_after(2) == 0 and "storage is full" in bob.get(hook)["disabled_reason"]


def test_what_was_dropped_during_its_attempt_is_not_retried(backend, receive):
    ada, receiver = backend.player(), receive(None)
    hook = hook_of(ada, receiver, events=["game.turn"])
    ada.create(ME)
    with during_an_attempt(backend, receiver):
        for enabled in (False, True):
            ada.call("PATCH", hook, {"enabled": enabled}).expect(200)
    assert ada.get(hook)["pending"] == 0
