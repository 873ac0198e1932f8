"""The pages about the clients are run as a reader would run them."""

import csv
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.clients.games import ME
from tests.support.manual import ROOT, blocks
from tests.support.server import COMMAND, environment
from tripleword_client.client import DEFAULT_URL


@pytest.fixture
def guide(home, monkeypatch):
    monkeypatch.chdir(home)
    (home / "mybot.py").write_text(blocks("docs/bots/first-bot.md", "python")[0])


def follow(server, *pages):
    """Types the pages' commands into a shell. A bot in the background is given time to enter."""
    variables = environment(url=server.url) | {"PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    output = ""
    with subprocess.Popen(["sh", "-e"], env=variables, text=True, bufsize=1, **pipes) as shell:
        for block in (block for page in pages for block in blocks(page, "sh")):
            shell.stdin.write(block)
            while block.endswith("&\n") and "Entered" not in output:
                line = shell.stdout.readline()
                assert line and "Error" not in line, output + line
                output += line
        shell.stdin.write("wait $!\n")
        shell.stdin.close()
        output += shell.stdout.read()
    assert shell.returncode == 0, output
    return output


def test_the_page_on_entries_makes_a_private_event(server, home):
    assert "Club night is changed. Its entry code is" in follow(server, "docs/organisers/entries.md")


def test_the_organisers_guide_leads_from_entries_to_results(server, home, monkeypatch):
    monkeypatch.chdir(home)
    follow(server, "docs/organisers/first-tournament.md")
    with (home / "standings.csv").open(encoding="utf-8-sig") as standings:
        assert [row["games"] for row in csv.DictReader(standings)] == ["3"] * 4
    with zipfile.ZipFile(home / "games.zip") as games:
        assert len(games.namelist()) == 6


def test_the_guide_leads_from_an_empty_file_to_a_finished_tournament(server, guide):
    output = follow(server, "docs/bots/first-bot.md", "docs/bots/running-bots.md")
    assert re.search(r"The tournament is over: place [123] of 3, won [\d.]+ of 2", output), output
    scores = sorted(map(int, re.findall(r"Game \w+: \w+ (-?\d+)", output)))
    assert len(scores) == 4 and scores[1] > 100, output  # one game may end because neither rack has a play
    assert "Passing instead" not in output


def test_the_guides_runner_plays_a_game(server, guide, home, monkeypatch, capsys):
    monkeypatch.syspath_prepend(home)
    exec(blocks("docs/bots/running-bots.md", "python")[0].replace(DEFAULT_URL, server.url), {})
    assert re.fullmatch(r"\w+ \([01],.*\)\n", capsys.readouterr().out)


def test_the_librarys_examples_run(server, capsys):
    names = {"__name__": __name__}
    exec(
        "\n".join(blocks("docs/frontends/python-client.md", "python")).replace(DEFAULT_URL, server.url), names
    )
    assert names["game"].status == "over"
    assert "Lexicon(name='common'" in capsys.readouterr().out


def test_the_published_algorithm_deals_the_racks_that_the_server_does(ada):
    names = {}
    exec(blocks("docs/players/fairness.md", "python")[0], names)
    game = ada.create_game([ME], seed="ünïcode")
    bag = [kind.letter for kind in game.tile_set.tiles for _ in range(kind.count)]
    assert sorted(names["draw"](bag, "ünïcode", n) for n in range(7)) == sorted(game.rack)


@pytest.mark.skipif(not (shutil.which("node") or os.environ.get("CI")), reason="node is not installed")
def test_the_javascript_bot_plays_a_game(server, ada):
    script = ROOT / "clients/examples/bot.mjs"
    output = subprocess.run(
        ["node", script, server.url, "strong"], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    game = ada.get_game(re.match(r"Game (\w+):", output)[1])
    assert game.status == "over" and game.seats[0].score > 100
