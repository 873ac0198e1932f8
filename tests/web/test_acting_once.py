"""A key or a tap does only what was meant, once, and what was typed is kept."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import DESKTOP, PHONE, opening

DEVICES = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "finger"])


@pytest.fixture
def table(account):
    ada, bob = account("Ada"), account("Bob")
    return ada.new_game(bob, position=opening("QUIZAEE", "CATSNNR")), ada, bob


def said(player, path):
    return [each["text"] for each in player.get(f"{path}/messages")["items"]]


def test_typing_on_after_a_click_on_send_is_chat_even_as_the_game_ends(visit_slowly, table):
    path, ada, bob = table
    visitor = visit_slowly(path, ada)
    message, keys = visitor.page.get_by_label("Message", exact=True), visitor.page.keyboard
    message.fill("hello")
    visitor.press("Send")
    keys.type("back in 3 ")
    visitor.hit(visitor.page.get_by_role("heading", name="Chat"))
    keys.type("minutes")
    bob.post(f"{path}/resignations")
    expect(visitor.headline).to_have_text("You won by resignation.")
    keys.type(", sorry")
    expect(message).to_have_value("back in 3 minutes, sorry")
    assert ada.get(f"{path}/passes")["items"] == []


def test_a_stray_space_or_a_held_enter_does_not_answer_a_dialog(visit, table):
    path, ada, _ = table
    visitor = visit(path, ada)
    keys = visitor.page.keyboard
    keys.type("3 ")
    expect(visitor.dialog).to_have_count(0)
    visitor.button("Pass").focus()
    for _ in range(4):
        keys.down("Enter")
    keys.up("Enter")
    expect(visitor.dialog).to_be_visible()
    assert ada.get(f"{path}/passes")["items"] == []
    keys.press("Escape")
    keys.press("3")
    keys.press("Tab")
    keys.press("Enter")
    expect(visitor.headline).to_contain_text("You passed.")


def test_lines_typed_faster_than_they_are_sent_go_whole_and_in_order(visit_slowly, table):
    path, ada, bob = table
    visitor = visit_slowly(path, ada)
    message = visitor.page.get_by_label("Message", exact=True)
    message.press_sequentially("nice one\nyour go\nunfinished")
    expect(visitor.page.locator(".messages p")).to_have_count(2)
    assert said(bob, path) == ["nice one", "your go"]
    expect(visitor.open(path).page.get_by_label("Message", exact=True)).to_have_value("unfinished")


def test_a_line_that_is_refused_comes_back_with_a_reason_in_plain_words(visit_slowly, table):
    path, ada, _ = table
    visitor = visit_slowly(path, ada)
    message = visitor.page.get_by_label("Message", exact=True)
    message.evaluate("input => input.removeAttribute('maxlength')")
    message.fill("x" * 501)
    message.press_sequentially("\nmore")
    expect(visitor.problem).to_have_text("“Message” must be at most 500 characters long.")
    expect(message).to_have_value(re.compile(r"^x{501} ?m? ?o? ?r? ?e$"))


@DEVICES
def test_a_second_tap_on_start_makes_no_second_game_however_slow_the_page(visit_slowly, account, device):
    ada = account("Ada")
    visitor = visit_slowly("/", ada, device=device)
    visitor.hit_twice(visitor.button("Start game"))
    expect(visitor.page).to_have_url(re.compile("/games/"))
    visitor.page.keyboard.press("Enter")  # the form is still on show
    expect(visitor.rack).to_have_count(7)
    assert len(ada.get("/me/games")["items"]) == 1


@DEVICES
def test_a_double_tap_opens_a_dialog_and_neither_closes_nor_answers_it(visit, table, device):
    path, ada, _ = table
    visitor = visit(path, ada, device=device)
    for name in ("Pass", "Resign", "Help"):
        visitor.hit_twice(visitor.button(name))
        visitor.answer("Close")
    assert ada.get(path)["version"] == 3

    visitor.hit_twice(visitor.square("H8"))  # here each tap counts
    expect(visitor.square("H8")).to_have_attribute("aria-label", re.compile("typing down"))


def test_a_game_whose_replies_were_all_lost_is_not_made_again_by_the_next_try(visit, account):
    ada = account("Ada")
    visitor = visit("/", ada)
    visitor.page.clock.install()

    def lose_reply(route):
        route.fetch()
        route.abort()

    visitor.page.route("**/v1/games", lose_reply)
    visitor.press("Start game")
    while not visitor.problem.count():
        visitor.page.clock.run_for(1000)
    expect(visitor.problem).to_have_text("The connection is back. Try again.")
    visitor.page.unroute("**/v1/games")
    visitor.press("Start game")
    expect(visitor.rack).to_have_count(7)
    assert len(ada.get("/me/games")["items"]) == 1


def test_a_form_is_as_it_was_left_after_back_or_a_reload_until_it_is_sent(visit):
    visitor = visit("/")
    page = visitor.page
    page.get_by_label("Your name").fill("Ada")
    page.get_by_role("radio", name="Pass and play").check()
    page.get_by_label("Player 2").fill("Bob")
    page.get_by_role("link", name="Played here before?").click()
    page.get_by_label("Sign-in code").fill("tw_secret")
    page.go_back()
    expect(page.get_by_label("Player 2")).to_have_value("Bob")
    assert "tw_secret" not in page.evaluate("JSON.stringify(sessionStorage)")
    page.reload()
    visitor.press("Start game")
    expect(page.locator(".seat .who")).to_have_text(["Ada", "Bob"])
    page.go_back()
    expect(page.get_by_label("Player 2")).to_have_value("")
