"""Lists of games as summaries, and the filters that apply to unfinished games."""

import re

import msgspec
import pytest

from tests.api.test_access import operations
from tests.store.archive.world import ME, duel
from tests.tournaments.events import everything, organise
from tripleword.api.app import openapi_spec


def is_part_of(part, whole):
    if isinstance(part, dict):
        return all(is_part_of(value, whole[name]) for name, value in part.items())
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(is_part_of, part, whole))
    return part == whole


def size(item):
    return len(msgspec.json.encode(item))


def test_every_list_of_games_takes_a_view():
    schemas = openapi_spec()["components"]["schemas"]
    pages = [name for name, schema in schemas.items() if "schemas/Game'" in str(schema) and "Page" in name]
    lists = [
        each for *_, each in operations() if any(f"/{page}'" in str(each["responses"]) for page in pages)
    ]
    assert len(lists) >= 4
    for operation in lists:
        assert "view" in [each.get("name") for each in operation["parameters"]], operation["operationId"]


def test_a_summary_says_what_the_game_says(backend):
    game, ada, bo = backend.table("AEINRST", "DGOEEUU", clock={"move_seconds": 600})
    ada.post(f"{game}/moves", play="8H RETAINS")
    duel(ada, bo), bo.create(ME, {"players": [ada.id]})
    ada.create({"players": [ada.post("/me/players", name="user")["id"]]}, ME)
    event, _ = organise(backend, ada, computers=["greedy"])
    backend.work()
    for path in (
        "/games?",
        "/me/games?",
        "/me/games?changed=true&",
        "/me/players/games?",
        f"{event}/boards?",
    ):
        games, summaries = ada.get(f"{path}view=full")["items"], ada.get(f"{path}view=summary")["items"]
        assert games and all(size(each) < 800 for each in summaries)
        assert [each.pop("my_turn") for each in summaries] == ["pass" in each["actions"] for each in games]
        assert is_part_of(summaries, games), path
    assert ada.get(f"{event}/games?status=playing&view=summary")["items"]


@pytest.mark.parametrize("ended", [False, True])
def test_a_summary_of_four_players_with_the_longest_names_is_under_800_bytes(backend, ended):
    game, *players = backend.table("AEINRST", "B", "C", "D", clock={"move_seconds": 600})
    players[0].post(f"{game}/moves", play="8H RETAINS")
    for player in players[1:] if ended else ():
        player.post(f"{game}/resignations")
    [summary] = players[0].get("/me/games?view=summary")["items"]
    for seat in summary["seats"]:
        seat["players"][0]["name"], seat["score"] = "w" * 40, 500
    assert summary["last_move"] and bool(summary["result"]) == ended and size(summary) < 800


@pytest.mark.parametrize("letter", ["é", "語", "𠮷", '"'])
def test_names_are_cut_only_if_the_summary_would_be_too_long(backend, letter):
    ada, *others = (backend.player(letter * 40) for _ in range(4))
    ada.create(ME, {})
    ada.create(ME, *({"players": [each.id]} for each in others))
    crowded, roomy = ada.get("/me/games?view=summary")["items"]
    assert 770 < size(crowded) < 800 and roomy["seats"][0]["players"][0]["name"] == letter * 40
    assert all(re.fullmatch(f"{letter}+…", seat["players"][0]["name"]) for seat in crowded["seats"])


def test_lexicon_and_rated_filter_unfinished_games_too(backend):
    ada, bo = backend.player(), backend.player("bo")
    for settings in ({}, {"rated": True}, {"lexicon": "common"}):
        duel(ada, bo, **settings), ada.create(ME, {}, **settings)
        bo.post(f"{ada.create(ME, {}, **settings)}/seats")
    on_turn = [player for player in (ada, bo) if player.get("/me/games?my_turn=true")["items"]]
    lists = [
        "/games?",
        "/games?open=true&",
        "/games?status=playing&",
        f"/games?player={bo.id}&",
        "/me/games?",
    ]
    lists += ["/me/games?status=waiting&", "/me/games?changed=true&"]
    for reader, path in [*((ada, each) for each in lists), (on_turn[0], "/me/games?my_turn=true&")]:
        games = everything(reader, f"{path}view=summary")
        assert any(game["status"] != "over" for game in games)
        for name, value in (("rated", True), ("rated", False), ("lexicon", "common")):
            found = everything(reader, f"{path}view=summary&{name}={str(value).lower()}", 2)
            assert found == [game for game in games if game[name] == value], (path, name)
