"""The README is run as a reader would run it, and the manual is held to the product."""

import re
import subprocess

import pytest

from tests.support.manual import PAGES, ROOT, blocks, text
from tripleword.api.http.problems import STATUS
from tripleword.cli.serve import command as serve


def prose(page):
    return re.sub(r"```.*?```", "", text(page), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", ["README.md", "docs/frontends/analysis.md"])
def test_the_curl_walk_through_prints_what_it_says(server, page):
    script = blocks(page, "bash")[0].replace("http://127.0.0.1:8000", server.url)
    printed = subprocess.run(
        ["bash", "-e", "-c", script], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    assert printed.splitlines() == re.findall(r"^#> (.*)", script, re.MULTILINE) != []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_leads_to_every_page():
    pages = {str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md")}
    assert pages == set(re.findall(r"\((docs/[\w/-]+\.md)", text("README.md")))


def test_every_code_and_every_flag_of_serve_is_in_the_manual():
    assert [code for code in STATUS if f"`{code}`" not in text("docs/frontends/api.md")] == []
    settings = text("docs/operators/first-server.md")
    assert [flag.opts for flag in serve.params if f"`{flag.opts[0]}" not in settings] == []
