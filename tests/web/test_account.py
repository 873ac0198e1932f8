import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.served import served
from tests.web.browsing import PHONE


def test_a_player_gives_time_and_pauses_and_the_opponent_sees_both(visit, account):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game(bob, clock={"bank_seconds": 2 * 86400})
    mine, theirs = visit(path, ada, device=PHONE), visit(path, bob)
    mine.press("Give time")
    mine.answer("Give time")
    expect(theirs.page.locator(".headline")).to_contain_text("Ada gave you 1 day more.")
    assert ada.get(path)["seats"][1]["clock_seconds"] == 3 * 86400

    mine.press("Pause")
    mine.dialog.get_by_label("Days").fill("3")
    mine.answer("Pause")
    expect(theirs.page.locator(".headline")).to_contain_text("Ada has paused until")
    expect(mine.open("/me").page.locator("main")).to_contain_text("You have 27 days left")
    mine.press("End the pause")
    expect(theirs.page.locator(".headline")).not_to_contain_text("paused")


def test_a_player_downloads_their_data(visit, account):
    ada = account("Ada")
    path = ada.new_game(account("Bob"))
    visitor = visit("/me", ada)
    with visitor.page.expect_download() as saved:
        visitor.press("Download my data")
    assert [f"/games/{game['id']}" for game in json.loads(Path(saved.value.path()).read_text())["games"]] == [
        path
    ]


def test_a_newcomer_is_asked_for_the_sign_up_code_where_there_is_one(visit, make_backend):
    with served(make_backend(signup_code="sesame")) as url:
        visitor = visit(f"{url}/me")
        page = visitor.page
        expect(page.get_by_label("Sign-up code")).to_be_hidden()
        page.get_by_label("Your name").fill("Ada")
        visitor.press("Continue")
        expect(page.locator("main")).to_contain_text("by invitation")
        expect(page.get_by_label("Sign-up code")).to_be_focused()
        page.get_by_label("Sign-up code").fill("Sesame")
        visitor.press("Continue")
        expect(page.locator("h1")).to_have_text("Ada")
        page.goto("about:blank")
