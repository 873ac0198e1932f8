from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Barrier

import pytest

from tests.support.backend import EMPTY
from tripleword.app import accounts, charges, payers, quotas, retention
from tripleword.app.tournaments import organising
from tripleword.store.accounts import receipts, storage
from tripleword.store.analysis.analyses import ANALYSES
from tripleword.store.core.schedule import Flow
from tripleword.store.core.transaction import Transaction

DAY = 24 * 60 * 60
ME = {"players": ["me"]}
RECORD = b"#player1 a Ada\n#player2 b Bo\n>a: ACEHRST 8G CHAT +18 18\n"
POSITION = {"position": f"{EMPTY} AEINRST/ 0/0 0"}
MATCH = {"format": "round_robin", "computers": ["greedy", "greedy"]}


@pytest.fixture
def backend(make_backend):
    return make_backend(rate_limit="on", retention_days=30)


def used(player):
    return player.get("/me/usage")["stored_bytes"]


def allow(player, size):
    player.backend.operator.call("PUT", f"/players/{player.id}/quota", {"quota_bytes": size}).expect(200)


def imported(player):
    return "/games/" + player.call("POST", "/imports", RECORD).expect(201)["id"]


def race(monkeypatch, send, racers=8):
    """The statuses of requests that have all read what they need before any of them commits."""
    barrier, commit, commits = Barrier(racers), Transaction.commit, count()

    def together(transaction):
        if next(commits) < racers:
            barrier.wait(60)
        commit(transaction)

    with monkeypatch.context() as patch, ThreadPoolExecutor(racers) as pool:
        patch.setattr(Transaction, "commit", together)
        return Counter(pool.map(lambda number: send(number).status, range(racers)))


@pytest.mark.parametrize(
    ("module", "name", "path", "body", "allowed"),
    [
        (accounts, "MAX_TOKENS", "/me/tokens", {}, 2),
        (quotas, "MAX_GAMES_IN_PROGRESS", "/games", {"seats": [ME]}, 3),
        (quotas, "MAX_COSTLY_GAMES", "/games", {"seats": [ME, {"computer": "expert"}]}, 3),
        (quotas, "MAX_JOBS_PER_PLAYER", "/analyses", POSITION, 3),
        (organising, "QUOTA_UNFINISHED", "/tournaments", MATCH, 3),
    ],
)
def test_a_quota_holds_under_a_race(backend, monkeypatch, module, name, path, body, allowed):
    monkeypatch.setattr(module, name, 3)
    ada = backend.player()
    assert race(monkeypatch, lambda _: ada.call("POST", path, body))[429] == 8 - allowed


def test_the_quota_of_games_holds_for_seats_taken_at_once(backend, monkeypatch):
    ada, games = backend.player(), [backend.player().create(ME, {}) for _ in range(8)]
    monkeypatch.setattr(quotas, "MAX_GAMES_IN_PROGRESS", 3)
    assert race(monkeypatch, lambda number: ada.call("POST", f"{games[number]}/seats")) == {201: 3, 429: 5}


def test_the_storage_quota_holds_under_a_race(backend, monkeypatch):
    ada = backend.player()
    allow(ada, 1)
    assert race(monkeypatch, lambda _: ada.call("POST", "/imports", RECORD)) == {201: 1, 429: 7}


def test_a_game_that_ends_frees_its_place_among_the_demanding(backend, monkeypatch):
    monkeypatch.setattr(quotas, "MAX_COSTLY_GAMES", 1)
    ada, seats = backend.player(), [ME, {"computer": "expert"}]
    game = ada.create(*seats)
    assert ada.refused("/games", seats=seats) == "rate_limited"
    ada.post(f"{game}/resignations")
    ada.create(*seats)


def test_a_full_account_makes_nothing_new_but_finishes_its_games_and_joins_others(backend):
    ada, bo = backend.player(), backend.player("bo")
    live, old, event = ada.create(ME), imported(ada), ada.post("/tournaments", **MATCH)["id"]
    allow(ada, used(ada))
    for path, body in {
        "/games": {"seats": [ME]},
        "/imports": RECORD,
        "/analyses": POSITION,
        "/tournaments": MATCH,
        f"/tournaments/{event}/start": {},
        f"{old}/review": {},
        f"{old}/continuations": {"seats": [ME, ME], "version": 2},
    }.items():
        assert "storage quota" in ada.call("POST", path, body).expect(429, "rate_limited")["detail"], path
    ada.post(f"{live}/passes")
    ada.post(f"{bo.create(ME, {})}/seats")
    allow(ada, None)
    ada.create(ME)


def test_what_expires_or_is_deleted_is_given_back(backend):
    ada = backend.player()
    ada.post(f"{ada.create(ME)}/resignations")
    game = imported(ada)
    games = used(ada)
    ada.post("/analyses", **POSITION)
    ada.post(f"{game}/review")
    backend.work()
    sizes = [used(ada)]
    for days in (0.9, 0.2, 6):
        backend.wait(days * DAY)
        storage.refund_expired(backend.redis, backend.service.now())
        sizes.append(used(ada))
    assert sizes[0] == sizes[1] > sizes[2] > sizes[3] == games > 0
    backend.wait(30 * DAY)
    retention.schedule_pruning(backend.service)
    backend.work()
    assert used(ada) == 0


