import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.browsing import AXE, Account, Visitor

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Otherwise each window starts two more renderers, for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,MediaRouter",
]

expect.set_options(timeout=20_000)


def lacking(reason):
    if os.environ.get("TRIPLEWORD_REQUIRE_BROWSER") == "1":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


# Playwright runs an event loop while it is open, which must not outlast these tests and meet another's.
@pytest.fixture(scope="package")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        lacking("The browser tests need chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="session")
def axe():
    if not AXE.exists():
        lacking("The accessibility tests need axe-core: run `npm install`.")


@pytest.fixture
def account(server):
    return lambda name: Account(server.url, name)


@pytest.fixture
def visit(browser, server):
    """Opens a page in a browser of its own. A script error or a breach of the policy fails the test."""
    visitors = []

    def open_page(path, account=None, **options):
        visitors.append(Visitor(browser, account.url if account else server.url, account, **options))
        return visitors[-1].open(path)

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []


@pytest.fixture
def visit_slowly(visit):
    """As `visit`, but once the page is there, every reply takes 700 ms."""
    return lambda *arguments, **options: visit(*arguments, **options).slow_down()
