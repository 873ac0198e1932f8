import gzip
from urllib.parse import urlencode

import pytest

from tests.api.resources.test_lexicons import judged, upload
from tests.support.backend import EMPTY
from tripleword.app.lexicons import definitions
from tripleword.formats.definitions import read_definitions
from tripleword.store.core.transaction import Conflict

GLOSSARY = "# Free to use.\n#\n# No warranty.\ncat\ta pet\ncats\tpets\nat\tnear\ncafé\ta bar\nzzx\tno word\n"
UNTOLD = {"can_be_challenged": True, "valid": None, "definition": None, "credit": None}


def define(backend, name="english", data=None, **query):
    path = f"/lexicons/{name}/definitions?{urlencode({'credit': 'Our glossary'} | query)}"
    queued = backend.operator.call("PUT", path, GLOSSARY.encode() if data is None else data).expect(202)
    backend.work()
    return backend.operator.get(f"/uploads/{queued['id']}")


def meaning(caller, game, word):
    [found] = caller.get(f"{game}/definitions?{urlencode({'words': word})}")["words"]
    return {name: value for name, value in found.items() if name != "word"}


def test_added_definitions_fill_the_gaps_of_a_list_and_carry_their_credit(backend):
    digest = upload(backend, "club", b"CAT\tour own\nCATS\t\nDOG\t\n")["lexicon"]["digest"]
    assert define(backend, "club")["lexicon"]["digest"] == digest
    words = backend.visitor.get("/lexicons/club/judgement?words=cat,cats,dog,zzx")["words"]
    assert [(each["definition"], each["credit"]) for each in words] == [
        ("our own", None),
        ("pets", "Our glossary"),
        (None, None),
        (None, None),
    ]
    assert backend.visitor.get("/lexicons/club/definitions") == {
        "count": 2,
        "credit": "Our glossary",
        "licence": "Free to use.\n\nNo warranty.",
    }


@pytest.mark.parametrize(
    "data",
    [
        GLOSSARY.replace("\n", "\r\n").encode("utf-8-sig"),
        GLOSSARY.encode("utf-16"),
        GLOSSARY.replace("\t", ",").encode("cp1252"),
        gzip.compress(GLOSSARY.encode()),
    ],
    ids=["notepad", "utf-16", "csv", "gzip"],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert read_definitions(data) == read_definitions(GLOSSARY.encode())


def test_definitions_are_replaced_and_removed_and_leave_nothing_behind(backend):
    upload(backend, "club", "cat cats")
    define(backend, "club")
    define(backend, "club", b"cat\ta mouser\n")
    assert judged(backend, "club", "cat,cats") == [("CAT", True, "a mouser"), ("CATS", True, None)]
    backend.operator.call("DELETE", "/lexicons/club/definitions").expect(204)
    backend.visitor.call("GET", "/lexicons/club/definitions").expect(404, "not_found")
    assert not backend.visitor.get("/lexicons/club")["has_definitions"]
    define(backend, "club")
    backend.operator.call("DELETE", "/lexicons/club").expect(204)
    assert not backend.redis.keys("definitions:*")


def test_they_outlast_a_new_edition_of_the_list_but_not_another_language(backend):
    upload(backend, "club", "cat cats")
    define(backend, "club")
    upload(backend, "club", "cat dog")
    assert judged(backend, "club", "cat,cats") == [("CAT", True, "a pet"), ("CATS", False, None)]
    upload(backend, "club", "cat chien", tile_set="french")
    assert judged(backend, "club", "cat") == [("CAT", True, None)]
    assert not backend.redis.keys("definitions:*")


def test_a_list_that_is_replaced_while_it_is_being_defined_is_not_brought_back(backend):
    upload(backend, "club", "cat cats")
    transaction = backend.service.transaction()
    definitions.stage(backend.service, transaction, "club", read_definitions(GLOSSARY.encode()), None)
    upload(backend, "club", "dog dogs")
    with pytest.raises(Conflict):
        transaction.commit()


@pytest.mark.parametrize(
    ("data", "error"),
    [
        (b"cat\ncats\n", "has no definitions"),
        (b"chien\tun animal\n", "defines no word of club"),
        (b"# x\n" * 3000 + b"cat\ta pet\n", "its licence"),
        (b"\0\1\2\xff", "not text"),
    ],
    ids=["bare words", "other words", "long licence", "binary"],
)
def test_a_bad_file_says_why_and_the_old_definitions_stay(backend, data, error):
    upload(backend, "club", "cat cats")
    define(backend, "club")
    assert error in define(backend, "club", data)["error"]
    assert judged(backend, "club", "cat") == [("CAT", True, "a pet")]


@pytest.mark.parametrize("word", ["CAT", "TAC"])
def test_nobody_is_told_anything_of_a_word_that_can_be_challenged(backend, word):
    define(backend)
    game, ada, bob = backend.table("CATSEEE", "AEINRST")
    ada.post(f"{game}/moves", play=f"8H {word}")
    for caller in (ada, bob, backend.visitor):
        assert meaning(caller, game, word) == meaning(caller, game, word.lower()) == UNTOLD
    bob.post(f"{game}/passes")
    defined = {"definition": "a pet", "credit": "Our glossary"} if word == "CAT" else {}
    told = UNTOLD | {"can_be_challenged": False} | defined
    assert meaning(bob, game, word) == told
    ada.post(f"{game}/resignations")
    assert meaning(bob, game, word) == told | {"valid": word == "CAT"}


def test_an_old_word_is_withheld_while_a_new_play_has_made_it_again(backend):
    define(backend)
    game, ada, bob = backend.table("CATSEEE", "AEINRST")
    ada.post(f"{game}/moves", play="8H AT")
    bob.post(f"{game}/moves", play="H8 AT")
    assert meaning(ada, game, "AT") == UNTOLD
    ada.post(f"{game}/challenges")
    assert meaning(ada, game, "AT")["definition"] == "near"


def test_a_word_is_defined_at_once_where_there_are_no_challenges(backend):
    define(backend)
    game, ada, bob = backend.table("CATSEEE", "AEINRST", rules={"challenge": "void"})
    ada.post(f"{game}/moves", play="8H CAT")
    assert meaning(bob, game, "CAT")["definition"] == "a pet"


def test_tiles_in_brackets_do_not_get_round_the_rule(backend):
    upload(backend, "es", b"CHAL\tuna prenda\nSAL\tun mineral\n", tile_set="spanish")
    ada = backend.player()
    me = {"players": ["me"]}
    game = ada.create(me, me, lexicon="es", position=f"{EMPTY} [CH]AL/SAL 0/0 0", challenge_window=0)
    ada.post(f"{game}/moves", play="8H [CH]AL")
    assert meaning(ada, game, "[CH][A][L]") == meaning(ada, game, "chal") == UNTOLD
    ada.post(f"{game}/passes")
    assert meaning(ada, game, "[CH][A][L]")["definition"] == "una prenda"
    assert meaning(ada, game, "[C][H][A][L]")["definition"] is None
