"""Other alphabets, the 21 x 21 game and the training of values, through the API."""

from urllib.parse import quote

import pytest

from tests.support.backend import EMPTY
from tripleword.app.worker.runner import Runner
from tripleword.engine.learning import stepwise
from tripleword.engine.learning.values import estimated_values, write_values
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import shipped_word_list
from tripleword.store.games import games

SOME_WORDS = "\n".join(word for word in shipped_word_list("common").words if len(word) < 6)


def add(backend, tiles, words, query="", work=10_000):
    backend.operator.call("PUT", f"/lexicons/own?tile_set={tiles}&{query}", words.encode()).expect(202)
    backend.work(work)


def valid(backend, words):
    verdicts = backend.visitor.get(f"/lexicons/own/judgement?words={quote(words)}")["words"]
    return [verdict["valid"] for verdict in verdicts]


def table(backend, rack):
    return backend.table(
        rack, "", position=f"{EMPTY} {rack}/ 0/0 0", lexicon="own", rules={"preset": "casual"}
    )[:2]


def listed(player, game):
    return {move["play"].split()[1] for move in player.get(f"{game}/legal-moves?limit=1000")["items"]}


def test_turkish_has_two_letters_i_as_tiles_and_as_blanks(backend):
    add(backend, "turkish", "kir\nkıl\nkâr\nmillî")
    assert valid(backend, "kir KİR kıl KIL KIR kil kar milli") == [1, 1, 1, 1, 0, 0, 1, 1]
    game, ada = table(backend, "KRLZZV?")
    assert listed(ada, game) == {"KiR", "KıL", "KaR"}
    assert ada.refused(f"{game}/moves", play="8H KıR") == "invalid_words"
    tiles = [{"row": 7, "col": 7 + at, "letter": letter, "blank": at == 1} for at, letter in enumerate("KIL")]
    assert ada.post(f"{game}/previews", tiles=tiles)["words"] == ["KIL"]
    studied = ada.call("POST", "/positions", {"position": ada.get(game)["cgp"], "tiles": tiles}).expect(200)
    assert (studied["last_move"]["words"], studied["phonies"]) == (["KIL"], [])
    played = ada.post(f"{game}/moves", play="8H KiR")
    assert (played["last_move"]["words"], played["last_move"]["tiles"][1]["letter"]) == (["KİR"], "İ")
    assert (
        ada.post("/games", seats=[{"players": ["me"]}] * 2, position=played["cgp"])["board"]
        == played["board"]
    )


@pytest.mark.parametrize(
    ("tiles", "words", "query", "typed", "verdicts"),
    [
        ("greek", "τόσος\nπρωτεΐνη", "", "τόσος τοσοσ ΠΡΩΤΕΙΝΗ τόσο", [1, 1, 1, 0]),
        ("english", "café\ntea", "drop_accents=true", "café cafe", [1, 1]),
        ("french", "ete\nthe", "drop_accents=false", "été ete", [0, 1]),
        ("german", "Straße\nMüll", "", "straße STRASSE STRAẞE mull", [1, 1, 1, 0]),
        ("romanian", "și\nţară", "", "şi și țară", [1, 1, 1]),
    ],
)
def test_a_query_is_spelt_as_the_list_was(backend, tiles, words, query, typed, verdicts):
    add(backend, tiles, words, query)
    assert valid(backend, typed) == verdicts


def test_a_set_may_have_a_tile_for_the_sharp_s_and_either_romanian_s(backend):
    backend.operator.call("PUT", "/tile-sets/mixed", "? 2 0\nA 20 1\nM 9 1\nß 1 9\nŞ 1 5".encode()).expect(
        200
    )
    add(backend, "mixed", "maß\nașa")
    game, ada = table(backend, "AAM?Ș")
    assert {"MAß", "AŞA"} <= listed(ada, game)
    assert ada.post(f"{game}/previews", play="8H AȘA")["words"] == ["AŞA"]


def test_a_list_says_with_brackets_where_two_letters_are_two_tiles(backend):
    add(backend, "welsh", "BA[N][G]OR\nBANGOR\nRHAN\nDA[N]GOS")
    assert valid(backend, "bangor dangos DA[N][G]OS [R]HAN") == [1, 1, 1, 0]
    game, ada = table(backend, "BANGOR[NG]")
    assert listed(ada, game) == {"BANGOR", "BA[NG]OR"}
    assert ada.post(f"{game}/moves", play="8H BANGOR")["last_move"]["words"] == ["BANGOR"]


def test_a_letter_with_no_tiles_can_be_a_blank(backend):
    add(backend, "norwegian", "quiz\nwc\nsex")
    game, ada = table(backend, "SETTTT?")
    assert listed(ada, game) == {"SEx"}


def test_the_super_board_brings_its_tiles_and_the_computer_plays_it_out(backend):
    ada = backend.player()
    game = ada.create({"computer": "strong"}, {"computer": "greedy"}, layout="super", seed="1")
    assert ada.get(game)["bag"] == 186
    again = ada.post("/games", seats=[{"players": ["me"]}] * 2, position=ada.get(game)["cgp"])
    assert (again["tile_set"]["name"], len(again["board"])) == ("english_super", 21)
    backend.work()
    over = ada.get(game)
    assert over["bag"] == 0
    imported = ada.call("POST", "/imports", ada.call("GET", f"{game}/gcg").data).expect(201)
    assert (imported["board"], imported["lexicon"], imported["problems"]) == (over["board"], "english", [])


