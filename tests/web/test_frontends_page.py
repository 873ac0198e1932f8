"""The example frontend, served from an origin of its own."""

import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.support.push_service import PushService
from tests.support.server import eventually
from tests.support.site import static_site
from tests.web.browsing import PHONE, ROOT, opening
from tests.web.test_every_screen import MARKUP
from tests.web.test_phone_app import SHOWN, deliver, until
from tripleword_client import DEFAULT_URL


@pytest.fixture
def origin(server, tmp_path):
    folder = shutil.copytree(ROOT / "clients/examples/frontend", tmp_path / "site")
    (folder / "session.js").write_text((folder / "session.js").read_text().replace(DEFAULT_URL, server.url))
    with static_site(folder) as address:
        yield address


def signed_in(visitor, origin, scope="Play as you"):
    visitor.page.goto(origin)
    visitor.press("Sign in with Tripleword")
    expect(visitor.page.locator("h1")).to_contain_text(origin.removeprefix("http://"))
    visitor.page.get_by_role("radio", name=scope).check()
    visitor.press("Allow")
    expect(visitor.page.locator("#name")).to_have_text("Ada")
    return visitor.page


def test_it_signs_in_lists_games_plays_and_follows_a_private_game(visit, account, origin):
    ada, bo = account("Ada"), account(MARKUP)
    path = ada.new_game(bo, position=opening("AEINRST", "SQ"), private=True, challenge_window=0)
    visitor = visit("/me", ada, device=PHONE, noting_requests=True)
    page = signed_in(visitor, origin)
    expect(page.get_by_role("listitem")).to_have_text(f"Ada 0, {MARKUP} 0 (your turn)")
    page.get_by_role("link").click()
    page.get_by_label("Your play").fill("8H TEA")
    visitor.press("Play")
    expect(page.get_by_role("status")).to_contain_text("Waiting")
    bo.post(f"{path}/moves", play="8H TEAS")
    expect(page.get_by_role("status")).to_contain_text("Your turn")
    expect(page.locator("td:not(:empty)")).to_have_text(list("TEAS"))
    token = page.evaluate("localStorage.token")
    assert any("ticket=" in url for url in visitor.requests)
    assert not any(token in url or ada.token in url for url in visitor.requests)

    visitor.press("New game")
    expect(page.get_by_role("heading", level=2)).to_contain_text("casual")
    visitor.press("Sign out")
    expect(visitor.button("Sign in with Tripleword")).to_be_visible()
    assert len(ada.get("/me/tokens")["items"]) == 1


def test_a_player_can_grant_it_less_and_revoke_that(visit, account, origin):
    visitor = visit("/me", account("Ada"))
    page = signed_in(visitor, origin, "Only read")
    visitor.press("New game")
    expect(page.get_by_role("alert")).to_have_text("This token is limited to reading.")
    expect(visitor.open("/me").page.locator(".entry", has_text="Inbox")).to_contain_text("Can read")
    visitor.press("Revoke")
    visitor.answer("Revoke")
    expect(page.locator(".entry", has_text="Inbox")).to_have_count(0)
    page.goto(origin)
    expect(visitor.button("Sign in with Tripleword")).to_be_visible()


def test_it_subscribes_and_shows_a_push(visit, account, origin):
    ada, bo = account("Ada"), account("Bo")
    game = bo.new_game(ada, position=opening("AEINRST", "SQ"), challenge_window=0)
    with closing(PushService()) as service:
        visitor = visit("/me", ada)
        visitor.context.grant_permissions(["notifications"])
        visitor.context.add_init_script(service.browser_script())
        signed_in(visitor, origin)
        visitor.press("Notify me")
        expect(visitor.button("Notifications are on")).to_be_visible()
        bo.post(f"{game}/moves", play="8H TEA")
        [message] = eventually(lambda: [each for each in service.messages if "turn" in each["type"]])
    deliver(visitor, origin, message)
    shown = until(visitor, lambda: visitor.page.evaluate(SHOWN))
    assert shown == [["Your turn against Bo", message["body"], game.removeprefix("/games/")]]
