import json
import re
import subprocess
import zipfile
from datetime import date, timedelta

import pytest
from click.testing import CliRunner

from tests.support.server import COMMAND, eventually
from tripleword_client.cli.bot import command as bot_command
from tripleword_client.cli.tournament.commands import command


@pytest.fixture
def run(server):
    def invoke(*arguments, status=0):
        result = CliRunner().invoke(
            command, [*map(str, arguments), "--url", server.url], catch_exceptions=False
        )
        assert result.exit_code == status, result.output
        return result.stderr if status else result.stdout

    return invoke


def match(folder, *arguments):
    return subprocess.run(
        [COMMAND, "tournament", "match", *arguments], cwd=folder, capture_output=True, text=True
    )


def test_a_tournament_is_created_watched_and_reported(run, tmp_path):
    levels = [f"--computer={level}" for level in ("greedy", "strong", "beginner")]
    made = run("create", "--title", "[red]Cup[/]", *levels, "--start").strip()
    assert "[red]Cup[/] (round robin, over, 6 of 6 games)" in run("watch", made)
    assert made in run("list", "--status=over")
    report = run("report", made, "--csv", tmp_path / "table.csv", "--gcg", tmp_path / "games.zip")
    assert report.count("beginner") == 2  # in the standings and in the crosstable
    assert len((tmp_path / "table.csv").read_text().splitlines()) == 4
    assert len(zipfile.ZipFile(tmp_path / "games.zip").namelist()) == 6
    assert run("report", made, "--csv", "-") == (tmp_path / "table.csv").read_text()
    assert "Only one of" in run("report", made, "--csv", "-", "--json", status=2)


def test_a_bye_is_shown_beside_the_games(run):
    made = run("create", "--format=swiss", "--rounds=1", *["--computer=beginner"] * 3, "--start").strip()
    table = run("watch", made)
    assert re.search(r"Games +Byes +Won +Lost", table)
    assert re.search(r" 0 +1 +2 +0 +\+100", table)


def test_a_wide_crosstable_loses_no_figure(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    made = run("create", *["--computer=beginner"] * 12, "--games-per-pairing=1", "--start").strip()
    run("watch", made)
    assert len(re.findall(r" (?:1-0|0-1|0.5-0.5)\b", run("report", made))) == 12 * 11


def test_people_enter_and_withdraw_and_the_organiser_starts_and_cancels(run):
    made = run("create", "--name=olga", "--format=swiss", "--clock=2d/move", "--computer=greedy").strip()
    for name in ("ada", "bob", "cy"):
        run("enter", made, "--name", name)
    run("withdraw", made, "--name=cy")
    run("withdraw", made, "bob", "--name=olga")
    assert "Only the tournament's organiser" in run("start", made, "--name=ada", status=1)
    assert "2 entrants" in run("start", made)
    run("cancel", made)
    found = json.loads(run("report", made, "--json"))
    assert (found["status"], found["clock"]) == ("cancelled", {"move_seconds": 172800})
    assert [row["name"] for row in found["standings"]] == ["ada", "greedy"]


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["create", "--sprt=much"], 2, "ELO0,ELO1"),
        (["create", "--seed=1"], 2, "No such option"),
        (["create", "--start"], 2, "two entrants"),
        (["create", "--rounds=3"], 1, "Only a Swiss"),
        (["report", "x", "--csv=nowhere/table.csv"], 2, "no folder"),
        (["match", "sample", "gredy"], 1, "gredy is neither a module nor a level: beginner"),
        (["match", "sample", "--seed=1"], 2, "its own seeds"),
        (["watch", "nothing"], 1, "no such tournament"),
    ],
)
def test_a_mistake_is_named(run, arguments, status, complaint):
    assert complaint in run(*arguments, status=status)


def test_a_match_tells_two_versions_apart_though_their_modules_share_names(server, tmp_path):
    for version, move in [("new", "next(iter(game.legal_moves(1)), '-')"), ("old", "'resign'")]:
        (tmp_path / version).mkdir()
        (tmp_path / version / "bot.py").write_text("from brain import choose")
        (tmp_path / version / "brain.py").write_text(f"def choose(game):\n    return {move}")
    result = match(tmp_path, "new/bot.py", "old/bot.py", "--sprt=0,200", "--url", server.url)
    assert "new/bot.py is stronger than old/bot.py: +" in result.stdout, result.stderr
    assert "SPRT: passed" in result.stdout


