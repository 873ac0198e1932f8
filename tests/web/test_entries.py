from playwright.sync_api import expect

from tests.support.programs import greedy_bot
from tests.support.server import eventually
from tests.web.browsing import PHONE, Account
from tripleword_client import Client


def test_a_private_tournament_is_entered_by_its_link_and_changed_from_the_desk(visit, account):
    olive, ivy = account("Olive"), account("Ivy")
    organiser = visit("/tournaments", olive)
    page = organiser.page
    page.get_by_label("Tournament name").fill("Club night")
    page.get_by_label("Description").fill("<b>Tea</b> at eight.\nBring a mug.")
    page.get_by_label("Visibility").select_option("private")
    organiser.press("Create tournament")
    page.get_by_role("link", name="Organiser’s desk").click()

    entrant = visit(page.get_by_label("Link for entrants").input_value(), account("Enid"), device=PHONE)
    expect(entrant.page.get_by_text("<b>Tea</b> at eight.")).to_be_visible()
    entrant.press("Enter")
    expect(entrant.page.get_by_role("heading", name="1 entrant")).to_be_visible()

    page.get_by_label("A player’s code").fill(ivy.id)
    organiser.press("Invite")
    expect(organiser.button("Take back: Ivy")).to_be_visible()
    page.get_by_role("link", name="Change settings").click()
    page.get_by_label("Tournament name").fill("Club evening")
    page.get_by_role("checkbox", name="Greedy").check()
    organiser.press("Save changes")
    expect(entrant.page.get_by_role("heading", name="Club evening")).to_be_visible()
    organiser.press("Start")
    with page.expect_download() as download:
        page.get_by_role("link", name="Standings (CSV)").click()
    assert "Enid" in download.value.path().read_text()


def test_an_entrant_without_the_link_is_asked_for_the_code(visit, account):
    made = account("Olive").post("/tournaments", format="swiss", entry="code")
    entrant = visit(f"/tournaments/{made['id']}", account("Enid"))
    entrant.press("Enter")
    entrant.page.get_by_label("The organiser’s code").fill(made["code"])
    entrant.answer("Enter")
    expect(entrant.page.get_by_role("heading", name="1 entrant")).to_be_visible()


def test_a_competition_for_hosted_bots_states_its_terms_and_each_version(visit, host):
    organiser = visit("/tournaments", Account(host.url, "Olive"), device=PHONE)
    page = organiser.page
    page.get_by_label("Who may enter").select_option("hosted")
    page.get_by_label("Fuel a move").fill("500")
    for option in ("Greedy", "Play each bag from both seats"):
        page.get_by_role("checkbox", name=option).check()
    organiser.press("Create tournament")
    expect(page.get_by_text("500 million fuel a move")).to_be_visible()
    expect(page.get_by_role("link", name="upload a bot")).to_be_visible()
    expect(organiser.button("Enter")).to_be_hidden()

    bot = Client(host.url)
    bot.create_player("hare", bot=True)
    bot.call("upload_program", greedy_bot(), player_id="me")
    eventually(lambda: bot.call("get_version", player_id="me", number=1, wait=5)["status"] == "ready", 180)
    bot.call("enter_tournament", tournament_id=page.url.rpartition("/")[2])
    expect(page.get_by_text("Hosted, v1")).to_be_visible()
    organiser.press("Start")
    expect(page.get_by_text("Finished after 2 games.")).to_be_visible()
    page.locator("section", has_text="Finished games").get_by_role("link").first.click()
    expect(page.get_by_role("heading", name="Result")).to_be_visible()
