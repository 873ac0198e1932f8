"""What a seat learns of the other rack by putting tiles back in the bag."""

import random
from collections import Counter

import pytest

from tests.support.table import Table
from tripleword.rules.returned import Returned
from tripleword.rules.view import seat_view, view_of


def small_bag():
    return Table("DEGOPTW", "ACORTVY", laid=["8B AS"], bag="AEFILNU", preset="tournament")


def known(table, seat=0):
    return "".join(tile for rack in seat_view(table.game, seat).known for tile in rack)


def test_exchanging_as_many_tiles_as_the_bag_holds_shows_the_other_rack():
    table = small_bag()
    table.play("-DEGOPTW", "-")
    assert (known(table), known(table, 1)) == ("ACORTVY", "")
    table.play("-A", "-")
    assert known(table) == "ACORTVY"


def test_the_tiles_that_the_other_seat_keeps_stay_known():
    table = small_bag()
    table.play("-DEGOPTW", "8B ..CAT")
    assert known(table) == "ORVY"


def test_a_play_that_is_withdrawn_leaves_the_rack_known():
    table = small_bag()
    table.play("-DEGOPTW", "8B ..TAC")
    table.challenge(0)
    assert known(table) == "ACORTVY"


def test_a_seat_that_exchanges_for_the_whole_bag_holds_what_was_returned():
    table = small_bag()
    table.play("-DEGOPTW", "-ACORTVY")
    assert known(table) == "DEGOPTW"
    assert known(table, 1) == table.rack(0)


def test_a_smaller_exchange_rules_tiles_out_without_showing_the_rack():
    table = small_bag()
    table.play("-PW", "-V")
    view = seat_view(table.game, 0)
    assert (view.known, view.returned) == ((), Returned(("P", "W"), drawn_since=1))


def test_nobody_else_learns_what_a_seat_returned():
    table = small_bag()
    table.play("-PW")
    returned = [view_of(table.game, reader).game.seats[0].returned.tiles for reader in ("p0", "p1", None)]
    assert returned == [("P", "W"), (), ()]
    assert not seat_view(table.game, 1).returned


def random_turn(table, chance):
    """An exchange, or two tiles added to the row, which may be challenged off."""
    seat, taken = table.game.turn, sum(map(bool, table.game.board.rows[7]))
    tiles = "".join(chance.sample(table.rack(seat), chance.choice([1, 2, 7, 7])))
    if chance.random() < 0.6 or taken > 10:
        table.play(f"-{tiles[: seat_view(table.game, seat).exchange_limit]}")
        return
    table.play(f"8B {'.' * taken}{tiles[:2]}")
    if chance.random() < 0.4:
        table.challenge(1 - seat)


@pytest.mark.parametrize("preset", ["classic", "tournament"])
def test_what_a_seat_deduces_is_always_true(preset):
    deductions = 0
    for seed in range(60):
        chance = random.Random(seed)
        bag = "AAEEIIOUU"[: chance.randint(7 if preset == "tournament" else 2, 9)]
        terms = {"preset": preset, "rules": {"scoreless_rounds": 20}, "seed": str(seed)}
        table = Table("AEEGOTT", "AEIORTT", laid=["8B QI"], bag=bag, **terms)
        for _ in range(8):
            random_turn(table, chance)
            if not table.game.bag_count:
                break
            for seat in range(2):
                view, theirs = seat_view(table.game, seat), Counter(table.rack(1 - seat))
                others = Counter(view.unseen) - Counter(view.returned.tiles)
                assert view.returned == table.game.seats[seat].returned
                assert Counter(known(table, seat)) <= theirs
                assert (theirs - others).total() <= view.returned.drawn_since
                deductions += bool(view.returned)
    assert deductions > 300
