"""An author takes a bot from an upload to its logs, in the browser alone."""

import pytest
from playwright.sync_api import expect

from tests.support.programs import MALFORMED, TRAP, greedy_bot
from tests.web.browsing import Account
from tests.web.test_every_screen import MARKUP, faults_of


def upload(visitor, program):
    file = {"name": "bot.wasm", "mimeType": "application/wasm", "buffer": program}
    visitor.page.get_by_label("Program").set_input_files(file)
    visitor.press("Upload")


@pytest.mark.usefixtures("axe")
def test_an_author_uploads_publishes_enters_and_reads_the_log(visit, host):
    ada, organiser = Account(host.url, "Ada"), Account(host.url, "Org")
    tournament = organiser.post(
        "/tournaments",
        format="round_robin",
        admits="hosted",
        entry="code",
        computers=["greedy"],
        games_per_pairing=1,
    )
    visitor = visit("/bots", ada)
    page, versions = visitor.page, visitor.page.locator(".records > li")
    page.get_by_role("link", name="Upload a bot of your own").click()
    page.get_by_label("The bot’s name").fill("Tortoise")
    visitor.press("Create bot")
    expect(page.get_by_role("heading", name="Tortoise")).to_be_visible()
    bot = page.url.rpartition("/")[2]

    upload(visitor, b"def choose(game): ...")
    expect(visitor.problem).to_contain_text("not a WebAssembly component")
    upload(visitor, MALFORMED)
    expect(versions.first).to_contain_text("not a valid WebAssembly component")
    page.get_by_label("What is new").fill(MARKUP)
    page.get_by_label("Link to its source").fill("https://example.org/tortoise")
    upload(visitor, program := greedy_bot(MARKUP))
    expect(versions.first).to_contain_text(f"Version 2Latest{MARKUP}By Ada")
    upload(visitor, TRAP)
    expect(versions.first).to_contain_text("Version 3Latest")
    visitor.press("Delete version 3")
    visitor.answer("Delete")
    expect(versions.first).to_contain_text("Version 2Latest")
    visitor.press("Publish version 2")
    expect(versions.first).to_contain_text("Published")
    assert faults_of(visitor) == []

    page.get_by_label("The tournament’s link").fill(
        f"{host.url}/tournaments/{tournament['id']}#code={tournament['code']}"
    )
    visitor.press("Enter")
    expect(page).to_have_url(f"{host.url}/tournaments/{tournament['id']}")
    organiser.post(f"/tournaments/{tournament['id']}/start")
    visitor.open(f"/bots/{bot}").page.locator("a.entry").click()
    expect(page.locator(".records pre").first).to_have_text(MARKUP)
    expect(versions.first).to_contain_text("fuel")
    assert faults_of(visitor) == []

    stranger = visit(f"/players/{bot}", organiser)
    expect(stranger.page.locator(".records > li")).to_have_count(1)
    with stranger.page.expect_download() as saved:
        stranger.press("Download version 2")
    assert saved.value.path().read_bytes() == program
    expect(stranger.open(f"/bots/{bot}").page.locator("main")).to_contain_text("Only the bot itself")


def test_a_server_that_hosts_no_bots_says_so(visit):
    expect(visit("/bots/mine").page.locator("main")).to_contain_text("This server does not host bots.")
