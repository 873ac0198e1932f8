import pytest
from playwright.sync_api import expect

from tests.support.server import Server, eventually
from tests.web.browsing import ME
from tests.web.test_every_screen import MARKUP, faults_of
from tripleword.app.worker.tasks import RATE_GAME
from tripleword.store.core import schedule
from tripleword.store.worker import dead_letters


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of its own, as the page shows the whole server, and with quotas."""
    with Server(tmp_path_factory.mktemp("operator"), rate_limit="on") as running:
        yield running


def enter(visitor, token):
    visitor.page.get_by_label("Operator token").fill(token)
    visitor.press("Open")


def card(visitor, title):
    return visitor.page.locator(".card", has=visitor.page.get_by_role("heading", name=title))


@pytest.fixture
def operate(visit, server):
    def open_page():
        enter(visitor := visit("/operator"), server.operator_token)
        expect(card(visitor, "Health")).to_be_visible()
        return visitor

    return open_page


def fail_tasks(server, *subjects):
    """As if each had failed its last attempt."""
    service, [worker] = server.service(), server.children("--queue=quick")
    worker.suspend()
    try:
        transaction = service.transaction()
        for subject in subjects:
            transaction.schedule(RATE_GAME, subject)
        transaction.commit()
        for lease in schedule.take(service.redis, RATE_GAME.queue, most=100):
            if lease.subject in subjects:
                dead_letters.add(service.redis, lease, MARKUP * 8, service.now())
    finally:
        worker.resume()


def test_only_the_operators_token_opens_the_page_and_only_in_that_tab(visit, server, account):
    ada = account("Ada")
    visitor = visit("/operator", ada)
    for wrong in (ada.token, "pässword ☃"):
        enter(visitor, wrong)
        expect(visitor.problem).to_contain_text("not this server’s operator token")
    enter(visitor, f" {server.operator_token} ")
    expect(card(visitor, "Health")).to_contain_text("Games can be played.")
    expect(card(visitor.open("/operator"), "Queues")).to_contain_text("bulk")
    expect(visitor.page.locator("#account")).to_contain_text("Ada")
    expect(visitor.another_tab("/operator").page.get_by_label("Operator token")).to_be_visible()

    visitor.press("Forget the token")
    expect(visitor.page.get_by_label("Operator token")).to_have_value("")
    assert server.operator_token not in visitor.page.evaluate(
        "JSON.stringify([localStorage, sessionStorage])"
    )


@pytest.mark.usefixtures("axe")
def test_a_failed_task_is_retried_or_discarded(operate, server, account):
    account(MARKUP).new_game(ME)
    fail_tasks(server, "first", "second")
    visitor = operate()
    tasks = card(visitor, "Failed tasks")
    expect(tasks.locator("li")).to_have_count(2)
    assert faults_of(visitor) == []
    visitor.hit(tasks.locator("li", has_text="first").get_by_role("button", name="Retry"))
    expect(tasks.locator("strong")).to_have_text([RATE_GAME.name("second")])
    eventually(lambda: dead_letters.unfinished(server.service().redis, [RATE_GAME.name("first")]) == [False])
    visitor.press("Discard")
    visitor.answer("Discard")
    expect(tasks).to_contain_text("No task has failed.")


def test_the_heaviest_account_comes_first_and_its_quota_can_be_changed(operate, account):
    heavy = account("Heavy")
    for _ in range(5):
        heavy.new_game(ME)
    visitor = operate()
    first = card(visitor, "Heaviest accounts").locator("li").first
    expect(first).to_contain_text("of 250 MB · 5 unfinished games")
    for typed, quota in [("1500.5", 1_500_500_000), ("", 250_000_000)]:
        visitor.hit(first.get_by_role("button", name="Quota"))
        visitor.page.get_by_label("Megabytes").fill(typed)
        visitor.answer("Set quota")
        expect(first).to_contain_text(f"of {quota / 1e6:,g} MB")
        assert heavy.get("/me/usage")["quota_bytes"] == quota


def test_a_moderator_is_named_by_the_address_of_their_page_and_removed(operate, server, account):
    visitor, ada = operate(), account("Ada")
    moderators = card(visitor, "Moderators")
    moderators.get_by_role("textbox").fill("nobody")
    visitor.press("Add")
    expect(visitor.problem).to_contain_text("No player has that")
    moderators.get_by_role("textbox").fill(f"{server.url}/players/{ada.id}")
    visitor.press("Add")
    visitor.answer("Make moderator")
    expect(moderators.locator("li")).to_contain_text("Ada")
    assert ada.get("/me")["moderator"]
    visitor.press("Remove")
    expect(moderators).to_contain_text("Nobody is a moderator")
    assert not ada.get("/me")["moderator"]


def test_the_page_says_by_itself_why_games_cannot_be_played(operate, server):
    visitor, redis = operate(), server.service().redis
    health = card(visitor, "Health")
    redis.config_set("maxmemory", 1)
    expect(health).to_contain_text("is full")
    redis.config_set("maxmemory", 0)
    expect(health).to_contain_text("Games can be played.")
    visitor.context.route("**/v1/status", lambda route: route.abort())
    expect(health).to_contain_text("does not answer")
    expect(visitor.open("/operator").page.locator("main")).to_contain_text("does not answer")
