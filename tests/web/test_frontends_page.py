import os
import re
import shutil
import subprocess

import pytest

from tests.web.browsing import ROOT
from tripleword_client.client import DEFAULT_URL


@pytest.mark.skipif(not (shutil.which("node") or os.environ.get("CI")), reason="node is not installed")
def test_the_manuals_frontend_plays_a_game(server, account, tmp_path):
    [script] = re.findall(
        r"```js\n(.*?)```", (ROOT / "docs/frontends/first-frontend.md").read_text(), re.DOTALL
    )
    seeded = script.replace("{ seats: [", "{ seed: 1, seats: [")
    assert seeded != script
    (tmp_path / "game.mjs").write_text(seeded.replace(DEFAULT_URL, server.url))
    output = subprocess.check_output(["node", tmp_path / "game.mjs"], text=True)
    game = account("Reader").get("/games/" + re.search(r"Game (\w+) is over", output)[1])
    assert game["status"] == "over" and game["seats"][0]["score"] > 100
