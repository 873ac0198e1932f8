import json

import pytest
from click.testing import CliRunner

from tests.engine.worlds import EMPTY
from tripleword.cli import main


@pytest.fixture
def moves(tmp_path):
    (tmp_path / "words.txt").write_text("at\ncat\nche\n")
    flags = ["--lexicon", str(tmp_path / "words.txt"), "--cache-dir", str(tmp_path)]
    return lambda text, *more: CliRunner().invoke(main, ["moves", *flags, *more], input=text)


def test_each_position_gets_one_line_of_json(moves):
    result = moves(f"\ufeff{EMPTY} ACT/ 0/0 0\r\n\r\n{EMPTY} Q/ 0/0 0", "--json", "--limit", "1")
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"count": 10, "plays": [{"play": "8F CAT", "score": 10}]},
        {"count": 0, "plays": []},
    ]


def test_other_tiles_can_be_chosen(moves):
    assert "12  8G [CH]E" in moves(f"{EMPTY} [CH]E/ 0/0 0", "--tiles", "spanish").stdout


def test_a_tile_that_cannot_be_misread_needs_no_brackets(moves, tmp_path):
    (tmp_path / "words.txt").write_text("any\nanys\nala\nque\ncel·la\n", encoding="utf-8")
    line = "15/15/15/15/15/15/15/7{}6/15/15/15/15/15/15/15 {}/ 0/22 0 ld catalan; lm 8H.{};"
    bare, bracketed = (
        moves(line.format(word, rack, word)).stdout
        for word, rack in [("ANY", "ACEEL·LQUS"), ("A[NY]", "ACEE[L·L][QU]S")]
    )
    assert bare == bracketed and bare.startswith("4 plays\n   14  H5 CE[L·L].")


def test_letters_that_could_be_two_tiles_are_two(moves):
    assert moves(f"{EMPTY} CHE/ 0/0 0", "--tiles", "spanish").stdout.startswith("0 plays")


def test_a_fault_in_a_file_is_not_blamed_on_the_position(moves, tmp_path):
    (tmp_path / "tiles.csv").write_text("A,9,1\nB,2.5,3\n")
    for flag, file in [
        ("--tiles", "tiles.csv"),
        ("--board", "tiles.csv"),
        ("--values", "tiles.csv"),
        ("--tiles", "x"),
    ]:
        said = moves(f"{EMPTY} A/ 0/0 0", flag, str(tmp_path / file)).stderr
        assert said.startswith("Error: ") and not said.startswith("Error: Line")


def test_a_bad_position_is_named_by_its_line(moves):
    result = moves(f"{EMPTY} AT/ 0/0 0\n{EMPTY} ZZ/ 0/0 0\n")
    assert result.exit_code == 1
    assert "Line 2: The position needs 2 of Z" in result.stderr


def test_an_unknown_word_list_is_refused_with_the_choices(moves):
    assert "english, common" in moves("", "--lexicon", "nonesuch").stderr


def test_opcodes_choose_the_words_and_tiles_unless_a_flag_does(moves):
    assert "[CH]E" in moves(f"{EMPTY} [CH]E/ 0/0 0 lex NWL23; ld Spanish;").stdout
    assert (
        "english set has no tile" in moves(f"{EMPTY} [CH]E/ 0/0 0 ld spanish;", "--tiles", "english").stderr
    )
    lines = [f"{EMPTY} QAT/ 0/0 0 {opcode}" for opcode in ("lex common;", "", "lex README.md;")]
    result = CliRunner().invoke(main, ["moves", "--json"], input="\n".join(lines))
    assert ["QAT" in line for line in result.stdout.splitlines()] == [False, True]
    assert "Line 3: The word list 'README.md' does not ship" in result.stderr
    assert "--lexicon FILE" in result.stderr
