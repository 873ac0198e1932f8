import re

import pytest
from playwright.sync_api import expect

from tests.support.puzzles import BEST_PLAY, BINGO, ENDGAME, SAMPLES, stock
from tests.web.browsing import PHONE
from tests.web.test_every_screen import faults_of


@pytest.fixture(autouse=True)
def stocked(server):
    stock(server.service(), *SAMPLES)


def test_a_newcomer_solves_one_on_a_phone_and_misses_the_next(visit, axe):
    visitor = visit(f"/puzzles/{BINGO.id}", device=PHONE)
    page, main = visitor.page, visitor.page.locator("main")
    expect(main).to_contain_text("Find the only bingo.")
    expect(visitor.button("Try this")).to_be_in_viewport(ratio=1)
    expect(main).not_to_contain_text("XEROMAS")
    visitor.tap_play(
        [{"row": 6, "col": col, "letter": each, "blank": False} for col, each in enumerate("XEROMAS", 1)]
    )
    visitor.press("Try this")
    page.get_by_role("textbox", name="Your name").fill("Ada")
    visitor.answer("Try it")
    expect(main).to_contain_text(re.compile(r"Streak 1 · Best 1 · Rating 1\d+\? \(\+\d+\).*Solved!"))
    expect(main).to_contain_text(BINGO.reason)
    expect(visitor.button("Next puzzle")).to_be_in_viewport(ratio=1)

    page.get_by_label("Theme").select_option("endgame")
    visitor.press("Next puzzle")
    expect(page).to_have_url(re.compile(rf"/puzzles/{ENDGAME.id}\?theme=endgame"))
    expect(main).to_contain_text("Find the play that wins.")
    assert faults_of(visitor) == []
    visitor.press("Give up")
    visitor.answer("Show it")
    expect(main).to_contain_text("Streak 0 · Best 1")
    expect(visitor.square("L2")).to_have_attribute("aria-label", re.compile("suggested"))
    assert faults_of(visitor) == []
    visitor.press("Next puzzle")
    expect(main).to_contain_text("There is no endgame puzzle for english that you have not tried.")


def test_a_misplaced_play_costs_nothing_and_a_double_tap_tries_once(visit_slowly, account):
    ada = account("Ada")
    visitor = visit_slowly(f"/puzzles/{BEST_PLAY.id}", ada)
    main = visitor.page.locator("main")
    visitor.type_word("A1", "bed")
    visitor.press("Try this")
    expect(main.locator(".note.refused")).to_contain_text("must touch")
    visitor.press("Recall tiles")
    visitor.type_word("H4", "eabud")
    visitor.hit_twice(visitor.button("Try this"))
    expect(main).to_contain_text("Not this time. Yours scores 20 points.")
    assert ada.get("/me/puzzle-rating")["attempts"] == 1


def test_the_page_opens_on_the_daily_puzzle_until_that_has_been_tried(visit, account):
    ada = account("Ada")
    daily = f"/puzzles/{ada.get('/puzzles/daily')['id']}"
    visitor = visit("/puzzles", ada)
    expect(visitor.page).to_have_url(re.compile(daily))
    ada.post(f"{daily}/attempts", move="-")
    visitor.page.get_by_role("link", name="Puzzles").click()
    expect(visitor.page).to_have_url(re.compile(ada.get("/puzzles/next")["id"]))
    visitor.press("Today’s")
    expect(visitor.page.locator("main")).to_contain_text("You have tried this one")
