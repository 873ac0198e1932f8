import time
from contextlib import ExitStack

import gevent
import pytest

from tripleword.api.http import pacing
from tripleword.api.http.pacing import Pacer, Turn
from tripleword.app.threads import in_thread
from tripleword.rules.errors import Refusal

REMOTE = {"X-Forwarded-For": "192.0.2.1"}


class Clock:
    """Stands in for `time` in the pacer. Only sleeping moves it."""

    now = 1000.0
    thread_time = staticmethod(time.thread_time)

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(pacing, "time", clock := Clock())
    return clock


def delay(pacer, clock, key, cost, pausable=True):
    """How long a request had to wait."""
    started = clock.now
    with ExitStack() as held:
        pacer.admit(key, held, pausable)
        pacer.charge(key, cost)
    return clock.now - started


def test_slow_requests_get_a_small_part_of_the_time_and_others_do_not_wait(clock):
    pacer, started = Pacer(), clock.now
    for _ in range(200):
        assert delay(pacer, clock, "honest", 0.002) == 0
        delay(pacer, clock, "pest", 0.05)
    assert 0.02 < 200 * 0.05 / (clock.now - started) < 0.025
    assert delay(pacer, clock, "pest", 0.002, pausable=False) == 0


def test_callers_who_are_paused_share_one_allowance_but_a_newcomer_keeps_its_free_time(clock):
    pacer = Pacer()
    delay(pacer, clock, "honest", 0.002)
    for _ in range(6):
        delay(pacer, clock, "pest", 0.045)
    pacer._pausing = 2
    delay(pacer, clock, "pest", 0.045)
    assert delay(pacer, clock, "pest", 0.002) == pytest.approx(3 * 0.04 * pacing.PAUSE_FACTOR)
    assert delay(pacer, clock, "newcomer", 0.1) == delay(pacer, clock, "newcomer", 0.002) == 0


def test_an_occasional_slow_request_costs_no_pause(clock):
    pacer = Pacer()
    for _ in range(20):
        assert delay(pacer, clock, "other", 0.002) == delay(pacer, clock, "ada", 0.05) == 0
        clock.sleep(3)


def test_a_caller_who_has_the_server_to_itself_never_pauses(clock):
    pacer = Pacer()
    assert sum(delay(pacer, clock, "alone", 0.05) for _ in range(100)) == 0


def test_a_request_that_would_wait_too_long_is_refused(clock):
    pacer = Pacer()
    delay(pacer, clock, "honest", 0.002)
    for _ in range(10):
        pacer.charge("pest", 0.1)
    with pytest.raises(Refusal, match="too much"):
        delay(pacer, clock, "pest", 0.002)


def test_busy_callers_take_turns_while_others_go_straight_in(clock, monkeypatch):
    pacer = Pacer()
    for key in ["one", "two"] * 40:
        pacer.charge(key, 0.004)
    delay(pacer, clock, "honest", 0.002)
    waits = []
    with ExitStack() as held:
        pacer.admit("one", held, False)
        gate = pacer._busy_gate._left
        monkeypatch.setattr(gate, "wait", waits.append)
        pacer.admit("honest", held, True)
        assert waits == []
        pacer.admit("two", held, False)
        assert (waits, gate.is_set()) == ([pacing._TURN_SECONDS], False)


def test_busy_callers_share_a_quarter_of_the_time_only_while_others_are_active(clock):
    pacer = Pacer()

    def share_used(others):
        started = clock.now
        for key in ["one", "two"] * 500:
            assert all(delay(pacer, clock, each, 0) == 0 for each in others)
            with ExitStack() as held:
                pacer.admit(key, held, False)
                clock.sleep(0.004)
                pacer.charge(key, 0.004)
        return 1000 * 0.004 / (clock.now - started)

    share_used(["honest"])
    assert share_used(["honest"]) == pytest.approx(0.25, abs=0.01)
    clock.sleep(6)
    assert share_used([]) == pytest.approx(1)


def test_a_request_is_charged_for_its_own_cpu_time_only(monkeypatch):
    pacer, charged = Pacer(), {}
    monkeypatch.setattr(pacer, "charge", charged.__setitem__)

    def serve(key, seconds):
        turn = Turn(pacer, key, True)
        for _ in range(2):
            until = time.thread_time() + seconds / 2
            while time.thread_time() < until:
                pass
            gevent.sleep(0)
        turn.end()

    gevent.joinall([gevent.spawn(serve, "light", 0.002), gevent.spawn(serve, "heavy", 0.2)], raise_error=True)
    assert 0.002 <= charged["light"] < 0.1 < 0.2 <= charged["heavy"]


