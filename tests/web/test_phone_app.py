"""The client as an installed app. A stand-in takes the place of the browser's own push service."""

import io
import json
import re
from contextlib import closing

import pytest
import requests
from PIL import Image
from playwright.sync_api import expect

from tests.support.push_service import PushService
from tests.support.server import eventually
from tests.web.browsing import PHONE, opening

BY_THE_DAY = {
    "clock": {"move_seconds": 3 * 86_400},
    "position": opening("CATSEEL", "DOGSEEL"),
    "challenge_window": 0,
}
PATH = "/me/push-subscriptions"
INSTALLED = """
const match = matchMedia;
window.matchMedia = (query) => query.includes("standalone") ? {matches: true} : match(query);
navigator.setAppBadge = async (count) => { window.badge = count; };
"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({title, body, data}) => [title, body, data])"""


@pytest.fixture
def push_service():
    with closing(PushService()) as service:
        yield service


@pytest.fixture
def phone(visit, push_service):
    def open_page(path, account):
        visitor = visit("/me", account, device=PHONE)
        visitor.context.grant_permissions(["notifications"])
        visitor.context.add_init_script(push_service.browser_script())
        return visitor.open(path)

    return open_page


def until(visitor, condition):
    """As `eventually`, while the browser's events are heard."""
    return eventually(lambda: visitor.page.wait_for_timeout(1) or condition())


def deliver(visitor, origin, message):
    """Hands a push to that origin's service worker, as the browser's push service would."""
    browser, registrations = visitor.context.new_cdp_session(visitor.page), []
    browser.on(
        "ServiceWorker.workerRegistrationUpdated", lambda event: registrations.extend(event["registrations"])
    )
    browser.send("ServiceWorker.enable")
    found = until(visitor, lambda: [each for each in registrations if each["scopeURL"] == f"{origin}/"])
    pushed = {"origin": origin, "registrationId": found[0]["registrationId"], "data": json.dumps(message)}
    browser.send("ServiceWorker.deliverPushMessage", pushed)


def with_worker(visitor):
    until(visitor, lambda: visitor.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    return visitor


def test_the_browser_finds_nothing_against_installing_it(visit, server):
    visitor = with_worker(visit("/"))
    browser = visitor.context.new_cdp_session(visitor.page)
    objections = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in objections} <= {"in-incognito"}  # which every test's window is
    found = browser.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert not found["errors"] and manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(requests.get(server.url + icon["src"], timeout=30).content))
        assert "{}x{}".format(*picture.size) == icon["sizes"]


def test_a_closed_page_is_told_of_its_turn_and_the_game_takes_the_notification_down(
    phone, account, push_service, server
):
    ada, bob = account("Ada"), account("Bob")
    game = ada.new_game(bob, **BY_THE_DAY)
    visitor = with_worker(phone(game, bob))
    visitor.press("Notify me when it is my turn")
    expect(visitor.page.get_by_text("You will be told")).to_be_visible()
    visitor.open("/me")
    ada.post(f"{game}/moves", play="8H CAT")
    [message] = eventually(lambda: push_service.messages)

    deliver(visitor, server.url, message)
    assert until(visitor, lambda: visitor.page.evaluate(SHOWN)) == [
        ["Your turn against Ada", "Ada played CAT for 10. You have over 2 days left.", game]
    ]
    visitor.open(game)
    until(visitor, lambda: not visitor.page.evaluate(SHOWN))


def test_a_games_page_says_when_nobody_is_looking_at_it(visit, account):
    ada, bob = account("Ada"), account("Bob")
    visitor = visit(ada.new_game(bob, **BY_THE_DAY), bob, noting_requests=True)

    def waits():
        return [url for url in visitor.requests if "/events" in url and "wait=25" in url]

    assert "background" not in until(visitor, waits)[0]
    visitor.page.evaluate(HIDE)
    until(visitor, lambda: "background=true" in waits()[-1])


def test_a_page_that_shows_a_games_end_asks_once_more_so_that_it_is_not_pushed(visit, account):
    ada = account("Ada")
    game = ada.new_game({"computer": "greedy"}, **BY_THE_DAY)
    visitor = visit(game, ada, noting_requests=True)
    until(visitor, lambda: any(f"{game}?after=" in url for url in visitor.requests))
    last = ada.post(f"{game}/resignations")["version"]
    until(visitor, lambda: any(f"{game}?after={last - 1}&wait=25" in url for url in visitor.requests))


