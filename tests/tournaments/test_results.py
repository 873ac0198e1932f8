import pytest
from msgspec.structs import replace

from tests.tournaments.simulation import LADDER, LOSS, TIE, WIN, field_of
from tests.tournaments.test_ratings import ended
from tripleword.rules.events import EndReason
from tripleword.rules.seats import Fault
from tripleword.tournaments import director, results, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Fixture, Outcome
from tripleword.tournaments.sprt import Sprt

MATCH = Plan(format=Format.GAUNTLET, games_per_pairing=6)


def after(plan, *outcomes):
    progress = field_of(2)
    director.open_round(plan, progress)
    for number, outcome in enumerate(outcomes):
        results.record(plan, progress, f"game {number}", Fixture(0, number), outcome)
    return progress


@pytest.mark.parametrize("seat", [0, 1])
def test_an_outcome_has_the_games_faults_and_names_the_seat_that_never_moved(seat):
    game = ended(30, 30, retired=[seat])
    assert (Outcome.of(game).no_show, Outcome.of(game).faults) == (None, ())
    seats = tuple(replace(each, faults=(Fault.CRASH,) * each.retired) for each in game.seats)
    outcome = Outcome.of(replace(game, seats=seats, result=replace(game.result, reason=EndReason.ABANDONED)))
    assert (outcome.no_show, outcome.faults[seat], outcome.faults[1 - seat]) == (seat, (Fault.CRASH,), ())


def test_faults_and_losses_on_time_are_counted_against_their_entrant():
    crashed = replace(WIN, faults=((), (Fault.CRASH, Fault.CRASH)))
    progress = after(MATCH, crashed, Outcome(EndReason.TIME, (1,), (0, 0), 0))
    assert [each.faults for each in progress.entrants] == [{}, {Fault.CRASH: 2, Fault.TIMEOUT: 1}]


def test_a_pairing_remembers_its_last_game_unless_it_is_a_ladders():
    progress = after(MATCH, WIN, WIN)
    results.record(LADDER, progress, "later", Fixture(0, 2), WIN)
    assert progress.pairings[0].last_game == "game 1"


def test_mirrored_games_are_counted_and_tested_in_whole_pairs():
    plan = replace(MATCH, mirrored=True, sprt=Sprt())
    outcomes = [WIN, LOSS, WIN, TIE, WIN]
    progress = after(plan, *outcomes)
    assert (progress.pairings[0].whole_pairs, progress.pairings[0].half_pairs) == ([0, 0, 0, 1, 1], {2: 1})
    assert progress.sprt == after(plan, *outcomes[:4]).sprt and not progress.decided


def test_spread_breaks_a_tie_on_wins():
    progress = after(MATCH, WIN, replace(WIN, scores=(500, 300)))
    assert standings.order(progress) == [1, 0]


def test_a_level_pairing_has_no_leader():
    assert [standings.leader(after(MATCH, *games).pairings[0]) for games in ([WIN], [LOSS], [TIE])] == [
        0,
        1,
        None,
    ]
