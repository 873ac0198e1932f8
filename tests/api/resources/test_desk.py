from datetime import UTC, datetime

import pytest

from tests.tournaments.events import everything, live_games, organise, put, resign_all, standing
from tripleword.api.schemas import desk as schemas

SWISS = {"format": "swiss", "rounds": 3, "games_per_pairing": 1}


def field(backend, count):
    return [backend.player(f"p{n}") for n in range(count)]


def pairs(backend, path, round_):
    return [each["entrants"] for each in everything(backend.visitor, f"{path}/pairings?round={round_}")]


def in_minutes(backend, minutes):
    return datetime.fromtimestamp(backend.service.now() // 1000 + 60 * minutes, UTC).isoformat()


def test_a_late_entrant_loses_the_rounds_that_have_started_and_adds_none(backend):
    ada, bob, cy, di, late = field(backend, 5)
    path, _ = organise(backend, ada, bob, cy, di, format="swiss", games_per_pairing=1)
    backend.work()
    assert late.post(f"{path}/entrants")["rounds"] == 2
    row = standing(backend, path, late.id)
    assert (row["missed_rounds"], row["games"], row["losses"], row["spread"]) == (1, 0, 1, -50)
    resign_all(backend, ada, bob, cy, di)
    assert any(late.id in pair for pair in pairs(backend, path, 2))
    assert backend.player().refused(f"{path}/entrants") == "tournament_started"


def test_an_entrant_sits_out_a_round_and_returns(backend):
    players = field(backend, 4)
    path, organiser = organise(backend, *players, manual_rounds=True, **SWISS)
    backend.work()
    away = players[0]
    put(organiser, f"{path}/rounds/1/absences/{away.id}")
    assert away.get(f"{path}/entrants/me/next")["status"] == "sitting_out"
    put(organiser, f"{path}/rounds/1/start")
    backend.work()
    assert sorted(map(len, pairs(backend, path, 1))) == [1, 2] and live_games(away) == []
    organiser.call("DELETE", f"{path}/rounds/1/absences/{away.id}").expect(409, "game_started")
    resign_all(backend, *players)
    assert away.get(f"{path}/entrants/me/next")["status"] == "paired"
    assert standing(backend, path, away.id)["losses"] == 1


def test_a_match_of_two_counts_neither_a_bye_nor_a_missed_round(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, start=False, **SWISS)
    put(organiser, f"{path}/rounds/1/absences/{bob.id}")
    organiser.post(f"{path}/start")
    backend.work()
    resign_all(backend, bob)
    resign_all(backend, ada)
    match = ada.get(path)["match"]
    assert (standing(backend, path, ada.id)["wins"], match["score"], match["spread"]) == (2, 0.5, 0)


def test_a_pause_lets_the_round_end_and_holds_the_next(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, **SWISS | {"games_per_pairing": 2})
    backend.work()
    put(organiser, f"{path}/pause")
    resign_all(backend, ada)
    resign_all(backend, ada)
    found = ada.get(path)
    assert (found["games_played"], found["round"], found["round_waiting"]) == (2, 2, True)
    assert live_games(ada) == []
    organiser.call("DELETE", f"{path}/pause").expect(200)
    backend.work()
    assert len(live_games(ada)) == 1


@pytest.mark.parametrize("form", ["round_robin", "ladder"])
def test_a_pause_begins_no_game_where_there_are_no_rounds(backend, form):
    ada, bob = backend.player("ada", bot=True), backend.player("bob", bot=True)
    path, organiser = organise(backend, ada, bob, format=form, games_at_once=1)
    backend.work()
    put(organiser, f"{path}/pause")
    resign_all(backend, ada)
    assert live_games(ada) == []
    organiser.call("DELETE", f"{path}/pause").expect(200)
    backend.work()
    assert len(live_games(ada)) == 1


def test_a_round_starts_at_its_time_after_a_restart_and_an_entrant_knows_whom_and_when(backend, make_backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, start=False, **SWISS)
    [time] = put(organiser, f"{path}/rounds/1/start", at=in_minutes(backend, 10))["start_times"]
    organiser.post(f"{path}/start")
    backend.work()
    upcoming = ada.get(f"{path}/entrants/me/next")
    assert schemas.UpcomingSchema().validate(upcoming) == {}
    assert (upcoming["status"], upcoming["opponent"]["name"], upcoming["starts_at"]) == (
        "paired",
        "p1",
        time["at"],
    )
    restarted = make_backend()
    for minutes, games in ((9, 0), (1, 1)):
        restarted.wait(60 * minutes)
        restarted.work()
        assert len(live_games(ada)) == games
    assert ada.get(f"{path}/entrants/me/next")["game"] == live_games(ada)[0]["id"]
    organiser.call("PUT", f"{path}/rounds/1/start", {"at": in_minutes(backend, 60)}).expect(
        409, "game_started"
    )


def test_a_pairing_is_changed_only_before_its_game_starts(backend):
    ada, bob, cy, di, ed = players = field(backend, 5)
    path, organiser = organise(backend, *players, manual_rounds=True, **SWISS)
    backend.work()
    put(organiser, f"{path}/rounds/1/pairing", entrants=[ada.id])
    put(organiser, f"{path}/rounds/1/pairing", entrants=[ed.id, bob.id])
    assert sorted(map(sorted, pairs(backend, path, 1))) == sorted(
        map(sorted, [[ada.id], [ed.id, bob.id], [cy.id, di.id]])
    )
    put(organiser, f"{path}/rounds/1/start")
    backend.work()
    assert live_games(ed)[0]["my_seats"] == [0] and standing(backend, path, ada.id)["byes"] == 1
    for round_, code in ((1, "game_started"), (2, "game_not_started")):
        organiser.call("PUT", f"{path}/rounds/{round_}/pairing", {"entrants": [ed.id, cy.id]}).expect(
            409, code
        )


def test_a_correction_moves_the_standings_and_not_the_game_or_the_ratings(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, games_per_pairing=1, rated=True)
    backend.work()
    game = live_games(ada)[0]["id"]
    resign_all(backend, ada)
    before = ada.get(f"/games/{game}"), ada.get("/ratings/me")
    put(organiser, f"{path}/results/{game}", winner=ada.id, spread=12, reason="=Wrong button")
    [said] = everything(ada, f"{path}/announcements")
    assert said["text"] == "p0 v p1 counts as a win for p0 by 12. Reason: =Wrong button"
    backend.work()
    top = ada.get(path)["standings"][0]
    assert (top["entrant"], top["wins"], top["spread"]) == (ada.id, 1, 12) and top["elo"] > 0
    for query in ("", f"?entrant={ada.id}", f"?entrant={bob.id}"):
        [line] = backend.visitor.get(f"{path}/games{query}")["items"]
        assert (line["winner"], line["ruling"]["reason"]) == (ada.id, "=Wrong button")
    assert b"'=Wrong button" in ada.call("GET", f"{path}/games.csv").data
    assert (ada.get(f"/games/{game}"), ada.get("/ratings/me")) == before


def test_games_are_awarded_while_being_played_and_before_they_begin(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob)
    backend.work()
    game, [pairing] = live_games(ada)[0]["id"], ada.get(f"{path}/pairings")["items"]
    put(organiser, f"{path}/results/{pairing['next_game']}", winner=None, reason="Agreed")
    put(organiser, f"{path}/results/{game}", winner=bob.id, reason="No show")
    backend.work()
    found = ada.get(path)
    assert (found["status"], [row["wins"] for row in found["standings"]]) == ("over", [1.5, 0.5])
    assert ada.get(f"/games/{game}")["result"]["reason"] == "cancelled"
    awarded = backend.visitor.get(f"{path}/results/{game}")
    assert (awarded["winner"], awarded["spread"], awarded["ruling"]["reason"]) == (bob.id, -50, "No show")


@pytest.mark.parametrize("counted", [False, True])
@pytest.mark.parametrize("rated", [False, True])
def test_an_award_is_refused_if_the_game_has_ended_since_the_organiser_looked(backend, rated, counted):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, games_per_pairing=1, rated=rated)
    backend.work()
    [line] = everything(organiser, f"{path}/games?status=playing")
    ada.call("GET", f"{path}/results/{line['game']}").expect(404, "not_found")
    ada.post(f"/games/{line['game']}/resignations")
    if counted:
        backend.work()
    ruling = {"winner": ada.id, "reason": "No show", "seen": {"begun": True, "ended": False}}
    refusal = organiser.call("PUT", f"{path}/results/{line['id']}", ruling).expect(409, "stale_version")
    assert (
        refusal["detail"] == f"p0 v p1 now {'counts as a win for p1 by 50' if counted else 'has a result'}."
    )
    backend.work()
    result = ada.get(f"{path}/results/{line['id']}")
    assert (result["winner"], result["reason"], result["ruling"]) == (bob.id, "resignation", None)