def test_the_operators_own_set_takes_the_place_of_one_that_ships_until_it_is_removed(backend):
    def total():
        sets = {each["name"]: each for each in backend.visitor.get("/rules")["tile_sets"]}
        return sum(kind["count"] for kind in sets["swedish"]["tiles"])

    backend.operator.call("PUT", "/tile-sets/swedish", b"A 20 1\nB 20 2").expect(200)
    assert total() == 40
    backend.operator.call("DELETE", "/tile-sets/swedish").expect(204)
    assert total() == 100


POLISH = "#player1 a A\n#player2 b B\n>a: ĆĘIKPST 8G STĘPIĆ +46 46\n".encode()


def test_a_record_with_no_word_list_here_replays_and_its_review_says_what_it_needs(backend):
    ada = backend.player()
    assert "those of polish." in ada.call("POST", "/imports", POLISH).expect(422, "bad_file")["detail"]
    for query, data in (("?tile_set=polish", POLISH), ("", b"#lexicon OSPS49\n" + POLISH)):
        game = ada.call("POST", f"/imports{query}", data).expect(201)
        assert (game["seats"][0]["score"], game["problems"]) == (46, [])
        for route, body in (
            ("review", {}),
            ("continuations", {"version": 2, "seats": [{"players": ["me"]}]}),
        ):
            refusal = ada.call("POST", f"/games/{game['id']}/{route}", body).expect(422)
            assert "a word list for the polish tiles" in refusal["detail"]


def test_a_record_finds_its_list_by_the_name_that_the_operator_gave(backend):
    add(backend, "english", "windy\ncat", "known_as=NWL23")
    game, ada = table(backend, "CAT")
    record = ada.call("GET", f"{game}/gcg").data
    assert b"#lexicon NWL23\n" in record
    foreign = b"#lexicon nwl23\n>a: DINNVWY 8D WINDY +32 32\n"
    assert ada.call("POST", "/imports", foreign).expect(201)["lexicon"] == "own"


def test_an_export_is_written_for_the_program_that_is_asked_for(backend):
    ada, late = backend.player(), b">a: DINNVWY 8D WINDY +32 32\n>b: (IIR) +6 6\n>a: IIR (time) -10 22\n"
    path = f"/games/{ada.call('POST', '/imports', late).expect(201)['id']}/gcg"
    assert b"(challenge)" not in ada.call("GET", path).data
    assert b"(challenge) -10 22" in ada.call("GET", f"{path}?program=quackle").data
    ada.call("GET", f"{path}?program=elise").expect(422, "invalid_request")


@pytest.fixture
def short_training(monkeypatch):
    steps = (*[("leaves", 12)] * 4, ("terms", 2), ("wins", 20), ("match", 300))
    monkeypatch.setattr(stepwise, "STEPS", steps)


def values_in(backend, game):
    terms = games.load(backend.redis, game.rpartition("/")[2]).terms
    return backend.service.lexicons.of_game(terms).values


def test_values_are_trained_in_the_background_and_a_game_keeps_those_it_began_with(backend, short_training):
    add(backend, "french", SOME_WORDS, work=3)
    training = backend.visitor.get("/lexicons/own/training")
    assert (training["status"], 0 < training["progress"] < 1) == ("training", True)
    early, _ = table(backend, "CAT")
    backend.work()
    training = backend.visitor.get("/lexicons/own/training")
    assert (training["status"], training["win_share"] > 0.55) == ("in_use", True)
    later, _ = table(backend, "CAT")
    estimate = estimated_values(shipped_tile_sets()["french"])
    backend.operator.call("PUT", "/lexicons/own/values", write_values(estimate)).expect(204)
    assert values_in(backend, early) == values_in(backend, table(backend, "CAT")[0]) == estimate
    assert values_in(backend, later).word_list == backend.visitor.get("/lexicons/own")["digest"]


def test_values_that_do_not_win_are_not_used(backend, monkeypatch):
    monkeypatch.setattr(stepwise, "STEPS", (("wins", 4), ("match", 10)))
    add(backend, "french", SOME_WORDS)
    assert backend.visitor.get("/lexicons/own/training") == {
        "status": "no_better",
        "progress": 1,
        "win_share": 0.5,
    }
    assert not values_in(backend, table(backend, "CAT")[0]).word_list


def test_training_waits_for_other_work_and_gives_way_to_the_operators_values(backend, short_training):
    add(backend, "french", SOME_WORDS, work=1)
    backend.redis.zadd("owed:slow", {"slow:think:other": 0})
    Runner(backend.service).perform_next("bulk")
    assert backend.visitor.get("/lexicons/own/training")["progress"] == 0
    backend.redis.zrem("owed:slow", "slow:think:other")
    values = write_values(estimated_values(shipped_tile_sets()["french"]))
    backend.operator.call("PUT", "/lexicons/own/values", values).expect(204)
    backend.wait(3)
    backend.work()
    assert backend.visitor.get("/lexicons/own/training")["status"] == "stopped"


def test_a_list_for_the_english_tiles_needs_no_training(backend):
    add(backend, "english", SOME_WORDS, work=1)
    assert backend.visitor.get("/lexicons/own/training")["status"] == "none"
