import pytest
import requests
from click.testing import CliRunner

from tests.support.server import Server
from tests.support.wordnet import CREDIT, LICENCE, write_wordnet
from tripleword.cli import main


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of its own, as the command changes every list."""
    folder = tmp_path_factory.mktemp("define")
    (folder / "pets.txt").write_text("cat\ncats\ndog\ngeese\n")
    with Server(folder, "--lexicon", f"pets={folder / 'pets.txt'}") as running:
        yield running


def lexicon(server, action, *rest):
    where = ["--url", server.url, "--operator-token", server.operator_token]
    return CliRunner().invoke(main, ["lexicon", action, *where, *map(str, rest)])


def get(server, path):
    return requests.get(f"{server.url}/v1/lexicons/pets{path}", timeout=30).json()


def test_one_command_defines_every_english_list_and_no_other(server, tmp_path):
    (tmp_path / "mots.txt").write_text("cat\nchat\n")
    lexicon(server, "add", "mots", tmp_path / "mots.txt", "--tiles", "french")
    lines = lexicon(server, "define", "--wordnet", write_wordnet(tmp_path / "wordnet")).stdout.splitlines()
    assert [line.split(":")[0] for line in lines] == ["english", "common", "pets", "Credit"]
    assert lines[2] == "pets: defined 3 of 4 words."
    assert (
        get(server, "/judgement?words=geese")["words"][0]["definition"] == "(noun, from goose) a loud bird."
    )
    assert get(server, "/definitions") == {"count": 3, "credit": CREDIT, "licence": LICENCE}


def test_definitions_of_ones_own_are_added_and_removed(server, tmp_path):
    (own := tmp_path / "own.csv").write_text('dog,"a pet, and a friend"\n')
    added = lexicon(server, "define", "pets", "--file", own, "--credit", "Our club")
    assert added.stdout == "pets: defined 1 of 4 words.\nCredit: Our club\n"
    assert get(server, "/judgement?words=dog")["words"][0]["definition"] == "a pet, and a friend"
    assert lexicon(server, "define", "pets", "--remove").exit_code == 0
    assert not get(server, "")["has_definitions"]


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["--wordnet", "/nowhere"], "install wordnet-base"),
        (["pest"], "There is no lexicon named 'pest'"),
        (["--remove"], "Name the lists"),
        (["--credit", "Us"], "--credit goes with --file"),
        (["--operator-token", "wrong"], "Give --operator-token"),
    ],
)
def test_a_slip_is_explained(server, arguments, error):
    done = lexicon(server, "define", *arguments)
    assert done.exit_code != 0 and error in done.stderr
