"""A scoresheet keeps what is entered, and can be mended."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE
from tests.web.test_every_screen import MARKUP, faults_of

PAGE = "/analysis/scoresheet"
GAME = ["8H TEA", "H8 TOW", "10H WED", "J10 DIG"]


def move(visitor):
    return visitor.page.get_by_label("Move", exact=True)


def lines(visitor):
    return visitor.page.get_by_role("list", name="Turns").get_by_role("button")


def enter(visitor, *moves):
    for text in moves:
        move(visitor).fill(text)
        move(visitor).press("Enter")
    return visitor


def expect_turns(visitor, *turns):
    """Each begins with the number of its player."""
    wanted = [re.compile(rf"^{n} Player {re.escape(turn)}") for n, turn in enumerate(turns, 1)]
    expect(lines(visitor)).to_have_text(wanted)


def pick(visitor, number):
    visitor.hit(lines(visitor).nth(number - 1))


def test_a_scoresheet_is_entered_corrected_downloaded_and_reviewed(visit, account, axe):
    phone = visit(PAGE, account("Ada"), device=PHONE)
    page = phone.page
    page.get_by_label("First player").fill(MARKUP)
    page.get_by_label("Rack").fill("aeinrst")
    phone.hit(phone.square("H8"))
    page.keyboard.type("tea")
    expect(phone.note).to_have_text("TEA for 6 points")
    phone.hit_twice(phone.button("Add turn"))
    expect(page.get_by_role("heading", name="Turn 2: Player 2")).to_be_visible()
    move(phone).fill("a1 cow")
    page.reload()
    expect(move(phone)).to_have_value("a1 cow")
    phone.press("Add turn")
    expect(phone.problem).to_contain_text("Turn 2: The play must touch")
    assert faults_of(phone) == []

    phone.press("Review")
    expect(phone.problem.last).to_have_text("Correct turn 2 first.")
    phone.press("Correct it")
    move(phone).fill("H8 TWOs")
    assert faults_of(phone) == []
    phone.press("Save turn")
    expect(page.locator(".board .tile")).to_have_text(list("TEAWOS"))
    with page.expect_download() as download:
        phone.press("Download GCG")
    assert "AEINRST 8H TEA +6 6" in download.value.path().read_text()
    phone.press("Review")
    expect(page.get_by_role("group", name="Review totals")).to_contain_text(MARKUP)

    reviewed = page.url
    page.go_back()
    phone.press("Review")
    expect(page).to_have_url(reviewed)


def test_the_next_move_is_typed_while_the_last_is_being_scored(visit_slowly):
    visitor = visit_slowly(PAGE)
    visitor.page.keyboard.type("8h tea\nh8 tow\n10h we")
    expect_turns(visitor, "1 8H TEA +6", "2 H8 TOW +6")
    visitor.page.keyboard.type("d")
    expect(visitor.note).to_have_text("WED for 11 points")


def test_turns_entered_offline_are_kept_and_then_scored(visit):
    visitor = visit(PAGE)
    visitor.context.set_offline(True)
    expect_turns(enter(visitor, *GAME[:2]), "1 8H TEA", "2 H8 TOW")
    visitor.context.set_offline(False)
    expect_turns(visitor, "1 8H TEA +6", "2 H8 TOW +6")


def test_deleting_and_inserting_leave_the_later_turns_with_their_players(visit_slowly):
    visitor = enter(visit_slowly(PAGE), "8H TEA", "-2", "H8 TOW", "10H WED")
    pick(visitor, 2)
    visitor.hit_twice(visitor.button("Delete turn"))
    expect_turns(visitor, "1 8H TEA", "2 ? This turn is missing.", "1 H8 TOW +6", "2 10H WED +11")
    visitor.press("Correct it")
    expect_turns(enter(visitor, "-3"), "1 8H TEA", "2 Exchange", "1 H8 TOW", "2 10H WED")

    pick(visitor, 3)
    visitor.press("Insert before")
    enter(visitor, "-")
    expect_turns(visitor, "1 8H TEA", "2 Exchange", "1 Pass", "2 ?", "1 H8 TOW", "2 10H WED")
    visitor.press("Close the gap")
    expect_turns(visitor, "1 8H TEA", "2 Exchange", "1 Pass", "2 H8 TOW", "1 10H WED")

    pick(visitor, 2)
    visitor.press("Swap with next")
    expect_turns(visitor, "1 8H TEA", "2 Pass", "1 Exchange", "2 H8 TOW", "1 10H WED")
    for number in (2, 3):
        pick(visitor, number)
        visitor.press("Delete turn")
    expect_turns(visitor, "1 8H TEA", "2 H8 TOW +6", "1 10H WED +11")
    expect(visitor.problem).to_have_count(0)


def test_an_opening_is_moved_alone_and_marks_what_hung_on_it(visit):
    visitor = enter(visit(PAGE), "8H TEA", "H8 .OW", "10H .ED")
    pick(visitor, 1)
    visitor.hit(visitor.square("G8"))
    visitor.page.reload()
    expect(move(visitor)).to_have_value("8G TEA")
    visitor.press("Save turn")
    expect_turns(visitor, "1 8G TEA +6", "2 H8 EOW", "1 10H WED")
    pick(visitor, 2)
    enter(visitor, "G8 .OW")
    expect(lines(visitor).last).to_contain_text("H10, which holds no tile")
    visitor.press("Correct it")
    expect_turns(enter(visitor, "10G .ED"), "1 8G TEA", "2 G8 TOW", "1 10G WED +")


@pytest.mark.parametrize(
    ("opening", "later"),
    [("8G TEA", ["G8 TOW", "10G WED", "I10 DIG"]), ("H7 TEA", ["7H TOW", "J7 WED", "9J DIG"])],
)
def test_an_opening_takes_the_later_plays_with_it_if_asked(visit, opening, later):
    visitor = enter(visit(PAGE), *GAME)
    pick(visitor, 1)
    move(visitor).fill(opening)
    visitor.page.get_by_label("Move the later plays with it").check()
    visitor.press("Save turn")
    expect_turns(visitor, *(f"{n % 2 + 1} {play} +" for n, play in enumerate([opening, *later])))


def test_two_tabs_write_on_one_sheet(visit):
    first = enter(visit(PAGE), GAME[0])
    second = first.another_tab(PAGE)
    enter(first, GAME[1])
    expect(lines(second)).to_have_count(2)
    enter(second, GAME[2])
    second.page.get_by_label("Second player").fill("Player 2 Bob")
    expect_turns(first, "1 8H TEA", "2 Bob H8 TOW", "1 10H WED")

    pick(first, 3)
    move(first).fill("10H WET")
    pick(second, 1)
    second.press("Insert before")
    enter(second, "-", "-")
    expect(first.page.get_by_role("heading", name="Turn 5: Player 1")).to_be_visible()
    first.press("Save turn")
    expect_turns(second, "1 Pass", "2 Bob Pass", "1 8H TEA", "2 Bob H8 TOW", "1 10H WET")


def test_any_change_is_undone_even_after_a_reload(visit):
    visitor = enter(visit(PAGE), *GAME[:2])
    name = visitor.page.get_by_label("First player")
    name.fill("")
    name.press_sequentially("Ada")
    visitor.press("Start again")
    visitor.answer("Start again")
    expect(lines(visitor)).to_have_count(0)
    visitor.page.reload()
    visitor.press("Undo")
    expect(lines(visitor)).to_contain_text(["Ada 8H TEA", "H8 TOW"])
    visitor.hit_twice(visitor.button("Undo"))
    expect_turns(visitor, "1 8H TEA")
    expect(name).to_have_value("Player 1")
    visitor.page.keyboard.press("Control+Shift+Z")
    expect_turns(visitor, "1 8H TEA", "2 H8 TOW")


def test_a_sheet_whose_name_or_dictionary_is_refused_keeps_its_turns_until_that_is_corrected(visit):
    visitor = enter(visit(PAGE), GAME[0])
    page = visitor.page
    page.get_by_label("First player").fill("A\u202eda")
    expect(visitor.problem).to_have_text("“Player” must not contain control characters.")
    page.get_by_label("First player").fill("Player 1")
    expect(visitor.problem).to_have_count(0)

    key = "localStorage['tripleword.v1.scoresheet']"
    page.evaluate(f"{key} = JSON.stringify({{...JSON.parse({key}), lexicon: 'gone'}})")
    page.reload()
    expect(visitor.problem).to_contain_text("'gone'")
    page.get_by_label("Dictionary").select_option("english")
    expect_turns(visitor, "1 8H TEA +6")
