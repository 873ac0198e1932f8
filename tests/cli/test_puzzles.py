import json
import subprocess
import sys

import pytest

from tripleword.local.puzzle_sets import Figure, share

COMMAND = [sys.executable, "-m", "tripleword"]
KINDS = ("--kind", "bingo", "--kind", "endgame")


def run(*arguments, fails=False):
    result = subprocess.run([*COMMAND, "puzzles", *map(str, arguments)], capture_output=True, text=True)
    assert bool(result.returncode) == fails and "Traceback" not in result.stderr * fails, result.stderr
    return result.stderr if fails else result.stdout


def scores(*arguments):
    return [json.loads(line) for line in run("score", *arguments, "--json").splitlines()]


@pytest.fixture(scope="module")
def puzzles(tmp_path_factory):
    path = tmp_path_factory.mktemp("puzzles") / "set.jsonl"
    run("make", "--count", 6, "--seed", 3, *KINDS, "-o", path)
    return path


def test_a_seed_gives_the_same_set_and_a_longer_one_begins_with_it(puzzles):
    assert run("make", "--count", 2, "--seed", 3, *KINDS).splitlines() == puzzles.read_text().splitlines()[:2]


def test_levels_files_programs_and_engines_are_scored_alike(puzzles, tmp_path):
    (tmp_path / "top.py").write_text("def choose(game):\n    return game.legal_moves(1)[0]\n")
    program = "import sys\nfrom tripleword.local import Game\nfor line in sys.stdin:\n"
    (tmp_path / "program.py").write_text(
        program + "    print(Game.from_cgp(line).legal_moves(1)[0].play, flush=True)"
    )
    sides = ["greedy", tmp_path / "top.py", "expert", "--exec", f"{sys.executable} {tmp_path}/program.py"]
    siu = ["--siu", " ".join([*COMMAND, "engine"]), "--seconds", 0.2, "--threads", 1]
    (greedy, file, expert, program), [engine] = scores(puzzles, *sides), scores(puzzles, *siu)
    assert greedy["themes"] == file["themes"] == program["themes"]
    assert [each["theme"] for each in greedy["themes"][:3]] == ["all", "bingo", "endgame"]
    assert all(side["themes"][0]["legal"]["mean"] == 1 for side in (greedy, expert, engine))
    assert expert["themes"][0]["right"]["mean"] == 1 > greedy["themes"][0]["right"]["mean"]
    assert expert["themes"][0]["points_lost"]["mean"] == 0 < greedy["themes"][0]["points_lost"]["mean"]


def test_a_crash_or_a_bad_move_costs_that_puzzle_and_is_explained(puzzles, tmp_path):
    (tmp_path / "clumsy.py").write_text(
        "import os\n"
        "def choose(game):\n"
        "    if game.id == 'puzzle0':\n        os._exit(3)\n"
        "    return '\\x1b[2Jnonsense' if game.id == 'puzzle1' else None\n"
    )
    [side] = scores(puzzles, tmp_path / "clumsy.py")
    crash, nonsense, *passes = side["answers"]
    assert (
        "status 3" in crash["problem"] and nonsense["problem"] and not any(each["problem"] for each in passes)
    )
    assert all(each["points_lost"] > 0 and not each["correct"] for each in side["answers"])
    shown = run("score", puzzles, tmp_path / "clumsy.py")
    assert "67%  (30% to 90%)" in shown and "status 3" in shown


def test_a_set_reads_the_same_as_windows_saves_it(puzzles, tmp_path):
    (tmp_path / "saved.jsonl").write_text(puzzles.read_text() + "\n", encoding="utf-16", newline="\r\n")
    assert scores(tmp_path / "saved.jsonl", "greedy") == scores(puzzles, "greedy")


def test_a_set_for_another_word_list_or_a_damaged_one_is_refused_with_its_line(puzzles, tmp_path):
    assert "another word list" in run("score", puzzles, "greedy", "--lexicon", "common", fails=True)
    (tmp_path / "cut.jsonl").write_bytes(puzzles.read_bytes()[:-20])
    assert "Line 6" in run("score", tmp_path / "cut.jsonl", "greedy", fails=True)
    assert "no file" in run("score", puzzles, tmp_path / "missing.py", fails=True)


def test_a_share_has_wilsons_interval():
    assert share([True] * 8 + [False] * 2) == Figure(0.8, 0.4902, 0.9433)
    assert share([False] * 10) == Figure(0, 0, 0.2775)
