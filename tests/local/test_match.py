import csv
import json
import re
import shlex
import signal
import subprocess
import sys
import zipfile

import psutil
import pytest

from tests.support.server import COMMAND, eventually
from tripleword.formats.gcg.replay import replay_record
from tripleword.formats.user_files import open_record

MATCH = [COMMAND, "tournament", "match"]
TOP = "next(iter(game.legal_moves(1)), '-')"


@pytest.fixture
def match(tmp_path):
    def run(*arguments, status=0, **bots):
        for name, source in bots.items():
            (tmp_path / f"{name}.py").write_text(source)
        done = subprocess.run([*MATCH, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done

    return run


def rows(done):
    return {row["name"]: row for row in json.loads(done.stdout)["standings"]}


def test_a_seed_repeats_a_round_robin_on_any_number_of_workers_and_the_records_agree(match, tmp_path):
    dice = "import random\nprint('noise')\nchoose = lambda game: random.choice(game.legal_moves(3) or ['-'])"
    flags = ["dice.py", "strong", "casual", "--games=6", "--json"]
    first = match(*flags, "--seed=a", "--games-at-once=1", dice=dice)
    again = match(*flags, "--seed=a", "--games-at-once=3", "--gcg=games.zip", "--games-csv=games.csv")
    assert rows(first) == rows(again) != rows(match(*flags, "--seed=b"))
    assert [row["games"] for row in rows(first).values()] == [12, 12, 12]
    with zipfile.ZipFile(tmp_path / "games.zip") as archive, (tmp_path / "games.csv").open() as results:
        for name, result in zip(archive.namelist(), csv.DictReader(results), strict=True):
            replayed = replay_record(*open_record(archive.open(name), None, None))
            game = replayed.change.game
            assert (replayed.problems, replayed.warnings, game.result.reason) == ((), (), result["reason"])
            assert [str(seat.score) for seat in game.seats] == [result["first_score"], result["second_score"]]


def test_the_referee_ends_the_games_of_two_levels_as_the_compiled_loop_does(match, tmp_path):
    (tmp_path / "few.txt").write_text("at\nto\n")  # so that they end with exchanges, and racks that count
    flags = ["strong", "scrabbler", "--lexicon=few.txt", "--games=20", "--seed=1", "--games-csv=-"]

    def results(*more):
        lines = csv.DictReader(match(*flags, *more).stdout.lstrip("\ufeff").splitlines())
        return [(each["first_score"], each["second_score"], each["reason"]) for each in lines]

    compiled = results()
    assert compiled == results("--gcg=games.zip") and [each[2] for each in compiled] == ["passes"] * 20


def test_two_versions_are_told_apart_though_their_modules_share_names(match, tmp_path):
    for version, move in [("new", TOP), ("old", "'resign'")]:
        (tmp_path / version).mkdir()
        (tmp_path / version / "bot.py").write_text("from brain import choose")
        (tmp_path / version / "brain.py").write_text(f"def choose(game):\n    return {move}")
    printed = match("new/bot.py", "old/bot.py", "--sprt=0,100").stdout
    assert "new/bot.py is stronger than old/bot.py: +" in printed and "SPRT: passed" in printed
    assert "over, 12 of 12 games" in printed


def test_crashes_illegal_moves_and_timeouts_each_cost_a_turn_and_are_shown(match):
    unlucky = f"""
import os, time
def choose(game):
    turn = sum(event.seat == game.turn for event in game.client.list_events(game.id)[2:])
    faults = {{1: lambda: 1 / 0, 3: lambda: os._exit(9), 5: lambda: '1A CAT', 7: lambda: 7}}
    return (faults | {{8: lambda: time.sleep(600)}}).get(turn, lambda: {TOP})()
"""
    done = match("unlucky.py", "beginner", "--games=1", "--seed=1", "--seconds=1.5,", unlucky=unlucky)
    assert "unlucky.py had 2 crashes, 2 illegal moves, 1 timeout." in done.stdout
    for said in ("ZeroDivisionError", "status 9", "'1A CAT' was refused", "not 7", "no move in 2.5 s"):
        assert re.search(f"^unlucky.py: .*{said}", done.stderr, re.MULTILINE)


def test_a_bot_that_always_hangs_loses_on_time_and_is_then_withdrawn(match):
    hung = "import time\nchoose = lambda game: time.sleep(600)"
    row = rows(match("hung.py", "--games=500", "--clock=0.05s/move", "--json", hung=hung))["hung.py"]
    assert (row["timeouts"], row["forfeits"], row["withdrawn"]) == (10, 500, True)


@pytest.mark.parametrize(("last_words", "crashes"), [("", 1), ("echo bestmove pass;", 0)])
def test_an_engine_loads_again_off_the_clock_after_a_crash(match, tmp_path, last_words, crashes):
    (tmp_path / "engine.sh").write_text(f"""
sleep 2
while read word rest; do case $word in
    siu) echo capability gen; echo siuok;;
    isready) echo readyok;;
    go) [ -e crashed ] || {{ touch crashed; {last_words} exit 3; }}; echo bestmove pass;;
esac; done
""")
    row = rows(match("siu:sh engine.sh", "--games=1", "--seed=1", "--clock=2s/move", "--json"))[
        "sh engine.sh"
    ]
    assert (row["crashes"], row["timeouts"], row["forfeits"]) == (crashes, 0, 0)


def test_each_side_has_its_own_budget(match):
    bot = "def choose(game):\n    return 'resign' if game.seconds_left < 20 else '-'"
    assert rows(match("a.py", "a.py", "--games=2", "--seconds=10,50", "--json", a=bot))["a.py 2"]["wins"] == 2


def test_a_phony_is_challenged_off(match, tmp_path):
    bluffer = (
        "choose = lambda game: '8B ' + ''.join(game.rack).replace('?', 'z') if game.bag == 86 else 'resign'"
    )
    match("bluffer.py", "--games=1", "--seed=1", "--gcg=games.zip", bluffer=bluffer)
    with zipfile.ZipFile(tmp_path / "games.zip") as archive:
        assert re.search(r">bluffer_py: \S+ +-- +-\d+ 0", archive.read(archive.namelist()[0]).decode())


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["broken.py"], 1, "nothing_at_all"),
        (["siu:true"], 1, "Does it speak SIU"),
        (["sample", "--lexicon=klingon"], 1, "no word list 'klingon'"),
        (["sample", "--seconds=1,2,3"], 2, "one for each of the 2 sides"),
    ],
)
def test_a_mistake_is_named_before_any_game(match, arguments, status, complaint):
    done = match(*arguments, status=status, broken="import nothing_at_all")
    assert complaint in done.stderr and "Traceback" not in done.stderr and not done.stdout


