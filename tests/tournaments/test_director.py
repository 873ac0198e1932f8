import random
from collections import Counter
from itertools import combinations

import pytest

from tests.tournaments.simulation import (
    LOSS,
    TIE,
    WIN,
    better_seed_wins,
    by_strength,
    field_of,
    play,
    play_round,
)
from tripleword.rules.events import EndReason
from tripleword.tournaments import director, results, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Outcome


def meetings(progress):
    return Counter(frozenset((p.first, p.second)) for p in progress.pairings if p.second is not None)


@pytest.mark.parametrize("form", [each for each in Format if each is not Format.LADDER])
@pytest.mark.parametrize("games", [1, 2, 3])
def test_every_format_plays_the_games_that_it_planned(form, games):
    plan = Plan(format=form, games_per_pairing=games)
    for count in range(2, 14):
        progress, decide = field_of(count), by_strength(random.Random(count), [0] * count)
        while play_round(plan, progress, decide):
            assert director.games_planned(plan, progress) == plan.game_count(count)
        assert sum(each.games for each in progress.entrants) == 2 * plan.game_count(count)
        assert sum(each.wins - games * each.byes for each in progress.entrants) == plan.game_count(count)


@pytest.mark.parametrize("count", range(2, 14))
def test_in_a_round_robin_everyone_meets_everyone_once(count):
    progress = play(Plan(format=Format.ROUND_ROBIN), field_of(count), better_seed_wins)
    assert meetings(progress) == Counter(map(frozenset, combinations(range(count), 2)))
    assert standings.order(progress) == list(range(count))


def test_the_first_seed_runs_the_gauntlet():
    progress = play(Plan(format=Format.GAUNTLET), field_of(4), better_seed_wins)
    assert [each.games for each in progress.entrants] == [6, 2, 2, 2]


@pytest.mark.parametrize(
    ("form", "slack"), [(Format.ROUND_ROBIN, 1), (Format.GAUNTLET, 1), (Format.SWISS, 3)]
)
@pytest.mark.parametrize("games", [1, 2, 3])
def test_first_moves_are_balanced(form, slack, games):
    for count in range(2, 20):
        decide = by_strength(random.Random(count), [0] * count)
        progress = play(Plan(format=form, games_per_pairing=games), field_of(count), decide)
        assert max(abs(2 * each.firsts - each.games) for each in progress.entrants) <= games % 2 * slack


def test_a_knockout_gives_byes_to_the_best_seeds_and_keeps_them_apart():
    progress = play(Plan(format=Format.KNOCKOUT), field_of(6), better_seed_wins)
    assert [p.first for p in progress.pairings if p.second is None] == [0, 1]
    assert {progress.pairings[-1].first, progress.pairings[-1].second} == {0, 1}
    assert [each.eliminated_in for each in progress.entrants] == [None, 3, 2, 2, 1, 1]


def test_a_knockout_ranks_by_the_round_reached_though_a_loser_has_more_wins():
    def top_seed_wins_on_spread(first, second, fixture):
        return (
            Outcome(EndReason.OUT, (0,), (500, 300), 0)
            if first == 0
            else WIN
            if second == 0 or first == 1
            else LOSS
        )

    progress = play(Plan(format=Format.KNOCKOUT), field_of(3), top_seed_wins_on_spread)
    assert [(each.id, each.wins) for each in standings.table(progress)] == [("e0", 1), ("e1", 3), ("e2", 0)]


def test_the_better_seed_survives_a_level_knockout_pairing():
    progress = play(Plan(format=Format.KNOCKOUT), field_of(4), lambda *_: TIE)
    assert standings.order(progress)[:2] == [0, 1]


def test_one_who_withdraws_from_a_knockout_does_not_go_through():
    plan, progress = Plan(format=Format.KNOCKOUT), field_of(4)
    play_round(plan, progress, better_seed_wins)
    progress.entrants[0].withdrawn = True
    assert standings.order(play(plan, progress, better_seed_wins))[:2] == [1, 3]


def test_one_who_withdraws_forfeits_and_two_who_withdraw_do_not_meet():
    progress = field_of(4)
    progress.entrants[0].withdrawn = progress.entrants[1].withdrawn = True
    play(Plan(format=Format.ROUND_ROBIN), progress, better_seed_wins)
    assert [(each.games, each.wins, each.forfeits, each.spread) for each in progress.entrants] == [
        (4, 0, 4, -200),
        (4, 0, 4, -200),
        (6, 6, 0, 260),
        (6, 4, 0, 140),
    ]


def test_a_swiss_pairs_nobody_who_has_withdrawn_and_ends_when_one_is_left():
    plan, progress = Plan(format=Format.SWISS, rounds=5), field_of(4)
    for leaver in (0, 1, 2):
        assert play_round(plan, progress, better_seed_wins)
        progress.entrants[leaver].withdrawn = True
    assert not play_round(plan, progress, better_seed_wins)
    assert not any(each.forfeits for each in progress.entrants)


def test_walking_away_from_a_lead_gains_no_spread():
    resigned_ahead = Outcome(EndReason.RESIGNATION, (1,), (300, 100), 0)
    progress = play(Plan(format=Format.GAUNTLET, games_per_pairing=1), field_of(2), lambda *_: resigned_ahead)
    assert [each.spread for each in progress.entrants] == [-results.DEFAULT_SPREAD, results.DEFAULT_SPREAD]


def test_only_losses_on_time_in_a_row_withdraw_an_entrant():
    def second_seed_is_silent_but_once(first, second, fixture):
        return WIN if fixture.number == 2 else Outcome(EndReason.TIME, (int(first == 1),), (0, 0), 0)

    plan, progress = Plan(format=Format.GAUNTLET, games_per_pairing=20, max_timeouts=3), field_of(2)
    play_round(plan, progress, second_seed_is_silent_but_once)
    assert (progress.entrants[1].withdrawn, progress.entrants[1].games) == (True, 6)
    assert play(plan, progress, None).entrants[1].forfeits == 19


def test_no_game_begins_where_there_is_no_room():
    plan, progress, busy = Plan(format=Format.ROUND_ROBIN), field_of(8), set()
    director.open_round(plan, progress)
    for fixture in director.next_fixtures(plan, progress, lambda *seeds: busy.isdisjoint(seeds)):
        busy.update(progress.seeds(fixture))
    assert (len(busy), sum(pairing.begun for pairing in progress.pairings)) == (8, 4)


def test_the_crosstable_adds_up_to_the_standings():
    decide = by_strength(random.Random(1), [0] * 4)
    progress = play(Plan(format=Format.SWISS, rounds=6), field_of(4), decide)
    for row, entrant in zip(standings.crosstable(progress, [0, 1, 2, 3]), progress.entrants, strict=True):
        totals = [sum(getattr(cell, name) for cell in row.opponents) for name in ("games", "wins", "spread")]
        assert (len(row.opponents), totals) == (3, [12, entrant.wins, entrant.spread])


def test_a_level_that_is_named_again_is_numbered_and_sits_as_that_level():
    entrants = director.computer_entrants(["greedy", "strong", "greedy"])
    assert [(each.id, each.name) for each in entrants[::2]] == [
        ("computer:greedy", "greedy"),
        ("computer:greedy:2", "greedy 2"),
    ]
    assert (entrants[2].seat.computer, entrants[2].seat.taken) == ("greedy", True)
