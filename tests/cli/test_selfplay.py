import json

from click.testing import CliRunner

from tests.engine.worlds import english
from tripleword.cli import main


def selfplay(*flags):
    return CliRunner().invoke(
        main, ["selfplay", "--cache-dir", str(english().path.parent), "--threads", "1", *flags]
    )


def test_json_has_the_result_of_the_match():
    report = json.loads(selfplay("--games", "4", "--levels", "strong,beginner", "--json").stdout)
    assert report.keys() == {"games", "turns", "seconds", "wins", "mean_scores"}
    assert (report["games"], report["wins"]) == (4, [4, 0])
    assert report["mean_scores"][0] > report["mean_scores"][1]


def test_a_table_shows_each_seat():
    assert selfplay("--games", "6", "--levels", "greedy,strong,greedy").stdout.count("greedy") == 2


def test_an_unknown_level_is_refused_with_the_choices():
    assert "beginner, casual" in selfplay("--levels", "strong,wizard").stderr
