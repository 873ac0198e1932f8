"""A web process acts on the token and the game that it last saw. Each backend here is one such process."""

import random

import pytest

from tests.support.backend import EMPTY, Caller
from tests.tournaments.events import organise
from tripleword.store.games import games, refusals

ME = {"players": ["me"]}
ACTS = [
    ("POST", "/moves", {"play": "8H AT"}),
    ("POST", "/moves", {"play": "8H ZZ"}),
    ("POST", "/passes", {}),
    ("POST", "/resignations", {}),
    ("POST", "/previews", {"play": "8H AT"}),
    ("GET", "/legal-moves", None),
]
KEYED = pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "one"}])


@pytest.fixture
def other(make_backend):
    return make_backend()


def through(backend, player):
    return Caller(backend, player.id, player.token)


def contents(redis):
    return {key: redis.dump(key) for key in redis.scan_iter() if not key.startswith(b"lexicon")}


def test_a_move_makes_one_trip_to_redis_and_so_does_a_list_of_moves(backend, monkeypatch):
    game, ada, bo = backend.table("AEINRST", "AEINRST")
    ada.post(f"{game}/moves", play="8H AT")
    sent, execute = [], backend.redis.execute_command
    monkeypatch.setattr(
        backend.redis, "execute_command", lambda *a, **k: sent.append(a[0]) or execute(*a, **k)
    )
    best = bo.get(f"{game}/legal-moves?limit=1")["items"][0]["play"]
    bo.call("POST", f"{game}/moves", {"play": best}, {"Idempotency-Key": "one"}).expect(201)
    assert sent == ["MGET", "EVALSHA"]


@KEYED
@pytest.mark.parametrize(("method", "part", "body"), ACTS)
def test_a_token_that_was_revoked_elsewhere_does_and_learns_nothing(
    backend, other, method, part, body, headers
):
    game, ada, _ = backend.table("AEINRST", "BCDFGHJ")
    made = ada.post("/me/tokens")
    thief = Caller(backend, token=made["token"])
    thief.get(game)
    through(other, ada).call("DELETE", f"/me/tokens/{made['id']}").expect(204)
    before = contents(backend.redis)
    thief.call(method, game + part, body, headers).expect(401, "unauthorized")
    assert contents(backend.redis) == before


def test_a_revoked_token_cannot_repeat_a_request_to_see_its_rack_again(backend, other):
    game, ada, _ = backend.table("AEINRST", "BCDFGHJ")
    request = ("POST", f"{game}/passes", {}, {"Idempotency-Key": "one"})
    ada.call(*request).expect(201)
    other.operator.call("DELETE", f"/players/{ada.id}").expect(204)
    ada.call(*request).expect(401, "unauthorized")


def test_a_token_expires_in_the_cache_too(backend):
    game, ada, _ = backend.table("AEINRST", "BCDFGHJ")
    brief = Caller(backend, token=ada.post("/me/tokens", expires_in=60)["token"])
    brief.get(f"{game}/legal-moves")
    backend.wait(60)
    brief.call("POST", f"{game}/passes").expect(401, "unauthorized")


@KEYED
def test_what_only_a_stale_game_would_refuse_is_not_refused_nor_remembered_so(backend, other, headers):
    game, ada, bo = backend.table("AEINRST", "AEINRST")
    version = through(other, ada).post(f"{game}/passes")["version"]
    for _ in range(1 + bool(headers)):
        bo.call("POST", f"{game}/moves", {"play": "8H AT", "version": version}, headers).expect(201)


def test_a_bot_is_not_blamed_for_a_move_that_only_a_stale_game_would_refuse(backend, other):
    bots = [backend.player(name, bot=True) for name in "ab"]
    organise(backend, *bots, format="round_robin", games_per_pairing=2)
    backend.work()
    view = bots[0].get("/me/games?status=playing")["items"][0]
    game, seats = f"/games/{view['id']}", [seat["players"][0]["id"] for seat in view["seats"]]
    [first] = [bot for bot in bots if bot.id == seats[view["turn"]]]
    first.get(game)
    through(other, first).post(f"{game}/passes")
    assert first.refused(f"{game}/moves", play="A1 ZZZ") == "not_your_turn"
    assert not refusals.has(backend.redis, view["id"], view["version"])


@pytest.mark.parametrize("first", ["legal-moves", "previews", "moves"])
def test_a_failover_that_uses_a_version_and_its_time_again_shows_nothing_of_the_lost_game(
    backend, other, first
):
    game, ada, bo = backend.table("AEINRST", "AEINRST")
    for each in (backend, other):
        each.wait(-60)  # a clock that is behind gives each event the time of the one before
    replica = contents(backend.redis)
    ada.post(f"{game}/moves", play="8H AT")
    lost = games.head(backend.redis, game.rpartition("/")[2])
    for key, value in replica.items():
        backend.redis.restore(key, 0, value, replace=True)
    through(other, ada).post(f"{game}/moves", play="8D RETAINS")
    assert games.head(backend.redis, game.rpartition("/")[2]) == lost
    if first == "legal-moves":
        assert bo.get(f"{game}/legal-moves") == through(other, bo).get(f"{game}/legal-moves")
    else:
        assert bo.refused(f"{game}/{first}", play="8G RATE") == "square_taken"
    assert "".join(filter(None, bo.post(f"{game}/passes")["board"][7])) == "RETAINS"


def test_a_game_that_was_deleted_elsewhere_is_gone(backend, other):
    ada = backend.player()
    game = ada.create(ME, position=f"{EMPTY} AEINRST 0 0")
    through(other, ada).post(f"{game}/resignations")
    through(other, ada).call("DELETE", f"/me{game}").expect(204)
    ada.call("GET", f"{game}/legal-moves").expect(404)


def test_three_processes_in_any_order_answer_as_one_with_no_cache_does(make_backend):
    fresh, *processes = (make_backend() for _ in range(4))
    game, *players = fresh.table("AEINRST", "AEILRST")
    chosen, view = random.Random(1), players[0].get(game)

    def anywhere(player):
        return through(chosen.choice(processes), player)

    while view["status"] == "playing":
        mover, waiter = players[view["turn"]], players[1 - view["turn"]]
        for player in players:
            fresh.service.reads.last_seen.clear()
            listed = player.get(f"{game}/legal-moves?limit=3")
            assert anywhere(player).get(f"{game}/legal-moves?limit=3") == listed
        assert anywhere(waiter).refused(f"{game}/passes") == "not_your_turn"
        best = mover.get(f"{game}/legal-moves?limit=1")["items"]
        action, body = ("moves", {"play": best[0]["play"]}) if best and view["bag"] else ("passes", {})
        view = anywhere(mover).post(f"{game}/{action}", **body)
        games._unpacked.clear()
        assert view == mover.get(f"{game}?after=0")
    assert view["version"] > 15


def test_a_webhook_that_was_set_elsewhere_hears_of_the_next_move(backend, other):
    game, ada, bo = backend.table("AEINRST", "AEINRST")
    hook = through(other, bo).post("/me/webhooks", url="http://127.0.0.1:1/", events=["game.turn"])
    ada.post(f"{game}/passes")
    assert bo.get(f"/me/webhooks/{hook['id']}")["pending"] == 1
