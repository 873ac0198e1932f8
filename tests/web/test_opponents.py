"""Seeks, the lobby and following. These have a server of their own, so that its lobby starts empty."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.server import Server
from tests.web.browsing import PHONE
from tests.web.test_every_screen import MARKUP, faults_of
from tripleword.app.games import seeks

BLITZ = {"bank_seconds": 180, "increment_seconds": 5}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lobby")) as running:
        yield running


def heading(visitor):
    return visitor.page.get_by_role("heading", level=1)


def section(visitor, title):
    return visitor.page.locator("section", has=visitor.page.get_by_role("heading", name=title))


def test_two_strangers_who_tap_one_clock_meet_though_one_plays_the_computer_meanwhile(visit, account):
    ada = visit("/", device=PHONE)
    ada.press("10 + 10 Rapid")
    ada.dialog.get_by_label("Your name").fill("Ada")
    ada.answer("Find an opponent")
    expect(heading(ada)).to_have_text("Looking for an opponent")
    sought = ada.page.url
    ada.press("Play the computer meanwhile")
    expect(ada.rack).to_have_count(7)

    bob = visit("/", account("Bob"))
    bob.hit_twice(bob.button("10 + 10 Rapid"))
    expect(bob.rack).to_have_count(7)
    expect(ada.notification).to_contain_text("Bob")
    assert bob.page.url == sought != ada.page.url


def test_a_second_tap_replaces_a_seek_which_can_be_stopped_and_once_lapsed_made_again(visit, account, server):
    player = account("Ada")
    ada = visit("/", player)
    ada.page.get_by_text("Preferences").click()
    ada.page.get_by_label("Opponent’s rating").select_option("200")
    ada.page.get_by_label("Play for rating").check()
    for clock in ("3 + 5 Blitz", "25 min Long"):
        ada.open("/").press(clock)
        expect(ada.page.locator("main")).to_contain_text("Rated · Ratings 1300 to 1700")
    [first] = player.get("/me/games", status="waiting")["items"]
    assert first["clock"]["bank_seconds"] == 1500

    service = server.service()
    service.now = lambda now=service.now: now() + 120_000
    seeks._lapse_if_gone(service, first["id"], 1)
    expect(heading(ada)).to_have_text("Nobody came")
    ada.press("Look again")
    expect(heading(ada)).to_have_text("Looking for an opponent")
    [second] = player.get("/me/games", status="waiting")["items"]
    assert all(second[name] == first[name] for name in ("clock", "rated", "seek", "rules"))
    ada.press("Stop looking")
    expect(ada.button("25 min Long")).to_be_visible()
    assert player.get("/me/games", status="waiting")["items"] == []


def test_a_game_for_anyone_is_paired_with_another_like_it(visit, account):
    sought = account("Bob").post("/seeks", rules={"preset": "casual"})
    ada = visit("/new", account("Ada"))
    ada.page.get_by_role("radio", name="A friend").check()
    ada.page.get_by_label("Opponent").select_option("open")
    ada.press("Start game")
    expect(ada.rack).to_have_count(7)
    assert ada.page.url.endswith(sought["id"])


@pytest.mark.usefixtures("axe")
def test_the_lobby_is_live_filters_and_tells_like_names_apart(visit, account):
    visitor = visit("/", account("Ada"), noting_requests=True)
    lobby = section(visitor, "Open games")
    real, fake = account("Bill"), account("BiII")
    real.post("/seeks", clock={"move_seconds": 86400}, min_rating=1600)
    fake.post("/seeks", clock=BLITZ, rated=True)
    account(MARKUP).post("/seeks", clock=BLITZ)
    expect(lobby.locator("strong")).to_have_text(
        [f"{MARKUP} (1500?)", f"BiII #{fake.id} (1500?)", f"Bill #{real.id} (1500?)"]
    )
    assert not any("/ratings" in url for url in visitor.requests) and faults_of(visitor) == []
    lobby.get_by_label("Kind").select_option("Unrated")
    lobby.get_by_label("Clock").select_option("By the day")
    expect(lobby.locator("strong")).to_have_text(["Bill (1500?)"])
    lobby.locator(".entry").click()
    visitor.press("Join the game")
    expect(visitor.problem).to_have_text("This game is for ratings of 1600 or more, and yours is 1500.")
    assert faults_of(visitor) == []


@pytest.mark.usefixtures("axe")
def test_a_player_is_found_followed_seen_online_and_offered_as_an_opponent(visit, account):
    friend, _ = account("Zoë " + MARKUP[:30]), account("Zoe")
    ada = visit("/", account("Ada"))
    ada.page.get_by_role("link", name="Find and follow players").click()
    ada.page.get_by_label("Name or player code").fill("zoe")
    ada.press("Search")
    expect(ada.page.locator(".entry")).to_have_count(2)
    assert faults_of(ada) == []
    ada.page.locator(".entry", has_text=friend.id).click()
    ada.press("Follow")
    expect(ada.button("Unfollow")).to_be_visible()
    friend.get("/me/games")
    expect(section(ada.open("/players"), "You follow").locator(".entry")).to_have_text(
        re.compile("^Zoë.*Online$")
    )
    ada.open("/").page.get_by_role("radio", name="A friend").check()
    ada.page.get_by_label("Opponent", exact=True).select_option(f"player:{friend.id}")
