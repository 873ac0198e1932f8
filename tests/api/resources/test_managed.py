from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backend import EMPTY, Caller
from tripleword.app import charges, quotas
from tripleword.app.tournaments import organising
from tripleword.store.accounts import storage
from tripleword.store.core import schedule

ME, GREEDY, EXPERT = {"players": ["me"]}, {"computer": "greedy"}, {"computer": "expert"}


def user_of(app, name="bob", **fields):
    made = app.post("/me/players", name=name, **fields)
    return Caller(app.backend, made["id"], made["token"])


def found(app, key, value):
    return [each["id"] for each in app.get(f"/me/players?metadata_key={key}&metadata_value={value}")["items"]]


def test_an_app_finds_its_players_by_metadata_that_nobody_else_sees(backend):
    app, rival = backend.player("app"), backend.player("rival")
    bob, eve = user_of(app, metadata={"chat": "U1", "team": 7}), user_of(app, "eve", metadata={"team": 7})
    assert found(app, "chat", "U1") == [bob.id] and set(found(app, "team", 7)) == {bob.id, eve.id}
    assert not found(rival, "chat", "U1") and not rival.get("/me/players")["items"]
    assert bob.get("/me")["manager"] == app.id
    assert all(b"U1" not in bob.call("GET", path).data for path in ("/me", f"/players/{bob.id}"))
    change = {"name": "rob", "metadata": {"chat": "U2"}}
    assert change.items() <= app.call("PATCH", f"/me/players/{bob.id}", change).expect(200).items()
    assert (found(app, "chat", "U1"), found(app, "chat", "U2")) == ([], [bob.id])
    assert bob.get("/me")["name"] == "rob"
    assert app.refused("/me/players", name="big", metadata={"a": "x" * 1024}) == "invalid_request"


def test_only_its_manager_controls_a_player_and_it_manages_nobody(backend):
    app = backend.player()
    bob, eve = user_of(app), user_of(app)
    for stranger in (backend.player(), eve, bob):
        for method, rest in (("GET", ""), ("PATCH", ""), ("DELETE", ""), ("POST", "/tokens")):
            stranger.call(method, f"/me/players/{bob.id}{rest}").expect(404)
    assert bob.refused("/me/players", name="sub") == "forbidden"


def test_new_tokens_displace_those_that_expire_and_not_the_apps_own(backend):
    app = backend.player()
    bob = user_of(app)
    tokens = [app.post(f"/me/players/{bob.id}/tokens", expires_in=60 + each) for each in range(21)]
    assert len(app.get(f"/me/players/{bob.id}/tokens")["items"]) == 20 and bob.get("/me")
    first, last = (Caller(backend, token=each["token"]) for each in (tokens[0], tokens[-1]))
    first.call("GET", "/me").expect(401)
    assert last.get("/me")["id"] == bob.id
    app.call("DELETE", f"/me/players/{bob.id}/tokens/{tokens[-1]['id']}").expect(204)
    last.call("GET", "/me").expect(401)


def test_managed_players_share_their_apps_storage_and_its_place_in_the_queues(make_backend):
    backend = make_backend(rate_limit="on")
    app = backend.player()
    users = [user_of(app) for _ in range(3)]
    for user in users:
        user.create(GREEDY, GREEDY)
    assert {schedule.take(backend.redis, "bulk")[0].flow.account for _ in users} == {app.id}
    usage = app.get("/me/usage")
    assert usage["account"] == app.id and usage["stored_bytes"] > 3 * charges.TYPICAL_GAME
    backend.operator.call("PUT", f"/players/{app.id}/quota", {"quota_bytes": 1000}).expect(200)
    assert app.refused("/me/players", name="more") == users[0].refused("/games", seats=[ME]) == "rate_limited"
    backend.operator.call("PUT", f"/players/{app.id}/quota", {"quota_bytes": 10**9}).expect(200)
    assert user_of(app) and quotas.allowance(backend.service, app.id, 200) == 800


def test_one_poll_follows_the_games_of_all_its_players_without_their_racks(backend):
    app = backend.player()
    bob, eve = user_of(app), user_of(app)
    backend.player().create(ME, ME)
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(app.get, "/me/players/games?after=0&wait=30")
        game = bob.create(ME, ME, private=True, metadata={"channel": "C1"})
        [seen] = (page := poll.result())["items"]
    assert game.endswith(seen["id"]) and seen["metadata"] == {"channel": "C1"}
    assert [seat["rack"] for seat in seen["seats"]] == [None, None]
    other = eve.create(ME, ME)
    [seen] = app.get(f"/me/players/games?after={page['version']}")["items"]
    assert other.endswith(seen["id"])


def test_an_app_seats_its_own_players_and_keeps_the_games_metadata_to_itself(backend):
    app = backend.player()
    bob, eve = user_of(app), user_of(app)
    game = app.create({"players": [bob.id]}, {"players": [eve.id]}, metadata={"channel": "C1"})
    assert (app.get(game)["status"], app.get(game)["metadata"]) == ("playing", {"channel": "C1"})
    bob.post(f"{game}/resignations")
    for reader in (bob, backend.visitor):
        assert not any(b"channel" in reader.call("GET", game + part).data for part in ("", "/events", "/gcg"))
    assert bob.get(bob.create(ME, {"players": [eve.id]}))["status"] == "waiting"


def test_a_removed_player_forfeits_and_gives_back_its_storage(backend):
    app, ada = backend.player(), backend.player()
    bob = user_of(app, metadata={"chat": "U1"})
    app.post(f"/me/players/{bob.id}/tokens")
    game = ada.create(ME, {"players": [bob.id]})
    bob.post(f"{game}/seats")
    app.call("DELETE", f"/me/players/{bob.id}").expect(204)
    backend.work()
    bob.call("GET", "/me").expect(401)
    assert ada.get(game)["result"]["reason"] == "forfeit" and not found(app, "chat", "U1")
    assert app.get("/me/usage")["stored_bytes"] == 300


