import pytest

from tests.support.table import WORDS, Table, person
from tripleword.engine.computers import computer_turn
from tripleword.rules import turns
from tripleword.rules.seats import Seat, SeatKind


def against(level, *racks, **more):
    seat = Seat(SeatKind.COMPUTER, computer=level, taken=True) if level else person(1)
    return Table(*racks, seats=[person(0), seat], **more)


def exchange(change, seat):
    return turns.exchange(change, seat, change.game.seats[seat].rack[:1])


@pytest.mark.parametrize(
    ("level", "bots", "word", "happened"),
    [
        ("greedy", (), "CAT", ["exchange"]),
        ("greedy", (), "CTA", ["challenge"]),
        ("beginner", (0, 1), "CTA", ["exchange"]),
        (None, (1,), "CAT", ["exchange"]),
        (None, (1,), "CTA", ["challenge"]),
        (None, (0,), "CTA", []),
    ],
)
def test_a_computer_challenges_a_phony_and_else_moves_but_a_person_is_left_alone(level, bots, word, happened):
    table = against(level, "ACTXYZQ", "DGOSSEE")
    table.play(f"8H {word}")
    assert table.apply(computer_turn, WORDS, exchange, bots) == happened


def test_a_good_play_that_goes_out_is_accepted_without_asking_for_a_move():
    table = against("greedy", "S", "Q", laid=["8H CAT"], bag="")
    table.play("8H ...S")
    table.apply(computer_turn, WORDS, None)
    assert table.ending == ("out", [0])
