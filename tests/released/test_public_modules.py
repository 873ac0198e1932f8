"""The modules that programs may import stay where they are."""

import re
from importlib import import_module

import pytest

from tests.support.manual import PAGES, blocks, section

PUBLIC = re.findall(r"`(tripleword[\w.]*)`", section("docs/contributors/compatibility.md", "Public modules"))
RELEASED = {
    "tripleword_client",
    "tripleword_client.models",
    *(f"tripleword.engine.{name}" for name in ("lexicon", "plays", "levels", "evaluation", "analysis")),
    "tripleword.engine.scrabbler",
    *(f"tripleword.formats.{name}" for name in ("cgp", "layouts", "notation", "word_list")),
    *(f"tripleword.rules.{name}" for name in ("options", "seat_view", "moves")),
}


def test_a_module_that_a_release_made_public_stays_public():
    assert RELEASED.issubset(PUBLIC)


@pytest.mark.parametrize("name", PUBLIC)
def test_a_public_module_imports(name):
    assert import_module(name).__name__ == name


def test_the_manual_imports_only_public_modules():
    code = "".join(block for page in PAGES for block in blocks(page, "python"))
    imported = set(re.findall(r"^(?:from|import) (tripleword[\w.]*)", code, re.MULTILINE))
    assert imported and imported.issubset(PUBLIC)
