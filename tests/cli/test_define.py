import pytest
import requests
from click.testing import CliRunner

from tests.support.wordnet import CREDIT, LICENCE, write_wordnet
from tripleword.cli import main


@pytest.fixture(scope="module", autouse=True)
def lists(server, tmp_path_factory):
    """The server is shared, so its lists are left as they were found."""
    file = tmp_path_factory.mktemp("define") / "words.txt"
    own = {"pets": "cat cats dog geese", "odd": "qi za", "chats": "cat chat"}
    for name, words in own.items():
        file.write_text(words.replace(" ", "\n"))
        lexicon(server, "add", name, file, "--tiles", "french" if name == "chats" else "english")
    yield
    for name in own:
        lexicon(server, "remove", name)
    lexicon(server, "define", "--remove", *(each.name for each in server.service().lexicons.every()))


def lexicon(server, action, *rest):
    where = ["--url", server.url, "--operator-token", server.operator_token]
    return CliRunner().invoke(main, ["lexicon", action, *where, *map(str, rest)])


def get(server, path):
    return requests.get(f"{server.url}/v1/lexicons/pets{path}", timeout=30).json()


def test_one_command_defines_every_english_list_that_it_can(server, tmp_path):
    done = lexicon(server, "define", "--wordnet", write_wordnet(tmp_path / "wordnet"))
    named = {line.split(":")[0] for line in done.stdout.splitlines()}
    assert {"english", "common", "Credit"} < named and "chats" not in named
    assert "pets: defined 3 of 4 words." in done.stdout
    assert done.exit_code == 1 and "defines no word of odd" in done.stderr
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
