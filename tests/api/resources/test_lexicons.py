import unicodedata
from pathlib import Path
from urllib.parse import urlencode

import pytest

from tests.formats.records import replayed
from tests.support.backend import EMPTY
from tripleword.app.lexicons import uploads
from tripleword.formats import layouts, tile_sets, word_list

SAMPLES = Path(__file__).parents[2] / "formats/samples"
DEFINED, TILES, BOARD = ((SAMPLES / f"{name}.txt").read_bytes() for name in ("defined", "tiles", "board"))
ME = {"players": ["me"]}


def upload(backend, name, words, **query):
    data = words if isinstance(words, bytes) else "\n".join(words.split()).encode()
    queued = backend.operator.call("PUT", f"/lexicons/{name}?{urlencode(query)}", data).expect(202)
    assert (queued["status"], queued["lexicon"]) == ("queued", None)
    backend.work()
    return backend.operator.get(f"/uploads/{queued['id']}")


def names(backend):
    return [each["name"] for each in backend.visitor.get("/lexicons")["items"]]


def judged(backend, name, words):
    reply = backend.visitor.get(f"/lexicons/{name}/judgement?{urlencode({'words': words})}")
    assert reply["valid"] == all(each["valid"] for each in reply["words"])
    return [(each["word"], each["valid"], each["definition"]) for each in reply["words"]]


def found(backend, name, **query):
    return " ".join(backend.visitor.get(f"/lexicons/{name}/search?{urlencode(query)}")["words"])


def test_an_upload_reports_what_was_kept_and_skipped(backend):
    done = upload(backend, "club", b"Our club's words\n\n" + DEFINED + b"QI\nCAN'T\n")
    assert (done["status"], done["lexicon"]["word_count"], done["error"]) == ("done", 6, None)
    assert done["skipped"] == [
        {"reason": "title", "count": 1, "examples": ["Our club's words"]},
        {"reason": "duplicate", "count": 1, "examples": ["QI"]},
        {"reason": "not_letters", "count": 1, "examples": ["CAN'T"]},
    ]
    assert names(backend) == ["english", "club", "common"]
    assert backend.visitor.get("/lexicons/club") == done["lexicon"]
    assert not backend.redis.keys("upload:*:file")


def test_a_list_is_used_at_once_by_a_host_that_has_never_seen_it(make_backend, tmp_path):
    first, second = (make_backend(cache_dir=str(tmp_path / name)) for name in ("first", "second"))
    upload(first, "club", "zzz cat")
    game, a, _ = second.table("ZABCDT?", "EEEEEEE", lexicon="club")
    assert {each["play"].split()[1].upper() for each in a.get(f"{game}/legal-moves")["items"]} == {"CAT"}


def test_a_list_for_other_tiles_fails_and_leaves_the_old_one_unless_forced(backend):
    old = upload(backend, "club", "cat dog")["lexicon"]
    failed = upload(backend, "club", "bär tür haus")
    assert (failed["status"], failed["lexicon"]) == ("failed", None)
    assert "they lack Ä Ü" in failed["error"]
    assert backend.visitor.get("/lexicons/club") == old
    assert upload(backend, "club", "bär tür haus", force=True)["lexicon"]["word_count"] == 1


def test_a_worker_that_is_overtaken_changes_nothing(backend, monkeypatch):
    def overtaken(*arguments):
        monkeypatch.undo()
        backend.work()
        backend.operator.call("DELETE", "/lexicons/club").expect(204)
        return word_list.read_word_list(*arguments)

    monkeypatch.setattr(uploads, "read_word_list", overtaken)
    assert upload(backend, "club", "cat dog")["status"] == "done"
    assert "club" not in names(backend)


@pytest.mark.parametrize(
    "path",
    ["a b", "-a", "a" * 41, "a?tile_set=klingon", "a?layout=round", "a?encoding=morse", "a?force=often"],
)
def test_a_bad_name_or_option_is_refused_at_once(backend, path):
    backend.operator.call("PUT", f"/lexicons/{path}", DEFINED).expect(422, "invalid_request")
    assert not backend.redis.keys("upload:*")


@pytest.mark.parametrize(
    ("path", "limit"),
    [("lexicons", word_list.MAX_BYTES), ("tile-sets", tile_sets.MAX_BYTES), ("layouts", layouts.MAX_BYTES)],
)
def test_a_file_past_its_limit_is_refused_by_its_declared_size(backend, path, limit):
    headers = {"Authorization": f"Bearer {backend.operator.token}"}
    content = {"data": b"aa", "environ_overrides": {"CONTENT_LENGTH": str(limit + 1)}}
    backend.operator.send("PUT", f"/v1/{path}/big", headers, content).expect(413, "too_large")


