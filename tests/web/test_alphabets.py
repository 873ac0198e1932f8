"""Tiles with accents, and tiles of several letters."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import eventually
from tests.web.browsing import PHONE, opening


@pytest.fixture
def solitaire(server, visit, account):
    """Opens a game with that tile set, those words and that rack."""
    operator, names = account("Uploader"), []
    operator.token = server.operator_token

    def start(tile_set, words, rack, challenges=False):
        names.append(name := f"browser-{tile_set}")
        upload = operator.call("PUT", f"/lexicons/{name}", params={"tile_set": tile_set}, data=words.encode())
        eventually(lambda: operator.get(f"/uploads/{upload['id']}")["status"] != "queued")
        ada = account("Ada")
        rival, racks = ([{"computer": "greedy"}], [rack, ""]) if challenges else ([], [rack])
        rules = {"preset": "casual", "challenge": "double" if challenges else "void"}
        return visit(ada.new_game(*rival, lexicon=name, position=opening(*racks), rules=rules), ada)

    yield start
    for name in set(names):
        operator.call("DELETE", f"/lexicons/{name}")


def laid_by(visitor, keys):
    """Sent as events, because the test's keyboard has only the keys of an American one."""
    visitor.page.keyboard.press("Escape")
    visitor.hit(visitor.square("H8"))
    for key in keys:
        visitor.page.dispatch_event(":focus", "keydown", {"key": key, "shiftKey": key.isupper()})
    return [tile.get_attribute("aria-label").partition(",")[0] for tile in visitor.laid.all()]


def test_spanish_is_typed_as_it_is_written(solitaire):
    visitor = solitaire("spanish", "chorro\nniño\n", "[CH]COO[RR]Ñ?")
    assert laid_by(visitor, "coño") == ["C", "O", "Ñ", "O"]
    assert laid_by(visitor, "ón") == ["O", "Ñ"]
    assert laid_by(visitor, "llo") == ["blank as LL", "O"]
    assert laid_by(visitor, "CHo") == ["blank as CH", "O"]
    assert laid_by(visitor, "chorro") == ["CH", "O", "RR", "O"]
    visitor.press("Play")
    expect(visitor.headline).to_contain_text("You played CHORRO at 8H for 30.")


def test_two_tiles_laid_for_one_of_two_letters_are_pointed_out(solitaire):
    visitor = solitaire("spanish", "calle\n", "CALLEOS")
    assert laid_by(visitor, "calle") == list("CALLE")
    expect(visitor.note).to_have_text("CALLE needs the LL tile: C-A-LL-E.")
    visitor = solitaire("spanish", "calle\n", "CALLEOS", challenges=True)
    laid_by(visitor, "calle")
    expect(visitor.note).to_contain_text("L and L do not count as the LL tile.")


def test_tiles_of_two_letters_are_typed_in_the_dialogs(solitaire):
    visitor = solitaire("spanish", "calle\n", "[CH][LL]LLRA?")
    for keys, letter in (("ch", "CH"), ("c\n", "C"), ("b", "B")):
        visitor.tile("?").drag_to(visitor.square("H8"))
        expect(visitor.dialog).to_be_visible()
        visitor.page.keyboard.type(keys)
        expect(visitor.laid).to_have_text([letter])
        visitor.press("Recall tiles")
    visitor.press("Exchange")
    visitor.page.keyboard.type("chlllr\n")
    expect(visitor.page.locator(".history")).to_contain_text("Exchanged [CH]L[LL]R")


def test_catalan_tiles_are_typed_chosen_for_a_blank_and_exchanged(solitaire):
    visitor = solitaire("catalan", "any\ncol·le\n", "[L·L][QU]ÇLAE?")
    assert laid_by(visitor, "quel·la") == ["QU", "E", "L·L", "A"]
    assert laid_by(visitor, "laç") == ["L", "A", "Ç"]
    assert laid_by(visitor, "a") == ["A"]
    visitor.hit(visitor.tile("?"))
    visitor.answer("NY")
    expect(visitor.note).to_have_text("ANY for 2 points")

    visitor.press("Exchange")
    visitor.answer("L·L, 10 points")
    visitor.answer("Exchange 1 tile")
    expect(visitor.page.locator(".history")).to_contain_text("Exchanged [L·L]")


def test_a_letter_that_is_not_on_the_keyboard_is_typed_plain_or_chosen(solitaire):
    visitor = solitaire("polish", "łąka\nłóż\n", "ŁĄKAÓE?")
    assert laid_by(visitor, "lo") == ["Ł", "Ó"]
    visitor.hit(visitor.tile("?"))
    visitor.answer("Ż")
    expect(visitor.note).to_have_text("ŁÓŻ for 16 points")


def test_a_scoresheet_has_keys_for_the_other_letters(solitaire):
    visitor = solitaire("spanish", "chorro\nniño\n", "A")
    page = visitor.page
    visitor.open("/analysis/scoresheet")
    page.get_by_label("Dictionary").select_option("browser-spanish")
    page.get_by_text("More letters").click()
    page.get_by_label("Move", exact=True).fill("8H ")
    visitor.press("CH")
    page.keyboard.type("O")
    page.get_by_label("As a blank").check()
    visitor.press("RR")
    page.keyboard.type("O")
    expect(page.get_by_label("Move", exact=True)).to_have_value("8H [CH]O[rr]O")
    expect(visitor.laid).to_have_count(4)


def test_a_record_in_another_language_asks_for_its_tiles_and_replays_with_no_word_list(visit, account):
    visitor = visit("/games", account("Ada"))
    page, record = visitor.page, "#player1 a A\n#player2 b B\n>a: ĆĘIKPST 8G STĘPIĆ +46 46\n"
    page.get_by_label("Review a game record").set_input_files(
        {"name": "club.gcg", "mimeType": "text/plain", "buffer": record.encode()}
    )
    expect(visitor.dialog.get_by_label("Tiles")).to_have_value("polish")
    visitor.answer("Open the record")
    expect(visitor.square("I8").locator(".tile")).to_have_text("Ę")
    expect(visitor.problem).to_contain_text("needs a word list for the polish tiles")


def test_a_game_is_played_on_the_large_board(visit, account):
    visitor = visit("/new", account("Ada"), device=PHONE)
    page = visitor.page
    page.get_by_text("Solitaire").click()
    page.get_by_text("Options").click()
    page.get_by_label("Board").select_option("super")
    visitor.press("Start game")
    expect(page.get_by_role("gridcell")).to_have_count(441)
    expect(visitor.square("A1")).to_have_accessible_name(re.compile("quadruple word"))
    visitor.hit(visitor.square("K11"))
    visitor.hit(visitor.rack.and_(page.locator(":not(.blank)")).first)
    expect(visitor.square("K11").locator(".draft")).to_be_visible()
    assert not visitor.overflow()
