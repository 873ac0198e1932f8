"""The examples in other languages are built, and play."""

import json
import os
import re
import shutil

import pytest

from tests.support.programs import EXAMPLES, LOOP, example
from tests.support.server import failure, output
from tripleword.sandbox.child import host
from tripleword.sandbox.programs import WIT


@pytest.mark.skipif(
    not (os.environ.get("CI") or (shutil.which("clang") and (EXAMPLES / "node_modules").exists())),
    reason="needs clang, and `npm install --prefix clients/examples/hosted`",
)
def test_the_examples_in_c_and_javascript_beat_a_casual_player_with_no_fault():
    sides = [example("c"), example("js"), "casual"]
    rows = json.loads(output("tournament", "match", *sides, "--games=4", "--seed=1", "--json"))["standings"]
    assert [row["games"] for row in rows] == [8, 8, 8] and rows[-1]["name"] == "casual"
    assert not any(row["crashes"] + row["illegal_moves"] + row["timeouts"] for row in rows)


def test_a_match_holds_a_hosted_side_to_its_limits(tmp_path):
    (path := tmp_path / "loop.wasm").write_bytes(LOOP)
    rows = json.loads(output("tournament", "match", path, "--games=1", "--fuel=1e7", "--json"))["standings"]
    assert rows[-1]["timeouts"] > 0
    assert "`fuel` is from 10,000,000 to" in failure("tournament", "match", path, "--fuel=5")
    path.write_bytes(LOOP[:-9])
    assert "loop.wasm: That is not a valid" in failure("tournament", "match", path)


def test_the_host_has_just_the_functions_that_the_wit_file_declares():
    assert re.findall(r"^    ([\w-]+): func", WIT.read_text(), re.MULTILINE) == list(host.FUNCTIONS)
