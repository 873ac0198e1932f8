"""What the review and the word finder say, as a player reads it."""

import re

from playwright.sync_api import expect

from tests.web.browsing import EMPTY_BOARD

PLAYERS = "#player1 ada Ada\n#player2 bob Bob\n"


def reviewed(visit, account, record, level):
    """As a stranger, who is shown each answer without trying for it."""
    game = account("Ada").call("POST", "/imports?private=false", data=PLAYERS + record)
    visitor = visit(f"/games/{game['id']}#{level}", account("Cy"))
    expect(visitor.page.get_by_role("group", name="Review totals")).to_be_visible()
    return visitor


def test_the_chart_falls_by_what_a_move_gave_up_and_a_lost_turn_is_not_judged(visit, account):
    record = ">ada: AEINRST 8H AT +4 4\n>ada: (challenge) +0 4\n>bob: CDGOOUW - +0 0\n"
    visitor = reviewed(visit, account, record, "review-expert")
    page, verdict = visitor.page, visitor.page.locator(".findings .verdict")
    page.get_by_role("button", name="8H AT").click()
    visitor.press("Show the answer")
    expect(verdict).to_contain_text("Missed bingo")
    [lost] = re.findall(r"gave up ([0-9.]+)%", verdict.inner_text())
    before, after = re.findall(r"([0-9.]+)%", page.locator("figcaption").inner_text())
    assert float(lost) == round(float(before) - float(after), 1) > 0
    wins = [float(each) for each in re.findall(r"([0-9.]+)%", page.locator(".candidates").inner_text())]
    assert wins == sorted(wins, reverse=True) and (wins[0], wins[-1]) == (float(before), float(after))

    visitor.press("Next turn")
    expect(visitor.headline).to_have_text("Bob challenged, but AT is good.")
    visitor.press("Next turn")
    expect(verdict).to_contain_text("a turn lost to a failed challenge")


def test_a_move_that_makes_no_difference_to_the_result_is_not_called_best(visit, account):
    record = f"#cgp {EMPTY_BOARD} AEINRST/ 0/1500 0\n>ada: AEINRST 8H AT +4 4\n"
    visitor = reviewed(visit, account, record, "review-expert")
    visitor.page.get_by_role("button", name="8H AT").click()
    visitor.press("Show the answer")
    expect(visitor.page.locator(".findings .verdict")).to_contain_text(
        re.compile(r"gave up \d+ points, with no clear difference to the result. Missed bingo")
    )


def test_the_word_finder_begins_with_the_longest_and_lists_every_word(visit):
    visitor = visit("/analysis")
    page, words = visitor.page, visitor.page.locator(".word-list")
    visitor.press("Words")
    page.get_by_label("Tiles, with ? for a blank").fill("?ilmotu")
    page.get_by_label("Shorter words too").check()
    visitor.press("Find")
    expect(words).to_have_text(re.compile("^TURMOIL "))
    expect(page.get_by_text("The first 500 words")).to_be_visible()
    visitor.press("Show more")
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()
    found = words.inner_text().split()
    assert len(set(found)) == len(found) > 500 and len(found[-1]) == 2
