from pathlib import Path

import pytest

from tests.support.backend import EMPTY
from tripleword.app.analysis import reviews
from tripleword.app.games import computers
from tripleword.app.quotas import MAX_JOBS_PER_PLAYER

LESSON = (Path(__file__).parents[2] / "formats/samples/lesson.gcg").read_bytes()


def imported(player, query="?private=false"):
    return "/games/" + player.call("POST", f"/imports{query}", LESSON).expect(201)["id"]


def test_a_job_reviews_an_imported_game_for_anyone_to_read(backend):
    ada = backend.player()
    game = imported(ada)
    backend.visitor.call("GET", f"{game}/review").expect(404, "not_found")
    queued = ada.call("POST", f"{game}/review").expect(202)
    assert (queued["status"], queued["done"], queued["total"], queued["turns"]) == ("queued", 0, 4, [])
    backend.work()
    review = backend.visitor.get(f"{game}/review?wait=30")
    assert (review["status"], review["done"], review["lexicon"]) == ("done", 4, "english")
    events = {event["version"]: event["type"] for event in ada.get(f"{game}/events")["items"]}
    assert [events[turn["version"]] for turn in review["turns"]] == ["move", "move", "move", "exchange"]
    assert [(seat["missed_bingos"], seat["phonies"]) for seat in review["seats"]] == [(1, 0), (0, 1)]
    assert ada.call("POST", f"{game}/review").expect(202) == review
    assert backend.work() == 0


def test_a_review_reports_its_progress(backend, monkeypatch):
    ada, seen, review_game = backend.player(), [], reviews.review_game
    game = imported(ada)

    def watched(events, lexicon, report):
        def look(done):
            report(done)
            seen.append(ada.get(f"{game}/review?after={done - 1}&wait=30"))

        return review_game(events, lexicon, look)

    monkeypatch.setattr(reviews, "_SECONDS_BETWEEN_REPORTS", -1)
    monkeypatch.setattr(reviews, "review_game", watched)
    ada.post(f"{game}/review")
    backend.work()
    assert [(each["status"], each["done"]) for each in seen] == [("running", done) for done in (1, 2, 3, 4)]


def test_a_review_that_keeps_failing_says_so_and_can_be_asked_for_again(backend, monkeypatch):
    ada = backend.player()
    game = imported(ada)
    ada.post(f"{game}/review")
    with monkeypatch.context() as broken:
        broken.setattr(reviews, "review_game", lambda *_: 1 / 0)
        for _ in range(3):
            with pytest.raises(ZeroDivisionError):
                backend.work()
        backend.work()
    assert ada.get(f"{game}/review")["status"] == "failed"
    ada.post(f"{game}/review")
    backend.work()
    assert ada.get(f"{game}/review")["status"] == "done"


def test_only_a_finished_game_that_the_caller_may_see_is_reviewed(backend):
    playing, a, b = backend.table("ACTSXYZ", "JKQVWBF")
    assert a.refused(f"{playing}/review") == "game_not_over"
    private = imported(a, "?private=true")
    a.post(f"{private}/review")
    assert b.refused(f"{private}/review") == "not_found"
    b.call("GET", f"{private}/review").expect(404, "not_found")


def test_a_player_has_only_so_many_reviews_under_way(make_backend):
    backend = make_backend(rate_limit="on")
    ada = backend.player()
    *games, last = (imported(ada) for _ in range(MAX_JOBS_PER_PLAYER + 1))
    for game in games:
        ada.post(f"{game}/review")
    assert ada.refused(f"{last}/review") == "rate_limited"
    backend.work()
    assert ada.post(f"{last}/review")["status"] == "queued"


def test_reviews_by_simulation_count_against_the_jobs_of_an_account(make_backend):
    ada = make_backend(rate_limit="on").player()
    games = [imported(ada) for _ in range(MAX_JOBS_PER_PLAYER + 1)]
    for game in games[1:]:
        ada.post(f"{game}/review", level="expert")
    assert ada.refused(f"{games[0]}/review", level="expert") == "rate_limited"


def test_a_review_by_simulation_goes_a_turn_at_a_time_and_lets_a_game_in_between(backend, monkeypatch):
    monkeypatch.setattr(reviews, "SECONDS_A_TURN", 0.05)
    monkeypatch.setattr(computers, "THINKING_SECONDS", 0.05)
    ada, bob = backend.player(), backend.player()
    game, deep = imported(ada), "review?level=expert"
    assert ada.refused(f"{game}/review", level="greedy") == "invalid_request"
    assert ada.call("POST", f"{game}/review", {"level": "expert"}).expect(202)["level"] == "expert"
    backend.work(limit=1)
    started = ada.get(f"{game}/{deep}")
    assert (started["status"], started["done"], started["turns"]) == ("running", 1, [])

    seats = [{"players": ["me"]}, {"computer": "expert"}]
    playing = "/games/" + bob.post("/games", seats=seats, position=f"{EMPTY} A/ 0/0 0")["id"]
    bob.post(f"{playing}/passes")
    backend.work(limit=2)
    assert bob.get(playing)["turn"] == 0 and ada.get(f"{game}/{deep}")["status"] == "running"

    backend.work()
    review = backend.visitor.get(f"{game}/{deep}")
    assert (review["status"], review["game"]) == ("done", game.split("/")[-1])
    assert [turn["win_lost"] is not None for turn in review["turns"]] == [True, True, False, True]
    backend.visitor.call("GET", f"{game}/review").expect(404, "not_found")
