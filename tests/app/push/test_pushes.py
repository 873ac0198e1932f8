import pytest

from tests.support.backend import EMPTY
from tripleword.app.push import deliveries
from tripleword.app.webhooks.deliveries import PAUSES
from tripleword.store import push

ME = {"players": ["me"]}
DAY = 86_400


def test_a_game_is_told_from_its_invitation_to_its_end_and_no_tile_with_it(backend, phone):
    ada, bob = backend.player("Ada"), backend.player("Bob")
    hers, his = phone(ada), phone(bob)
    terms = {"position": f"{EMPTY} CATQBBF/JKVWXZH 0/0 0", "clock": {"move_seconds": 3 * DAY}}
    game = ada.create(ME, {"players": [bob.id]}, **terms)
    assert his.news("type", "body", "awaiting") == [("invitation", "Ada invites you to a game.", 1)]
    bob.post(f"{game}/seats")
    assert hers.news("body") == ["You are playing Bob. It is your turn. You have over 2 days left."]
    ada.post(f"{game}/moves", play="8H CAT", note="kept the queen")
    assert his.news("title", "body", "awaiting") == [
        ("Your turn against Ada", "Ada played CAT for 10. You have over 2 days left.", 1)
    ]
    assert 3 * DAY - 600 < int(his.got[-1][1]["TTL"]) <= 3 * DAY
    bob.post(f"{game}/exchanges", tiles=["J", "K"])
    assert hers.news("body") == ["Bob exchanged. You have over 2 days left."]
    ada.post(f"{game}/messages", text="Hello")
    assert his.news("type", "title", "body") == [("message", "Ada", "Hello")]
    ada.post(f"{game}/resignations")
    assert his.news("title", "body", "awaiting") == [("You won", "0 – 10 against Ada, by resignation.", 0)]
    ada.post(f"{game}/rematch")
    assert his.news("type", "body") == [("invitation", "Ada offers a rematch.")] and hers.news("type") == []
    fields = {"type", "title", "body", "tag", "at", "player", "game", "tournament", "awaiting"}
    assert all(set(each) == fields for each in hers.messages + his.messages)
    topics = [headers["Topic"] for _, headers in his.got]
    assert topics[0] == topics[1] == topics[3] != topics[2] and game.endswith(his.messages[0]["game"])


def test_a_rounds_start_reaches_each_entrant_once_and_the_first_to_move_by_either_choice(backend, phone):
    ada, bob = backend.player("Ada"), backend.player("Bob")
    event = ada.post("/tournaments", name="Open", format="round_robin", games_per_pairing=1)["id"]
    phones, turns_only = [phone(ada), phone(bob)], [phone(each, events=["turn"]) for each in (ada, bob)]
    for player in (ada, bob):
        player.post(f"/tournaments/{event}/entrants")
    ada.post(f"/tournaments/{event}/start")
    backend.work()
    for each in phones:
        assert each.news("title", "tournament") == [("Your game in Open has begun", event)]
    [turn] = [body for each in turns_only for body in each.news("body")]
    assert turn.startswith("You move first.")


def test_a_computers_reply_is_told_but_not_ones_own_doing(backend, phone):
    ada = backend.player()
    device = phone(ada)
    ada.post(f"{ada.create(ME, ME)}/passes")
    game = ada.create(ME, {"computer": "greedy"}, position=f"{EMPTY} A/CAT 0/0 0", challenge_window=0)
    ada.post(f"{game}/passes")
    assert device.news("type") == []
    backend.work()
    assert device.news("title") == ["Your turn against Greedy"]


@pytest.mark.parametrize("silencing", ["{game}/mute", "/me/blocks/{ada}"])
def test_nothing_comes_from_one_who_is_muted_or_blocked_even_if_it_was_already_owed(
    backend, phone, silencing
):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    ada.post(f"{game}/messages", text="One")
    bob.call("PUT", silencing.format(game=game, ada=ada.id)).expect(204)
    ada.post(f"{game}/messages", text="Two")
    assert device.news("type") == []


