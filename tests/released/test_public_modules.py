"""What a release let programs import keeps its names and its signatures."""

import gzip
import json
import re
import sys
from pathlib import Path

import pytest

from tests.released.public_names import PUBLIC, breaks, describe
from tests.support.compatibility import unlisted
from tests.support.manual import PAGES, blocks, text

RELEASED = sorted(Path(__file__).parent.glob("*/public_names.json.gz"))


def test_the_changelog_lists_every_break_of_a_released_name_or_signature():
    assert RELEASED
    for path in RELEASED:
        released = json.loads(gzip.decompress(path.read_bytes()))
        assert unlisted(list(breaks(released, describe(PUBLIC))), text("CHANGELOG.md")) == []


@pytest.mark.parametrize(
    ("source", "broken"),
    [
        ("def play(word, row=8, *, note=None): ...", []),
        ("def play(word, row=8, col=8, note=None, **more): ...\ndef other(): ...", []),
        ("def move(word, row=8, *, note=None): ...", ["bot.play is gone"]),
        ("def play(text, row=8, *, note=None): ...", ["bot.play has another signature"]),
        ("def play(word, col=8, row=8, *, note=None): ...", ["bot.play has another signature"]),
        ("def play(word, *, row=8, note=None): ...", ["bot.play has another signature"]),
        ("def play(word, row=7, *, note=None): ...", ["bot.play has another signature"]),
        ("def play(word, row, *, note=None): ...", ["bot.play has another signature"]),
        ("def play(word, row=8, *, note=None, seat): ...", ["bot.play has another signature"]),
        ("play = 1", ["bot.play has another signature"]),
    ],
)
def test_only_a_change_that_could_break_a_caller_is_a_break(tmp_path, monkeypatch, source, broken):
    def described(folder, source):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path / folder)
        try:
            return describe(["bot"])
        finally:
            del sys.modules["bot"]

    before = described("old", "def play(word, row=8, *, note=None): ...")
    assert list(breaks(before, described("new", source))) == broken


def test_the_manual_imports_only_public_modules():
    code = "".join(block for page in PAGES for block in blocks(page, "python"))
    imported = set(re.findall(r"^(?:from|import) (tripleword[\w.]*)", code, re.MULTILINE))
    assert imported and imported.issubset(PUBLIC)
