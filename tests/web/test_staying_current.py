"""What is shown is current, and a player is told what concerns them on any page and in every tab."""

import re

from playwright.sync_api import expect

from tests.web.browsing import PHONE, opening


def test_a_list_goes_on_changing_after_show_more(visit, account):
    ada = account("Ada")
    paths = [ada.new_game() for _ in range(11)]
    visitor = visit("/me", ada)
    visitor.page.clock.install()
    visitor.page.get_by_role("link", name="Your rating and games").click()
    visitor.press("Show more")
    tags = visitor.page.locator(".entry .tag")
    expect(tags).to_have_text(["Your turn"] * 11)
    ada.post(f"{paths[0]}/resignations")
    ada.new_game()
    visitor.page.clock.fast_forward(9000)
    expect(tags).to_have_text(["Your turn"] * 11 + ["Finished"])


def test_a_new_name_reaches_other_devices_and_signing_out_reaches_other_tabs(visit, account):
    ada = account("Ada")
    first, phone = visit("/me", ada), visit("/me", ada)
    tab = first.another_tab("/")
    first.page.get_by_label("Name", exact=True).fill("Ada L")
    first.press("Change name")
    for each in (first, phone, tab):
        expect(each.page.locator("#account")).to_have_text("Ada L")
    expect(phone.page.locator("h1")).to_have_text("Ada L")
    expect(phone.page.get_by_label("Name", exact=True)).to_have_value("Ada L")
    first.press("Sign out")
    first.answer("Sign out")
    expect(tab.page.get_by_label("Your name")).to_be_visible()


def test_after_an_outage_laid_tiles_get_their_score_and_the_complaint_goes(visit, account):
    ada, bob = account("Ada"), account("Bob")
    visitor = visit(ada.new_game(bob, position=opening("QUIZAEE", "")), ada)
    visitor.context.set_offline(True)
    visitor.type_word("H8", "quiz")
    visitor.press("Mute")
    expect(visitor.problem).to_contain_text("cannot be reached")
    expect(visitor.page.get_by_text("Connection lost")).to_be_visible()
    visitor.context.set_offline(False)
    expect(visitor.note).to_have_text("QUIZ for 44 points")
    expect(visitor.problem).to_have_text("The connection is back. Try again.")
    expect(visitor.page.get_by_text("Connection lost")).to_have_count(0)


def test_an_entrant_hears_of_their_game_and_of_announcements_in_every_tab(visit, account):
    olive, ada, bob = (account(name) for name in ("Olive", "Ada", "Bob"))
    terms = {
        "name": "Spring",
        "format": "round_robin",
        "games_per_pairing": 1,
        "clock": {"move_seconds": 600},
    }
    path = f"/tournaments/{olive.post('/tournaments', **terms)['id']}"
    for player in (ada, bob):
        player.post(f"{path}/entrants")
    boards = visit(f"{path}/boards", ada)
    waiting, closed = boards.another_tab(path), boards.another_tab("/leaderboard")
    closed.page.close(run_before_unload=True)  # it was the one that asked the service
    olive.post(f"{path}/start")
    expect(waiting.rack).to_have_count(7)
    expect(boards.notification).to_have_text("Your game with Bob has begun.")
    expect(boards.page).to_have_title(re.compile("^● Your game has begun"))
    boards.hit(boards.page.get_by_role("link", name="Go to it"))
    expect(boards.page).to_have_url(waiting.page.url)

    olive.post(f"{path}/announcements", text="Ten minutes left")
    for tab in (waiting, boards):
        expect(tab.notification).to_have_text("Spring: Ten minutes left")
    waiting.press("Dismiss")
    expect(boards.notification).to_have_count(0)
    olive.call("DELETE", path)


def test_on_a_phone_messages_and_rematch_offers_come_into_view_and_go_with_their_cause(visit, account, axe):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob)
    visitor = visit(path, ada, device=PHONE)
    bob.post(f"{path}/messages", text="<b>Good luck</b>")
    expect(visitor.notification).to_have_text("Bob: <b>Good luck</b>")
    expect(visitor.notification).to_be_in_viewport()
    assert not visitor.barriers() and not visitor.overflow()
    visitor.hit(visitor.page.get_by_role("link", name="Reply"))
    expect(visitor.page.get_by_label("Message", exact=True)).to_be_in_viewport()
    expect(visitor.notification).to_have_count(0)

    bob.post(f"{path}/resignations")
    offer = bob.post(f"{path}/rematch")
    expect(visitor.notification).to_have_text("Bob offers a rematch.")
    expect(visitor.button("Accept rematch")).to_be_visible()
    bob.call("DELETE", f"/games/{offer['id']}")
    expect(visitor.notification).to_have_count(0)
    expect(visitor.button("Rematch called off")).to_be_disabled()


def test_a_tab_that_is_hidden_gives_up_its_waiting_request_and_still_keeps_up(visit, account):
    ada, bob = account("Ada"), account("Bob")
    path = bob.new_game(ada, position=opening("", ""))
    visitor = visit("/me", ada)
    with visitor.page.expect_request("**/events?*wait=25*"):
        visitor.open(path)
    with visitor.page.expect_event("requestfailed", lambda request: "/events?" in request.url):
        visitor.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    bob.post(f"{path}/passes")
    expect(visitor.page).to_have_title(re.compile("^● Your turn"))
    bob.post(f"{path}/messages", text="Hello?")  # its chat is on the screen, but nobody is looking
    expect(visitor.page).to_have_title(re.compile("^● A message"))


def test_back_returns_to_where_a_page_was_left_and_a_games_end_closes_its_dialog(visit_slowly, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob)
    visitor = visit_slowly(path, ada, device=PHONE)
    visitor.press("Resign")
    bob.post(f"{path}/resignations")
    expect(visitor.dialog).to_have_count(0)
    visitor.page.locator("#account").dispatch_event("click")
    expect(visitor.page.locator("h1")).to_have_text("Ada")
    visitor.page.evaluate("scrollTo(0, 200)")
    visitor.page.get_by_role("link", name="Leaders").dispatch_event("click")
    expect(visitor.page.locator("h1")).to_have_text("Leaderboard")
    visitor.page.go_back()
    expect(visitor.page.locator("h1")).to_have_text("Ada")
    assert visitor.page.evaluate("scrollY") == 200
