import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.support.remote import Remote
from tests.support.server import CLOSED_PORT, COMMAND, environment
from tripleword.cli import main
from tripleword.cli.flags import OPERATOR_TOKEN_FILE
from tripleword.formats.word_list import MAX_BYTES

SAMPLES = Path(__file__).parents[1] / "formats/samples"


@pytest.fixture
def where(server, tmp_path):
    """The flags that find the server, and its token in a data folder as `serve` keeps it."""
    (tmp_path / OPERATOR_TOKEN_FILE).write_text(f"{server.operator_token}\n")
    return ["--url", server.url, "--data-dir", str(tmp_path)]


@pytest.fixture
def lexicon(where):
    return lambda action, *rest: CliRunner().invoke(main, ["lexicon", action, *where, *map(str, rest)])


def test_a_list_is_added_listed_and_removed(lexicon, tmp_path):
    (words := tmp_path / "mots.txt").write_text("Paris\nSNCF\nété\nete\ncœur\n", encoding="cp1252")
    added = lexicon("add", "mots", words, "--tiles", "french", "--skip-names", "--skip-abbreviations")
    assert added.stdout.splitlines()[:4] == [
        "mots: kept 2 words for the french tiles.",
        "  skipped 1 as proper nouns: Paris",
        "  skipped 1 as abbreviations: SNCF",
        "  skipped 1 as duplicates: ETE",
    ]
    assert ["mots", "2", "french", "standard"] in map(str.split, lexicon("list").stdout.splitlines())
    assert lexicon("remove", "mots").stdout == "Removed mots.\n"
    assert "mots" not in lexicon("list").stdout


def test_a_hunspell_dictionary_is_added_with_the_affix_file_beside_it(lexicon, tmp_path):
    (tmp_path / "own.dic").write_text("3\ncat/S\nknive/NS\ndog\n")
    (tmp_path / "own.aff").write_text("NEEDAFFIX N\nSFX S Y 1\nSFX S 0 s .\n")
    assert lexicon("add", "stems", tmp_path / "own.dic").stdout.splitlines()[:2] == [
        "stems: kept 2 words for the english tiles.",
        "  skipped 1 as forbidden, or not words by themselves: knive",
    ]
    lexicon("remove", "stems")


def test_one_command_goes_from_files_to_a_game_against_the_computer(server, where, lexicon, tmp_path):
    (words := tmp_path / "words.txt").write_text("ana\nene\nchañe\n", encoding="utf-8")
    ada, own = (
        Remote.sign_up(server.url),
        ["--tiles", SAMPLES / "tiles.txt", "--board", SAMPLES / "board.txt"],
    )
    done = subprocess.run(
        [COMMAND, "lexicon", "add", "own", words, *own, *where, "--play"],
        env=environment(token=ada.token) | {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)},
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    (game,) = ada.get("/me/games")["items"]
    assert (game["lexicon"], len(game["board"]), game["seats"][1]["computer"]) == ("own", 5, "casual")
    operator = Remote(server.url, token=server.operator_token)
    for path in ("/lexicons/own", "/tile-sets/tiles", "/layouts/board"):
        operator.call("DELETE", path).expect(204)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "bad", SAMPLES / "french.txt"], "french.txt: The english tiles cannot spell 3 of these 6"),
        (["add", "bad", SAMPLES / "french.txt", "--tiles", "klingon"], "no tile set named 'klingon'"),
        (["add", "bad/name", SAMPLES / "defined.txt"], "cannot name a lexicon"),
        (["add", "bad", SAMPLES / "defined.txt", "--operator-token", "wrong"], "Give --operator-token"),
        (["add", "bad", "missing.txt"], "does not exist"),
        (["remove", "bad"], "no lexicon named 'bad'"),
        (["list", "--url", f"127.0.0.1:{CLOSED_PORT}"], "Start a server"),
    ],
    ids=lambda _: "",
)
def test_a_mistake_gets_a_message_and_adds_nothing(lexicon, arguments, cause):
    result = lexicon(*arguments)
    assert result.exit_code
    assert cause in result.stderr
    assert "bad" not in lexicon("list").stdout


def test_a_list_past_the_limit_is_not_even_sent(lexicon, tmp_path):
    with (big := tmp_path / "big.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert lexicon("add", "big", big).stderr == "Error: A word list is at most 100 MB.\n"


def test_skipping_names_in_german_comes_with_a_warning(lexicon, tmp_path):
    (words := tmp_path / "worte.txt").write_text("Haus\ngehen\nschön\n", encoding="utf-8")
    assert "Every German noun" in lexicon("add", "worte", words, "--tiles", "german", "--skip-names").stderr
    assert "Every German noun" not in lexicon("add", "worte", words, "--tiles", "german").stderr
    lexicon("remove", "worte")


def test_a_free_list_is_named_with_its_licence_and_the_commands_that_add_it():
    table, french = (
        CliRunner().invoke(main, ["lexicon", "languages", *name]).stdout for name in ([], ["french"])
    )
    assert ["french", "102", "wfrench", "GPL-2+"] in map(str.split, table.splitlines())
    assert (
        "apt-get install wfrench\ntripleword lexicon add french /usr/share/dict/french --tiles french"
        in french
    )
