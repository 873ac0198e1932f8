"""Filters, the export and the record, wherever the games are."""

import json
from datetime import datetime
from itertools import product
from urllib.parse import urlencode

import pytest

from tests.store.archive.world import ME, duel
from tests.tournaments.events import everything, organise
from tripleword.api.http import slots
from tripleword.store.archive import queries
from tripleword.store.archive.database import sqlite_url
from tripleword.store.games import reader as game_reader


@pytest.fixture(params=["redis", "sqlite", "postgresql"])
def anywhere(request, make_backend, tmp_path):
    if request.param == "postgresql":
        return make_backend(archive_url=request.getfixturevalue("postgresql").new_database())
    return make_backend(archive_url=sqlite_url(tmp_path / "archive") if request.param == "sqlite" else "")


def export(caller, player="me", query=""):
    reply = caller.call("GET", f"/players/{player}/games.ndjson?{query}")
    assert (reply.status, reply.headers["Content-Type"]) == (200, "application/x-ndjson")
    return list(map(json.loads, reply.data.splitlines()))


def ids(items):
    return [each["id"] for each in items]


def contestants(seat):
    return [f"computer:{seat['computer']}"] if seat["computer"] else ids(seat["players"])


def matches(game, player, opponent=None, outcome=None, since="0", until="9", **same):
    """What the manual says that a filter means, from the game as the API shows it."""
    sides = list(map(contestants, game["seats"]))
    own = [seat for seat, side in enumerate(sides) if player in side]
    winners = game["result"]["winners"]
    had = winners and own and ("loss" if own[0] not in winners else "win" if len(winners) == 1 else "tie")
    return (
        bool(own if player else not game["private"])
        and opponent in (None, *(each for side in sides if player not in side for each in side))
        and outcome in (None, had)
        and since <= game["created_at"] < until
        and all(game[name] == value for name, value in same.items())
    )


def test_a_filter_gives_just_the_games_that_match_and_may_be_seen(anywhere, monkeypatch):
    monkeypatch.setattr(queries, "WINDOWS", (2, 3))  # so that pages stop short
    monkeypatch.setattr(game_reader, "READ_AT_ONCE", 2)
    monkeypatch.setattr(game_reader, "MOST_READ", 4)
    ada, bo, cy = (anywhere.player(name) for name in ("ada", "bo", "cy"))
    duel(ada, bo), duel(bo, ada, rated=True), duel(ada, cy, private=True), duel(bo, ada, private=True)
    duel(cy, ada, lexicon="common"), duel(bo, cy)
    event, _ = organise(anywhere, ada, computers=["greedy"], games_per_pairing=2)
    anywhere.work()
    while playing := ada.get("/me/games?status=playing")["items"]:
        ada.post(f"/games/{playing[0]['id']}/resignations")
        anywhere.work()
    ada.post(f"{ada.create(ME, {'computer': 'greedy'}, private=True)}/resignations")
    ada.create(ME, {})
    anywhere.archive()
    duel(ada, bo, rated=True, lexicon="common")
    seen = {each["id"]: each for player in (ada, bo) for each in everything(player, "/me/games?status=over")}
    games = sorted(seen.values(), key=lambda game: (game["created_at"], game["id"]), reverse=True)
    middle, tournament = games[len(games) // 2]["created_at"], event.removeprefix("/tournaments/")
    of_anybody = [{}, {"lexicon": "common"}, {"rated": True}, {"tournament": tournament}, {"since": middle}]
    of_anybody += [{"until": middle, "rated": False}]
    of_a_player = [
        {"opponent": bo.id},
        {"opponent": "computer:greedy", "outcome": "loss"},
        {"outcome": "win"},
    ]
    of_a_player += [{"outcome": "loss", "tournament": tournament}]
    for reader, player in product((ada, bo, anywhere.visitor), (None, ada.id, "computer:greedy")):
        visible = [game for game in games if not game["private"] or matches(game, reader.id)]
        for wanted in of_anybody + of_a_player * bool(player):
            expected = ids(game for game in visible if matches(game, player, **wanted))
            assert expected or player != ada.id
            query = urlencode(wanted | {"status": "over"} | ({"player": player} if player else {}))
            assert ids(everything(reader, f"/games?{query}", 3)) == expected, query
            if player and reader is bo:
                assert ids(export(reader, player, urlencode(wanted))) == expected, query


@pytest.mark.parametrize(
    "query",
    [
        "opponent=x",
        "outcome=win",
        "tournament=x&status=playing",
        "since=2027-01-01&open=true",
        "since=yesterday",
        "lexicon=%00",
        "player=me&outcome=won",
    ],
)
def test_a_filter_that_cannot_apply_is_refused(backend, query):
    backend.player().call("GET", f"/games?{query}").expect(422, "invalid_request")


def test_a_line_has_the_result_and_the_moves_from_the_players_side(anywhere):
    game, ada, bo = anywhere.table("AEINRST", "DGOEEUU", rules={"preset": "tournament"})
    ada.post(f"{game}/moves", play="8H RSTAEIN")
    bo.post(f"{game}/challenges")
    bo.post(f"{game}/exchanges", tiles=["U", "U"], note="Too many vowels")
    score = ada.post(f"{game}/moves", play="8H RETAINS")["seats"][0]["score"]
    bo.post(f"{game}/resignations")
    anywhere.archive()
    [line] = export(anywhere.visitor, bo.id, "gcg=true")
    assert [line[name] for name in ("seat", "outcome", "score", "opponent", "opponent_score", "reason")] == [
        *(1, "loss", 0, ada.id, score, "resignation")
    ]
    assert datetime.fromisoformat(line["ended_at"]) >= datetime.fromisoformat(line["created_at"])
    moves = [(each["type"], "".join(each["rack"]), each["play"], each["withdrawn"]) for each in line["moves"]]
    assert moves == [
        ("move", "AEINRST", "8H RSTAEIN", True),
        ("challenge", "DEEGOUU", None, False),
        ("exchange", "DEEGOUU", None, False),
        ("move", "AEINRST", "8H RETAINS", False),
    ]
    assert (line["moves"][2]["note"], line["moves"][3]["bingo"]) == ("Too many vowels", True)
    assert line["gcg"].encode() == ada.call("GET", f"{game}/gcg").data


def test_an_export_goes_on_from_any_line(backend, monkeypatch):
    monkeypatch.setattr("tripleword.app.history._GAMES_A_READ", 2)
    ada, bo = backend.player(), backend.player("bo")
    made = [duel(ada, bo) for _ in range(5)]
    lines = export(ada)
    assert [f"/games/{each}" for each in ids(lines)] == made[::-1]
    assert export(ada, query=f"cursor={lines[1]['cursor']}") == lines[2:]
    ada.call("GET", "/players/me/games.ndjson?cursor=x").expect(422, "invalid_request")


def test_an_address_has_only_so_many_downloads_at_once(make_backend):
    backend = make_backend(rate_limit="600/minute")
    path, client = f"/v1/players/{backend.player().id}/games.ndjson", backend.app.test_client()
    under_way = [client.get(path) for _ in range(slots.MAX_DOWNLOADS_PER_ADDRESS)]
    assert client.get(path).status_code == 429
    for each in under_way:
        each.close()
    with client.get(path) as again:
        assert again.status_code == 200


def test_a_record_adds_up_the_games_and_hides_the_private_ones(anywhere):
    ada, bo = anywhere.player("ada"), anywhere.player("bo")
    for seed in range(4):
        ada.create({"computer": "greedy"}, {"computer": "scrabbler"}, seed=seed, private=seed == 0)
        duel(*((ada, bo) if seed else (bo, ada)), private=seed == 1)
        anywhere.archive() if seed < 3 else anywhere.work()
    lines = export(anywhere.visitor, "computer:greedy")
    plays = [
        (move["score"], line["created_at"], line["id"], move)
        for line in lines
        for move in line["moves"]
        if move["seat"] == line["seat"] and move["play"]
    ]
    outcomes = [line["outcome"] for line in lines]
    total = {
        "games": 3,
        "wins": outcomes.count("win"),
        "losses": outcomes.count("loss"),
        "ties": outcomes.count("tie"),
        "points": sum(line["score"] for line in lines),
        "spread": sum(line["score"] - line["opponent_score"] for line in lines),
        "bingos": sum(move["bingo"] for *_, move in plays),
    }
    record = ada.get("/players/computer:greedy/record")
    assert record["total"] == total and total["bingos"] and record["complete"]
    assert record["opponents"] == [total | {"id": "computer:scrabbler", "name": "scrabbler"}]
    best = max(lines, key=lambda line: line["score"])
    assert record["best_game"] == {"game": best["id"], "score": best["score"]}
    score, _, game, move = max(plays, key=lambda each: each[:2])
    assert record["best_play"] == {"game": game, "score": score, "play": move["play"]}
    for reader, wins in ((ada, 3), (bo, 2), (anywhere.visitor, 2)):
        [against] = reader.get(f"/players/{ada.id}/record")["opponents"]
        assert (against["name"], against["wins"], against["losses"]) == ("bo", wins, 1)