def test_ctrl_c_gives_the_result_so_far_and_leaves_nothing(tmp_path):
    positions = tmp_path / "positions"
    engine = shlex.join(["sh", "-c", f"tee -a {positions} | {COMMAND} analyze --level greedy --json"])
    arguments = [*MATCH, f"exec:{engine}", "beginner", "--games=50000", "--games-at-once=1", "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: positions.exists() and positions.read_text().count("\n") > 400)
            started = psutil.Process(process.pid).children(recursive=True)
        finally:
            process.send_signal(signal.SIGINT)
        found = json.loads(process.communicate()[0])
    assert (process.returncode, found["status"]) == (0, "cancelled")
    assert found["match"]["opponent"] == "computer:beginner" and found["match"]["games"] > 0
    assert not any(row["forfeits"] or row["crashes"] for row in found["standings"])
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in psutil.wait_procs(started, 2)[1])


def test_the_notes_of_a_function_and_of_a_program_are_in_the_records(match, tmp_path):
    program = 'import sys\nfor line in sys.stdin: print(\'{"move": "-", "note": "stuck"}\', flush=True)'
    sides = ["noting.py", f"exec:{shlex.quote(sys.executable)} program.py"]
    match(
        *sides,
        "--games=2",
        "--gcg=games.zip",
        noting=f"choose = lambda game: ({TOP}, game.bag)",
        program=program,
    )
    with zipfile.ZipFile(tmp_path / "games.zip") as archive:
        assert {"#note 86", "#note stuck"} <= set(archive.read(archive.namelist()[0]).decode().splitlines())
