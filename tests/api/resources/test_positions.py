"""The routes of an analysis board: positions, turns of finished games, and scoresheets."""

import re
from collections import Counter

import pytest

from tests.api.resources.test_records import before_turns, imported, record_of
from tests.formats.records import replayed
from tests.support.backend import EMPTY
from tripleword.app.analysis.scoresheets import MAX_TURNS

ME = {"players": ["me"]}
GREEDY = [{"computer": "greedy"}] * 2


def board(**rows):
    return "/".join(rows.get(f"r{number}", "15") for number in range(1, 16))


def letters(flaw):
    return "".join(tile["letter"] for tile in flaw["squares"])


def test_a_position_needs_no_token_and_starts_empty(backend):
    position = backend.visitor.post("/positions", lexicon="common", rules={"preset": "tournament"})
    assert (position["racks"], position["tile_counts"], position["bag"]) == ([[], []], [7, 7], 86)
    assert (sum(position["unseen"].values()), position["problems"]) == (100, [])
    assert backend.visitor.post("/positions", position=position["cgp"]) == position


@pytest.mark.parametrize(
    ("fields", "cause", "squares", "racks"),
    [
        (f"{board(r8='7ZA6')} Z/", "2 of Z", "Z", [0]),
        (f"{EMPTY} ??/?", "3 of the blank", "", [0, 1]),
        (f"{EMPTY} A/AEIOUTRS", "at most 7", "", [1]),
        (f"{board(r1='AT13')} /", "star at H8", "", []),
        (f"{board(r1='OX13', r8='7AT6')} /", "A1 is not joined", "OX", []),
        (f"{board(r8='7A7')} /", "two tiles", "A", []),
        (f"{board(r8='7Aé6')} /", "cannot be É", "É", []),
    ],
)
def test_what_makes_a_position_impossible_is_named_and_placed(backend, fields, cause, squares, racks):
    position = f"{fields} 0/0 0"
    [problem] = backend.visitor.post("/positions", position=position, draw=True)["problems"]
    assert cause in problem["message"] and (letters(problem), problem["racks"]) == (squares, racks)
    assert backend.visitor.refused("/positions", position=position, move="-") == "invalid_request"


def test_a_move_is_scored_and_passes_the_turn_and_a_phony_stands(backend):
    after = backend.visitor.post("/positions", position=f"{EMPTY} ?AEIQTU/DOG 5/9 2", move="8H QUIx")
    assert (after["racks"], after["scores"]) == ([list("DGO"), list("AET")], [9, 29])
    assert (after["scoreless"], after["bag"], after["tile_counts"]) == (0, 82, [7, 7])
    assert after["last_move"]["phonies"] == ["QUIX"] == [*map(letters, after["phonies"])]
    assert " lm 8H.QUIx;" in after["cgp"]

    tiles = [{"row": 8, "col": 9, "letter": "n", "blank": False}]  # unseen, so it may be on the rack
    again = backend.visitor.post("/positions", position=after["cgp"], tiles=tiles, draw=True)
    assert (again["last_move"]["move"], again["scores"], len(again["racks"][0])) == ("J8 .N", [29, 11], 7)
    assert Counter("AET") <= Counter(again["racks"][0])


@pytest.mark.parametrize(
    ("move", "code"),
    [("8H ZA", "not_on_rack"), ("1A TEA", "misses_star"), ("TEA", "bad_notation"), ("-Z", "not_on_rack")],
)
def test_a_move_that_cannot_be_made_is_refused_as_in_a_game(backend, move, code):
    assert backend.visitor.refused("/positions", position=f"{EMPTY} AEINRST/ 0/0 0", move=move) == code


def test_a_solitaire_position_outlasts_a_bingo(backend):
    after = backend.visitor.post("/positions", position=f"{EMPTY} AEINRST 0 0", move="8H RETAINS")
    assert backend.visitor.post("/positions", position=after["cgp"])["scores"] == [66]


def played(backend, seed):
    ada = backend.player()
    path = ada.create(*GREEDY, seed=seed, rules={"preset": "tournament"})
    backend.work()
    return ada, path


def as_turn_began(game):
    """What a position or a continuation must keep, with the mover first."""
    seats = game["seats"][game["turn"] :] + game["seats"][: game["turn"]]
    return {
        "board": game["board"],
        "bag": game["bag"],
        "scoreless": int(game["cgp"].split()[3]),
        "scores": [seat["score"] for seat in seats],
        "tile_counts": [seat["tile_count"] for seat in seats],
        "racks": [seat["rack"] for seat in seats],
    }


