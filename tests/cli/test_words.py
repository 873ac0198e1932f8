import pytest
from click.testing import CliRunner

from tests.engine.worlds import english
from tripleword.cli import main, words
from tripleword.formats.word_list import shipped_word_list


def run(*arguments):
    return CliRunner().invoke(main, ["words", "--cache-dir", str(english().path.parent), *arguments])


def test_the_longest_words_come_first():
    found = run("?ilmotu", "--shorter", "--limit", "3").stdout.split()
    assert (found[0], list(map(len, found))) == ("TURMOIL", [7, 6, 6])


def test_every_seven_is_listed_with_the_likeliest_first(monkeypatch):
    monkeypatch.setattr(words, "_PAGE", 5000)
    found = run("--pattern", "???????", "--order", "probability").stdout.split()
    assert sorted(found) == [word for word in shipped_word_list("english").words if len(word) == 7]
    assert found.index("RETAINS") < 200 < found.index("PIZZAZZ")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [((), 2, "Give a rack"), (("a1",), 1, "no tile '1'"), (("qqq",), 0, "No word.")],
)
def test_a_search_that_lists_nothing_says_why(arguments, status, said):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr
