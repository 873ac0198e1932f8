"""Each screen, filled with the worst names that a player could choose, on both screens and in both themes."""

import pytest
from playwright.sync_api import expect

from tests.support.server import eventually
from tests.web.browsing import DESKTOP, ME, PHONE, opening

MARKUP = "<img src=x onerror=alert(1)>" + "W" * 12
BEGINNER = {"computer": "beginner"}

pytestmark = pytest.mark.usefixtures("axe")


def faults_of(visitor):
    """What would keep somebody from using the page, and any element that a name has smuggled in."""
    found = []
    for scheme, device in [("light", DESKTOP), ("dark", PHONE)]:
        visitor.look(scheme, device)
        found += [(scheme, *barrier) for barrier in visitor.barriers()]
        if overflow := visitor.overflow():
            found.append((scheme, "overflow", overflow))
    return found + visitor.page.locator("main img, dialog img").all()


def test_the_check_notices_barriers_overflow_and_markup(visit):
    visitor = visit("/me")
    visitor.page.evaluate("page.innerHTML = '<img width=2000><button></button>'")
    found = str(faults_of(visitor))
    assert all(fault in found for fault in ("image-alt", "button-name", "overflow", "main img"))


def test_the_lobby_and_the_pages_about_players(visit, account):
    player = account(MARKUP)
    waiting = player.new_game({}, {"invite": True})
    stranger, visitor = visit("/"), visit("/", player)
    expect(stranger.page.locator("main")).to_contain_text(MARKUP)
    assert faults_of(stranger) == []

    visitor.page.get_by_role("radio", name="Teams").check()
    visitor.page.get_by_text("Options").click()
    assert faults_of(visitor) == []
    for path in (waiting, "/me", f"/players/{player.id}"):
        expect(visitor.open(path).page.locator("main")).to_contain_text(MARKUP)
        assert faults_of(visitor) == [], path


def test_a_table_of_four_and_its_dialogs(visit, account):
    ada, other = account("Ada"), account(MARKUP)
    path = other.new_game(
        ada,
        BEGINNER,
        BEGINNER,
        position=opening("QUIZAE?", "CATSNN?", "", ""),
        clock={"move_seconds": 86400},
        challenge_window=0,
        assistance=True,
    )
    other.post(f"{path}/moves", play="8H QUIt")
    other.post(f"{path}/messages", text=MARKUP * 12)
    visitor = visit(path, ada)
    expect(visitor.headline).to_contain_text(f"{MARKUP} played QUIT")
    expect(visitor.page.locator(".messages")).to_contain_text(MARKUP * 12)
    visitor.press("Hint")
    expect(visitor.note).to_contain_text(" for ")
    assert faults_of(visitor) == []

    visitor.press("Recall tiles")
    visitor.page.evaluate("scrollTo(0, 0)")
    rack = visitor.page.get_by_role("group", name="Your rack").bounding_box()
    assert rack["y"] + rack["height"] <= PHONE["viewport"]["height"]
    for dialog in ("Help", "Exchange", "Challenge"):
        visitor.press(dialog)
        assert faults_of(visitor) == [], dialog
        visitor.answer("Close")


def test_a_result_and_its_review(visit, account):
    player = account(MARKUP)
    path = player.new_game(ME, position=opening("AEINRST", "CDGOOUW"), challenge_window=0)
    player.post(f"{path}/moves", play="8H TEA")
    player.post(f"{path}/resignations", seat=1)
    visitor = visit(f"{path}#review", player)
    expect(visitor.page.get_by_role("group", name="Review totals")).to_contain_text(MARKUP)
    assert faults_of(visitor) == []

    visitor.page.locator(".history button").first.click()
    visitor.press("Try again")
    expect(visitor.button("Try this")).to_be_visible()
    assert faults_of(visitor) == []
    visitor.press("Show the answer")
    visitor.page.locator(".candidates button").first.click()
    assert faults_of(visitor) == []


def test_a_tournament_and_the_lists(visit, account):
    player = account(MARKUP)
    terms = {"name": MARKUP, "format": "round_robin", "games_per_pairing": 1, "rated": True}
    path = f"/tournaments/{player.post('/tournaments', computers=['greedy', 'scrabbler'], **terms)['id']}"
    player.post(f"{path}/entrants")
    player.post(f"{path}/start")
    mine = eventually(lambda: player.get("/me/games", status="playing")["items"])
    player.post(f"/games/{mine[0]['id']}/resignations")
    eventually(lambda: player.get(f"/ratings/{player.id}")["games"])

    visitor = visit(path, player)
    for page in (path, "/tournaments", "/games", "/leaderboard"):
        expect(visitor.open(page).page.locator("main")).to_contain_text(MARKUP)
        assert faults_of(visitor) == [], page
    player.call("DELETE", path)


def test_no_page_scrolls_sideways_at_320_pixels_with_large_text(visit, account):
    ada, other = account("Ada"), account(MARKUP)
    game = ada.new_game(other, assistance=True, rules={"challenge": "double"}, clock={"move_seconds": 600})
    other.post(f"{game}/messages", text=MARKUP * 12)
    event = f"/tournaments/{ada.post('/tournaments', name=MARKUP, format='swiss')['id']}"
    visitor = visit("/", ada, device=PHONE | {"viewport": {"width": 320, "height": 568}})
    enlarge = "document.documentElement.style.fontSize = '150%'"
    pages = ["/", "/me", "/games", "/leaderboard", "/tournaments", f"/players/{other.id}", event]
    for path in [*pages, f"{event}/desk", ada.new_game({"invite": True}), game]:
        visitor.open(path).page.evaluate(enlarge)
        assert visitor.overflow() == 0, path
    for name in ("Exchange", "Play", "Dismiss"):
        expect(visitor.button(name)).to_be_visible()
        assert visitor.button(name).bounding_box()["x"] >= 0
    ada.call("DELETE", event)
