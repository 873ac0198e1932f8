import pytest
from playwright.sync_api import expect

from tests.web.browsing import DESKTOP, PHONE, opening
from tests.web.test_every_screen import MARKUP, faults_of
from tripleword.app.lexicons import definitions
from tripleword.formats.definitions import Definitions
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import WordList

MEANINGS = {"cat": "a pet", "at": f"near {MARKUP}", "tat": "rubbish"}


@pytest.fixture(scope="module", autouse=True)
def glossary(server):
    service = server.service()
    service.lexicons.install(
        "glossary", WordList.of(["AT", "CAT", "CATS", "TAT"], shipped_tile_sets()["english"])
    )
    transaction = service.transaction()
    definitions.stage(service, transaction, "glossary", Definitions(MEANINGS, ""), "Our glossary")
    transaction.commit()
    yield
    service.lexicons.remove("glossary")


@pytest.fixture
def table(account):
    """Ada has played CAT with a blank, and Bob may challenge it."""
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, lexicon="glossary", position=opening("CA?SEEE", "TTSNNOO"), challenge_window=0)
    ada.post(f"{path}/moves", play="8H CAt")
    return path, ada, bob


def tap(visitor, square):
    visitor.hit(visitor.square(square))
    return visitor.page.locator(".definitions")


@pytest.mark.usefixtures("axe")
def test_a_word_is_defined_once_it_can_no_longer_be_challenged(visit, table):
    path, ada, bob = table
    visitor = visit(path, bob)
    expect(panel := tap(visitor, "I8")).to_have_text("CAT No definition while it can be challenged.")
    bob.post(f"{path}/moves", play="I8 AT")
    expect(panel).to_be_hidden()
    expect(tap(visitor, "I8").locator("p")).to_have_text(
        ["CAT a pet", "AT No definition while it can be challenged."]
    )
    ada.post(f"{path}/passes")
    expect(panel).to_be_hidden()
    expect(tap(visitor, "I9")).to_have_text(f"AT near {MARKUP}Our glossary")
    expect(visitor.page.locator("#announcer")).to_contain_text("AT near")
    assert faults_of(visitor) == []


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])
def test_tiles_are_laid_as_if_no_definition_were_on_show(visit, table, device):
    path, _, bob = table
    visitor = visit(path, bob, device=device, noting_requests=True)
    expect(panel := tap(visitor, "H8")).to_be_visible()
    under, over = visitor.square("H3").bounding_box(), panel.bounding_box()
    covered = "H15" if over["y"] > under["y"] + under["height"] else "H2"
    expect(tap(visitor, covered)).to_be_hidden()
    visitor.hit(visitor.tile("T"))
    expect(visitor.laid).to_have_count(1)

    visitor.hit(visitor.square(covered))
    visitor.type(["Escape"])
    visitor.hit(visitor.tile("S"))
    visitor.hit(visitor.square("J8"))  # a slip, next to where it should go
    visitor.hit(visitor.square("K8"))
    expect(visitor.note).to_contain_text("CATS for")
    assert len([url for url in visitor.requests if "/definitions?" in url]) == 1


def test_space_defines_a_word_and_escape_closes_it_without_recalling_tiles(visit, table):
    path, _, bob = table
    visitor = visit(path, bob)
    visitor.type_word("K8", "s")
    visitor.type(["ArrowLeft", "ArrowLeft", " "])
    expect(panel := visitor.page.locator(".definitions")).to_contain_text("CAT No")
    visitor.type(["Escape"])
    expect(panel).to_be_hidden()
    expect(visitor.laid).to_have_count(1)


def test_a_finished_game_defines_the_words_of_the_turn_on_show_and_names_phonies(visit, table):
    path, ada, bob = table
    bob.post(f"{path}/moves", play="8H CATT")
    ada.post(f"{path}/resignations")
    visitor = visit(path)
    expect(tap(visitor, "H8")).to_have_text("CATT Not in the dictionary.")
    while "played CAT " not in (before := visitor.headline.inner_text()):
        visitor.type(["ArrowLeft"])
        expect(visitor.headline).not_to_have_text(before)
    expect(tap(visitor, "H8").locator("p")).to_have_text("CAT a pet")
