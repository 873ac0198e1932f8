import pytest
from msgspec.structs import replace

from tests.tournaments.simulation import WIN, better_seed_wins, field_of, ladder_of, play_round, running
from tripleword.tournaments import desk, director, results
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.tournament import Stage
from tripleword.tournaments.upcoming import upcoming

SWISS = Plan(format=Format.SWISS, rounds=2, games_per_pairing=1)


def told(tournament, progress):
    """Each seed's status, round, start time and opponent."""
    found = (
        upcoming(tournament.next_version(progress), progress, seed) for seed in range(len(progress.entrants))
    )
    return [(each.status, each.round, each.starts_at, each.opponent and each.opponent.id) for each in found]


def test_before_the_start_nobody_is_paired_for_round_one():
    tournament = running(SWISS, status=Stage.OPEN, start_times={1: 99})
    assert told(tournament, field_of(2)) == [("unpaired", 1, 99, None)] * 2


def test_a_waiting_round_tells_each_entrant_whom_they_play_and_when():
    progress = field_of(4)
    desk.sit_out(SWISS, progress, progress.entrants[1], 1, True)
    director.open_round(SWISS, progress, lambda _: True)
    assert told(running(SWISS, start_times={1: 99}), progress) == [
        ("paired", 1, 99, "e2"),
        ("sitting_out", 1, 99, None),
        ("paired", 1, 99, "e0"),
        ("bye", 1, 99, None),
    ]


def test_one_who_asks_to_sit_out_is_told_so_before_the_round_is_paired_again():
    progress = field_of(2)
    director.open_round(SWISS, progress, lambda _: True)
    desk.sit_out(SWISS, progress, progress.entrants[0], 1, True)
    assert told(running(SWISS), progress)[0] == ("sitting_out", 1, None, None)


def test_those_who_have_finished_a_round_wait_for_the_next_unless_it_was_the_last():
    progress, tournament = field_of(5), running(SWISS, start_times={1: 1, 2: 99})
    director.open_round(SWISS, progress)
    assert told(tournament, progress)[0] == ("paired", 1, None, "e1")
    first, second = director.next_fixtures(SWISS, progress, lambda *_: True)
    results.record(SWISS, progress, "over", first, WIN)
    progress.playing["live"] = second
    waiting = ("unpaired", 2, 99, None)
    assert told(tournament, progress) == [
        waiting,
        waiting,
        ("playing", 1, None, "e3"),
        ("playing", 1, None, "e2"),
        waiting,
    ]
    assert told(running(replace(SWISS, rounds=1)), progress)[0] == ("finished", None, None, None)


def test_the_next_opponent_is_the_one_met_least():
    plan, progress = Plan(format=Format.GAUNTLET), field_of(3)
    director.open_round(plan, progress)
    next(director.next_fixtures(plan, progress, lambda *_: True))
    assert told(running(plan), progress)[0] == ("paired", 1, None, "e2")


def test_those_who_are_out_or_have_left_have_finished():
    plan, progress = Plan(format=Format.KNOCKOUT), field_of(4)
    play_round(plan, progress, better_seed_wins)
    director.open_round(plan, progress)
    desk.withdraw(progress, progress.entrants[1])
    assert [each[0] for each in told(running(plan), progress)] == ["paired", *["finished"] * 3]


@pytest.mark.parametrize(("status", "expected"), [(Stage.RUNNING, "unpaired"), (Stage.CANCELLED, "finished")])
def test_a_ladder_has_no_next_round(status, expected):
    assert told(running(Plan(format=Format.LADDER), status=status), ladder_of(1)) == [
        (expected, None, None, None)
    ]
