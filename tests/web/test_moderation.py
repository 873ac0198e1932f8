import pytest
from playwright.sync_api import expect

from tests.support.remote import Remote
from tests.web.browsing import PHONE
from tests.web.test_every_screen import MARKUP, faults_of
from tests.web.test_operator import card, enter


@pytest.fixture
def mod(server, account):
    made = account("Mo")
    Remote(server.url, token=server.operator_token).call("PUT", f"/moderators/{made.id}").expect(204)
    return made


def act(visitor, place, verb, reason="Rude"):
    visitor.hit(place.get_by_role("button", name=verb, exact=True).last)
    dialog = visitor.dialog.last
    dialog.locator("[name=reason]").fill(reason)
    visitor.hit(dialog.get_by_role("button", name=verb, exact=True))
    expect(visitor.page.locator("[name=reason]")).to_have_count(0)


@pytest.mark.usefixtures("axe")
def test_a_message_is_reported_and_its_sender_is_muted_told_why_and_pardoned(visit, account, mod):
    ada, bob = account("Ada"), account(MARKUP)
    path = ada.new_game(bob)
    bob.post(f"{path}/messages", text=MARKUP * 12)
    player = visit(path, ada, device=PHONE)
    expect(player.page.locator(".messages")).to_contain_text(MARKUP)
    player.press("Report")
    player.dialog.get_by_label("What", exact=True).select_option(index=2)
    player.dialog.get_by_label("What is wrong?").fill(f"{ada.id} {MARKUP}")
    assert faults_of(player) == []
    player.hit_twice(player.button("Send report"))
    expect(player.dialog).to_contain_text("The moderators have your report")

    moderator = visit("/me", mod)
    moderator.hit(moderator.page.get_by_role("link", name="Open the moderators’ page"))
    entry = moderator.page.locator(".report:visible", has_text=ada.id)
    expect(entry).to_contain_text(MARKUP * 12)
    assert faults_of(moderator) == []
    moderator.hit(entry.get_by_role("button", name="Read chat"))
    expect(moderator.dialog).to_contain_text("Reported")
    assert faults_of(moderator) == []
    act(moderator, moderator.dialog, "Remove message")
    expect(moderator.dialog).to_contain_text("it has all been removed")
    moderator.answer("Close")
    act(moderator, entry, "Mute", "Mind your words")
    act(moderator, entry, "Close report", "")
    expect(entry).to_have_count(0)

    muted = visit(path, bob)
    expect(muted.notification).to_contain_text("The reason: Mind your words")
    expect(muted.open("/me").page.locator("main")).to_contain_text("You are muted until")
    act(moderator, moderator.page.locator(".entry", has_text="Mind your words").first, "Undo", "")
    assert bob.post(f"{path}/messages", text="Sorry")


@pytest.mark.usefixtures("axe")
def test_a_moderator_acts_on_a_player_and_a_tournament_without_a_report(visit, account, mod, server):
    bob = account(MARKUP)
    path = "/tournaments/" + bob.post("/tournaments", format="swiss", name=MARKUP)["id"]
    moderator = visit(f"/players/{bob.id}", mod)
    main = moderator.page.locator("main")
    moderator.press("Report")
    moderator.hit(moderator.dialog.get_by_role("link", name="Moderate this player yourself"))
    act(moderator, main, "Suspend")
    expect(main).to_contain_text("They are suspended until")
    assert faults_of(moderator) == []
    moderator.press("Lift suspension")
    act(moderator, main, "Void rated games")
    act(moderator, main, "Replace name")
    expect(main.locator("h1")).to_have_text(f"player {bob.id[:4]}")
    expect(main).to_contain_text("Mo voided the rated games of")
    assert bob.get("/me")["suspension"] is None

    for verb in ("Replace title", "Remove tournament"):
        moderator.open("/moderation").page.get_by_label("The address of").fill(f"{server.url}{path}/wall")
        moderator.press("Open")
        expect(main.locator("h1")).to_have_text(MARKUP if verb == "Replace title" else "A tournament")
        act(moderator, main, verb)
    expect(main).to_contain_text("Mo removed a tournament by")
    Remote(server.url, token=bob.token).call("GET", path).expect(404)


def test_a_tournament_can_be_reported_and_the_queue_is_for_moderators_and_the_operator(
    visit, account, mod, server
):
    ada, made = account("Ada"), account("Bob").post("/tournaments", format="swiss")
    player = visit(f"/tournaments/{made['id']}", ada)
    player.press("Report")
    player.dialog.get_by_label("What is wrong?").fill("Spam")
    player.answer("Send report")
    player.answer("Done")
    assert made["id"] in [each["tournament"] for each in mod.get("/reports")["items"]]
    expect(player.open("/moderation").page.locator("main")).to_contain_text("Only a moderator")

    enter(player.open("/operator"), server.operator_token)
    expect(card(player, "Health")).to_be_visible()
    act(player, player.open("/moderation").page.locator(".report", has_text="Spam"), "Remove tournament")
    expect(player.page.locator("main")).to_contain_text("The operator removed a tournament by Bob")
