"""A game's `cgp` says all that its mover knows and no more, and reading it gives that back."""

import pytest
from msgspec.structs import replace

from tests.engine.worlds import EMPTY
from tests.support.table import Table, person
from tripleword.formats.cgp_view import read_view
from tripleword.formats.game_cgp import game_cgp
from tripleword.formats.gcg.setting import pragmas_of
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.opcodes import parse_opcodes
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.rules.clock import Clock
from tripleword.rules.errors import Refusal
from tripleword.rules.options import PRESETS, ChallengeRule
from tripleword.rules.seat_view import LastMove
from tripleword.rules.view import seat_view, view_of

WINDY = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15"
WORDS = {tuple(word) for word in ("CAT", "CATS", "DOG", "DOGS", "WIND", "WINDY", "TOE", "AT")}


def read(text):
    board, tiles = shipped_layouts()["standard"], shipped_tile_sets()["english"]
    return read_view(text, board, tiles, parse_opcodes(text).options(), WORDS)


def opcodes(table, reader=None):
    operations = game_cgp(view_of(table.game, reader)).split(" ", 4)[4].split(";")
    return dict(each.strip().partition(" ")[::2] for each in operations if each)


def test_a_game_writes_its_setting_and_its_clocks_with_the_mover_first():
    clock = Clock(bank=60_000, increment=3000, overtime_minutes=2)
    table = Table("ACTXYZQ", "DGOSSEE", clock=clock, preset="tournament")
    table.play("8H CAT")
    assert opcodes(table) == {
        "lex": table.game.terms.lexicon,
        "ld": "english",
        "bdn": "CrosswordGame",
        "cr": "double",
        "etl": "7",
        "mcnz": "6",
        "gid": table.game.id,
        "lm": "8H.CAT",
        "tmr": "60000/63000",
        "ti": "3000",
        "to": "120000",
    }


@pytest.mark.parametrize(
    ("lexicon", "known_as", "board", "written"),
    [
        ("english", None, "standard", ("english", None, "CrosswordGame")),
        ("club", "NWL23", "super", ("NWL23", "club", "SuperCrosswordGame")),
        ("csw24", None, "standard", ("CSW24", "csw24", "CrosswordGame")),
    ],
)
def test_the_list_and_the_board_have_the_names_that_other_programs_know(lexicon, known_as, board, written):
    layout = shipped_layouts()[board]
    table = Table(seats=[person(0), person(1)], lexicon=lexicon, lexicon_known_as=known_as, layout=layout)
    assert tuple(map(opcodes(table).get, ("lex", "twlex", "bdn"))) == written
    pragmas = pragmas_of(table.game.terms)
    assert (pragmas.get("lexicon", "english"), pragmas.get("board-layout", "CrosswordGame")) == written[::2]
    found = parse_opcodes(game_cgp(view_of(table.game, None)))
    assert (found.lexicon_among([lexicon]), found.lexicon_among([]), found.layout) == (
        lexicon,
        written[0],
        board,
    )


def test_a_board_of_ones_own_is_not_passed_off_as_the_standard_one():
    moved = replace(shipped_layouts()["standard"], star=(0, 0))
    assert opcodes(Table("A", "B", layout=moved))["bdn"] == "standard"


def test_the_last_move_hides_what_was_exchanged_and_spells_out_a_word():
    table = Table("ACTXYZQ", "DGOSSEE")
    assert "lm" not in opcodes(table)
    for move, written in [("8H CAT", "8H.CAT"), ("J8 .OE", "J8.TOE"), ("-XYZ", "ex.3"), ("-", "pass")]:
        table.play(move)
        assert [opcodes(table, reader)["lm"] for reader in ("p0", "p1", None)] == [written] * 3


@pytest.mark.parametrize("moves", [["8H CAT"], ["8H CAT", "J8 .OE"], ["8H CAT", "8H ...S"], ["-XYZ"], ["-"]])
def test_the_mover_is_judged_by_what_they_knew_even_once_every_rack_is_shown(moves):
    table = Table("ACTXYZQ", "DGOSSEE")
    table.play(*moves)
    game = table.game
    table.resign(0)
    shown = game_cgp(view_of(game, None, latest=table.game))
    assert all(shown.split()[1].split("/"))
    for text in (shown, game_cgp(view_of(game, f"p{game.turn}"))):
        assert read(text) == seat_view(game, game.turn)


def test_a_phony_shows_its_tiles_and_no_others():
    table = Table("ACTXYZQ", "DGOSSEE")
    table.play("8H ZAX")
    table.challenge(1)
    game = table.game
    assert opcodes(table)["lm"] == "phony.8H.ZAX"
    table.resign(0)
    assert read(game_cgp(view_of(game, None, latest=table.game))).known == (("A", "X", "Z"),)


@pytest.mark.parametrize(
    ("rest", "known"),
    [
        ("ADEEGIL/S?A 0/32 0", (("?", "A", "S"),)),
        ("ADEEGIL/S?A 0/32 0 oru;", ()),
        ("ADEEGIL/ 0/32 0", ()),
        ("ADEEGIL//Q 0/0/32 0", ((), ("Q",))),
        ("ADEEGIL/SA 0/32 1 lm phony.D8.WAx;", (("?", "A", "S"),)),
    ],
)
def test_tiles_given_for_another_rack_are_known_unless_oru_says_not(rest, known):
    assert read(f"{WINDY} {rest}").known == known


@pytest.mark.parametrize("written", ["ex.2", "ex.UU", "-2"])
def test_an_exchange_is_read_in_each_of_its_forms(written):
    assert read(f"{EMPTY} AELNOQT/ 0/0 1 lm {written};").last_move == LastMove(exchanged=2)


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_each_preset_is_read_back_whole(preset):
    assert read(game_cgp(view_of(Table("A", "B", options=preset).game, "p0"))).options == preset


def test_rules_that_are_not_stated_keep_their_defaults_and_unknown_opcodes_are_ignored():
    options = read(f"{EMPTY} A/ 0/0 0 cr 5pt; id x y; etl 3; bb 50; var Classic; bdn CrosswordGame").options
    assert options == replace(PRESETS["classic"], challenge=ChallengeRule.FIVE_POINT, exchange_minimum=3)


@pytest.mark.parametrize(
    ("operations", "cause"),
    [
        ("var WordSmog;", "'WordSmog' cannot be played"),
        ("bb 35;", "bingo bonus of '35'"),
        ("cr triple;", "'triple' cannot be played"),
        ("mcnz 5;", "multiple of the 2 players"),
        ("etl ²;", "etl takes a whole number"),
        ("lex;", "lex needs a value"),
        ("lex a; lex b;", "given twice"),
        ("lm 8D.WINDS;", "not on the board"),
        ("lm ex.9;", "1 to 7 tiles"),
        ("lm soon;", "is not a move"),
        ("lm phony.1A.AT;", "must touch"),
        ("lm phony.D8.WZZ;", "needs 2 of Z"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(operations, cause):
    with pytest.raises(Refusal, match=cause):
        read(f"{WINDY} ADEEGIL/ 0/32 0 {operations}")
