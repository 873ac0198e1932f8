from pathlib import Path

import pytest

from tests.formats.records import replayed
from tests.support.backend import EMPTY
from tripleword.formats.gcg.syntax import MAX_BYTES

SAMPLES = Path(__file__).parents[2] / "formats/samples"
CLUB = (SAMPLES / "club.gcg").read_bytes()
ME = {"players": ["me"]}


def imported(player, data=CLUB, query="?private=false"):
    game = player.call("POST", f"/imports{query}", data).expect(201)
    return f"/games/{game['id']}", game


def record_of(reader, game):
    reply = reader.call("GET", f"{game}/gcg")
    reply.expect(200)
    return reply.data.decode()


def before_turns(reader, game):
    """The version that each turn was taken from."""
    events = [event for event in reader.get(f"{game}/events")["items"] if not event.get("accepts")]
    return [event["version"] - 1 for event in events if event["type"] in ("move", "exchange", "pass")]


def scores(view):
    return [seat["score"] for seat in view["seats"]]


def test_an_imported_game_is_over_with_its_names_and_totals(backend):
    path, game = imported(backend.player())
    assert (game["status"], game["result"]["reason"], scores(game)) == ("over", "unfinished", [112, 0])
    assert [seat["players"][0]["name"] for seat in game["seats"]] == ["Zoé Müller", "Bob Smith"]
    assert game["problems"] == game["warnings"] == []
    assert backend.visitor.get(path)["board"] == game["board"]
    backend.work()
    assert backend.visitor.get(path)["version"] == game["version"]


def test_a_wrong_score_is_reported_with_its_line_and_kept(backend):
    _, game = imported(backend.player(), CLUB.replace(b"+15 112", b"+25 122"))
    assert game["problems"] == [{"line": 14, "message": "H7 WHALK scores 15, but the record has 25."}]
    assert scores(game) == [122, 0]


def test_a_file_that_cannot_be_read_makes_no_game(backend):
    ada = backend.player()
    refusal = ada.call("POST", "/imports", CLUB.replace(b"K2", b"A2")).expect(422, "bad_file")
    assert refusal["detail"].startswith("Line 11: ")
    ada.call("POST", "/imports", b"#" * (MAX_BYTES + 1)).expect(413, "too_large")
    backend.visitor.call("POST", "/imports", CLUB).expect(401, "unauthorized")
    assert ada.get("/games")["items"] == []


def test_an_import_that_is_repeated_makes_one_game(backend):
    ada, key = backend.player(), {"Idempotency-Key": "once"}
    data = CLUB.replace(b"+15 112", b"+25 122")
    first, again = (ada.call("POST", "/imports", data, key).expect(201) for _ in range(2))
    assert first == again
    ada.call("POST", "/imports", CLUB, key).expect(422)


def test_a_private_import_is_for_its_owner_alone(backend):
    ada, bob = backend.player(), backend.player("bob")
    path, _ = imported(ada, query="?private=true")
    for part in ("", "/gcg", "/events", "?version=2"):
        ada.call("GET", path + part).expect(200)
        bob.call("GET", path + part).expect(404, "not_found")
    assert bob.refused(f"{path}/continuations", version=2, seats=[ME, ME]) == "not_found"
    assert ada.post(f"{path}/continuations", version=2, seats=[ME, ME])["private"]


def test_the_lexicon_is_the_one_asked_for_or_the_records_own_or_one_for_its_tiles(backend):
    ada, collins = backend.player(), CLUB.replace(b"english", b"CSW21")
    _, game = imported(ada, collins)
    assert (game["lexicon"], game["warnings"][0]["line"]) == ("english", None)
    assert "CSW21" in game["warnings"][0]["message"]
    assert imported(ada, collins, "?lexicon=common")[1]["lexicon"] == "common"
    polish = "#lexicon OSPS49\n>a: ŁĄKA 8G ŁĄKA +22 22\n".encode()
    assert "polish tiles" in imported(ada, polish)[1]["warnings"][0]["message"]
    backend.operator.call("PUT", "/lexicons/csw21", b"chat\nchats\n").expect(202)
    backend.operator.call("PUT", "/lexicons/pl?tile_set=polish", "łąka\nkot\n".encode()).expect(202)
    backend.work()
    assert [imported(ada, data)[1]["lexicon"] for data in (collins, polish)] == ["csw21", "pl"]