def test_a_whole_game_is_played_out_on_positions_and_entered_as_a_scoresheet(backend):
    ada, path = played(backend, "sheet")
    game, turns = ada.get(path), []
    events = {event["version"] - 1: event for event in ada.get(f"{path}/events")["items"]}
    for version in before_turns(ada, path):
        position, event = ada.get(f"{path}/position?version={version}"), events[version]
        turns.append({"move": event.get("play", "-"), "rack": "".join(position["racks"][0])})
        after = ada.post("/positions", position=position["cgp"], move=turns[-1]["move"])
        assert after["last_move"]["score"] == event.get("score", 0)
    final = [seat["score"] for seat in game["seats"]]
    assert after["over"] and sorted(after["scores"]) == sorted(final)
    assert [ada.post("/positions", position=each["cgp"])["over"] for each in (position, after)] == [
        False,
        True,
    ]

    for written in (turns, [{"move": turn["move"]} for turn in turns]):
        sheet = ada.post("/scoresheets", players=["Ada L", "Bob"], turns=written, rules=game["rules"])
        assert (sheet["over"], sheet["board"], sheet["scores"]) == (
            True,
            game["board"],
            after["scores"][::-1] if len(turns) % 2 else after["scores"],
        )
        copy = imported(ada, sheet["gcg"].encode())[1]
        assert [seat["score"] for seat in copy["seats"]] == sheet["scores"]
        assert (copy["problems"], copy["warnings"], copy["result"]["reason"]) == ([], [], "out")


@pytest.mark.parametrize(("seed", "unwritten"), [("one", ""), ("one", "2"), ("one", "12"), ("two", "12")])
def test_playing_on_from_a_record_starts_from_what_was_shown(backend, seed, unwritten):
    ada, path = played(backend, seed)
    record = record_of(ada, path)
    for number in unwritten:
        name = re.search(rf"#player{number} (\S+)", record)[1]
        record = re.sub(rf"(?m)^(>{name}: )[A-Z?]+ ", r"\1", record)
    copy, went_on = imported(ada, record.encode())[0], 0
    for real, version in list(zip(before_turns(ada, path), before_turns(ada, copy), strict=True))[-8:]:
        truth = as_turn_began(ada.get(f"{path}?version={real}"))
        position = ada.get(f"{copy}/position?version={version}")
        racks = position["racks"]
        assert {field: position[field] for field in truth} == truth | {"racks": racks}
        if truth["bag"] and unwritten:
            assert all(
                Counter(ours) <= Counter(held) for ours, held in zip(racks, truth["racks"], strict=True)
            )
        else:
            assert racks == truth["racks"]
        if racks[0] == truth["racks"][0]:
            game = as_turn_began(ada.post(f"{copy}/continuations", version=version, seats=[ME, ME]))
            assert game == truth | {"racks": game["racks"]} and game["racks"][0] == racks[0]
            assert Counter(racks[1]) <= Counter(game["racks"][1])
            went_on += not truth["bag"]
    assert went_on


def test_with_an_empty_bag_each_side_has_its_number_of_tiles_even_if_neither_showed_them(backend):
    ada, path = played(backend, "two")
    lines = [re.sub(r"^(>\S+ )[A-Z?]+ ", r"\1", line) for line in record_of(ada, path).splitlines()]
    copy, _ = imported(
        ada, "\n".join(line for line in lines if not re.match(r" ?>.*\(|#rack", line)).encode()
    )
    version = before_turns(ada, copy)[-1]
    position, truth = ada.get(f"{copy}/position?version={version}"), ada.get(f"{copy}?version={version}")
    assert truth["bag"] == 0 and all(len(seat["rack"] or ()) < seat["tile_count"] for seat in truth["seats"])
    assert list(map(len, position["racks"])) == position["tile_counts"] == as_turn_began(truth)["tile_counts"]


def test_a_continuation_keeps_scoreless_turns_and_the_tiles_that_a_record_implies(backend):
    ada = backend.player()
    lines = ["a: AEINRST 8H TEA +6 6", "b: H8 .QZ +21 21", "b: -- -21 0", "a: INRSVVW - +0 6", "b: -2 +0 0"]
    path, _ = imported(ada, "".join(f">{line}\n" for line in lines).encode())
    version = before_turns(ada, path)[2]
    game = as_turn_began(ada.post(f"{path}/continuations", version=version, seats=[ME, ME]))
    assert (game["scoreless"], game["scores"], game["bag"]) == (1, [6, 0], 83)
    assert game["racks"][0] == list("INRSVVW") and {"Q", "Z"} <= set(game["racks"][1])


def test_no_position_is_given_from_a_game_in_progress(backend):
    game, a, _ = backend.table("ACTSXYZ", "JKQVWBF")
    a.call("GET", f"{game}/position?version=3").expect(409, "game_not_over")


def sheet_of(backend, *turns, **options):
    body = {"players": ["Ada", "Bob"], "turns": turns, "rules": {"challenge": "five_point"}}
    return backend.visitor.call("POST", "/scoresheets", body | options)


