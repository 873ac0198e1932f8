import pytest
from msgspec.structs import replace

from tests.support.backend import EMPTY
from tests.tournaments.events import everything, organise
from tripleword.app import ratings
from tripleword.app.games import saving
from tripleword.store.accounts import ratings as store
from tripleword.tournaments.ratings import MEETING_PERIOD


def resign_to(loser, winner, **settings):
    game = loser.create({"players": ["me"]}, {"players": [winner.id]}, **{"rated": True} | settings)
    winner.post(f"{game}/seats")
    loser.post(f"{game}/resignations")
    loser.backend.work()
    return game.rpartition("/")[2]


def test_a_rated_game_counts_once_however_often_its_job_runs(backend):
    ada, bob = backend.player("ada"), backend.player("bob", bot=True)
    game = resign_to(bob, ada)
    ratings.rate_game(backend.service, game, 2)
    first, second = ada.get("/leaderboard")["items"]
    assert first == ada.get("/ratings/me") and second == ada.get(f"/ratings/{bob.id}")
    assert [(each["rank"], each["games"], each["wins"], each["provisional"]) for each in (first, second)] == [
        (1, 1, 1, True),
        (2, 1, 0, True),
    ]
    [step] = ada.get("/ratings/me/history")["items"]
    assert (step["game"], step["outcome"], step["opponents"]) == (
        game,
        "win",
        [{"id": bob.id, "name": "bob"}],
    )
    assert step["change"] == pytest.approx(first["rating"] - 1500) and step["change"] > 0
    assert [(each["id"], each["rank"]) for each in ada.get("/leaderboard?kind=bot")["items"]] == [(bob.id, 1)]


@pytest.mark.parametrize("settings", [{"rated": False}, {"seed": 1}, {"position": f"{EMPTY} A/B 0/0 0"}])
def test_unrated_seeded_and_prearranged_games_count_for_nothing(backend, settings):
    ada = backend.player()
    resign_to(backend.player("bob"), ada, **settings)
    assert (ada.get("/leaderboard")["items"], ada.get("/ratings/me")["rank"]) == ([], None)


def test_games_against_oneself_count_for_nothing(backend):
    ada = backend.player()
    ada.post(f"{ada.create({'players': ['me']}, {'players': ['me']}, rated=True)}/resignations")
    organise(backend, computers=["greedy", "greedy"], rated=True)
    backend.work()
    assert ada.get("/leaderboard")["items"] == []


def test_a_rated_tournament_rates_each_game_and_the_history_adds_up(backend):
    path, _ = organise(backend, computers=["strong", "beginner"], games_per_pairing=16, rated=True)
    backend.work()
    strong = backend.visitor.get("/ratings/computer:strong")
    history = everything(backend.visitor, "/ratings/computer:strong/history")
    assert {step["game"] for step in history} == {
        line["game"] for line in everything(backend.visitor, f"{path}/games")
    }
    assert (strong["rank"], strong["games"], len(history), strong["rating"]) == (
        1,
        16,
        16,
        history[0]["rating"],
    )
    assert 1500 + sum(step["change"] for step in history) == pytest.approx(strong["rating"], abs=1)
    assert strong["best_score"] == max(step["score"] for step in history)


def test_a_history_does_not_give_away_a_private_game(backend):
    ada = backend.player()
    resign_to(backend.player("bob"), ada, private=True)
    [step] = backend.visitor.get(f"/ratings/{ada.id}/history")["items"]
    assert (step["game"], step["opponents"]) == (None, [])
    assert step["at"].endswith("T00:00:00.000Z")


def test_a_removed_player_leaves_the_leaderboard_though_a_last_game_is_forfeited(backend):
    ada, bob = backend.player("ada"), backend.player("bob")
    resign_to(bob, ada)
    ada.create({"players": ["me"]}, {"computer": "greedy"}, rated=True)
    backend.operator.call("DELETE", f"/players/{ada.id}").expect(204)
    backend.work()
    assert [each["id"] for each in bob.get("/leaderboard")["items"]] == ["computer:greedy", bob.id]
    bob.call("GET", f"/ratings/{ada.id}").expect(404, "not_found")


def test_bad_ids_and_cursors_are_refused(backend):
    backend.visitor.call("GET", "/ratings/computer:nobody").expect(404, "not_found")
    backend.visitor.call("GET", "/ratings/greedy").expect(404, "not_found")
    assert backend.visitor.get("/ratings/computer:greedy")["games"] == 0
    backend.visitor.call("GET", "/ratings/me").expect(401, "unauthorized")
    backend.visitor.call("GET", "/leaderboard?cursor=-1").expect(422, "invalid_request")


def test_a_person_has_no_help_in_a_rated_game_and_cannot_ask_for_both(backend):
    ada, seats = backend.player(), [{"players": ["me"]}, {"computer": "greedy"}]
    game = ada.create(*seats, rated=True)
    ada.call("GET", f"{game}/legal-moves").expect(403, "assistance_off")
    assert ada.refused("/analyses", game=game.rpartition("/")[2]) == "assistance_off"
    assert ada.refused("/games", seats=seats, rated=True, assistance=True) == "invalid_request"


def test_only_bots_enter_a_rated_tournament_with_help(backend):
    ada, bot = backend.player(), backend.player(bot=True)
    path = "/tournaments/" + ada.post("/tournaments", format="swiss", rated=True, assistance=True)["id"]
    assert ada.refused(f"{path}/entrants") == "invalid_request"
    assert bot.post(f"{path}/entrants")["entrant_count"] == 1


def test_a_game_that_an_earlier_release_began_with_help_earns_a_person_nothing(backend):
    ada = backend.player()
    game = ada.create({"players": ["me"]}, {"computer": "greedy"})
    saving.update(
        backend.service,
        game.rpartition("/")[2],
        lambda stored, change: saving.forfeit(replace(change, game=replace(stored, rated=True)), 1),
    )
    backend.work()
    assert ada.get(game)["result"]["winners"] == [0] and ada.get("/leaderboard")["items"] == []


def test_only_five_games_of_a_pair_count_in_a_week_whichever_of_them_sits_first(backend):
    ada, bob, cy = (backend.player(name) for name in ("ada", "bob", "cy"))
    for loser, winner in [(ada, bob), (bob, ada)] * 4 + [(cy, ada)]:
        resign_to(loser, winner)
    found = [store.load(backend.redis, player.id) for player in (ada, bob, cy)]
    assert [(each.games, each.repeats) for each in found] == [(9, 3), (8, 3), (1, 0)]
    assert all(0 < backend.redis.pttl(key) <= MEETING_PERIOD for key in backend.redis.keys("rating:*:met:*"))
    assert not ada.get("/ratings/me")["established"]