@pytest.mark.parametrize("path", ["/lexicons/common", "/tile-sets/own", "/layouts/own"])
@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_only_the_operator_adds_and_removes(backend, method, path):
    backend.visitor.call(method, path, DEFINED).expect(401, "unauthorized")
    backend.player().call(method, path, DEFINED).expect(403, "forbidden")


@pytest.mark.parametrize("path", ["/lexicons/english", "/tile-sets/french", "/layouts/standard"])
def test_what_ships_cannot_be_removed(backend, path):
    backend.operator.call("DELETE", path).expect(422, "invalid_request")
    backend.operator.call("DELETE", f"{path}-2").expect(404, "not_found")


@pytest.mark.parametrize("removed", [False, True])
def test_a_game_keeps_a_list_that_is_replaced_or_removed(make_backend, tmp_path, removed):
    backend = make_backend()
    digest = upload(backend, "club", "cat cats")["lexicon"]["digest"]
    ada, position = backend.player(), f"{EMPTY} ACTDOGZ/SEEEEEE 0/0 0"
    settings = {"lexicon": "club", "position": position, "rules": {"preset": "casual"}}
    game = ada.create(ME, {"computer": "greedy"}, **settings)
    upload(backend, "club", "dog dogs", tile_set="french")
    if removed:
        backend.operator.call("DELETE", "/lexicons/club").expect(204)
        assert ada.refused("/games", seats=[ME], lexicon="club") == "invalid_request"
    ada.backend = elsewhere = make_backend(cache_dir=str(tmp_path))
    assert ada.refused(f"{game}/moves", play="8H DOG") == "invalid_words"
    ada.post(f"{game}/moves", play="8H CAT")
    elsewhere.work()
    assert ada.get(game)["last_move"]["words"] == ["CATS"]
    assert ada.call("GET", f"/lexicons/{digest}/words").data == b"CAT\nCATS\n"


def test_the_judge_gives_definitions_for_as_long_as_the_list_has_its_name(backend):
    digest = upload(backend, "club", DEFINED)["lexicon"]["digest"]
    verdicts = [("QI", True, "life force"), ("DOG", True, None), ("ZO", False, None), ("Q?", False, None)]
    assert judged(backend, "club", "qi, Dog zo,q?") == judged(backend, digest, "QI DOG ZO Q?") == verdicts
    backend.operator.call("DELETE", "/lexicons/club").expect(204)
    assert judged(backend, digest, "qi") == [("QI", True, None)]
    assert not backend.visitor.get(f"/lexicons/{digest}")["has_definitions"]
    assert not backend.redis.keys("definitions:*")


def test_words_are_found_by_rack_and_by_pattern(backend):
    upload(backend, "club", "act at cat cats cot quiz scat tact")
    assert found(backend, "club", rack="tca") == "ACT CAT"
    assert found(backend, "club", rack="tc?") == "ACT CAT COT"
    assert found(backend, "club", rack="tca", whole_rack=False) == "ACT CAT AT"
    assert found(backend, "club", pattern="c?t") == found(backend, "club", pattern="C.T") == "CAT COT"
    assert found(backend, "club", pattern="*at*", order="alphabetical") == "AT CAT CATS SCAT"
    assert found(backend, "club", pattern="s*", rack="acst") == "SCAT"
    assert backend.visitor.get("/lexicons/club/search?pattern=*&limit=2") == {
        "words": ["CATS", "QUIZ"],
        "next": "QUIZ",
        "truncated": True,
    }


def test_the_only_bingo_of_a_rack_is_on_the_first_page(backend):
    assert found(backend, "english", rack="?ILMOTU", whole_rack=False).startswith("TURMOIL ")


def test_the_cursor_pages_through_every_word_in_order(backend):
    upload(backend, "club", "act at cat cats cot quiz scat tact")
    query, pages = {"pattern": "*", "order": "probability", "limit": 3}, []
    while not pages or pages[-1]["next"]:
        cursor = {"cursor": pages[-1]["next"]} if pages else {}
        pages.append(backend.visitor.get(f"/lexicons/club/search?{urlencode(query | cursor)}"))
    assert [" ".join(page["words"]) for page in pages] == ["CATS SCAT TACT", "QUIZ ACT CAT", "COT AT"]
    assert not pages[-1]["truncated"]