def test_a_scoresheet_keeps_challenges_exchanges_and_scores_as_written(backend):
    sheet = sheet_of(
        backend,
        {"move": "8H QUIz", "rack": "?aeiqtu", "challenge": "failed"},
        {"move": "J8 .XZ", "challenge": "upheld"},
        {"move": "-3"},
        {"move": "J8 IN", "score": 3},
        {"move": "-"},
    ).expect(200)
    assert [(turn["score"], turn["total"]) for turn in sheet["turns"]] == [
        (24, 29),
        (39, 0),
        (0, 29),
        (2, 3),
        (0, 29),
    ]
    assert (sheet["turns"][1]["phonies"], sheet["bag"], sheet["over"]) == (["IXZ"], 81, False)
    [problem] = replayed(sheet["gcg"]).problems
    assert "scores 2, but the record has 3" in problem.message


def review_of_sheet(backend, *turns):
    body = {"players": ["Ada", "Bob"], "turns": turns, "rules": {"preset": "tournament"}}
    ada = backend.player()
    game = ada.call("POST", "/imports", ada.post("/scoresheets", **body)["gcg"].encode()).expect(201)
    ada.post(f"/games/{game['id']}/review")
    backend.work()
    events = ada.get(f"/games/{game['id']}/events")["items"]
    return game | {"events": events}, ada.get(f"/games/{game['id']}/review")


def test_a_scoresheets_pass_is_judged_unless_it_follows_a_failed_challenge(backend):
    play, passed = {"move": "8H CAT", "rack": "ACDGOTU"}, {"move": "-", "rack": "AEINRST"}
    _, chosen = review_of_sheet(backend, play, passed)
    game, lost = review_of_sheet(backend, play | {"challenge": "failed"}, passed)
    assert [(each["seats"][1]["turns"], each["seats"][1]["missed_bingos"]) for each in (chosen, lost)] == [
        (1, 1),
        (0, 0),
    ]
    events = {each["type"]: each for each in game["events"]}
    assert (events["challenge"]["words"], events["turn_lost"]["seat"]) == (["CAT"], 1)


def test_a_scoresheet_that_ends_by_passes_is_finished_and_its_racks_are_used(backend):
    game, review = review_of_sheet(
        backend, {"move": "8H CAT"}, {"move": "-3", "rack": "AEINRST"}, *[{"move": "-"}] * 5
    )
    assert (game["result"]["reason"], game["result"]["winners"]) == ("passes", [0])
    exchange = review["turns"][1]
    assert (exchange["played"]["move"], exchange["verdict"]) == ("-3", "gave_up_points")


@pytest.mark.parametrize(
    ("turn", "cause"),
    [
        ({"move": "1A DOG"}, "Turn 2: "),
        ({"move": "H8 .OW", "rack": "AEINRST"}, "Turn 2: The rack lacks OW."),
        ({"move": "H8 .ZZ"}, "Turn 2: "),
        ({"move": "-", "score": 4}, "Turn 2: Only a play"),
        ({"move": "-", "rack": "AEINRSTU"}, "Turn 2: The player held only 7"),
    ],
)
def test_a_turn_that_cannot_have_been_taken_is_refused_by_its_number(backend, turn, cause):
    assert cause in sheet_of(backend, {"move": "8H TEA"}, turn).expect(422)["detail"]


def test_a_lenient_scoresheet_marks_wrong_turns_and_scores_the_others_for_their_players(backend):
    turns = [
        {"move": "8H TEA"},
        {"move": "1A DOG"},
        {"move": "H8 .OW", "rack": "AEINRST"},
        {"move": "10H .E"},
    ]
    sheet = sheet_of(backend, *turns, lenient=True).expect(200)
    assert [(turn["score"], turn["total"], (turn["problem"] or "")[:19]) for turn in sheet["turns"]] == [
        (6, 6, ""),
        (0, 0, "The play must touch"),
        (6, 12, "The rack lacks OW. "),
        (5, 5, ""),
    ]
    assert sheet["gcg"] == ""
    assert "8H TEA" in sheet_of(backend, turns[0], lenient=True).expect(200)["gcg"]


def test_a_wrong_turn_does_not_count_towards_the_end_of_the_game(backend):
    sheet = sheet_of(backend, *[{"move": "-", "score": 4}] * 5, {"move": "-"}, lenient=True).expect(200)
    assert not sheet["over"]


def test_a_scoresheet_ends_with_its_game_and_has_a_limit(backend):
    passes = [{"move": "-"}] * (MAX_TURNS + 1)
    assert "already over" in sheet_of(backend, *passes[:MAX_TURNS]).expect(422)["detail"]
    assert "turns" in sheet_of(backend, *passes).expect(422)["detail"]


def test_a_games_position_finds_its_own_list_among_several_of_one_known_name(backend):
    for name, words in [("first", b"cat"), ("second", b"act")]:
        backend.operator.call("PUT", f"/lexicons/{name}?known_as=NWL23", words).expect(202)
    backend.work(10_000)
    ada = backend.player()
    for name in ("first", "second"):
        cgp = ada.get(ada.create({"players": ["me"]}, {"players": ["me"]}, lexicon=name))["cgp"]
        studied = ada.call("POST", "/positions", {"position": cgp}).expect(200)
        assert studied["lexicon"] == name
        assert all(f" lex NWL23; twlex {name}; " in each for each in (cgp, studied["cgp"]))
