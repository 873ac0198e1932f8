"""The manual's examples for the engine, word lists and reviews are run as a reader would run them."""

import json
import os
import re
import shlex
import subprocess
from pathlib import Path

import click
import pytest

from tests.support.manual import PAGES, blocks
from tests.support.remote import Remote
from tests.support.server import COMMAND, environment
from tripleword.cli import main
from tripleword.engine import levels, scrabbler
from tripleword.engine.plays import legal_plays
from tripleword_client.client import DEFAULT_URL


def commands():
    for page in PAGES:
        for block in blocks(page, "(?:sh|bash|console)"):
            for found in re.findall(
                r"(?:^|[$|(] ?|bin/)tripleword (.*)", block.replace("\\\n", ""), re.MULTILINE
            ):
                yield pytest.param(re.split(r" [<>|&#]|\)$", found)[0], id=f"{page.stem}: {found[:40]}")


@pytest.mark.parametrize("line", list(commands()))
def test_every_command_in_the_manual_exists_and_takes_its_flags(line):
    command, words = main, shlex.split(line)
    while isinstance(command, click.Group):
        command = command.get_command(click.Context(command), words.pop(0))
        assert command
    command.make_parser(click.Context(command)).parse_args(words)


@pytest.fixture
def shell(tmp_path):
    def run(script, **settings):
        variables = environment(**settings) | {
            "PATH": f"{Path(COMMAND).parent}:{os.environ['PATH']}",
            "XDG_CONFIG_HOME": str(tmp_path),
            "XDG_STATE_HOME": str(tmp_path),
        }
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        return subprocess.check_output(command, cwd=tmp_path, env=variables, text=True)

    return run


def test_the_engines_commands_run(shell, tmp_path):
    (tmp_path / "my-words.txt").write_text("at\nta\nate\neat\ntea\nin\nit\non\nno\nto\nso\nis\nor\nre\n")
    script = blocks("docs/bots/engine-commands.md", "sh")[0].replace("--games 1000", "--games 10")
    printed = shell(
        re.sub(r"(lexicon train.*)", r"\1 --games 20", script).replace("seconds 2", "seconds 0.1")
    )
    assert "greedy" in printed
    assert json.loads((tmp_path / "my-values.json").read_text())


@pytest.fixture
def engine_example(tmp_path, monkeypatch):
    """The names that the engine's example defines, among them `lexicon` and `view`."""
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(blocks("docs/bots/engine-commands.md", "python")[0], names)
    return names


def test_the_engines_example_and_a_new_rule_and_level_run(engine_example):
    lexicon, view = engine_example["lexicon"], engine_example["view"]
    new_level, new_rule = blocks("docs/contributors/first-change.md", "python")

    names = dict(vars(scrabbler))
    exec(new_rule, names)
    assert names["vs_kept"](view, ("V", "V", "A")) == 2 and names["RULES"][0].cost == 4

    names = dict(vars(levels))
    exec(new_level.replace("\nLevel(", "\nlevel = Level("), names)
    move = names["level"].choose(lexicon, view)
    assert len(move.tiles) == max(len(each.play.tiles) for each in legal_plays(lexicon, view).plays)


def test_the_word_look_ups_run(shell, server):
    [script] = [block for block in blocks("docs/frontends/analysis.md", "sh") if "judgement" in block]
    judgement, anagrams, pattern, *words = shell(
        script.replace(DEFAULT_URL, server.url).replace("curl ", "curl -sS --fail -w '\\n' ")
    ).split()
    assert '"valid":false' in judgement and "RETAINS" in anagrams
    assert "QUICKSANDS" in pattern and "QI" in words


def test_a_finished_games_position_pipes_into_analyze(shell, server):
    ada = Remote.sign_up(server.url)
    game = ada.create({"players": ["me"]}, {"computer": "greedy"}, seed=10)
    ada.post(f"{game}/resignations")
    [line] = [block for block in blocks("docs/players/review.md", "sh") if "jq -r .cgp" in block]
    printed = shell(f"API={server.url}/v1 ID={Path(game).name} VERSION=2; {line.strip()} --seconds 0.1")
    assert "VIRTUE" in printed
