import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from tests.support.backend import Caller
from tests.support.puzzles import BEST_PLAY, BINGO, ENDGAME, SAMPLES, stock
from tripleword.store.games import listings

DAY = 24 * 3600


@pytest.fixture(autouse=True)
def stocked(backend):
    stock(backend.service, *SAMPLES)


def attempts(puzzle):
    return f"/puzzles/{puzzle.id}/attempts"


def test_no_read_shows_an_answer(backend):
    ada = backend.player()
    paths = ["/puzzles/daily", "/puzzles/next", *(f"/puzzles/{each.id}" for each in SAMPLES)]
    shown = json.dumps([caller.get(path) for caller in (ada, backend.visitor) for path in paths])
    assert all(each.cgp in shown for each in SAMPLES)
    assert [text for each in SAMPLES for text in (*each.answers, each.reason) if text in shown] == []
    backend.visitor.call("POST", attempts(BINGO), {"move": "-"}).expect(401)


def test_a_puzzle_has_what_it_takes_to_draw_it_and_its_cgp_is_a_position(backend):
    puzzle = backend.visitor.get(f"/puzzles/{BINGO.id}")
    position = backend.visitor.post("/positions", position=puzzle["cgp"])
    alike = ("board", "scores", "bag", "unseen", "layout", "tile_set", "rules", "lexicon")
    assert {name: puzzle[name] for name in alike} == {name: position[name] for name in alike}
    assert (puzzle["rack"], puzzle["goal"]) == (list("AEMORSX"), "Find the only bingo.")


def test_the_daily_puzzle_stays_while_the_stock_grows_and_then_changes(backend):
    backend.wait(DAY - backend.service.now() / 1000 % DAY + 60)
    today = backend.visitor.get("/puzzles/daily")["id"]
    for number in range(3):
        stock(backend.service, replace(BINGO, id=f"more{number}"))
        assert backend.player().get("/puzzles/daily")["id"] == today
    week = set()
    for _ in range(7):
        backend.wait(DAY)
        week.add(backend.visitor.get("/puzzles/daily")["id"])
    assert len(week) == 7


def test_a_first_try_rates_the_player_and_the_puzzle_and_a_second_does_not(backend):
    ada, before = backend.player(), backend.visitor.get(f"/puzzles/{BINGO.id}")
    made = ada.call("POST", attempts(BINGO), {"move": "7B XEROMAS"}).expect(201)
    assert (made["correct"], made["answer"], made["reason"]) == (True, "7B XEROMAS", BINGO.reason)
    assert made["rated"] and made["player"]["rating"] == 1500 + made["rating_change"] > 1500
    after = ada.get(f"/puzzles/{BINGO.id}")
    assert after["rating"] < before["rating"] and (after["attempts"], after["tried"]) == (1, True)

    again = ada.post(attempts(BINGO), move="-")
    assert (again["correct"], again["rated"], again["rating_change"]) == (False, False, 0)
    assert ada.get("/me/puzzle-rating") == made["player"] and ada.get(f"/puzzles/{BINGO.id}") == after
    assert ada.get(f"/ratings/{ada.id}")["rating"] == 1500


def test_a_miss_ends_the_streak_and_raises_the_puzzles_rating(backend):
    ada = backend.player()
    tiles = backend.player().post(attempts(BINGO), move="-")["answer_tiles"]
    assert ada.post(attempts(BINGO), tiles=tiles)["correct"]
    assert ada.post(attempts(ENDGAME), move=ENDGAME.answers[1])["player"]["streak"] == 2
    missed = ada.post(attempts(BEST_PLAY), move="4H BEREAU")
    assert (missed["correct"], missed["phonies"]) == (False, ["BEREAU"]) and missed["rating_change"] < 0
    assert [missed["player"][name] for name in ("attempts", "solved", "streak", "best_streak")] == [
        3,
        2,
        0,
        2,
    ]
    assert ada.get(f"/puzzles/{BEST_PLAY.id}")["rating"] > BEST_PLAY.difficulty


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"move": "xeromas"}, "bad_notation"),
        ({"move": "7B QEROMAS"}, "not_on_rack"),
        ({"move": "1A MORAS"}, "not_connected"),
        ({"tiles": []}, "too_short"),
        ({"tiles": [{"row": 40, "col": 1, "letter": "A"}]}, "off_board"),
        ({}, "invalid_request"),
    ],
)
def test_a_move_that_cannot_be_laid_is_no_try(backend, body, code):
    ada = backend.player()
    assert ada.refused(attempts(BINGO), **body) == code
    assert ada.post(attempts(BINGO), move="7B XEROMAS")["rated"]


def test_tries_at_once_are_rated_once_and_a_repeat_gets_the_first_reply(backend):
    ada, key = backend.player(), {"Idempotency-Key": "once"}
    with ThreadPoolExecutor() as pool:
        made = list(pool.map(lambda _: ada.post(attempts(BINGO), move="7B XEROMAS"), range(6)))
    assert sum(each["rated"] for each in made) == ada.get("/me/puzzle-rating")["attempts"] == 1
    first, repeat = (ada.call("POST", attempts(ENDGAME), {"move": "-"}, key).expect(201) for _ in range(2))
    assert first == repeat and repeat["rated"]


def test_the_next_puzzle_is_the_nearest_that_has_not_been_tried(backend):
    ada, served = backend.player(), []
    for _ in SAMPLES:
        served.append(ada.get("/puzzles/next")["id"])
        assert ada.get("/puzzles/next")["id"] == served[-1]
        ada.post(f"/puzzles/{served[-1]}/attempts", move="-")
    assert (served[0], served[-1], len(set(served))) == (BINGO.id, ENDGAME.id, 4)
    ada.call("GET", "/puzzles/next").expect(404, "not_found")


def test_the_next_puzzle_has_the_theme(backend):
    themes = [each["name"] for each in backend.visitor.get("/puzzles/themes")["items"]]
    for theme in themes:
        reply = backend.visitor.call("GET", f"/puzzles/next?theme={theme}")
        held = any(theme in each.themes for each in SAMPLES)
        assert theme in reply.expect(200)["themes"] if held else reply.expect(404)
    assert {"endgame", "blank"} < set(themes)
    backend.visitor.call("GET", "/puzzles/next?theme=easy").expect(422)
    backend.visitor.call("GET", "/puzzles/next?lexicon=common").expect(404)


def test_an_app_pays_for_its_players_tries_and_cannot_put_a_puzzle_out_of_reach(backend, monkeypatch):
    monkeypatch.setattr("tripleword.app.puzzles.solving.MOST_DRIFT", 100)
    app = backend.player()
    users = [Caller(backend, token=app.post("/me/players", name="user")["token"]) for _ in range(8)]
    before = app.get("/me/usage")["stored_bytes"]
    for user in users:
        user.post(attempts(BINGO), move="-")
    assert app.get(f"/puzzles/{BINGO.id}")["rating"] == BINGO.difficulty + 100
    assert app.get("/me/usage")["stored_bytes"] == before + 8 * 100


def test_an_entrant_who_may_not_look_up_words_cannot_do_so_with_an_attempt(backend):
    ada = backend.player()
    backend.redis.zadd(listings.barring_analysis(ada.id), {"game": 1})
    assert ada.refused(attempts(BEST_PLAY), move="4H BEREAU") == "assistance_off"