def test_a_correction_is_refused_after_another_but_may_itself_be_repeated(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob, games_per_pairing=1)
    backend.work()
    resign_all(backend, ada)
    [line] = everything(organiser, f"{path}/games")
    route = f"{path}/results/{line['id']}"
    seen = {"ended": True} | {name: line[name] for name in ("entrants", "winner", "spread")}
    for _ in range(2):
        put(organiser, route, winner=bob.id, spread=7, reason="Recount", seen=seen)
    for stale in (seen, {"winner": None}):
        organiser.call("PUT", route, {"winner": ada.id, "reason": "x", "seen": stale}).expect(
            409, "stale_version"
        )
    assert ada.get(route)["spread"] == -7


def test_an_award_is_refused_if_the_game_has_begun_or_is_between_others(backend):
    ada, bob, cy, _ = players = field(backend, 4)
    path, organiser = organise(backend, *players, manual_rounds=True, **SWISS)
    backend.work()
    first = everything(organiser, f"{path}/pairings")[0]
    put(organiser, f"{path}/rounds/1/pairing", entrants=[ada.id, cy.id])
    put(organiser, f"{path}/rounds/1/start")
    backend.work()
    for seen, detail in [
        ({"entrants": [ada.id, bob.id]}, "That pairing is now p0 v p2."),
        ({"entrants": [cy.id, ada.id], "begun": False}, "p0 v p2 has now begun."),
    ]:
        ruling = {"winner": None, "reason": "Agreed", "seen": seen}
        assert (
            organiser.call("PUT", f"{path}/results/{first['next_game']}", ruling).expect(409)["detail"]
            == detail
        )
    assert len(live_games(ada)) == 1


