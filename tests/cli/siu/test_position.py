import pytest

from tests.engine.worlds import EMPTY, english
from tripleword.cli.siu.position import BadMove, view_after
from tripleword.engine.table import TableChooser
from tripleword.rules.returned import Returned
from tripleword.rules.seat_view import LastMove


@pytest.fixture(scope="module")
def after():
    table = TableChooser(cache_dir=english().path.parent).table()
    return lambda rest, moves: view_after(table, f"{EMPTY} {rest}", moves.split())


@pytest.mark.parametrize(
    ("rest", "moves", "rack", "scores", "known", "scoreless"),
    [
        ("DINNVWY/ADEEGIL 0/0 0", "8D.WINDY", "ADEEGIL", (0, 32), "NV", 0),
        ("DINNVWY/ADEEGIL 0/0 0 oru;", "8d.WINDY", "ADEEGIL", (0, 32), "", 0),
        ("/ 0/0 0", "8D.WINDY rack.QZ", "QZ", (0, 32), "", 0),
        ("/ 0/0 0", "8D.WINDY.DINNVWY.5.0 D8.WE rack.NV", "NV", (37, 5), "", 0),
        ("/ 0/0 0", "8D.WINDY.DINNVWY.0.1", "NV", (32, 0), "", 1),
        ("/A 0/0 1 oru;", "phony.8D.WINDx", "A", (0, 0), "?DINW", 2),
        ("DINNVWY/A 0/0 0", "ex.VW", "A", (0, 0), "DINNY", 1),
        ("DINNVWY/A 0/0 0", "ex.2", "A", (0, 0), "", 1),
        ("DINNVWY/A 0/0 0", "pass pass", "DINNVWY", (0, 0), "A", 2),
    ],
)
def test_moves_are_scored_and_leave_known_only_what_they_show(
    after, rest, moves, rack, scores, known, scoreless
):
    view = after(rest, moves)
    assert ("".join(view.rack), view.scores, view.scoreless) == (rack, scores, scoreless)
    assert view.known == ((tuple(known),) if known else ())


def test_the_last_of_the_moves_is_the_one_to_infer_from(after):
    assert [each.tile for each in after("/ 0/0 0 lm ex.1;", "8D.WINDY D8.WE").last_move.tiles] == ["E"]
    assert after("/ 0/0 0 lm ex.1;", "rack.A").last_move == LastMove(exchanged=1)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("1A.WINDY", "cover the star"),
        ("8D.QUIZ", "does not have those tiles"),
        ("pass 8H.ZZ", "needs 2 of Z"),
        ("8D.WINDY 8D.WINDY", "at least one new tile"),
        ("rack.A pass", "is not a move"),
        ("rack.ABCDEFGH", "at most 7"),
    ],
)
def test_a_move_that_cannot_have_been_made_is_refused(after, moves, cause):
    with pytest.raises(BadMove, match=cause):
        after("DINNVWY/ 0/0 0", moves)


def test_the_tiles_that_the_mover_exchanged_are_not_on_the_other_rack(after):
    rest = "DINNVWY/ 0/0 0 oru;"
    assert after(rest, "ex.VW 8H.QI rack.ADEINNY").returned == Returned(("V", "W"), drawn_since=2)
    assert after(rest, "ex.VW pass rack.ADINNVY").returned == Returned(("W",))
    assert not after(rest, "ex.VW pass").returned  # either may have come straight back
    assert not after(rest, "ex.VW rack.AEILRST").returned
