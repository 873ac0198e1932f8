import pytest

from tests.support.table import ENGLISH, STANDARD, refused
from tripleword.formats.notation import parse_play
from tripleword.rules.board import Board
from tripleword.rules.moves import Placed, Play
from tripleword.rules.scoring import score_play


def score(*plays):
    """Scores the last play on a board that holds the others."""
    board = Board.empty(15)
    for play in plays[:-1]:
        board = board.place(parse_play(play, board, ENGLISH).tiles)
    last = plays[-1]
    return score_play(
        STANDARD, ENGLISH, board, last if isinstance(last, Play) else parse_play(last, board, ENGLISH)
    )


@pytest.mark.parametrize(
    ("plays", "words", "points"),
    [
        pytest.param(["8H CAT"], ["CAT"], 10, id="the star doubles the first word"),
        pytest.param(["8D JOKER"], ["JOKER"], 48, id="letter premiums count before word premiums"),
        pytest.param(["8H CAT", "8H ...S"], ["CATS"], 6, id="a premium counts only once"),
        pytest.param(["8H cAT"], ["CAT"], 4, id="a blank is worth nothing but takes the word premium"),
        pytest.param(["8H RETAINS"], ["RETAINS"], 66, id="seven tiles earn fifty"),
        pytest.param(
            ["8H RETAIN", "8H ......ER"], ["RETAINER"], 24, id="a long word from few tiles does not"
        ),
        pytest.param(["8H CAT", "9I TO"], ["TO", "AT", "TO"], 8, id="a premium counts in both words"),
        pytest.param(["8H CAT", "K8 SO"], ["SO", "CATS"], 8, id="a hook scores the word that it extends"),
        pytest.param(["8H CAT", "9J O"], ["TO"], 2, id="one tile makes a word in either direction"),
        pytest.param(["H5 E", "5E BOX.RING"], ["BOXERING"], 122, id="two double words make four"),
        pytest.param(["E1 E", "1A ABCD.FGH"], ["ABCDEFGH"], 248, id="two triple words make nine"),
    ],
)
def test_a_play_scores_every_word_that_it_forms(plays, words, points):
    scored = score(*plays)
    assert ([word.text for word in scored.words], scored.score) == (words, points)


@pytest.mark.parametrize(
    ("plays", "code"),
    [
        (["7H CAT"], "misses_star"),
        (["8H A"], "too_short"),
        (["8H CAT", "8H CAT"], "too_short"),
        (["8H CAT", "1A DOG"], "not_connected"),
        (["8H CAT", "9K DOG"], "not_connected"),
        (["8H CAT", "8H DOG"], "square_taken"),
        (["8H CAT", "8H ...ASTROPHE"], "off_board"),
        ([Play((Placed(7, 7, "A"), Placed(7, 7, "T")))], "square_taken"),
        ([Play((Placed(7, 7, "A"), Placed(8, 8, "T")))], "not_in_line"),
        ([Play((Placed(7, 7, "A"), Placed(7, 9, "T")))], "has_gap"),
        ([Play((Placed(-1, 7, "A"),))], "off_board"),
    ],
)
def test_a_misplaced_play_is_refused(plays, code):
    with refused(code):
        score(*plays)


def test_a_play_is_named_by_its_whole_main_word():
    assert score("8H CAT", "8K S").notation == "8H ...S"
    assert score("8H CAT", "j8 (T)o").notation == "J8 .o"
