import json
import re
import subprocess
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.engine.worlds import english
from tests.support.manual import blocks
from tests.support.remote import Remote
from tripleword.cli import main
from tripleword.formats.gcg.syntax import read_gcg
from tripleword_client.client import DEFAULT_URL

LESSON = Path(__file__).parents[1] / "formats/samples/lesson.gcg"


def review(*arguments, text=None):
    flags = ["--cache-dir", english().path.parent, *arguments]
    return CliRunner().invoke(main, ["review", *map(str, flags)], input=text)


def test_a_file_is_reviewed_turn_by_turn_with_totals():
    result = review(LESSON)
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert (result.exit_code, result.stderr) == (0, "")
    for start in [
        "Player Rack Move Keeps Score Total Lost Win",
        "1 Ada AEINRST 8H AT EINRS 4 4 ",
        "Best: 8",
        "2 Bob DGIOOUV I8 (T)OOGV 0 0 ",
        "Phony: TOOGV. It was challenged off.",
        "3 Ada CEH 8F CH(AT) 9 13 ? ",
        "4 Bob DGIOOUV exchange OUV DGIO 0 0 ",
        "Ada: best move on 0 of 1 turns",
        "Turns left out, as the record lacks their tiles: 1.",
        "Turn 1 cost ",
    ]:
        assert any(line.startswith(start) for line in lines), start


def test_the_review_can_be_written_into_the_record_itself(tmp_path):
    path = tmp_path / "game.gcg"
    path.write_bytes(LESSON.read_bytes())
    assert review(path, "--gcg", path).stdout == review(LESSON).stdout
    own, added = read_gcg(path.read_bytes()).entries[0].notes
    assert (own, added[:6]) == ("Too quick.", "Best: ")
    assert review(LESSON, "--gcg", "-").stdout == path.read_text()


def test_words_are_judged_by_the_list_given(tmp_path):
    (words := tmp_path / "club.txt").write_text("at\ntoogv\n")
    turns = json.loads(review(LESSON, "--lexicon", words, "--json").stdout)["turns"]
    assert [turn["phonies"] for turn in turns] == [[], [], ["CHAT"], []]
    assert "played with 'CSW21'" in review("-", text="#lexicon CSW21\n" + LESSON.read_text()).stderr


def test_a_record_is_judged_by_its_own_word_list_if_that_ships():
    result = review("-", "--json", text="#lexicon common\n" + LESSON.read_text())
    assert (json.loads(result.stdout)["lexicon"], result.stderr) == ("common", "")


def test_files_folders_and_zips_are_summed_up_for_each_player(tmp_path):
    (folder := tmp_path / "club" / "june").mkdir(parents=True)
    (folder / "one.GCG").write_bytes(LESSON.read_bytes())
    (folder / "torn.gcg").write_text("no game")
    (folder / "results.csv").write_text("no game")
    with zipfile.ZipFile(tmp_path / "games.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(10):
            archive.write(LESSON, f"{number}.gcg")
        archive.writestr("__MACOSX/._0.gcg", b"\0")
        archive.writestr("huge.gcg", b"\n" * 2**22)
    subjects = [LESSON, folder.parent, folder / "one.GCG", tmp_path / "games.zip"]
    summary, one = (json.loads(review(*each, "--json").stdout) for each in (subjects, [LESSON]))
    assert (summary["games"], [Path(each["game"]).name for each in summary["skipped"]]) == (
        12,
        ["torn.gcg", "huge.gcg"],
    )
    ada, bob = summary["players"]
    assert (ada["name"], ada["games"], ada["turns"], ada["missed_bingos"], bob["phonies"]) == (
        "Ada",
        12,
        12,
        12,
        12,
    )
    assert ada["equity_lost"] == pytest.approx(12 * one["turns"][0]["equity_lost"])
    assert [phase["turns"] for phase in bob["phases"].values()] == [24, 0, 0]
    assert [each["turn"] for each in bob["worst"]] == [one["turns"][1]] * 10

    result = review(*subjects)
    assert f"{LESSON}, turn 1, cost " in result.stdout and one["turns"][0]["cgp"] in result.stdout
    assert "torn.gcg is left out. Line 1" in result.stderr


def test_a_game_on_a_server_gets_the_same_review_as_its_file(server):
    ada = Remote.sign_up(server.url)
    where = ["--url", server.url, "--token", ada.token]
    game = ada.call("POST", "/imports?private=true", LESSON.read_bytes()).expect(201)
    assert review(game["id"], *where).stdout == review(LESSON).stdout
    playing = ada.create({"players": ["me"]}).split("/")[-1]
    assert "once it is over" in review(playing, *where).stderr
    assert "no file 'nothing', and no such game" in review("nothing", *where).stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.gcg"], "There is no file 'missing.gcg'"),
        ([LESSON, "--lexicon", "CSW21"], "There is no word list 'CSW21'"),
        ([LESSON, "--tiles", "french"], "Give its words with --lexicon"),
        ([LESSON, "--gcg", LESSON.parent / "missing/notes.gcg"], "No such file"),
        (["k3Vq", "--lexicon", "common"], "Those options are for files"),
        ([LESSON, "--seconds", "1"], "go with --level expert"),
        ([LESSON.parent, "--gcg", "-"], "goes with one game"),
        ([LESSON.parent, "--lexicon", "CSW21"], "There is no word list 'CSW21'"),
        ([Path(__file__).parent], "no .gcg files"),
    ],
)
def test_a_mistake_gets_a_message(arguments, cause):
    result = review(*arguments)
    assert result.exit_code
    assert cause in result.stderr


def test_the_manuals_walk_through_prints_what_it_says(server, tmp_path):
    [script] = [block for block in blocks("docs/frontends/analysis.md", "bash") if "/imports" in block]
    script = script.replace(DEFAULT_URL, server.url)
    (tmp_path / "game.gcg").write_bytes(LESSON.read_bytes())
    printed = subprocess.check_output(["bash", "-e", "-c", script], cwd=tmp_path, text=True)
    assert printed.splitlines() == re.findall(r"^#> (.*)", script, re.MULTILINE) != []


def test_expert_reports_the_chance_of_winning_that_a_turn_gave_up():
    lines = review(LESSON, "--level", "expert", "--rollouts", "600").stdout
    assert re.search(r"Turn 1 cost [0-9.]+%: 8. [A-Z]{7} rather than 8H AT", lines)
    assert re.search(r"Best: .* \(wins [0-9.]+% against [0-9.]+%\)", lines)
