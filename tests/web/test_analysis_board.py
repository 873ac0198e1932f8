"""The analysis board undoes, shares what it shows, and is never stuck."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.web.browsing import EMPTY_BOARD, PHONE, opening
from tests.web.test_alphabets import solitaire as solitaire

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
QUIZ = "/".join(["15"] * 7 + ["7QUIZ4"] + ["15"] * 7)


def address(cgp):
    return f"/analysis?cgp={quote(cgp)}"


def tiles(visitor):
    return visitor.page.locator(".board .tile")


def seats(visitor):
    return visitor.page.locator(".seat")


def shared_link(visitor):
    visitor.press("Share")
    link = visitor.dialog.get_by_label("Link").input_value()
    visitor.answer("Close")
    return link


def test_clear_board_is_undone_with_the_tiles_that_were_still_on_their_way(visit_slowly):
    visitor = visit_slowly("/analysis")
    page = visitor.page
    visitor.hit(visitor.square("H8"))
    page.keyboard.type("quiz")
    visitor.hit_twice(visitor.button("Clear board"))
    expect(tiles(visitor)).to_have_count(0)
    visitor.press("Undo")
    expect(page).to_have_url(re.compile("7QUIZ4"))
    expect(tiles(visitor)).to_have_text(list("QUIZ"))

    page.get_by_label("Mover’s rack").press_sequentially("aet")
    visitor.press("Clear board")
    expect(page).to_have_url(re.compile(f"{EMPTY_BOARD}.AET"))
    page.reload()
    visitor.press("Undo")
    expect(tiles(visitor)).to_have_text(list("QUIZ"))
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Mover’s rack")).to_have_value("")
    page.keyboard.press("Control+z")
    expect(tiles(visitor)).to_have_text(list("QUI"))
    visitor.hit_twice(visitor.button("Redo"))
    expect(page).to_have_url(re.compile("7QUIZ4.*AET"))


def test_a_move_a_loaded_position_and_another_board_are_undone(visit):
    visitor = visit(address(f"{QUIZ} AEINRST/ 0/22 0"))
    page = visitor.page
    visitor.hit_twice(visitor.button("Pass"))
    expect(page.get_by_role("list", name="Moves played").get_by_role("button")).to_have_count(2)
    visitor.press("Set up")
    page.get_by_label("Position as CGP").fill(opening("AB", ""))
    visitor.press("Load")
    expect(tiles(visitor)).to_have_count(0)
    page.get_by_label("Board", exact=True).last.select_option("super")
    expect(page.get_by_role("gridcell")).to_have_count(441)
    visitor.press("Undo")
    expect(page.get_by_role("gridcell")).to_have_count(225)
    visitor.hit_twice(visitor.button("Undo"))
    expect(page.get_by_label("Mover’s rack")).to_have_value("AEINRST")
    expect(tiles(visitor)).to_have_text(list("QUIZ"))
    expect(visitor.button("Undo")).to_be_disabled()


def test_a_link_keeps_the_sides_their_names_and_the_end_of_the_game(visit, account):
    ada, bob = account("Ada & Al"), account("Bob")
    position = f"{EMPTY_BOARD} AEINRST/CDGOOUW 0/0 4"
    path = ada.new_game(bob, position=position, rules={"scoreless_rounds": 3})
    ada.post(f"{path}/passes")
    version = bob.get(path)["version"]
    bob.post(f"{path}/passes")
    visitor = visit(f"/analysis?game={path.rpartition('/')[2]}&version={version}", ada)
    live = ["Ada & Al07 tiles", "Bob0To moveTo play"]
    expect(seats(visitor)).to_have_text(live)
    friend = visit(shared_link(visitor))
    expect(seats(friend)).to_have_text(live)

    friend.press("Set up")
    friend.page.get_by_label("Mover’s score").fill("30")
    friend.press("Change who moves")
    expect(seats(friend)).to_have_text(["Ada & Al0To moveTo play", "Bob307 tiles"])

    visitor.press("Pass")
    expect(visitor.page.get_by_role("list", name="Moves played")).to_contain_text("Bob Pass")
    friend.open(shared_link(visitor))
    for each in (visitor, friend):
        expect(each.note).to_have_text("The game is over.")
        expect(seats(each)).to_have_text(["Ada & Al−7Final score", "Bob−14Final score"])
        expect(each.button("Pass")).to_be_disabled()


def test_a_move_that_the_known_rack_cannot_make_does_not_block_the_engine(visit, account):
    visitor = visit(address(opening("AET", "")), account("Ada"))
    page, own = visitor.page, visitor.page.get_by_label("Compare a move of your own")
    page.get_by_role("combobox", name="Engine").select_option("instant")
    own.fill("8h quiz")
    visitor.press("Add")
    expect(visitor.problem).to_contain_text("The rack lacks Q, U, I and Z.")
    expect(own).to_have_value("8h quiz")
    own.fill("-q")
    visitor.press("Add")
    expect(visitor.problem).to_contain_text("no Q")
    visitor.press("Analyse")
    expect(page.locator(".ranking [aria-expanded]")).to_have_count(8)
    expect(visitor.problem).to_have_count(0)


@pytest.mark.parametrize(
    ("opcodes", "offer"), [("lex CSW99; ld english;", "with this dictionary"), ("bdn Odd;", "on this board")]
)
def test_a_position_that_names_what_the_server_lacks_is_loaded_with_another(visit, opcodes, offer):
    visitor = visit(f"{address(f'{QUIZ} AET/ 0/22 0 {opcodes}')}&turn=2&name=Ada&name=Bob", device=PHONE)
    page = visitor.page
    expect(page.get_by_label(offer)).to_be_in_viewport()
    expect(page).not_to_have_url(re.compile("QUIZ"))
    page.reload()
    expect(page.get_by_label(offer)).to_be_in_viewport()
    visitor.press("Load")
    expect(tiles(visitor)).to_have_text(list("QUIZ"))
    expect(seats(visitor)).to_contain_text(["Ada22", "Bob0To move"])
    expect(page.get_by_label(offer)).to_be_hidden()


def test_a_narrow_phone_shows_the_coordinates_and_opens_words_in_view(visit):
    visitor = visit(address(f"{QUIZ} AEINRST/ 0/22 0"), device=NARROW)
    page = visitor.page
    for name, edge in [("H", "x"), ("8", "y")]:
        label = page.locator(".coordinates").get_by_text(name, exact=True).bounding_box()
        square = visitor.square("H8").bounding_box()
        assert square[edge] < label[edge] + 4 < square[edge] + square["width"]
    for tab in ("Set up", "Moves", "Words"):
        visitor.press(tab)
        assert not visitor.overflow(), tab
    for label in ("Words", "Tiles, with ? for a blank"):
        expect(page.get_by_label(label, exact=True)).to_be_in_viewport(ratio=1)
        page.get_by_label(label, exact=True).fill("aeinrst")
        page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text(["not in English", "RETAINS"])
    assert not visitor.overflow()
    page.reload()
    expect(page.get_by_label("Words", exact=True)).to_have_value("aeinrst")
    assert page.locator(".coordinates").first.is_visible()
    visitor.open("/analysis/scoresheet")
    assert page.locator(".coordinates").first.is_visible() and not visitor.overflow()


def test_large_text_on_a_narrow_phone_leaves_each_move_readable(visit, account):
    visitor = visit(address(opening("AEINRST", "")), account("Ada"), device=NARROW)
    page = visitor.page

    def expect_whole(area):
        page.evaluate("document.documentElement.style.fontSize = '150%'")
        word = page.locator(f"{area} strong").first
        word.scroll_into_view_if_needed()
        expect(word).to_be_in_viewport(ratio=0.99)
        assert word.evaluate("word => word.getClientRects().length") == 1 and not visitor.overflow()

    page.get_by_role("combobox", name="Engine").select_option("instant")
    visitor.press("Analyse")
    expect_whole(".ranking")
    visitor.open("/analysis/scoresheet")
    page.get_by_label("Rack").fill("aeinrst")
    page.get_by_label("Move", exact=True).fill("8h stair")
    visitor.press("Add turn")
    expect_whole(".sheet")
    visitor.press("Review")
    visitor.press("Retry 1 mistake")
    expect(visitor.button("Try this")).to_be_visible()
    visitor.press("Show the answer")
    expect_whole(".candidates")
    expect_whole(".history")


def test_two_letters_make_one_tile_in_a_typed_word_and_are_remarked_on_if_laid_apart(solitaire):
    visitor = solitaire("spanish", "chorro\nniño\n", "A")
    visitor.open(address(f"{opening('CHOO[RR]', '')} lex browser-spanish;"))
    visitor.hit(visitor.square("H8"))
    for tile in ("C", "H", "O", "RR", "O"):
        visitor.hit(visitor.tile(tile))
    expect(visitor.note).to_contain_text("C and H do not count as the CH tile.")

    visitor.open("/analysis/scoresheet")
    visitor.page.get_by_label("Dictionary").select_option("browser-spanish")
    expect(visitor.page.get_by_text("More letters")).to_be_visible()
    for typed, scored in [("8h chorro", "CHORRO for 30 points"), ("8H chORRO", "CHORRO for 20 points")]:
        visitor.page.get_by_label("Move", exact=True).fill(typed)
        expect(visitor.note).to_have_text(scored)