def test_all_of_an_accounts_tokens_are_charged_together_and_a_visitor_by_address(make_backend, monkeypatch):
    backend, keys = make_backend(rate_limit="on", proxies=1), []
    ada = backend.player()
    second = {"Authorization": f"Bearer {ada.post('/me/tokens')['token']}"}
    monkeypatch.setattr(Pacer, "charge", lambda self, key, cost: keys.append(key))
    for caller, headers in [(ada, REMOTE), (ada, REMOTE | second), (backend.visitor, REMOTE)]:
        caller.call("GET", "/games", headers=headers).expect(200)
    assert keys == [ada.id, ada.id, "192.0.2.1"]


def test_a_revoked_token_stops_spending_its_accounts_share(make_backend, monkeypatch):
    backend, keys = make_backend(rate_limit="on", proxies=1), []
    ada = backend.player()
    token = ada.post("/me/tokens")
    headers = REMOTE | {"Authorization": f"Bearer {token['token']}"}
    monkeypatch.setattr(Pacer, "charge", lambda self, key, cost: keys.append(key))
    ada.call("GET", "/me", headers=headers).expect(200)
    ada.call("DELETE", f"/me/tokens/{token['id']}").expect(204)
    for _ in range(2):
        ada.call("GET", "/me", headers=headers).expect(401)
    assert (keys[0], keys[-1]) == (ada.id, "192.0.2.1")


def test_a_caller_who_is_refused_for_its_slow_requests_can_still_poll_and_move(make_backend, monkeypatch):
    monkeypatch.setattr(pacing, "SLOW", 0)
    monkeypatch.setattr(pacing, "PAUSE_FACTOR", 1e9)
    backend = make_backend(rate_limit="on")
    game, ada, ben = backend.table("ABC", "DEF")
    for player in (ben, ada):
        player.call("GET", "/me", headers=REMOTE).expect(200)
    ada.call("GET", f"{game}?version=1", headers=REMOTE).expect(429, "rate_limited")
    ada.call("GET", game, headers=REMOTE).expect(200)
    ada.call("POST", f"{game}/passes", headers=REMOTE).expect(201)


def test_quick_polls_and_each_game_of_a_download_take_a_turn(make_backend, monkeypatch):
    backend, keys = make_backend(rate_limit="on", proxies=1), []
    ada = backend.player()
    game = ada.create({"players": ["me"]})
    plan = {"format": "round_robin", "computers": ["greedy"] * 2, "games_per_pairing": 4}
    tournament = f"/tournaments/{ada.post('/tournaments', **plan)['id']}"
    ada.call("POST", f"{tournament}/start")
    backend.work()
    monkeypatch.setattr(Pacer, "charge", lambda self, key, cost: keys.append(key))
    ada.call("GET", game, headers=REMOTE).expect(200)
    assert keys == [ada.id]
    assert len(ada.call("GET", f"{tournament}/games.csv", headers=REMOTE).data.splitlines()) == 5
    assert len(keys) > 2 + 4 and set(keys) == {ada.id}


def test_work_on_a_thread_is_charged_to_the_request_that_asked_for_it(monkeypatch):
    pacer, charged = Pacer(), {}
    monkeypatch.setattr(pacer, "charge", charged.__setitem__)

    def work():
        until = time.thread_time() + 0.05
        while time.thread_time() < until:
            pass

    turn = Turn(pacer, "ada", True)
    in_thread("ada", work)
    turn.end()
    assert charged["ada"] >= 0.05


def test_busy_callers_give_way_to_light_requests_for_at_most_half_of_the_time(clock, monkeypatch):
    pacer, waits = Pacer(), []
    monkeypatch.setattr(pacing, "REST_FACTOR", 0)
    monkeypatch.setattr(pacer._light._all_done, "wait", clock.sleep)
    for _ in range(40):
        pacer.charge("bot", 0.004)
    delay(pacer, clock, "honest", 0.002)
    assert delay(pacer, clock, "bot", 0.004) == 0
    started = clock.now
    for number in range(1000):
        with ExitStack() as stalled:
            pacer.admit(f"light{number}", stalled, True)
            waits.append(delay(pacer, clock, "bot", 0.004))
            clock.sleep(0.004)
    assert waits[0] == pytest.approx(pacing._TURN_SECONDS)
    assert sum(waits) / (clock.now - started) == pytest.approx(0.5, abs=0.05)