def test_a_player_chooses_what_is_pushed_and_signing_out_ends_it(phone, account, push_service, axe):
    ada = account("Ada")
    visitor = phone("/me", ada)
    visitor.press("Turn on")
    for label in ("Somebody writes to me", "A game ends"):
        visitor.page.get_by_label(label).uncheck()
    chosen = [["turn", "clock_warning", "invitation", "game_started"]]
    eventually(lambda: [each["events"] for each in ada.get(PATH)["items"]] == chosen)
    visitor.open("/me").press("Send a test")
    expect(visitor.page.get_by_label("A game ends")).not_to_be_checked()
    assert eventually(lambda: push_service.messages)[0]["type"] == "test"
    assert visitor.barriers() == [] and visitor.overflow() <= 0
    visitor.press("Sign out")  # with no recovery code, so the token stays valid
    visitor.answer("Sign out")
    until(visitor, lambda: not ada.get(PATH)["items"] and not visitor.page.evaluate("localStorage.pushKey"))


def test_a_subscription_that_the_server_has_lost_is_made_again(phone, account):
    ada = account("Ada")
    visitor = phone("/me", ada)
    visitor.press("Turn on")
    expect(visitor.button("Turn off")).to_be_visible()
    ada.call("DELETE", f"{PATH}/{ada.get(PATH)['items'][0]['id']}")
    visitor.open("/")
    assert eventually(lambda: ada.get(PATH)["items"])


def test_it_opens_on_the_games_that_await_me_counts_them_and_goes_from_one_to_the_next(visit, account):
    ada, bob = account("Ada"), account("Bob")
    later = ada.new_game(bob, **BY_THE_DAY)
    sooner = ada.new_game(bob, **BY_THE_DAY | {"clock": {"move_seconds": 86_400}})
    last = ada.new_game(bob, **BY_THE_DAY | {"clock": None})
    visitor = visit("/me", ada, device=PHONE)
    visitor.page.add_init_script(INSTALLED)
    first = visitor.open("/").page.locator(".urgent .entry").first
    expect(first).to_be_in_viewport()
    visitor.hit(first)
    for left, game in ((3, sooner), (2, later), (1, last)):
        expect(visitor.page).to_have_url(re.compile(game))
        expect(visitor.headline).to_contain_text("Your turn")
        until(visitor, lambda left=left: visitor.page.evaluate("window.badge") == left)
        visitor.type_word("H8", "cat")
        visitor.press("Play")
    until(visitor, lambda: visitor.page.evaluate("window.badge") == 0)
    bob.post(f"{sooner}/passes")
    until(visitor, lambda: visitor.page.evaluate("window.badge") == 1)


def test_one_who_would_rather_stay_is_only_offered_the_next_game(visit, account):
    ada, bob = account("Ada"), account("Bob")
    here, other = (ada.new_game(bob, **BY_THE_DAY) for _ in range(2))
    visitor = visit("/me", ada)
    visitor.page.get_by_label("Go on to the next game").uncheck()
    visitor.page.clock.install()
    visitor.open(here).type_word("H8", "cat")
    visitor.press("Play")
    expect(visitor.page.get_by_role("link", name="Next game (1)")).to_have_attribute("href", other)
    visitor.page.clock.run_for(5000)
    assert visitor.page.url.endswith(here)


def test_with_no_connection_it_says_so_and_keeps_the_tiles_even_when_it_is_opened_again(visit, account):
    ada, bob = account("Ada"), account("Bob")
    visitor = with_worker(visit(ada.new_game(bob, **BY_THE_DAY), ada, device=PHONE))
    visitor.type_word("H8", "cat")
    visitor.context.set_offline(True)
    expect(visitor.page.get_by_text("Connection lost")).to_be_visible()
    expect(visitor.laid).to_have_count(3)
    visitor.page.reload()
    expect(visitor.page.get_by_role("heading", name="No connection")).to_be_visible()
    visitor.context.set_offline(False)
    expect(visitor.laid).to_have_count(3)
    visitor.press("Play")
    expect(visitor.headline).to_contain_text("Bob to play")


def test_an_upgrade_reloads_an_open_page_once_no_dialog_is_open_and_keeps_the_tiles(visit, account):
    ada, bob = account("Ada"), account("Bob")
    game = ada.new_game(bob, **BY_THE_DAY)
    visitor, upgraded = visit(game, ada), []
    visitor.page.clock.install()
    visitor.open(game).type_word("H8", "cat")
    visitor.page.evaluate("window.old = true")

    def answer_as_another_build(route):
        reply = route.fetch()
        assert reply.headers["x-web-build"] in visitor.page.locator("script").first.get_attribute("src")
        route.fulfill(response=reply, headers=reply.headers | {"x-web-build": "another"})
        upgraded.append(True)

    visitor.press("Pass")
    visitor.page.route(re.compile(f"/v1{game}/events.*wait=0"), answer_as_another_build, times=1)
    visitor.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(visitor, lambda: upgraded)
    visitor.page.clock.run_for(5000)
    assert visitor.page.evaluate("window.old")
    with visitor.page.expect_event("load"):
        visitor.answer("Cancel")
    expect(visitor.laid).to_have_count(3)
    assert not visitor.page.evaluate("window.old")
