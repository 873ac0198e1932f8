from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.backend import EMPTY
from tripleword.store.analysis.analyses import ANALYSES


def analysed(backend, player, **request):
    queued = player.call("POST", "/analyses", request).expect(202)
    assert (queued["status"], queued["moves"]) == ("queued", [])
    backend.work()
    return player.get(f"/analyses/{queued['id']}")


def test_a_position_is_analysed_by_a_job(backend):
    analysis = analysed(
        backend, backend.player(), position=f"{EMPTY} EGIJNOY/ 0/0 0", count=3, level="greedy"
    )
    assert (analysis["status"], len(analysis["moves"])) == ("done", 3)
    best = analysis["moves"][0]
    assert (best["move"].split()[1], best["score"], best["leave"]) == ("JOYING", 50, ["E"])
    assert best["win_error"] is None


def test_an_expert_gives_chances_of_winning(backend):
    position = f"{EMPTY} AEINRST/ 0/0 0"
    best = analysed(backend, backend.player(), position=position, level="expert", seconds=1)["moves"][0]
    assert len(best["tiles"]) == 7 and 0.5 < best["win_chance"] <= 1
    assert 0 < best["win_error"] < 0.1


def test_a_hint_is_for_the_callers_own_rack_and_for_their_eyes_only(backend):
    game, a, b = backend.table("AEINRST", "DGOOUUV")
    game_id = game.split("/")[-1]
    hint = analysed(backend, b, game=game_id)
    assert all(set(move["leave"]) <= set("DGOUV") for move in hint["moves"]) and hint["moves"]
    a.call("GET", f"/analyses/{hint['id']}").expect(404, "not_found")
    assert b.refused("/analyses", game=game_id, seat=0) == "not_your_seat"
    assert backend.player().refused("/analyses", game=game_id) == "not_your_seat"


def test_anyone_may_analyse_any_turn_of_a_finished_game(backend):
    game, a, _ = backend.table("AEINRST", "DGOOUUV", assistance=False)
    a.post(f"{game}/resignations")
    best = analysed(backend, backend.player(), game=game.split("/")[-1], version=3)["moves"][0]
    assert best["leave"] == []


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"position": "nonsense"},
        {"position": f"{EMPTY} / 0/0 0"},
        {"position": f"{EMPTY} A/ 0/0 0", "seconds": 1e9},
        {"position": f"{EMPTY} A/ 0/0 0", "level": "oracle"},
        {"position": f"{EMPTY} A/ 0/0 0", "version": 2},
    ],
)
def test_a_bad_position_or_budget_is_refused(backend, request_):
    assert backend.player().refused("/analyses", **request_) == "invalid_request"


def view_given(backend, player, **request):
    """What the engine is told."""
    return ANALYSES.load(backend.redis, player.call("POST", "/analyses", request).expect(202)["id"]).view


def test_a_rack_that_is_given_is_known_but_a_games_hidden_rack_never_is(backend):
    game, a, b = backend.table("AEINRST", "DGOOUUV")
    game_id, position = game.split("/")[-1], f"{EMPTY} DGOOUUV/QZ 0/0 0"
    assert view_given(backend, b, position=position).known == (("Q", "Z"),)
    version = a.post(f"{game}/exchanges", tiles=["A", "E"])["version"]
    hint = view_given(backend, b, game=game_id)
    assert (hint.known, hint.last_move.exchanged) == ((), 2)
    a.post(f"{game}/resignations")
    assert view_given(backend, a, game=game_id, version=version) == hint
    assert view_given(backend, a, position=a.get(f"{game}?version={version}")["cgp"]) == hint


def test_opcodes_stand_in_for_the_fields_that_are_not_given(backend):
    player, position = backend.player(), f"{EMPTY} AQT/ 0/0 0 lex Common; cr void; etl 7;"
    assert "QAT" not in analysed(backend, player, position=position, level="greedy")["moves"][0]["move"]
    assert "QAT" in analysed(backend, player, position=position, lexicon="english")["moves"][0]["move"]
    seats = [{"players": ["me"]}, {}]
    game = player.post("/games", seats=seats, position=position)
    rules = game["rules"]
    assert (game["lexicon"], rules["challenge"], rules["exchange_minimum"]) == ("common", "void", 7)
    game = player.post("/games", seats=seats, position=position, lexicon="english", rules={})
    assert (game["lexicon"], game["rules"]["challenge"]) == ("english", "single")


@pytest.mark.parametrize(
    ("opcodes", "cause"),
    [
        ("lex NWL23;", "Choose another word list: english"),
        ("ld french;", "no lexicon on this server"),
        ("lex common; ld french;", "common is not"),
        ("bdn Hexagonal;", "no board named"),
        ("var WordSmog;", "cannot be played"),
    ],
)
def test_a_position_for_what_the_server_lacks_is_refused(backend, opcodes, cause):
    player, position = backend.player(), f"{EMPTY} A/ 0/0 0 {opcodes}"
    for path, more in [("/analyses", {}), ("/games", {"seats": [{}, {}]})]:
        assert cause in player.call("POST", path, {"position": position, **more}).expect(422)["detail"]


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_move_of_ones_own_is_listed_whatever_its_rank(backend, level):
    player, position = backend.player(), f"{EMPTY} AEINRST/ 0/0 0"
    request = {"position": position, "level": level, "seconds": 0.2, "count": 2}
    moves = analysed(backend, player, **request, also=["8H TSR", "-TA"])["moves"]
    assert len(moves) == 4 and {"8H TSR", "-AT"} == {move["move"] for move in moves[2:]}
    assert player.refused("/analyses", **request, also=["8H ZA"]) == "not_on_rack"
    assert player.refused("/analyses", **request, also=["-"] * 11) == "invalid_request"
    assert player.refused("/analyses", position=position, level="greedy", also=["-"]) == "invalid_request"


def test_a_search_shows_its_ranking_so_far_and_can_be_stopped_by_its_owner(backend):
    player, position = backend.player(), f"{EMPTY} AEINRST/ 0/0 0"  # many bingos, too close to settle soon
    queued = player.post("/analyses", position=position, level="expert", seconds=10, progress=True)
    path = f"/analyses/{queued['id']}"
    with ThreadPoolExecutor() as pool:
        working = pool.submit(backend.work)
        running = player.get(f"{path}?after={queued['revision']}&wait=30")
        backend.player("eve").call("DELETE", f"{path}/search").expect(404)
        stopped = player.call("DELETE", f"{path}/search").expect(200)
        working.result()
    assert (running["status"], stopped["status"], stopped["stopped"]) == ("running", "done", True)
    assert running["moves"] and stopped["moves"]
    assert player.get(path) == stopped == player.call("DELETE", f"{path}/search").expect(200)
