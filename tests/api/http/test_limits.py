from collections import Counter
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial

import pytest

from tests.support.backend import EMPTY
from tripleword.api.http import slots
from tripleword.app import quotas

ME = {"players": ["me"]}


def via(*addresses):
    return {"X-Forwarded-For": ", ".join(addresses)}


def test_a_token_is_limited_from_whatever_address(make_backend):
    backend = make_backend(rate_limit="3/hour", proxies=1)
    ada = backend.player()
    replies = [ada.call("GET", "/me", headers=via(f"192.0.2.{n}")) for n in range(4)]
    assert [reply.status for reply in replies[:3]] == [200] * 3
    replies[3].expect(429, "rate_limited")
    assert 3000 < int(replies[3].headers["Retry-After"]) <= 3601


def test_an_address_is_limited_whatever_it_claims_and_others_are_not(make_backend):
    visitor = make_backend(rate_limit="3/hour", proxies=1).visitor

    def status(*addresses, token):
        return visitor.call(
            "GET", "/me", headers=via(*addresses) | {"Authorization": f"Bearer {token}"}
        ).status

    assert [status(f"198.51.100.{n}", "192.0.2.1", token=n) for n in range(4)] == [401, 401, 401, 429]
    assert status("192.0.2.2", token="another") == 401
    assert visitor.call("GET", "/health/live", headers=via("192.0.2.1")).status == 200


def test_a_caller_gains_nothing_by_changing_address_within_its_ipv6_network(make_backend):
    visitor = make_backend(rate_limit="1/hour", proxies=1).visitor
    callers = [
        "2001:db8::1",
        "2001:DB8:0:0:ffff::2",
        "2001:db8:0:1::1",
        "::ffff:192.0.2.1",
        "::ffff:192.0.2.2",
    ]
    statuses = [visitor.call("GET", "/levels", headers=via(each)).status for each in callers]
    assert statuses == [200, 429, 200, 200, 200]


def test_plain_polls_are_limited_too(make_backend, backend):
    game, visitor = backend.player().create(ME), make_backend(rate_limit="3/hour").visitor
    assert [visitor.call("GET", game).status for _ in range(4)] == [200] * 3 + [429]


def sign_ups(visitor, headers=None):
    return Counter(visitor.call("POST", "/players", {"name": "ada"}, headers).status for _ in range(122))


def test_by_default_a_local_program_is_not_limited_but_one_behind_a_proxy_is(make_backend):
    backend = make_backend(rate_limit="on")
    assert sign_ups(backend.visitor) == {201: 122}
    assert sign_ups(backend.visitor, via("192.0.2.1")) == {201: 120, 429: 2}
    assert backend.visitor.call("GET", "/levels", headers=via("192.0.2.1")).status == 200
    backend.operator.call("POST", "/players", {"name": "ada"}, via("192.0.2.1")).expect(201)


def test_a_local_proxy_that_adds_no_header_exempts_nobody_in_any_process(make_backend):
    one, other = (make_backend(rate_limit="on", proxies=1).visitor for _ in range(2))
    assert sign_ups(one) == {201: 120, 429: 2}
    refusal = other.call("POST", "/players", {"name": "ada"})
    assert refusal.expect(429)["detail"] == "That is too often: the limit is 120 in 1 hour."
    assert 3000 < int(refusal.headers["Retry-After"]) <= 3601


@pytest.mark.parametrize("route", ["/me/games", "{game}"])
def test_only_so_many_polls_may_wait(make_backend, monkeypatch, route):
    monkeypatch.setattr(slots, "MAX_WAITING_PER_TOKEN", 2)
    ada = make_backend(rate_limit="on", proxies=1).player()
    game = ada.create(ME)
    path = route.format(game=game)
    poll = partial(ada.call, "GET", headers=via("192.0.2.1"))
    with ThreadPoolExecutor(3) as pool:
        query = f"after={ada.get(path)['version']}&wait=60"
        polls = as_completed([pool.submit(poll, f"{path}?{query}") for _ in range(3)])
        next(polls).result().expect(429, "rate_limited")
        ada.post(f"{game}/passes")
        assert [each.result().status for each in polls] == [200, 200]
    assert poll(f"{path}?after=9&wait=0.01").status == 200


def test_unfinished_games_are_limited_and_others_cannot_use_up_the_quota(make_backend, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_GAMES_IN_PROGRESS", 2)
    backend = make_backend(rate_limit="on")
    ada, pest = backend.player(), backend.player()
    for _ in range(2):
        pest.create(ME, {"players": [ada.id]})
    assert pest.refused("/games", seats=[ME]) == "rate_limited"
    first, _ = ada.create(ME), ada.create(ME)
    assert ada.refused("/games", seats=[ME]) == "rate_limited"
    ada.post(f"{first}/resignations")
    ada.create(ME)


def test_one_player_cannot_fill_the_workers(make_backend):
    backend = make_backend(rate_limit="on")
    ada, request = backend.player(), {"position": f"{EMPTY} A/ 0/0 0"}
    for _ in range(3):
        ada.post("/analyses", **request)
    assert ada.refused("/analyses", **request) == "rate_limited"
    backend.player().post("/analyses", **request)
    backend.work()
    ada.post("/analyses", **request)
    experts = [{"computer": "expert"}] * 2
    for _ in range(quotas.MAX_COSTLY_GAMES):
        ada.create(*experts)
    assert ada.refused("/games", seats=experts) == "rate_limited"
    ada.create(ME, {"computer": "greedy"})