def test_a_job_counts_from_its_start_for_no_less_than_it_comes_to_take(backend):
    ada = backend.player()
    game = ada.create(*[{"computer": "novice"}] * 2, seed=1)
    backend.work()
    for path, body in [(f"{game}/review", {}), ("/analyses", POSITION | {"count": 50})]:
        before = used(ada)
        allow(ada, before + 5000)
        assert ada.refused(path, **body) == "rate_limited"
        allow(ada, None)
        ada.post(path, **body)
        reserved = used(ada) - before
        backend.work()
        assert reserved / 4 < used(ada) - before < reserved


def test_a_job_that_is_gone_before_it_runs_stops_counting(backend):
    ada = backend.player()
    backend.redis.delete(ANALYSES.key(ada.post("/analyses", **POSITION)["id"]))
    assert used(ada) > 0
    backend.work()
    assert used(ada) == 0


def test_a_tournament_waits_while_its_organiser_is_full_and_then_goes_on(backend):
    ada = backend.player()
    path = "/tournaments/" + ada.post("/tournaments", **MATCH)["id"]
    ada.post(f"{path}/start")
    allow(ada, 1)
    backend.work()
    assert (ada.get(path)["status"], ada.get(path)["games_played"]) == ("running", 0)
    allow(ada, None)
    before = used(ada)
    backend.wait(60)
    backend.work()
    assert ada.get(path)["status"] == "over" and used(ada) - before > 2 * 3000


def test_a_tournament_that_would_not_fit_does_not_start(backend):
    ada = backend.player()
    path = "/tournaments/" + ada.post("/tournaments", **MATCH, games_per_pairing=1000)["id"]
    allow(ada, 1_000_000)
    assert "about 6.5 MB" in ada.call("POST", f"{path}/start").expect(429)["detail"]


def test_the_operator_sees_the_heaviest_accounts_first(backend):
    light, heavy, _ = backend.player("light"), backend.player("heavy"), backend.player("idle")
    for player in (light, heavy, heavy):
        imported(player)
    first = backend.operator.get("/usage?limit=1")
    second = backend.operator.get(f"/usage?cursor={first['next']}")
    assert [*first["items"], *second["items"]] == [heavy.get("/me/usage"), light.get("/me/usage")]
    assert first["items"][0]["quota_bytes"] == 250_000_000
    light.call("GET", "/usage").expect(403)
    light.call("PUT", f"/players/{light.id}/quota", {"quota_bytes": 10**12}).expect(403)


def test_an_accounts_oldest_receipts_go_once_they_pass_their_share(backend):
    ada = backend.player()
    allow(ada, 5_000_000)
    for number in range(1100):
        transaction = backend.service.transaction()
        transaction.keep_receipt(receipts.Receipt(f"receipt:{number}", "", ada.id, 10**9), "outcome")
        transaction.commit()
    assert set(backend.redis.keys("receipt:*")) == {b"receipt:%d" % number for number in range(100, 1100)}
    assert ada.get("/me/usage")["receipt_bytes"] == 500_000


def long_game(backend):
    """Two players who may pass a hundred times each. The first made the game."""
    return backend.table("A", "B", rules={"scoreless_rounds": 100})


def test_notes_are_charged_to_their_writer_until_the_game_ends(backend):
    game, ada, bo = long_game(backend)
    before, note = used(ada), "\N{GRINNING FACE}" * 500
    allow(bo, 1)
    for _ in range(2):  # a full account may still write a few
        ada.post(f"{game}/passes")
        bo.post(f"{game}/passes", note=note)
    assert (used(ada), used(bo)) == (before, 4000)
    ada.post(f"{game}/passes")
    assert bo.refused(f"{game}/passes", note=note) == "rate_limited"
    bo.post(f"{game}/passes")
    ada.post(f"{game}/resignations")
    assert used(bo) == 0 and not backend.redis.keys("*notes*")


def test_a_seat_has_only_so_much_room_for_notes(backend, monkeypatch):
    monkeypatch.setattr(charges, "MAX_NOTE_BYTES", 900)
    game, ada, bo = long_game(backend)
    for player in (ada, bo):
        player.post(f"{game}/passes", note="x" * 500)
    assert ada.refused(f"{game}/passes", note="x" * 401) == "invalid_request"
    ada.post(f"{game}/passes", note="x" * 400)


def test_a_team_that_names_a_stranger_does_not_spend_their_share_of_the_workers(backend):
    ada, stranger = backend.player(), backend.player("stranger")
    path = ada.create({"players": [stranger.id, "me"]}, {"computer": "expert"})
    game = backend.service.games.load(path.removeprefix("/games/"))
    assert payers.flow_of_game(backend.service, game) == Flow(ada.id, urgent=True)