def test_an_app_that_deletes_itself_takes_its_players_along(backend):
    app = backend.player()
    users = [user_of(app) for _ in range(3)]
    app.call("DELETE", "/me").expect(204)
    backend.work()
    assert {each.call("GET", "/me").status for each in (app, *users)} == {401}


def test_a_new_name_reaches_every_token_and_the_leaderboard(backend):
    ada = backend.player()
    limited = Caller(backend, token=ada.post("/me/tokens", scope="read", expires_in=60)["token"])
    ada.post(ada.create(ME, GREEDY, rated=True) + "/resignations")
    backend.work()
    assert ada.call("PATCH", "/me", {"name": "Ada L"}).expect(200)["name"] == "Ada L"
    assert {"name": "Ada L", "scope": "read"}.items() <= limited.get("/me").items()
    assert "Ada L" in str(ada.get("/leaderboard"))
    backend.wait(60)
    limited.call("GET", "/me").expect(401)


def test_a_managed_player_learns_nothing_of_its_app_from_a_limited_token(make_backend):
    app = make_backend(rate_limit="on").player("Secret App")
    bob, eve = user_of(app), user_of(app, "eve")
    limited = Caller(app.backend, token=app.post(f"/me/players/{bob.id}/tokens", scope="play")["token"])
    eve.create(ME)
    before = limited.get("/me/usage")
    limited.create(ME)
    usage = limited.get("/me/usage")
    assert (usage["account"], usage["name"], usage["quota_bytes"]) == (bob.id, "bob", None)
    assert before["stored_bytes"] < 1000 < usage["stored_bytes"] < app.get("/me/usage")["stored_bytes"] / 2
    assert limited.get("/me")["manager"] is None


def test_an_app_with_500_users_creates_a_game_with_an_expert_for_each(make_backend):
    app = make_backend(rate_limit="on").player()
    for _ in range(500):
        app.create({"players": [user_of(app).id]}, EXPERT)
    assert app.get("/me/usage")["unfinished_games"] == 500


@pytest.mark.parametrize("app_creates", [False, True])
@pytest.mark.parametrize(
    ("limit", "rival"), [("MAX_COSTLY_GAMES", EXPERT), ("MAX_GAMES_IN_PROGRESS", GREEDY)]
)
def test_one_user_cannot_take_the_others_games(make_backend, monkeypatch, limit, rival, app_creates):
    monkeypatch.setattr(quotas, limit, 2)
    app = make_backend(rate_limit="on").player()
    bob, eve = user_of(app), user_of(app)

    def create(user):
        return (app if app_creates else user).call(
            "POST", "/games", {"seats": [{"players": [user.id]}, rival]}
        )

    first = create(bob).expect(201)
    assert [create(each).status for each in (bob, bob, eve, eve, eve)] == [201, 429, 201, 201, 429]
    bob.post(f"/games/{first['id']}/resignations")
    create(bob).expect(201)


def test_one_user_cannot_take_the_others_jobs(make_backend):
    app, position = make_backend(rate_limit="on").player(), {"position": f"{EMPTY} A/ 0/0 0"}
    bob, eve = user_of(app), user_of(app)
    statuses = [each.call("POST", "/analyses", position).status for each in (bob, bob, bob, bob, eve)]
    assert statuses == [202, 202, 202, 429, 202]
    app.backend.work()
    assert bob.post("/analyses", **position) and bob.get("/me/usage")["stored_bytes"] > 0
    app.backend.work()
    storage.refund_expired(app.backend.redis, app.backend.service.now() + 10**10)
    assert bob.get("/me/usage")["stored_bytes"] == 0


def test_one_user_cannot_take_the_others_storage(make_backend):
    app = make_backend(rate_limit="on", storage_quota=1).player()
    bob, eve, made = user_of(app), user_of(app), []
    while (reply := bob.call("POST", "/games", {"seats": [ME]})).status == 201:
        made.append(reply.body["id"])
    assert reply.expect(429)["detail"] == "You have used your share of your app's storage."
    assert app.get("/me/usage")["stored_bytes"] == pytest.approx(500_000, abs=20_000)
    eve.create(ME)
    for game in made[:3]:
        bob.post(f"/games/{game}/resignations")
    bob.create(ME)


def test_where_registration_is_closed_only_an_app_that_the_operator_allows_makes_players(make_backend):
    backend = make_backend(registration="closed")
    made = backend.operator.post("/players", name="app")
    app = Caller(backend, made["id"], made["token"])
    assert app.refused("/me/players", name="bob") == "registration_closed"
    backend.operator.call("PUT", f"/players/{app.id}/quota", {"quota_bytes": 10**6}).expect(200)
    assert user_of(app).get("/me")["manager"] == app.id


def test_managed_players_share_their_apps_limits_on_tournaments(make_backend, monkeypatch):
    monkeypatch.setattr(organising, "QUOTA_UNFINISHED", 2)
    monkeypatch.setattr(organising, "QUOTA_RUNNING", 1)
    app, match = (
        make_backend(rate_limit="on").player(),
        {"format": "round_robin", "computers": ["greedy"] * 2},
    )
    bob, eve = user_of(app), user_of(app)
    first, second = (f"/tournaments/{each.post('/tournaments', **match)['id']}" for each in (bob, eve))
    bob.post(f"{first}/start")
    assert app.refused("/tournaments", **match) == eve.refused(f"{second}/start") == "rate_limited"
    app.backend.work()
    assert app.post("/tournaments", **match) and eve.post(f"{second}/start")
