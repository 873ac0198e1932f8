import requests
from playwright.sync_api import expect

from tests.web.browsing import PHONE


def sign_in(visitor, code):
    visitor.open("/me").page.get_by_label("Sign-in code").fill(code)
    visitor.press("Sign in")
    expect(visitor.page.locator("#account")).to_have_text("Ada")


def test_a_code_offered_at_sign_up_outlives_cleared_storage_and_signing_out(visit, axe):
    visitor = visit("/me", device=PHONE)
    visitor.page.get_by_label("Your name").fill("Ada")
    visitor.press("Continue")
    visitor.press("Get a recovery code")
    code = visitor.dialog.get_by_label("Recovery code").input_value()
    assert not visitor.barriers() and not visitor.overflow()
    with visitor.page.expect_download() as download:
        visitor.answer("Download")
    assert code in download.value.path().read_text()
    visitor.answer("I have saved it")

    visitor.page.evaluate("localStorage.clear()")
    sign_in(visitor, code)
    expect(visitor.open("/me").page.locator(".entry", has_text="Recovery code")).to_have_count(1)
    expect(visitor.button("Get a recovery code")).to_have_count(0)
    assert code not in visitor.page.evaluate("JSON.stringify(localStorage)")
    visitor.press("Sign out")
    visitor.answer("Sign out")
    expect(visitor.page.locator("#account")).to_have_text("Sign in")
    sign_in(visitor, code)


def test_a_token_from_the_operator_signs_a_player_in_who_is_then_offered_a_code(visit, account, server):
    operator = {"Authorization": f"Bearer {server.operator_token}"}
    issued = requests.post(
        f"{server.url}/v1/players/{account('Ada').id}/tokens", headers=operator, timeout=30
    )
    visitor = visit("/")
    sign_in(visitor, issued.json()["token"])
    expect(visitor.button("Get a recovery code")).to_be_visible()
    visitor.press("Not now")
    expect(visitor.button("Get a recovery code")).to_have_count(0)


def test_the_reminder_and_the_same_code_return_until_it_is_saved(visit, account):
    visitor = visit("/", account("Ada"), device=PHONE)
    visitor.hit_twice(visitor.button("Get a recovery code"))
    code = visitor.dialog.get_by_label("Recovery code").input_value()
    visitor.page.touchscreen.tap(3, 630)
    visitor.answer("I have saved it")
    visitor.answer("Cancel")
    visitor.answer("Close")

    visitor.open("/me").press("Sign out")
    expect(visitor.dialog).to_contain_text("You have saved no recovery code.")
    visitor.answer("Cancel")
    visitor.press("Get a recovery code")
    expect(visitor.dialog.get_by_label("Recovery code")).to_have_value(code)
    visitor.answer("I have saved it")
    visitor.answer("Yes, it is written down")
    expect(visitor.button("Get a recovery code")).to_have_count(0)
    assert code not in visitor.page.evaluate("JSON.stringify(localStorage)")


def test_a_devices_code_outlives_signing_out_while_there_is_no_recovery_code(visit, account):
    code = account("Ada").post("/me/tokens")["token"]
    visitor = visit("/")
    sign_in(visitor, code)
    visitor.open("/me").press("Sign out")
    visitor.answer("Sign out")
    expect(visitor.page.locator("#account")).to_have_text("Sign in")
    sign_in(visitor, code)