def test_an_announcement_outlasts_rulings_until_it_is_taken_down(backend):
    ada, bob = field(backend, 2)
    path, organiser = organise(backend, ada, bob)
    backend.work()
    wrong, lunch = (
        organiser.post(f"{path}/announcements", text=text)["announcement"] for text in ("Lnuch", "Lunch")
    )
    assert put(organiser, f"{path}/results/0-0", winner=None, reason="Agreed")["announcement"] == lunch
    ada.call("DELETE", f"{path}/announcements/{lunch['id']}").expect(403, "forbidden")
    for taken, shown in ((wrong, "Lunch"), (lunch, ""), (lunch, "")):
        assert (
            organiser.call("DELETE", f"{path}/announcements/{taken['id']}").body["announcement"]["text"]
            == shown
        )
    [ruling] = everything(ada, f"{path}/announcements")
    assert ruling["kind"] == "ruling"
    organiser.call("DELETE", f"{path}/announcements/{ruling['id']}").expect(422, "invalid_request")
    # The client of 0.2.0 reads an announcement as a map of strings, which never goes back to null.
    assert {type(value) for value in lunch.values()} == {str}


def test_a_correction_changes_who_goes_through_a_knockout_until_the_next_round_starts(backend):
    ada, bob, cy, di = players = field(backend, 4)
    path, organiser = organise(backend, *players, format="knockout", games_per_pairing=1)
    backend.work()
    game = live_games(ada)[0]["id"]
    put(organiser, f"{path}/pause")
    resign_all(backend, ada, cy)
    put(organiser, f"{path}/results/{game}", winner=ada.id, reason="Appeal")
    organiser.call("DELETE", f"{path}/pause")
    backend.work()
    assert set(*pairs(backend, path, 2)) == {ada.id, bob.id}
    organiser.call("PUT", f"{path}/results/{game}", {"winner": di.id, "reason": "No"}).expect(
        409, "game_started"
    )
    assert standing(backend, path, ada.id)["wins"] == 1