@pytest.mark.parametrize(
    "query",
    [
        "search",
        "search?rack=a1",
        "search?pattern=é",
        "search?rack=a&cursor=1",
        "search?rack=a&cursor=" + "A" * 22,
        "search?rack=a&order=best",
        "judgement?words=,",
        "judgement?words=" + "a," * 51,
    ],
)
def test_a_bad_question_is_refused(backend, query):
    backend.visitor.call("GET", f"/lexicons/english/{query}").expect(422, "invalid_request")


def test_a_list_is_downloaded_once(backend):
    reply = backend.visitor.call("GET", "/lexicons/common/words")
    assert tuple(reply.data.decode().split()) == word_list.shipped_word_list("common").words
    again = backend.visitor.call(
        "GET", "/lexicons/common/words", None, {"If-None-Match": reply.headers["ETag"]}
    )
    assert (again.status, again.data) == (304, b"")
    backend.visitor.call("GET", "/lexicons/nothing/words").expect(404, "not_found")


def test_accents_and_tiles_of_several_letters_work_from_the_list_to_the_record(backend):
    def typed(text):
        return unicodedata.normalize("NFD", text)

    upload(backend, "es", typed("chico caño acción carro"), tile_set="spanish")
    assert judged(backend, "es", typed("Caño acción")) == [("CAÑO", True, None), ("ACCION", True, None)]
    assert found(backend, "es", pattern="????") == "CAÑO CARRO CHICO"
    assert (found(backend, "es", rack="[ch]ico"), found(backend, "es", rack="chico")) == ("CHICO", "")
    ada, position = backend.player(), typed(f"{EMPTY} [CH]ICOHC?/AÑODDDD 0/0 0")
    game = ada.create(ME, {"computer": "greedy"}, lexicon="es", position=position, rules={"preset": "casual"})
    assert ada.refused(f"{game}/moves", play="8H CHICO") == "invalid_words"
    ada.post(f"{game}/moves", play="8H [ch]ICO")
    backend.work()
    view = ada.get(game)
    assert (view["board"][7][7], view["last_move"]["words"]) == ("ch", ["CAÑO"])
    assert "/7[ch]ICO4/" in view["cgp"]
    again = replayed(ada.call("GET", f"{game}/gcg").data)
    assert (again.problems, again.change.game.board.at(7, 7)) == ((), "ch")


@pytest.mark.parametrize("tiles", list(tile_sets.shipped_tile_sets())[1:])
def test_the_computer_plays_a_game_out_with_each_tile_set(backend, tiles, monkeypatch):
    monkeypatch.setattr("tripleword.app.lexicons.training.FEWEST_WORDS", 10**6)  # training takes a minute
    letters = tile_sets.shipped_tile_sets()[tiles].letters
    upload(backend, "pairs", " ".join(a + b for a in letters for b in letters), tile_set=tiles)
    ada = backend.player()
    game = ada.create({"computer": "strong"}, {"computer": "scrabbler"}, lexicon="pairs", seed="tiles")
    backend.work()
    played = ada.get(game)
    assert played["status"] == "over"
    assert {move["seat"] for move in ada.get(f"{game}/moves")["items"]} == {0, 1}
    copy = ada.call("POST", "/imports", ada.call("GET", f"{game}/gcg").data).expect(201)
    assert (copy["board"], copy["result"], copy["problems"]) == (played["board"], played["result"], [])


def test_a_game_is_played_with_the_operators_own_tiles_and_board(backend):
    operator, ada = backend.operator, backend.player()
    assert "Line 1" in operator.call("PUT", "/tile-sets/own", b"A nine 1").expect(422, "bad_file")["detail"]
    operator.call("PUT", "/tile-sets/own", TILES).expect(200)
    operator.call("PUT", "/layouts/tiny", BOARD).expect(200)
    rules = ada.get("/rules")
    assert (rules["tile_sets"][-1]["name"], rules["layouts"][-1]["name"]) == ("own", "tiny")
    done = upload(backend, "club", "chañe nena ananana", tile_set="own", layout="tiny")
    assert done["skipped"] == [{"reason": "too_long", "count": 1, "examples": ["ANANANA"]}]
    operator.call("DELETE", "/tile-sets/own").expect(204)
    operator.call("DELETE", "/layouts/tiny").expect(204)
    game = ada.create(ME, lexicon="club", position="5/5/5/5/5 [CH]AÑE 0 0")
    assert ada.post(f"{game}/moves", play="2B [CH]AÑE")["seats"][0]["score"] == 28
    copy = ada.call("POST", "/imports", ada.call("GET", f"{game}/gcg").data).expect(201)
    assert (copy["lexicon"], copy["seats"][0]["score"], copy["problems"]) == ("club", 28, [])
