"""Studying a position on the analysis board."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.engine.search.test_pre_endgame import PASS_WINS as ONE_IN_THE_BAG
from tests.support.backend import EMPTY
from tests.web.browsing import ME, PHONE, opening
from tests.web.test_analysis_board import shared_link
from tests.web.test_every_screen import faults_of

pytestmark = pytest.mark.usefixtures("axe")


def ranking(visitor):
    return visitor.page.locator(".ranking [aria-expanded]")


def test_a_position_is_set_up_analysed_branched_shared_and_played_on(visit, account):
    ada = visit("/analysis", account("Ada"))
    page, tiles = ada.page, ada.page.locator(".board .tile")
    ada.hit(ada.square("H8"))
    page.keyboard.type("qui")
    page.locator('.palette [aria-label^="Z,"]').drag_to(ada.square("A1"))
    expect(ada.note).to_have_text("The tile at A1 is not joined to the rest.")
    ada.square("A1").drag_to(ada.square("K8"))
    page.get_by_label("Mover’s rack").fill("aeinrsz")
    expect(ada.problem).to_contain_text("2 of Z")
    assert faults_of(ada) == []
    page.get_by_label("Mover’s rack").fill("aeinrsv")
    expect(ada.note).to_have_text("82 tiles in the bag.")

    ada.press("Moves")
    page.get_by_label("Compare a move of your own").fill("9k as")
    ada.press("Add")
    expect(ranking(ada).first).to_contain_text(re.compile(r"RAVINES.*±"))
    expect(ada.button("Analyse")).to_be_visible()
    ranking(ada).first.hover()
    expect(page.locator(".board .better")).to_have_text(list("RAVINES"))
    ranking(ada).filter(has_text="yours").click()
    assert faults_of(ada) == []

    ada.press("Play this move")
    expect(page.locator(".seat .score")).to_have_text(["13", "0"])
    ada.press("Back")
    ada.type_word("G9", "vin")
    expect(ada.note).to_contain_text("for 25 points")
    ada.press("Play")
    expect(page).to_have_url(re.compile("6VIN6"))
    page.reload()
    expect(page.get_by_role("list", name="Side line")).to_contain_text("VIN")

    friend = visit(page.url, device=PHONE)
    expect(friend.page.locator(".board .tile")).to_have_text(list("QUIZVIN"))
    expect(friend.rack).to_have_text(ada.rack.all_inner_texts())
    friend.press("Words")
    friend.page.get_by_label("Words", exact=True).fill("quiz qiz")
    friend.press("Judge")
    friend.page.get_by_label("Tiles, with ? for a blank").fill("aeinrsv")
    friend.press("Find")
    expect(friend.page.locator(".found")).to_contain_text(["QUIZ in EnglishQIZ not in English", "RAVINES"])
    assert faults_of(friend) == []

    ada.press("Play on from here")
    ada.answer("Start game")
    expect(ada.headline).to_contain_text("Your turn")
    expect(tiles).to_have_text(list("QUIZVIN"))
    expect(ada.rack).to_have_text(friend.rack.all_inner_texts())


def test_a_search_is_stopped_and_keeps_its_ranking(visit, account):
    close_call = f"{EMPTY} AEINRST/ 0/0 0"  # many bingos, too close to settle soon
    ada = visit(f"/analysis?cgp={quote(close_call)}", account("Ada"))
    ada.page.get_by_role("combobox", name="Engine").select_option("long")
    ada.press("Analyse")
    expect(ranking(ada).first).to_contain_text("±")
    ada.press("Stop")
    expect(ada.page.locator(".engine .status")).to_contain_text("Stopped.")
    expect(ranking(ada)).to_have_count(8)


def test_late_positions_show_their_draws_and_their_best_line(visit, account):
    ada = account("Ada")
    path = ada.new_game({"computer": "greedy"}, seed=3, rules={"preset": "casual"})
    ada.play_out(path)
    visitor = visit(path, ada)
    visitor.press("Previous turn")
    expect(visitor.note).to_contain_text(" had these tiles.")
    link = visitor.page.get_by_role("link", name="Analyse this turn")
    last = link.get_attribute("href")
    visitor.press("Previous turn")
    expect(link).not_to_have_attribute("href", last)
    link.click()
    visitor.page.get_by_role("combobox", name="Engine").select_option("long")
    visitor.press("Analyse")
    expect(visitor.page.locator(".engine .status")).to_contain_text("Solved: ")
    expect(visitor.page.get_by_role("list", name="Best line")).to_contain_text("Opponent")
    visitor.press("Play the line")
    expect(visitor.note).to_have_text("The game is over.")
    final = visitor.page.locator(".seat").all_text_contents()
    expect(visit(shared_link(visitor)).page.locator(".seat")).to_have_text(final)

    visitor.open(f"/analysis?cgp={quote(ONE_IN_THE_BAG[:-5])}")
    expect(visitor.problem).to_contain_text("count of scoreless turns")
    visitor.page.get_by_label("Position as CGP").fill(ONE_IN_THE_BAG)
    visitor.press("Load")
    expect(visitor.note).to_have_text("1 tile in the bag.")
    visitor.press("Moves")
    visitor.page.get_by_role("combobox", name="Engine").select_option("long")
    visitor.press("Analyse")
    expect(visitor.page.locator(".draws")).to_contain_text(re.compile(r"(wins|loses) \d+%", re.IGNORECASE))
    assert faults_of(visitor) == []


def test_a_game_with_no_assistance_offers_no_way_to_study_until_it_is_over(visit, account):
    ada = account("Ada")
    path = ada.new_game(ME, position=opening("AEINRST", ""), assistance=False)
    visitor = visit(path, ada)
    expect(visitor.button("Resign")).to_be_visible()
    expect(visitor.page.locator('a[href^="/analysis"]:visible')).to_have_count(0)
    ada.post(f"{path}/resignations")
    expect(visitor.page.get_by_role("link", name="Study")).to_be_visible()
