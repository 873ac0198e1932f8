import pytest

from tests.store.archive.world import ME
from tests.support.backend import Caller
from tests.tournaments.events import live_games, organise, put
from tripleword.presenters.games import timestamp

DAY = 86400
BY_THE_DAY = {"move_seconds": DAY}


@pytest.fixture
def table(backend):
    return backend.table("ACT", "DGO", clock=BY_THE_DAY)


def paused(reader, game):
    return [seat["paused_until"] for seat in reader.get(game)["seats"]]


def test_a_gift_is_an_action_that_is_made_once_and_moves_the_timer(backend, table):
    game, first, second = table
    before, key = first.get(game), {"Idempotency-Key": "k"}
    for _ in range(2):
        after = second.call("POST", f"{game}/time-gifts", {"seconds": DAY}, key).expect(201)
    assert [seat["clock_seconds"] for seat in after["seats"]] == [2 * DAY, DAY]
    [event] = first.get(f"{game}/events?after={before['version']}")["items"]
    assert (event["type"], event["seat"], event["target"], event["seconds"]) == ("time_gift", 1, 0, DAY)
    assert second.refused(f"{game}/time-gifts", seconds=60, version=before["version"]) == "stale_version"
    assert backend.player().refused(f"{game}/time-gifts", seconds=60) == "not_your_seat"
    assert {second.refused(f"{game}/time-gifts", seconds=each) for each in (0, -5, 1e12, None)} == {
        "invalid_request"
    }
    for status in ("playing", "over"):
        backend.wait(DAY + 1)
        backend.work()
        assert first.get(game)["status"] == status
    assert second.refused(f"{game}/time-gifts", seconds=60) == "game_over"


def test_the_opponent_sees_until_when_and_the_clock_runs_again_then(backend, table):
    game, first, second = table
    pause = put(first, "/me/pause", days=3)
    backend.work()
    assert pause["days_left"] == 27 and paused(second, game) == [pause["until"], None]
    assert second.get(f"{game}/events")["items"][-1]["until"] == pause["until"]
    backend.wait(3.5 * DAY)
    backend.work()
    assert paused(second, game) == [None, None] and second.get(game)["status"] == "playing"
    assert first.get("/me/pause") == {"until": None, "days_left": 27}
    backend.wait(DAY / 2)
    backend.work()
    assert second.get(game)["result"]["reason"] == "time"


def test_a_game_that_starts_during_a_pause_is_paused_and_a_tournaments_or_a_teams_is_not(backend):
    ada, bo, cy = backend.player(), backend.player("bo"), backend.player("cy")
    until = put(ada, "/me/pause", days=2)["until"]
    backend.work()
    organise(backend, ada, bo, clock=BY_THE_DAY)
    alone = ada.create(ME, {}, clock=BY_THE_DAY)
    for game in (
        alone,
        ada.create({"players": ["me", cy.id]}, {}),
        ada.create(ME, {}, clock={"move_seconds": 600}),
    ):
        bo.post(f"{game}/seats")
    backend.work()
    found = {game["id"]: [seat["paused_until"] for seat in game["seats"]] for game in live_games(bo)}
    assert found.pop(alone.removeprefix("/games/")) == [until, None]
    assert len(found) >= 3 and all(each == [None, None] for each in found.values())


def test_a_begun_day_is_spent_and_comes_back_after_a_year(backend, table):
    _, first, _ = table
    pause = put(first, "/me/pause", days=30)
    assert put(first, "/me/pause", days=30) == pause and pause["days_left"] == 0
    backend.wait(1.5 * DAY)
    assert first.call("DELETE", "/me/pause").expect(200) == {"until": None, "days_left": 28}
    assert "28 more days" in first.call("PUT", "/me/pause", {"days": 29}).expect(422)["detail"]
    put(first, "/me/pause", days=28)
    backend.wait(29 * DAY)
    assert "no days left" in first.call("PUT", "/me/pause", {"days": 1}).expect(422)["detail"]
    backend.wait(335 * DAY)
    assert first.get("/me/pause")["days_left"] == 1
    assert put(first, "/me/pause", days=1)["until"] > timestamp(backend.service.now())


def test_ending_a_pause_starts_the_clock_and_a_read_token_cannot_pause(backend, table):
    game, first, second = table
    reader = Caller(backend, token=first.post("/me/tokens", scope="read")["token"])
    reader.call("PUT", "/me/pause", {"days": 1}).expect(403)
    put(first, "/me/pause", days=10)
    backend.work()
    first.call("DELETE", "/me/pause").expect(200)
    backend.work()
    assert paused(second, game) == [None, None]
    assert second.get(game)["turn_deadline"] <= timestamp(backend.service.now() + DAY * 1000)