def test_each_action_is_the_organisers_alone_and_a_repeat_changes_nothing(backend):
    ada, bob, cy, di = players = field(backend, 4)
    path, organiser = organise(backend, *players, manual_rounds=True, **SWISS)
    backend.work()
    for method, route, body in [
        ("PUT", "pause", None),
        ("DELETE", "pause", None),
        ("PUT", "rounds/2/start", {"at": in_minutes(backend, 5)}),
        ("DELETE", "rounds/2/start", None),
        ("PUT", f"rounds/1/absences/{cy.id}", None),
        ("DELETE", f"rounds/1/absences/{cy.id}", None),
        ("PUT", "rounds/1/pairing", {"entrants": [di.id, ada.id]}),
        ("PUT", "rounds/1/start", None),
        ("PUT", "results/0-0", {"winner": None, "reason": "Agreed"}),
        ("POST", "announcements", {"text": "Lunch"}),
        ("DELETE", f"entrants/{bob.id}", None),
    ]:
        version = ada.get(path)["version"]
        ada.call(method, f"{path}/{route}", body).expect(403, "forbidden")
        assert organiser.call(method, f"{path}/{route}", body).body["version"] == version + 1, route
        backend.work()
        once = ada.get(path)
        assert organiser.call(method, f"{path}/{route}", body).body == once, route
    assert [each["text"][:5] for each in everything(ada, f"{path}/announcements")][0::2] == ["Lunch"]


@pytest.mark.parametrize(
    ("settings", "route", "body", "status", "complaint"),
    [
        (SWISS, "rounds/4/start", None, 404, "no round 4"),
        (SWISS, "rounds/2/start", {"at": "2027-01-09T19:30"}, 422, "aware"),
        (SWISS, "rounds/2/start", {"at": "9999-01-09T19:30:00Z"}, 422, "a year"),
        (SWISS, "rounds/2/start", {"at": "2001-01-09T19:30:00Z"}, 422, "has passed"),
        (SWISS, "rounds/1/pairing", {"entrants": ["nobody"]}, 404, "no such entrant"),
        (SWISS, "results/9-9", {"winner": None, "reason": "x"}, 404, "no such game"),
        (SWISS, "results/0-0", {"winner": "nobody", "reason": "x"}, 422, "one of the game's entrants"),
        (SWISS, "results/0-0", {"winner": None, "reason": " "}, 422, "reason"),
        ({}, "rounds/1/pairing", {"entrants": ["me"]}, 422, "Swiss or a knockout"),
        ({}, "rounds/1/absences/me", None, 422, "only in a Swiss"),
        ({"format": "ladder"}, "results/0-0", {"winner": None, "reason": "x"}, 422, "stand"),
    ],
)
def test_a_refusal_says_why(backend, settings, route, body, status, complaint):
    ada, bob = field(backend, 2)
    path, _ = organise(backend, ada, bob, organiser=ada, **settings)
    backend.work()
    assert complaint in ada.call("PUT", f"{path}/{route}", body).expect(status)["detail"]
    assert len(live_games(ada)) == 1


def test_a_rounds_boards_show_no_rack_even_to_its_player_and_stay_when_they_end(backend):
    ada, *_ = players = field(backend, 4)
    path, _ = organise(backend, *players, **SWISS)
    backend.work()
    boards = ada.get(f"{path}/boards")["items"]
    assert [seat["rack"] for game in boards for seat in game["seats"]] == [None] * 4
    resign_all(backend, ada)
    assert [game["status"] for game in ada.get(f"{path}/boards")["items"]] == ["over", "playing"]
    resign_all(backend, *players)
    assert [game["id"] for game in ada.get(f"{path}/boards?round=1")["items"]] == [
        game["id"] for game in boards
    ]


def test_people_are_told_of_rulings_removals_and_a_cancellation(backend):
    _, bob, _, di = players = field(backend, 4)
    path, organiser = organise(backend, *players, rated=True, **SWISS)
    backend.work()
    put(organiser, f"{path}/results/0-0", winner=None, reason="Agreed")
    put(organiser, f"{path}/results/0-0", winner=bob.id, reason="Late")
    organiser.call("DELETE", f"{path}/entrants/{di.id}").expect(200)
    backend.work()
    organiser.call("DELETE", path).expect(200)
    told = [
        [each["text"] for each in player.get("/me/notifications")["items"] if each["text"]]
        for player in players
    ]
    assert (
        told[0][0]
        == "Your game with p1 counts as a loss by 50. The game is rated, so play it out. Reason: Late"
    )
    assert told[2][0].startswith("Your game with p3 counts as a win by 50. The game is rated")
    assert told[2][1] == "It has been cancelled. The game is rated, so play it out."
    assert len(told[0]) == 2  # the ruling that was overturned has gone
    assert told[3][1:] == ["The organiser has removed you."]