def test_an_imported_game_is_stepped_through_by_version(backend):
    path, game = imported(backend.player())
    steps = [backend.visitor.get(f"{path}?version={each}") for each in before_turns(backend.visitor, path)]
    assert [(step["turn"], scores(step)) for step in steps] == [
        (0, [0, 0]),
        (1, [18, 0]),
        (0, [18, 0]),
        (1, [97, 0]),
        (0, [97, 0]),
        (1, [112, 0]),
    ]
    assert steps[1]["cgp"].startswith(
        "15/15/15/15/15/15/15/6CHAT5/15/15/15/15/15/15/15 DGIOOUV/EEINRST 0/18 0"
    )
    backend.visitor.call("GET", f"{path}?version={game['version'] + 1}").expect(404, "not_found")


def test_play_goes_on_from_a_turn_against_the_computer(backend):
    ada = backend.player()
    path, _ = imported(ada)
    version = before_turns(ada, path)[2]
    game = ada.post(f"{path}/continuations", version=version, seats=[ME, {"computer": "greedy"}])
    assert (game["turn"], scores(game), "".join(game["seats"][0]["rack"])) == (0, [18, 0], "EEINRST")
    assert game["board"] == ada.get(f"{path}?version={version}")["board"]
    assert (game["rules"]["challenge"], game["rated"]) == ("five_point", False)
    ada.post(f"/games/{game['id']}/moves", play="K2 ENTRIES")
    backend.work()
    assert ada.get(f"/games/{game['id']}")["last_move"]["seat"] == 1


def test_play_cannot_go_on_without_a_whole_rack_or_a_turn_to_take(backend):
    ada = backend.player()
    path, game = imported(ada, (SAMPLES / "lesson.gcg").read_bytes().replace(b"AEINRST", b"AT"))
    for version, cause in [
        (before_turns(ada, path)[2], "whole rack"),
        (1, "No turn follows"),
        (game["version"], "No turn follows"),
        (game["version"] + 1, "versions 1 to"),
    ]:
        reply = ada.call("POST", f"{path}/continuations", {"version": version, "seats": [ME, ME]})
        assert cause in reply.expect(422, "invalid_request")["detail"]


def test_a_game_in_progress_cannot_be_copied_to_see_its_racks(backend):
    game, a, _ = backend.table("ACTSXYZ", "JKQVWBF")
    assert a.refused(f"{game}/continuations", version=3, seats=[ME, ME]) == "game_not_over"


def test_a_continuation_keeps_the_list_and_the_board_that_are_gone(backend):
    ada, operator = backend.player(), backend.operator
    operator.call("PUT", "/layouts/tiny", (SAMPLES / "board.txt").read_bytes()).expect(200)
    operator.call("PUT", "/lexicons/club", b"zz\nzzz\n").expect(202)
    backend.work()
    path = ada.create(ME, ME, lexicon="club", layout="tiny", position="5/5/5/5/5 Z?/A 0/0 0")
    ada.post(f"{path}/resignations")
    operator.call("DELETE", "/layouts/tiny").expect(204)
    operator.call("DELETE", "/lexicons/club").expect(204)
    game = ada.post(f"{path}/continuations", version=2, seats=[ME, ME], rules={"preset": "casual"})
    assert scores(ada.post(f"/games/{game['id']}/moves", play="2B Zz")) == [20, 0]