def test_a_match_with_a_bot_that_cannot_load_says_why(server, tmp_path):
    (tmp_path / "bot.py").write_text("import nothing_at_all")
    result = match(tmp_path, "bot.py", "--url", server.url)
    assert result.returncode == 1 and "nothing_at_all" in result.stderr and "Traceback" not in result.stderr


def test_a_served_tournament_counts_and_shows_a_bots_faults(server, tmp_path):
    (tmp_path / "bot.py").write_text(
        "turns = iter([lambda: 1 / 0, lambda: '1A CAT', lambda: 1 / 0])\n"
        "choose = lambda game: next(turns, lambda: 'resign')()"
    )
    # These rules allow three rounds of passes, in case the opponent has no play.
    result = match(tmp_path, "bot.py", "--games=1", "--rules=tournament", "--url", server.url)
    assert "bot.py had 2 crashes, 1 illegal move." in result.stdout, result.stderr


def test_an_organiser_runs_a_swiss_from_the_command_line(run):
    levels = [f"--computer={level}" for level in ("beginner", "casual", "greedy", "strong")]
    options = ("--format=swiss", "--rounds=1", "--games-per-pairing=1", "--manual-rounds", "--start")
    made = run("create", *levels, *options).strip()
    eventually(lambda: "casual" in run("pairings", made))
    run("sit-out", made, "casual", 1)
    eventually(lambda: "casual" not in run("pairings", made))
    run("pair", made, "strong", "beginner")
    table = run("pairings", made)
    assert re.search(r"greedy +\(bye\)", table)
    assert "has passed" in run("start-round", made, 1, "--at", "2001-01-01T10:00", status=2)
    run("pause", made)
    assert "paused" in run("start-round", made, 1, "--at", f"{date.today() + timedelta(2)}T10:00")
    assert re.match(r"Round 1: to play beginner. It starts at \S+ 10:00", run("next", made, "strong"))
    run("resume", made)
    run("start-round", made, 1)
    run("watch", made)
    game = re.search(r"strong +beginner +(\d+-\d+)", table)[1]
    run("result", made, game, "--winner=beginner", "--spread=70", "--reason=Appeal")
    run("announce", made, "[b]Thanks[/b]")
    report = run("report", made)
    assert re.search(r"1 +beginner .* \+70", report) and "casual (missed 1)" in report
    assert "The organiser says: [b]Thanks[/b]" in report
    run("announce", made, "--take-down")
    assert "The organiser says" not in run("report", made)


def test_a_person_waits_on_a_ladder_until_their_game_begins(run):
    made = run("create", "--format=ladder", "--computer=greedy", "--keep-games=100", "--start").strip()
    said = run("enter", made, "--wait")
    assert "only its latest 100 games" in said and re.search(r"tripleword play \w+\n", said)
    run("cancel", made)


def test_a_bot_on_a_ladder_is_listed_and_finishes_its_games_when_it_is_stopped(run, server):
    made = run("create", "--format=ladder", "--computer=greedy", "--games-at-once=1", "--start").strip()
    arguments = ["bot", "--name=climber", "--tournament", made, "--accept-unrated", "--url", server.url]
    with subprocess.Popen([COMMAND, *arguments], stdout=subprocess.PIPE, text=True) as bot:
        try:
            next(line for line in bot.stdout if line.startswith("Game "))
            assert (
                "climber: unrated" in CliRunner().invoke(bot_command, ["--list", "--url", server.url]).stdout
            )
        finally:
            bot.terminate()
        assert "Finishing the games in hand" in bot.stdout.read()
    eventually(lambda: json.loads(run("report", made, "--json"))["games_playing"] == 0)
    report = run("report", made)
    assert re.search(r"greedy .* 1500 +fixed", report) and "climber (resting)" in report
    assert "timeout" not in report


def test_a_tournament_is_edited_and_entered_with_its_code(run):
    made = run("create", "--entry=code", "--max-per-account=1", "--mirrored", "--name=olive").strip()
    code = re.search(r"code is (\w+)", run("invite", made, "--name=olive"))[1]
    run("edit", made, "--visibility=private", "--max-per-account=none", "--no-analysis", "--name=olive")
    assert made in run("list", "--mine", "--name=olive") and made not in run("list")
    assert "no such tournament" in run("enter", made, "--name=enid", status=1)
    run("enter", made, "--name=enid", f"--code={code}")
    shown = json.loads(run("report", made, "--json", "--name=enid"))
    assert [shown[each] for each in ("max_per_account", "allow_analysis", "mirrored")] == [None, False, True]
