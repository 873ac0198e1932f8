"""Passkeys, and the consent page as a stock OAuth library and the terminal lead a player to it."""

import os
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.clients.test_package import build_client_alone
from tests.support.manual import blocks
from tests.support.oauth import parameters_of, query
from tests.support.server import environment, eventually
from tests.support.site import static_site
from tests.web.browsing import PHONE, Account
from tests.web.test_every_screen import MARKUP, faults_of
from tripleword_client import DEFAULT_URL

AUTHENTICATOR = {
    "protocol": "ctap2",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


@pytest.fixture
def named_url(server):
    """Passkeys need a host name."""
    return server.url.replace("127.0.0.1", "localhost")


class Device:
    """The browser's virtual authenticator."""

    def __init__(self, visitor):
        self._browser = visitor.context.new_cdp_session(visitor.page)
        self._browser.send("WebAuthn.enable")
        self._id = self._browser.send("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})

    def sync_to(self, other):
        for credential in self._browser.send("WebAuthn.getCredentials", self._id)["credentials"]:
            other._browser.send("WebAuthn.addCredential", other._id | {"credential": credential})


@pytest.fixture
def frontend(tmp_path):
    """The origin of a page to be sent back to."""
    (tmp_path / "index.html").write_text("<p>Back")
    with static_site(tmp_path) as origin:
        yield origin


def came_back(visitor):
    expect(visitor.page.locator("body")).to_have_text("Back")
    return visitor.page.url


def test_a_passkey_signs_in_on_another_device_until_it_is_removed(visit, named_url, axe):
    laptop, phone = visit("/me", Account(named_url, "Ada")), visit(f"{named_url}/me", device=PHONE)
    first, second = Device(laptop), Device(phone)
    phone.press("Sign in with a passkey")
    expect(phone.problem).to_have_text("No passkey was given.")
    expect(laptop.button("Get a recovery code")).to_be_visible()
    laptop.press("Add a passkey")
    expect(laptop.button("Get a recovery code")).to_have_count(0)
    laptop.press("Add a passkey")
    expect(laptop.problem).to_have_text("This device has a passkey of yours already.")
    assert faults_of(laptop) == []

    first.sync_to(second)
    phone.open(f"{named_url}/oauth/authorize?{query()}").press("Sign in with a passkey")
    expect(phone.page.get_by_role("heading", name="You are Ada")).to_be_visible()
    phone.open(f"{named_url}/me").press("Sign out")
    expect(phone.dialog).to_contain_text("You can come back with your passkey")
    phone.answer("Sign out")
    expect(phone.page.locator("#account")).to_have_text("Sign in")

    laptop.press("Remove")
    laptop.answer("Remove")
    expect(laptop.button("Get a recovery code")).to_be_visible()
    phone.open(f"{named_url}/me").press("Sign in with a passkey")
    expect(phone.problem).to_contain_text("That passkey is not known here.")


def test_passkeys_are_not_offered_at_an_ip_address(visit, account):
    for visitor in (visit("/me"), visit("/me", account("Ada"))):
        expect(visitor.page.locator("main")).to_contain_text("Appearance")
        expect(visitor.page.locator("main")).not_to_contain_text(re.compile("passkey", re.I))


def test_the_manuals_program_signs_in_with_a_stock_library(server, visit, frontend):
    [script] = blocks("docs/frontends/sign-in.md", "py")
    script = script.replace(DEFAULT_URL, server.url).replace("http://127.0.0.1:9000", frontend)
    with subprocess.Popen(
        [sys.executable, "-uc", script],
        env=os.environ | {"OAUTHLIB_INSECURE_TRANSPORT": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as program:
        visitor = visit(program.stdout.readline().strip())
        visitor.page.get_by_label("Your name").fill("Newcomer")
        visitor.press("Continue")
        expect(visitor.page.get_by_role("radio")).to_have_count(1)
        visitor.press("Allow")
        assert program.communicate(came_back(visitor))[0].endswith("Newcomer\n")


def test_the_player_sees_who_asks_and_may_refuse(visit, account, frontend, axe):
    visitor = visit(f"/oauth/authorize?{query(client_id=MARKUP)}", account("Ada"))
    expect(visitor.page.locator("h1")).to_have_text("app.example asks to use your player")
    expect(visitor.button("Allow")).to_be_enabled()
    assert faults_of(visitor) == []
    assert visitor.button("Allow").evaluate("allow => (dispatchEvent(new Event('focus')), allow.disabled)")
    visitor.open(f"/oauth/authorize?{query(redirect_uri=frontend)}").press("Deny")
    assert parameters_of(came_back(visitor))["error"] == "access_denied"

    visitor.open(f"/oauth/authorize?{query(scope='full', redirect_uri=frontend)}")
    expect(visitor.button("Allow")).to_have_count(0)
    visitor.press("Go back to it")
    assert parameters_of(came_back(visitor))["error"] == "invalid_scope"
    visitor.open(f"/oauth/authorize?{query(redirect_uri='javascript:alert(1)')}")
    expect(visitor.page.locator("main")).to_contain_text("Give a redirect_uri")


def test_the_client_alone_signs_in_through_the_browser_with_nothing_pasted(server, visit, account, tmp_path):
    ada, command = account("Ada"), [*build_client_alone(tmp_path), "play"]
    ada.new_game()
    opened = tmp_path / "opened"
    variables = environment(url=server.url) | {"XDG_CONFIG_HOME": str(tmp_path)}
    variables["BROWSER"] = f"sh -c 'echo \"$0\" > {opened}' %s"
    options = {"env": variables, "stdin": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([*command, "--sign-in", "--list"], stdout=subprocess.PIPE, **options) as terminal:
        try:
            visitor = visit(eventually(lambda: opened.exists() and opened.read_text().strip()), ada)
            visitor.press("Allow")
            expect(visitor.page.locator("body")).to_contain_text("go back to the terminal")
            assert f"You are Ada, player {ada.id}." in terminal.communicate()[0]
        finally:
            terminal.kill()
    assert "your turn" in subprocess.check_output([*command, "--list"], **options)
    expect(visitor.open("/me").page.locator(".entry", has_text="tripleword play")).to_contain_text("Can play")