def test_an_export_shows_only_the_readers_racks_until_the_game_is_over(backend):
    game, a, b = backend.table("ACTSXYZ", "JKQVWBF")
    a.post(f"{game}/moves", play="8G CAT")
    b.post(f"{game}/exchanges", tiles=list("JKQ"))
    racks = ["".join(each.get(game)["seats"][seat]["rack"]) for seat, each in enumerate((a, b))]
    secrets = [{"XYZ", racks[0]}, {"JKQ", "VW", racks[1]}]
    for reader, shown in [(a, secrets[0]), (b, secrets[1]), (backend.visitor, set())]:
        text = record_of(reader, game).replace(game.split("/")[-1], "")
        assert {secret for secret in secrets[0] | secrets[1] if secret in text} == shown
        assert replayed(text).problems == ()
    a.post(f"{game}/resignations")
    assert all(secret in record_of(backend.visitor, game) for secret in secrets[0] | secrets[1])


@pytest.mark.parametrize("players", [2, 4])
def test_a_played_game_and_its_endgame_come_back_from_their_records(backend, players):
    ada, computers = backend.player(), [{"computer": "greedy"}] * players
    whole = ada.create(*computers, seed="records")
    backend.work()
    version = before_turns(ada, whole)[-1]
    endgame = "/games/" + ada.post(f"{whole}/continuations", version=version, seats=computers)["id"]
    backend.work()
    for path in (whole, endgame):
        played, (copy, game) = ada.get(path), imported(ada, record_of(ada, path).encode())
        assert game["problems"] == game["warnings"] == []
        for field in ("board", "result", "rules", "bag"):
            assert game[field] == played[field]
        assert scores(game) == scores(played)
        assert record_of(ada, copy).replace(game["id"], played["id"]) == record_of(ada, path)


def test_a_record_is_a_download_in_utf_8(backend):
    zoe = backend.player("Zoé")
    game = zoe.create(ME, position=f"{EMPTY} A 0 0")
    reply = zoe.call("GET", f"{game}/gcg")
    assert reply.headers["Content-Type"] == "text/plain; charset=utf-8"
    assert reply.headers["Content-Disposition"] == f"attachment; filename={game.split('/')[-1]}.gcg"
    assert reply.data.startswith("#character-encoding UTF-8\n#player1 Zoé Zoé\n".encode())


def test_a_note_on_a_turn_is_hidden_from_others_until_the_game_is_over(backend):
    game, a, b = backend.table("AEINRST", "DGOOUUV")

    def notes(reader):
        replies = [reader.get(game + path) for path in ("", "/events", "/moves", "/exchanges", "/passes")]
        events = [event["note"] for event in replies[1]["items"] if "note" in event]
        assert ("secret" in str(replies)) == ("secret" in record_of(reader, game)) == bool(events)
        return events

    assert a.refused(f"{game}/passes", note="x" * 501) == "invalid_request"
    a.post(f"{game}/moves", play="8H TEA", note="secret 1\r\n\x1b[2Jkept INRS")
    b.post(f"{game}/passes")
    a.post(f"{game}/exchanges", tiles=["N"], note="secret 2")
    b.post(f"{game}/moves", play="H8 .OO", note="")
    a.post(f"{game}/passes", note="secret 3")
    written = ["secret 1\n [2Jkept INRS", "secret 2", "secret 3"]
    assert [notes(reader) for reader in (a, b, backend.visitor)] == [written, [], []]
    b.post(f"{game}/resignations")
    assert notes(b) == notes(backend.visitor) == written
    assert "+6 6\n#note secret 1\n#note [2Jkept INRS\n" in record_of(b, game)


def test_an_imported_game_keeps_its_title_and_notes(backend):
    game, view = imported(backend.player())
    note = "She saw the bingo a moment later, and said so."
    assert (view["title"], backend.visitor.get(f"{game}/moves")["items"][0]["note"]) == ("A club night", note)
    assert {"#title A club night", f"#note {note}"} <= set(record_of(backend.visitor, game).splitlines())
