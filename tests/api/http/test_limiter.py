"""Budgets, on a clock that only the test and the limiter's own pauses move."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import gevent
import limits.storage.memory
import pytest

from tests.api.resources.test_managed import user_of
from tests.support.backend import EMPTY, Caller
from tripleword.api.http import limiter, load
from tripleword.api.http.limiter import BUDGET
from tripleword.api.http.load import Load, LoopTime

ME = {"players": ["me"]}


class Clock:
    now, cpu, slept = 1000.0, 0.0, 0.0

    def monotonic(self):
        return self.now

    time = monotonic

    def process_time(self):
        return self.cpu

    def sleep(self, seconds):
        self.slept += seconds
        self.now += seconds

    def run(self, seconds, share):
        self.now += seconds
        self.cpu += seconds * share


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(limiter, "time", clock := Clock())
    monkeypatch.setattr(load, "time", clock)
    monkeypatch.setattr(limits.storage.memory, "time", clock)
    return clock


@pytest.fixture
def backend(make_backend, clock):
    return make_backend(rate_limit="on", proxies=1)


@pytest.fixture
def busy(monkeypatch):
    """From the call on, the process has no time to spare, and with no `pauses` nobody waits."""

    def begin(pauses=()):
        monkeypatch.setattr(Load, "has_time_for", lambda self, cost: False)
        monkeypatch.setattr(limiter, "PAUSES", pauses)

    return begin


def served(caller, path="/me", address="192.0.2.1", tries=BUDGET + 5):
    statuses = Counter(
        caller.call("GET", path, headers={"X-Forwarded-For": address}).status for _ in range(tries)
    )
    return tries - statuses[429]


def test_a_process_is_busy_only_while_it_uses_over_half_of_a_core(clock):
    process = Load()

    def has_time_after(seconds, share, cost=1):
        for _ in range(int(seconds * 50)):
            clock.run(0.02, share)
            found = process.has_time_for(cost)
        return found

    assert has_time_after(60, 0.45, cost=50)
    assert has_time_after(0.44, 1)
    assert not process.has_time_for(50) and process.has_time_for(1)
    assert not has_time_after(60, 1)
    assert has_time_after(0.6, 0)


def test_a_process_that_is_short_of_cpu_is_busy_though_it_uses_little(clock, monkeypatch):
    process, began = Load(), clock.now
    monkeypatch.setattr(load.loop_time, "seconds", lambda: 0.9 * (clock.now - began))
    clock.run(1, 0.1)
    assert not process.has_time_for(1)


def test_the_event_loops_time_counts_its_work_and_not_its_waiting():
    def measure():
        loop_time, began = LoopTime(), time.monotonic()
        loop_time.start()
        for _ in range(2):
            time.sleep(0.05)  # this holds the loop, as work does
            gevent.sleep(0.1)
        return loop_time.seconds(), time.monotonic() - began

    with ThreadPoolExecutor(1) as pool:  # with a loop of its own
        worked, elapsed = pool.submit(measure).result()
    assert 0.1 <= worked < elapsed - 0.05


def test_costly_requests_that_arrive_together_are_not_all_let_in(clock):
    process = Load()
    assert sum(process.has_time_for(40) for _ in range(100)) == 6
    clock.run(0.1, 0)
    assert process.has_time_for(40)


def test_nobody_waits_while_the_process_has_time_to_spare(backend, clock):
    app = backend.player()
    game = app.create(ME)
    for _ in range(60):  # a second in which it spends several budgets
        clock.run(1 / 60, 0.4)
        assert served(app, f"{game}/board.png", tries=1) == served(backend.visitor, game, tries=1) == 1
    assert clock.slept == 0


def test_a_busy_process_holds_all_of_an_accounts_tokens_to_one_budget_of_costs(backend, clock, busy):
    ada, bo = backend.player(), backend.player("bo")
    second, game = Caller(backend, token=ada.post("/me/tokens")["token"]), ada.create(ME)
    busy()
    assert (served(ada, tries=30), served(second, game, "192.0.2.2")) == (30, BUDGET - 30)
    assert served(bo, f"{game}/board.png", tries=7) == BUDGET // 15
    refusal = ada.call("POST", f"{game}/passes")
    assert (refusal.expect(429)["code"], refusal.headers["Retry-After"]) == ("rate_limited", "1")
    assert served(backend.visitor, "/health/live") == served(backend.operator, "/usage") == BUDGET + 5
    clock.run(1, 1)
    ada.post(f"{game}/passes")


def test_a_request_past_the_budget_waits_for_the_next(backend, clock, busy):
    ada = backend.player()
    busy(limiter.PAUSES)
    assert served(ada, tries=BUDGET) == BUDGET and clock.slept == 0
    assert served(ada, tries=1) == 1 and 1 <= clock.slept < 5


def test_a_budget_grows_with_the_quota(backend, busy):
    app = backend.player()
    backend.operator.call("PUT", f"/players/{app.id}/quota", {"quota_bytes": 500_000_000}).expect(200)
    busy()
    assert served(app, tries=3 * BUDGET) == 2 * BUDGET


def test_one_of_an_apps_users_leaves_half_of_its_budget(backend, busy):
    app = backend.player()
    users = [user_of(app) for _ in range(3)]
    busy()
    assert [served(each) for each in users] == [BUDGET // 2, BUDGET // 2, 0]


def test_an_address_gains_little_from_many_accounts_and_nothing_from_bad_tokens(backend, busy):
    accounts = [backend.player() for _ in range(4)]
    busy()
    assert [served(each) for each in accounts] == [BUDGET, BUDGET, BUDGET, 0]
    assert [served(Caller(backend, token=each), address="192.0.2.2") for each in "ab"] == [BUDGET, 0]


def test_a_revoked_token_soon_stops_spending_its_accounts_budget(backend, clock, busy):
    ada = backend.player()
    made = ada.post("/me/tokens")
    thief = Caller(backend, token=made["token"])
    busy()
    served(thief, tries=1)
    ada.call("DELETE", f"/me/tokens/{made['id']}").expect(204)
    backend.wait(5)
    clock.run(5, 1)
    assert served(thief, "/levels", "192.0.2.2") == served(ada) == BUDGET


def test_a_long_page_and_a_rack_with_two_blanks_cost_more(backend, clock, busy):
    ada = backend.player()
    for _ in range(40):
        clock.run(1, 0)
        plain, blanks = (ada.create(ME, position=f"{EMPTY} {rack} 0 0") for rack in ("AEINRST", "AEINR??"))
    busy()
    found = []
    for path in ("/me/games?limit=80", f"{blanks}/legal-moves?limit=1", f"{plain}/legal-moves?limit=1"):
        clock.run(1, 1)
        found.append(served(ada, path, tries=10))
    assert found == [4, 2, 10]


def test_a_download_slows_down_but_is_not_cut_off(backend, clock, busy, monkeypatch):
    ada = backend.player()
    for _ in range(30):
        clock.run(1, 0)
        ada.post(ada.create(ME) + "/resignations")
    monkeypatch.setattr(limiter, "BUDGET", 20)
    busy(pauses=[0.01])
    assert len(ada.call("GET", "/players/me/games.ndjson").data.splitlines()) == 30 and clock.slept > 0.1


def test_changing_a_tournament_costs_more_the_more_entrants_it_has(backend, busy):
    ada = backend.player()
    made = ada.post("/tournaments", format="swiss", rounds=3, computers=["greedy"] * 60)
    busy()
    statuses = Counter(ada.call("PUT", f"/tournaments/{made['id']}/pause").status for _ in range(BUDGET // 2))
    assert statuses[200] == BUDGET // 6


def test_a_long_csv_is_not_kept_waiting_for_each_line_as_nothing_is_sent_meanwhile(backend, clock, busy):
    ada = backend.player()
    made = ada.post("/tournaments", format="round_robin", games_per_pairing=300, computers=["greedy"])
    path = f"/tournaments/{made['id']}"
    for step in ("entrants", "start"):
        ada.post(f"{path}/{step}")
    ada.call("DELETE", f"{path}/entrants/me").expect(200)
    backend.work()
    busy(pauses=[0.5])
    assert len(ada.call("GET", f"{path}/games.csv").data.splitlines()) == 301 and clock.slept == 0
