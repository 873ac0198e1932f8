import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("private", [True, False], ids=["private", "public"])
def test_an_invitation_gives_its_terms_offers_sign_in_and_says_when_it_is_used(visit, account, private):
    ada, bob = account("Ada"), account("Bob")
    path = ada.new_game({"invite": True}, layout="super", private=private)
    link = f"{path}#invite={ada.get(path)['seats'][1]['invite']}"
    guest = visit(link)
    expect(guest.page.locator("main")).to_contain_text("21 × 21 board")
    guest.press("Played here before? Sign in")
    guest.dialog.get_by_label("Sign-in code").fill(bob.token)
    guest.answer("Sign in")
    expect(guest.page.get_by_label("Your name")).to_have_count(0)
    guest.press("Join the game")
    expect(guest.page.locator(".seat .who")).to_have_text(["Ada", "Bob"])
    expect(guest.open(link).rack).to_have_count(7)

    late = visit(link)
    expect(late.page.locator("h1")).to_have_text("This invitation has been used")
    expect(late.page.get_by_role("link", name="Watch the game")).to_have_count(0 if private else 1)
    late.page.goto(link[:-1])
    expect(late.page.locator("h1")).to_have_text("This invitation is not valid")
