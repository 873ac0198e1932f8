import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.table import Table, person, refused, terms
from tripleword.rules import seating
from tripleword.rules.clock import DAY, MINUTE, SECOND, Clock
from tripleword.rules.extra_time import MAX_GIFTS, give_time, pause
from tripleword.rules.timekeeping import SILENCE_LIMIT, next_deadline, turn_deadline

HOURS = 3600


def two(**terms):
    return Table("ACTSXYZ", "DGOSSEE", **terms)


def test_a_gift_stays_in_a_bank_and_lasts_one_turn_of_a_move_clock():
    bank, move = two(clock=Clock(bank=MINUTE)), two(clock=Clock(move=MINUTE))
    for table in (bank, move):
        assert table.apply(give_time, 0, None, 30 * SECOND) == ["time_gift"]
        assert turn_deadline(table.game) == MINUTE
        table.play("8H CAT")
        assert turn_deadline(table.game) == 90 * SECOND
        table.play("-", "-")
    assert (turn_deadline(bank.game), turn_deadline(move.game)) == (90 * SECOND, MINUTE)


def test_a_gift_to_the_seat_on_turn_moves_its_deadline():
    table = two(clock=Clock(move=MINUTE))
    table.wait(59)
    table.apply(give_time, 1, None, MINUTE)
    assert table.wait(60) == [] and table.wait(1) == ["timeout", "ended"]


def test_of_several_opponents_a_gift_goes_to_the_one_named_or_on_turn():
    table = Table("A", "B", "C", clock=Clock(bank=MINUTE))
    table.apply(give_time, 1, None, SECOND)
    table.apply(give_time, 0, 2, 2 * SECOND)
    assert [seat.clock - MINUTE for seat in table.game.seats] == [SECOND, 0, 2 * SECOND]
    table.resign(2)
    for target in (0, 2, 9):
        with refused("invalid_request"):
            table.apply(give_time, 0, target, SECOND)


def test_a_player_with_two_seats_cannot_give_themselves_time_against_another():
    def game_of(*holders):
        return seating.create(terms(clock=Clock(bank=MINUTE)), list(map(person, holders)), at=0)

    with refused("invalid_request"):
        give_time(game_of(0, 0, 1), 0, 1, DAY)
    assert give_time(game_of(0, 0, 1), 0, None, DAY).events[-1].target == 2
    assert give_time(game_of(0, 0), 0, None, DAY).events[-1].target == 1  # two people at one device


def test_gifts_need_a_clock_and_no_tournament_and_are_counted():
    spent = two(clock=Clock(bank=MINUTE))
    for _ in range(MAX_GIFTS):
        spent.apply(give_time, 0, None, SECOND)
    for table in (
        two(),
        two(clock=Clock(bank=MINUTE), tournament="t"),
        spent,
        Table("A", clock=Clock(bank=MINUTE)),
    ):
        with refused("invalid_request"):
            table.apply(give_time, 0, None, SECOND)
    assert spent.apply(give_time, 1, None, SECOND) == ["time_gift"]


@pytest.mark.parametrize("clock", [Clock(move=DAY), Clock(bank=DAY)], ids=["move", "bank"])
def test_a_paused_seat_keeps_the_time_that_it_had_left(clock):
    table = two(clock=clock)
    table.wait(20 * HOURS)
    assert table.apply(pause, "p0", table.now + 3 * DAY) == ["paused"]
    assert table.wait(72 * HOURS) == ["resumed"]
    assert table.wait(4 * HOURS - 1) == [] and table.wait(1) == ["timeout", "ended"]


def test_the_opponents_clock_runs_on_and_the_paused_seats_turn_waits():
    table = two(clock=Clock(move=DAY))
    table.apply(pause, "p1", 5 * DAY)
    assert turn_deadline(table.game) == DAY
    table.play("8H CAT")
    assert turn_deadline(table.game) == 6 * DAY
    table.wait(HOURS)
    assert table.apply(pause, "p1", 0) == ["resumed"] and turn_deadline(table.game) == table.now + DAY


def test_a_challenge_in_the_window_does_not_start_a_paused_clock():
    table = Table(
        "ACTSXYZ", "DGOSSEE", "AEIOU", clock=Clock(move=DAY), challenge_window=5000, preset="tournament"
    )
    table.apply(pause, "p1", 5 * DAY)
    table.play("8H XYZ")
    table.challenge(2)
    assert (table.game.turn, turn_deadline(table.game)) == (1, 6 * DAY)


def test_a_game_with_no_clock_is_not_abandoned_during_a_pause():
    table = two()
    table.wait(29 * 24 * HOURS)
    table.apply(pause, "p0", table.now + 30 * DAY)
    assert table.wait(30 * 24 * HOURS) == ["resumed"]
    assert next_deadline(table.game) == table.now + SILENCE_LIMIT


@pytest.mark.parametrize(
    "terms", [{"clock": Clock(move=DAY - 1)}, {"clock": Clock(move=DAY), "tournament": "t"}]
)
def test_a_live_game_and_a_tournaments_are_not_paused(terms):
    assert two(**terms).apply(pause, "p0", DAY) == []


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 40)), max_size=8))
def test_a_clock_runs_for_exactly_the_time_that_it_is_not_paused(steps):
    table, until, ran = two(clock=Clock(bank=20 * DAY)), 0, 0
    for waited, paused_for in steps:
        began = table.now
        table.wait(waited * HOURS)
        ran += max(table.now - max(began, until), 0)
        until = table.now + paused_for * HOURS * SECOND
        table.apply(pause, "p0", until)
    table.play("-")
    assert table.game.seats[0].clock == 20 * DAY - ran
