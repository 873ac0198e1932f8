"""The list of open games, the bounds on places and invitations, and what a block keeps a player out of."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.resources.test_seeks import BLITZ, DAILY, pairs, rated, user_of, waits
from tests.support.server import eventually
from tripleword.app.games import lobby_quotas
from tripleword.app.games.lobby_quotas import MAX_PENDING, MAX_PLACES, MAX_PLACES_OF_MANAGED, MAX_UNANSWERED
from tripleword.store import migrations

ME = {"players": ["me"]}
LOBBY = "/games?open=true"


@pytest.fixture
def limited(make_backend):
    return make_backend(rate_limit="on")


def paths(page):
    return {f"/games/{game['id']}" for game in page["items"]}


def seat(player):
    return {"players": [player.id]}


def test_the_lobby_filters_by_word_list_clock_and_rated(backend):
    ada = backend.player()
    clocks = {
        "blitz": BLITZ,
        "rapid": {"bank_seconds": 600, "increment_seconds": 10},
        "long": {"bank_seconds": 1500},
        "days": DAILY,
        "none": None,
    }
    made = {
        (name, flag): ada.create(ME, {}, clock=clocks[name], rated=flag)
        for name in clocks
        for flag in (False, True)
    }
    for (name, flag), game in made.items():
        assert paths(ada.get(f"{LOBBY}&clock={name}&rated={flag}&lexicon=english")) == {game}
        assert paths(ada.get(f"{LOBBY}&clock={name}")) == {made[name, False], made[name, True]}
    assert paths(ada.get(f"{LOBBY}&rated=true")) == {made[name, True] for name in clocks}
    assert len(paths(ada.get(f"{LOBBY}&lexicon=english"))) == 10 and not paths(
        ada.get(f"{LOBBY}&lexicon=other")
    )
    for query in ("clock=blitz", "after=1", "wait=1", "open=true&clock=slow"):
        ada.call("GET", f"/games?{query}").expect(422, "invalid_request")


def test_a_game_leaves_every_list_of_the_lobby_when_it_starts_unrated(backend):
    ada = backend.player()
    game = ada.create(ME, {}, rated=True)
    assert not ada.post(f"{game}/seats")["rated"]
    assert backend.redis.keys("games:open*") == []


def test_the_lobby_gives_the_ratings_of_its_players(backend):
    ada, bob = rated(backend, 1733.6), backend.player()
    waits(ada)
    bob.create(ME, {})
    assert backend.visitor.get(f"{LOBBY}&view=summary")["ratings"] == {
        ada.id: {"rating": 1734, "provisional": False, "rated_games": 20},
        bob.id: {"rating": 1500, "provisional": True, "rated_games": 0},
    }


def test_a_poll_of_the_lobby_waits_for_a_change_that_its_filter_shows(backend):
    ada, blitz = backend.player(), f"{LOBBY}&clock=blitz"

    def woken_by(change):
        version = ada.get(blitz)["version"]
        with ThreadPoolExecutor() as pool:
            poll = pool.submit(backend.visitor.get, f"{blitz}&after={version}&wait=60")
            eventually(lambda: backend.service.changes._waiters)
            waits(ada, clock=DAILY)
            assert ada.get(blitz)["version"] == version and not poll.done()
            return change(), paths(poll.result(50))

    game, listed = woken_by(lambda: waits(ada, clock=BLITZ))
    assert listed == {game}
    assert woken_by(lambda: pairs(backend.player(), clock=BLITZ)) == (game, set())


def test_an_account_has_only_a_few_places_however_many_requests_race(limited):
    ada, bob = limited.player(), limited.player()
    asks = [("/seeks", {}), ("/games", {"seats": [ME, {}]}), ("/games", {"seats": [{}, {}]})] * 4
    with ThreadPoolExecutor(len(asks)) as pool:
        replies = list(pool.map(lambda ask: ada.call("POST", *ask), asks))
    assert sorted(reply.status for reply in replies) == [201] * MAX_PLACES + [429] * (len(asks) - MAX_PLACES)
    assert ada.refused("/seeks", private=True) == "rate_limited"
    assert ada.create(ME, {}, private=True) and ada.create(ME, {"invite": True})
    assert waits(bob, clock=DAILY) == pairs(ada, clock=DAILY)  # which takes no place
    ada.call("DELETE", paths(ada.get(LOBBY)).pop()).expect(200)
    waits(ada)


def test_a_game_keeps_its_place_while_its_open_seat_is_taken(limited):
    ada, bob = limited.player(), limited.player()
    games = [ada.create(ME, {}, {"invite": True}) for _ in range(MAX_PLACES)]
    bob.post(f"{games[0]}/seats")
    assert paths(ada.get(LOBBY)) == set(games[1:]) and ada.refused("/seeks") == "rate_limited"
    bob.call("DELETE", f"{games[0]}/seats/1").expect(200)
    assert paths(ada.get(LOBBY)) == set(games)


def test_an_apps_players_share_its_places_and_none_takes_them_all(limited):
    app, made = limited.player(), []
    for user in (user_of(app) for _ in range(4)):
        made.append(sum(user.call("POST", "/games", {"seats": [ME, {}]}).status == 201 for _ in range(4)))
    assert max(made) == MAX_PLACES_OF_MANAGED and sum(made) == MAX_PLACES


@pytest.mark.parametrize("as_team_mate", [False, True])
def test_one_account_has_only_a_few_invitations_to_a_player(limited, as_team_mate):
    ada, friend, app = (limited.player() for _ in range(3))
    seats = [{"players": ["me", ada.id]}] if as_team_mate else [ME, seat(ada)]
    theirs = friend.create(ME, seat(ada))
    statuses = [user_of(app).call("POST", "/games", {"seats": seats}).status for _ in range(MAX_PENDING + 2)]
    assert statuses == [201] * MAX_PENDING + [429] * 2
    assert (
        theirs in paths(ada.get("/me/games"))
        and friend.create(ME, seat(ada))
        and app.create(ME, seat(friend))
    )


def test_inviting_and_cancelling_is_bounded_until_an_invitation_is_accepted(limited):
    ada, pest = limited.player(), limited.player()
    kept = pest.create(ME, seat(ada))
    for _ in range(MAX_UNANSWERED - 1):
        pest.call("DELETE", pest.create(ME, seat(ada))).expect(200)
    assert pest.refused("/games", seats=[ME, seat(ada)]) == "rate_limited"
    ada.post(f"{kept}/seats")
    for _ in range(MAX_UNANSWERED + 1):
        ada.post(f"{pest.create(ME, seat(ada))}/seats")


def test_an_account_invites_only_so_many_strangers_in_an_hour(limited, monkeypatch):
    monkeypatch.setattr(lobby_quotas, "MAX_INVITED", 3)
    pest, *guests = (limited.player() for _ in range(6))
    games = [pest.create(ME, seat(guest)) for guest in guests[:3]]
    assert pest.refused("/games", seats=[ME, seat(guests[3])]) == "rate_limited"
    guests[0].post(f"{games[0]}/seats")
    assert pest.refused("/games", seats=[ME, *map(seat, guests[3:])]) == "rate_limited"
    limited.wait(3601)
    assert pest.create(ME, *map(seat, guests[3:]))


def test_an_app_seats_its_own_players_without_a_bound(limited):
    app = limited.player()
    one, two = user_of(app), user_of(app)
    for _ in range(MAX_PENDING + 1):
        app.create({"players": [one.id, two.id]}, {"computer": "greedy"})


def test_a_block_clears_the_invitations_of_a_player_and_of_those_it_manages(backend):
    ada, friend, app = (backend.player() for _ in range(3))
    theirs = friend.create(ME, seat(ada))
    cleared = [host.create(ME, seat(ada)) for host in (app, app, user_of(app))]
    team = app.create(ME, {"players": [ada.id, friend.id]})
    ada.call("PUT", f"/me/blocks/{app.id}").expect(204)
    assert paths(ada.get("/me/games?status=waiting")) == {theirs}
    assert [app.get(game)["result"]["reason"] for game in cleared] == ["cancelled"] * 3
    assert friend.post(f"{team}/seats")["status"] == "playing"


def test_a_block_of_one_user_of_an_app_leaves_the_others_invitations(backend):
    ada, app = backend.player(), backend.player()
    pest, other = user_of(app), user_of(app)
    _, kept = (host.create(ME, seat(ada)) for host in (pest, other))
    ada.call("PUT", f"/me/blocks/{pest.id}").expect(204)
    assert paths(ada.get("/me/games?status=waiting")) == {kept}


def test_a_block_takes_a_player_out_of_ones_open_seats_and_keeps_them_out(backend):
    ada, pest, bob = (backend.player() for _ in range(3))
    own, bobs, pests = ada.create(ME, {}, {"invite": True}), bob.create(ME, {}, {}), pest.create(ME, {})
    pest.post(f"{own}/seats")
    ada.post(f"{bobs}/seats")
    ada.call("PUT", f"/me/blocks/{pest.id}").expect(204)
    seats = ada.get(own)["seats"]
    assert [each["taken"] for each in seats] == [True, False, False]
    for game, body in ((own, {}), (own, {"invite": seats[2]["invite"]}), (bobs, {})):
        assert (
            pest.refused(f"{game}/seats", **body)
            == user_of(pest).refused(f"{game}/seats", **body)
            == "blocked"
        )
    assert paths(ada.get(LOBBY)) == {own, bobs} and pests in paths(bob.get(LOBBY))
    ada.call("DELETE", f"/me/blocks/{pest.id}").expect(204)
    assert pest.post(f"{own}/seats")


def test_the_games_and_players_of_an_earlier_release_are_indexed(limited):
    ada, bob, app = limited.player("Ada"), limited.player("Bob"), limited.player("App")
    user_of(app, "Adam")
    ada.create(ME, {}, clock=BLITZ, rated=True)
    ada.create(ME, seat(bob))

    def indexes():
        patterns = ("games:open:*", "players:names", "player:*:places", "player:*:invitations")
        return {
            key: limited.redis.zrange(key, 0, -1) for each in patterns for key in limited.redis.keys(each)
        }

    before = indexes()
    limited.redis.delete(*before, migrations.DONE)
    migrations.migrate(limited.redis)
    assert indexes() == before and len(before) == 10