def test_one_who_was_only_named_in_a_team_can_stop_its_pushes_by_blocking(backend, phone):
    ada, bob = backend.player("Ada"), backend.player("Bob")
    device = phone(bob)
    ada.create({"players": ["me", bob.id]}, ME)
    assert device.news("type") == ["game_started"]
    ada.create({"players": ["me", bob.id]}, ME)
    bob.call("PUT", f"/me/blocks/{ada.id}").expect(204)
    assert device.news("type") == []


@pytest.mark.parametrize("agreeing", ["seats", "passes"])
def test_one_who_is_only_named_in_a_team_is_told_of_its_start_and_no_more_until_they_play(
    backend, phone, agreeing
):
    ada, bob = backend.player(), backend.player()
    device = phone(bob)
    game = ada.create({"players": ["me", bob.id]}, ME, position=f"{EMPTY} A/CAT 0/0 0")
    assert device.news("type") == ["game_started"]
    ada.post(f"{game}/passes")
    ada.post(f"{game}/moves", play="8H AT")
    ada.post(f"{game}/messages", text="Look")
    assert device.news("type") == []
    bob.post(f"{game}/{agreeing}")
    for _ in range(2 if agreeing == "seats" else 1):
        ada.post(f"{game}/passes")
    assert device.news("type") == ["turn"]


def test_only_what_still_stands_is_sent(backend, phone):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    for player in (ada, bob, ada):
        player.post(f"{game}/passes")
    for text in ("One", "Two"):
        backend.wait(1)
        ada.post(f"{game}/messages", text=text)
    ada.call("DELETE", ada.create(ME, {"players": [bob.id]})).expect(200)
    assert sorted(device.news("type", "body")) == [("message", "Two"), ("turn", "p0 did not play.")]


def test_the_longest_words_fit_in_a_push(backend, phone):
    ada, bob = backend.player("\U0001f600" * 40), backend.player()
    bob.post(f"{(game := ada.create(ME, {'players': [bob.id]}))}/seats")
    device = phone(bob)
    ada.post(f"{game}/messages", text="\U0001f600" * 500)
    assert device.news("body") == ["\U0001f600" * (deliveries.MAX_BODY - 1) + "…"]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(backend, phone, status):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob, status)
    ada.post(f"{game}/passes")
    assert device.news("type") == ["turn"]
    assert bob.get("/me/push-subscriptions")["items"] == [] and backend.redis.keys("*push*") == [b"push:key"]


@pytest.mark.parametrize(("status", "tries"), [(503, len(PAUSES) + 1), (429, len(PAUSES) + 1), (403, 1)])
def test_a_failure_that_may_pass_is_retried_and_none_ends_the_subscription(backend, phone, status, tries):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob, status)
    ada.post(f"{game}/passes")
    for pause in (0, *PAUSES, DAY * 1000):
        backend.wait(pause / 1000)
        device.news("type")
    assert len(device.got) == tries and push.backlog(backend.redis, device.id) == 0
    assert bob.get("/me/push-subscriptions")["items"][0]["last_error"] == f"It answered {status}."
    device.status = 201
    ada.post(f"{game}/resignations")
    assert device.news("type") and bob.get("/me/push-subscriptions")["items"][0]["last_error"] is None


def test_a_retry_waits_as_long_as_the_service_asks(backend, phone):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob, 429, {"Retry-After": "3000"})
    ada.post(f"{game}/passes")
    for seconds, expected in ((0, ["turn"]), (2000, []), (1000, ["turn"])):
        backend.wait(seconds)
        assert device.news("type") == expected


def test_a_subscription_that_keeps_failing_is_owed_only_so_many(backend, phone, monkeypatch):
    monkeypatch.setattr(deliveries, "MAX_BACKLOG", 3)
    ada, bob = backend.player(), backend.player()
    device = phone(bob, 503)
    for _ in range(5):
        ada.create(ME, {"players": [bob.id]})
        device.news("type")
    assert push.backlog(backend.redis, device.id) == backend.redis.zcard("owed:deliveries") == 3
