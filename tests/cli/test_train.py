import json
import subprocess
import sys

from click.testing import CliRunner
from filelock import FileLock

from tests.engine.worlds import EMPTY
from tripleword.cli import main


def test_what_it_writes_can_be_played_by(tmp_path):
    (tmp_path / "words.txt").write_text("le\nla\nde\nun\nété\nest\nles\n")
    flags = ["--lexicon", str(tmp_path / "words.txt"), "--tiles", "french", "--cache-dir", str(tmp_path)]
    values = str(tmp_path / "values.json")
    trained = CliRunner().invoke(main, ["lexicon", "train", *flags, "--games", "2", "-o", values])
    assert "A tile kept alone is worth" in trained.stdout
    played = CliRunner().invoke(main, ["analyze", *flags, "--values", values], input=f"{EMPTY} EST/ 0/0 0")
    assert "EST" in played.stdout
    other = CliRunner().invoke(main, ["analyze", *flags, "--tiles", "spanish", "--values", values])
    assert "not for the spanish tiles" in other.stderr


def test_a_killed_run_goes_on_to_the_same_network_on_any_number_of_threads(tmp_path):
    def command(name, *more):
        flags = ["--lexicon", "common", "--cache-dir", str(tmp_path), "-o", str(tmp_path / name)]
        return [
            "lexicon",
            "train-network",
            *flags,
            "--games",
            "3",
            "--match-games",
            "4",
            "--generations",
            "2",
            *more,
        ]

    whole = CliRunner().invoke(main, command("whole.json", "--threads", "1")).stdout.splitlines()
    with subprocess.Popen(
        [sys.executable, "-m", "tripleword", *command("killed.json")], stdout=subprocess.PIPE
    ) as run:
        assert run.stdout.readline().startswith(b"Generation 1 wins")
        run.kill()
    games = next((tmp_path / "killed.json.training").glob("1-games-*"))
    written = games.stat().st_mtime_ns
    resumed = CliRunner().invoke(main, command("killed.json", "--threads", "2")).stdout.splitlines()
    assert resumed[:2] == whole[:2]
    assert (tmp_path / "killed.json").read_bytes() == (tmp_path / "whole.json").read_bytes()
    assert games.stat().st_mtime_ns == written

    assert "other settings" in CliRunner().invoke(main, command("killed.json", "--seed", "1")).stderr
    with FileLock(tmp_path / "killed.json.training" / "lock"):
        assert "Another run" in CliRunner().invoke(main, command("killed.json")).stderr
    flags = ["--lexicon", "common", "--cache-dir", str(tmp_path), "--values", str(tmp_path / "whole.json")]
    played = CliRunner().invoke(
        main, ["analyze", *flags, "--json", "--level", "sharp"], input=f"{EMPTY} AEGHRTW/ 0/0 0"
    )
    assert 0 < json.loads(played.stdout)["win_chance"] < 1


def test_playing_by_a_network_needs_no_training_library(tmp_path):
    program = "import sys; sys.modules.update(jax=None, optax=None); from tripleword.cli import main; main()"
    flags = ["--lexicon", "common", "--cache-dir", str(tmp_path)]

    def run(*arguments):
        command = [sys.executable, "-c", program, *arguments, *flags]
        return subprocess.run(command, input=f"{EMPTY} AEGHRTW/ 0/0 0", capture_output=True, text=True)

    assert json.loads(run("analyze", "--json", "--level", "sharp").stdout)["win_chance"]
    assert "tripleword[train]" in run("lexicon", "train-network", "-o", str(tmp_path / "values.json")).stderr


def test_a_place_that_cannot_be_written_is_refused_before_any_work(tmp_path):
    flags = ["--lexicon", "common", "--cache-dir", str(tmp_path), "-o", str(tmp_path / "no" / "values.json")]
    assert "cannot be written" in CliRunner().invoke(main, ["lexicon", "train", *flags]).stderr
