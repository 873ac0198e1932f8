import random

import pytest

from tests.tournaments.simulation import (
    LADDER,
    LOSS,
    WIN,
    by_strength,
    deal_ladder,
    ladder_coverage,
    ladder_of,
    play_ladder,
)
from tripleword.rules.clock import MINUTE
from tripleword.rules.events import EndReason
from tripleword.tournaments import director, results, standings
from tripleword.tournaments.elo import Estimate
from tripleword.tournaments.ladder import attendance, pairing, rating
from tripleword.tournaments.progress import Entrant, Outcome


def games_between(progress, *seeds):
    return sum(each.games for each in progress.pairings if set(each.seeds) == set(seeds))


def test_levels_play_each_other_until_they_settle_and_then_never_move():
    truth = [20, 1500, 1600, 1700]
    progress = ladder_of(0, beginner=20, greedy=1500, strong=1657, slow=1700)
    play_ladder(progress, by_strength(random.Random(1), truth), 40)
    assert deal_ladder(progress) == []
    assert progress.games_played <= 2 * rating.SETTLING_GAMES + 40
    _, greedy, strong, slow = fixed = [each.estimate for each in progress.entrants]
    assert {each.error for each in fixed} == {0}
    assert (greedy.elo, slow.elo) == (1500, 1700) and 1560 < strong.elo < 1657

    progress.entrants.append(Entrant("p", "p", True, estimate=rating.NEWCOMER))
    play_ladder(progress, by_strength(random.Random(1), [*truth, 2500]), 20)
    assert [each.estimate for each in progress.entrants[:4]] == fixed
    assert standings.table(progress)[0].id == "p"


def test_a_level_that_is_far_from_every_other_keeps_its_published_rating_and_plays_none():
    progress = ladder_of(0, beginner=-206, greedy=1500)
    assert (deal_ladder(progress), progress.entrants[0].estimate) == ([], Estimate(-206, 0))


def test_a_ladder_ranks_by_what_the_results_prove():
    progress = ladder_of(3, beginner=-206, greedy=1500)
    swept, lucky, _ = progress.entrants[2:]
    swept.games, swept.estimate = 190, Estimate(2600, 500)
    lucky.games, lucky.estimate = 1, Estimate(1800, 750)
    assert [each.id for each in standings.table(progress)] == ["p0", "greedy", "p1", "beginner", "p2"]


def test_a_bot_that_always_wins_comes_first_and_gets_no_more_games_until_it_has_a_match():
    progress = ladder_of(1, casual=824)
    champion = progress.entrants[1]
    play_ladder(progress, lambda first, second, _: WIN if first > second else LOSS, 190, at_once=1)
    pairing.note_unmatched(progress)
    assert 10 <= champion.games < 20 and champion.unmatched and not progress.entrants[0].unmatched
    assert standings.table(progress)[0] is champion and champion.estimate.provisional

    progress.entrants.append(Entrant("new", "new", True, estimate=rating.NEWCOMER))
    for away in (True, False):
        progress.entrants[2].resting = away
        pairing.note_unmatched(progress)
        assert champion.unmatched == away
    assert [set(progress.seeds(each)) for each in deal_ladder(progress)] == [{1, 2}]


def test_the_interval_holds_the_truth_about_as_often_as_it_says():
    assert 0.9 < ladder_coverage(players=6, steps=15, trials=25) < 0.99


def test_entrants_mostly_meet_those_near_them():
    progress = play_ladder(ladder_of(4), by_strength(random.Random(2), [1000, 1050, 1700, 1750]), 60)
    near = games_between(progress, 0, 1) + games_between(progress, 2, 3)
    assert near > 0.8 * progress.games_played
    assert [each.id for each in standings.table(progress)][2:] in (["p0", "p1"], ["p1", "p0"])


def test_an_unsure_entrant_is_paired_before_sure_ones():
    progress = ladder_of(3)
    progress.entrants[0].estimate = progress.entrants[1].estimate = Estimate(1500, 30)
    [fixture] = deal_ladder(progress)
    assert 2 in progress.seeds(fixture)


def test_two_entrants_take_turns_to_start():
    progress = play_ladder(ladder_of(2), lambda *_: WIN, 5, at_once=2)
    assert [(each.games, each.firsts) for each in progress.entrants] == [(10, 5)] * 2


def test_a_player_waits_a_little_for_a_busy_one_before_it_is_given_a_level():
    progress = ladder_of(2, greedy=1500)
    waiting = progress.entrants[1]
    waiting.resting = True
    assert len(deal_ladder(progress)) == 1
    waiting.resting, waiting.games, waiting.active_at = False, 1, 1000
    assert deal_ladder(progress, now=1000) == []
    assert [progress.seeds(each) for each in deal_ladder(progress, now=1000 + attendance.PLAYER_WAIT)] == [
        (0, 1)
    ]


def test_one_who_keeps_running_out_of_time_rests_for_longer_and_longer():
    progress, rests, now = ladder_of(1, greedy=1500), [], 0
    for _ in range(5):
        attendance.note_presence(progress, {"p0": now + 1}, now)
        fixtures = deal_ladder(progress, at_once=4)
        assert len(fixtures) == 4
        for fixture in fixtures:
            outcome = Outcome(EndReason.ABANDONED, (), (0, 0), now, no_show=progress.seeds(fixture).index(1))
            results.record(LADDER, progress, "game", progress.playing.pop(fixture.id), outcome)
            attendance.note_ending(progress, fixture, outcome)
        rests.append(((progress.entrants[1].rests_until or now) - now) / MINUTE)
        now += 60 * MINUTE
    assert (rests, progress.games_played) == ([0, 0, 1, 2, 4], 0)


@pytest.mark.parametrize("gone", ["withdrawn", "resting"])
def test_a_place_that_is_reused_keeps_no_result_and_repeats_no_fixture(gone):
    progress = play_ladder(ladder_of(2), lambda *_: WIN, 3, at_once=1)
    assert attendance.vacancy(progress, attendance.PLACE_KEPT) is None
    setattr(progress.entrants[1], gone, True)
    assert attendance.vacancy(progress, 0) == (1 if gone == "withdrawn" else None)
    attendance.replace_entrant(
        progress, attendance.vacancy(progress, attendance.PLACE_KEPT), Entrant("new", "new", True)
    )
    assert (progress.games_played, games_between(progress, 0, 1)) == (3, 0)
    assert [each.number for each in deal_ladder(progress)] == [3]


@pytest.mark.parametrize("gone", ["withdrawn", "resting"])
def test_a_newcomer_cannot_take_the_place_of_one_who_is_still_playing(gone):
    progress = ladder_of(1, greedy=1500)
    [fixture] = deal_ladder(progress)
    setattr(progress.entrants[1], gone, True)
    assert attendance.vacancy(progress, attendance.PLACE_KEPT) is None
    del progress.playing[fixture.id]
    assert attendance.vacancy(progress, attendance.PLACE_KEPT) == 1


def with_people(count, **levels):
    progress = ladder_of(0, **levels)
    progress.entrants += [Entrant(f"p{n}", f"p{n}", estimate=rating.NEWCOMER) for n in range(count)]
    return progress


def dealt_at(progress, now):
    attendance.note_presence(progress, {each.id: now + 1 for each in progress.entrants}, now)
    return [set(progress.seeds(each)) for each in deal_ladder(progress, at_once=4, now=now)]


@pytest.mark.parametrize(("people_only", "minutes"), [(False, 10), (True, 30)])
def test_being_ready_lapses_and_the_ladder_is_woken_for_that(people_only, minutes):
    progress, online, lapses = with_people(1), {"p0": 10**9}, minutes * MINUTE
    [person] = progress.entrants
    person.ready_at, person.people_only = 0, people_only
    assert attendance.note_presence(progress, online, attendance.PLAYER_WAIT) == attendance.PERSON_WAIT
    assert (attendance.note_presence(progress, online, lapses - 1), person.resting) == (lapses, False)
    attendance.note_presence(progress, online, lapses)
    assert (person.ready_at, person.people_only, person.resting) == (None, False, True)


@pytest.mark.parametrize("other", ["playing", "just finished", "on a break", "long gone"])
def test_a_person_waits_a_little_for_another_who_may_soon_be_ready(other):
    progress, now = with_people(2, greedy=1500), 10**6
    _, ada, bob = progress.entrants
    if other in ("playing", "on a break"):
        bob.ready_at = 0
        assert dealt_at(progress, attendance.PERSON_WAIT) == [{0, 2}]
    bob.on_break, bob.active_at = other == "on a break", now if other == "just finished" else 0
    ada.ready_at = ada.active_at = now
    if other in ("playing", "just finished"):
        assert dealt_at(progress, now + attendance.PERSON_WAIT - 1) == []
        now += attendance.PERSON_WAIT
    assert dealt_at(progress, now) == [{0, 1}] and (ada.ready_at, ada.people_only) == (None, False)
    assert dealt_at(progress, now) == [] and (ada.resting, bob.resting) == (False, other != "playing")


def test_two_people_meet_each_other_however_far_apart_they_are():
    progress = with_people(2, greedy=1500)
    for person, elo in zip(progress.entrants[1:], (500, 1500), strict=True):
        person.ready_at, person.games, person.estimate = 0, 50, Estimate(elo, 50)
    assert dealt_at(progress, MINUTE) == [{1, 2}]


def test_a_bot_does_not_wait_for_a_person_to_finish():
    progress = with_people(1, greedy=1500)
    progress.entrants[1].ready_at = 0
    deal_ladder(progress)
    progress.entrants.append(Entrant("bot", "bot", True, estimate=rating.NEWCOMER, games=1, active_at=1000))
    assert len(deal_ladder(progress, now=1000)) == 1


def test_a_bot_is_present_only_while_online_and_not_on_a_break_or_made_to_rest():
    progress = ladder_of(5)
    progress.entrants[2].on_break, progress.entrants[3].rests_until, progress.entrants[4].rests_until = (
        True,
        150,
        100,
    )
    online = {"p0": 200, "p1": 100, "p2": 200, "p3": 200, "p4": 200}
    for each in progress.entrants:
        each.active_at = -MINUTE
    assert attendance.note_presence(progress, online, 100) == 150
    assert [each.resting for each in progress.entrants] == [False, True, True, True, False]


def test_a_place_is_taken_first_from_one_who_left_and_last_from_one_who_was_removed():
    progress = ladder_of(3)
    removed, away, left = progress.entrants
    removed.removed = removed.withdrawn = away.resting = left.withdrawn = True
    for seed in (2, 1, 0):
        assert attendance.vacancy(progress, attendance.PLACE_KEPT) == seed
        attendance.replace_entrant(progress, seed, Entrant("new", "new"))


@pytest.mark.parametrize(
    ("outcome", "absences"),
    [
        (WIN, [0.9, 0.9]),
        (Outcome(EndReason.TIME, (0,), (0, 0), 0), [1, 2]),
        (Outcome(EndReason.ABANDONED, (), (0, 0), 0, no_show=0), [2, 1]),
    ],
)
def test_only_the_one_who_ran_out_of_time_was_absent_and_a_game_played_out_wears_that_down(outcome, absences):
    progress = ladder_of(2)
    [fixture] = deal_ladder(progress)
    for entrant in progress.entrants:
        entrant.absences = 1
    attendance.note_ending(progress, fixture, outcome)
    assert [each.absences for each in progress.entrants] == absences


def test_the_ladder_is_woken_when_a_bots_wait_for_another_ends():
    assert attendance.note_presence(ladder_of(1), {"p0": MINUTE}, 0) == attendance.PLAYER_WAIT


def test_a_games_place_in_its_pairing_and_in_the_total_is_held_while_it_is_played():
    progress = ladder_of(0, greedy=1500, strong=1657)
    assert len(deal_ladder(progress)) == progress.pairings[0].left == 10
    assert (deal_ladder(progress), director.games_planned(LADDER, progress)) == ([], 10)


def test_a_level_is_measured_from_its_published_rating_however_often_it_is_estimated():
    progress = play_ladder(ladder_of(0, greedy=1500, strong=1657), lambda *_: WIN, 1)
    once = progress.entrants[1].estimate
    rating.estimate_strengths(progress)
    assert progress.entrants[1].estimate == once and once.elo < 1657


def test_a_newcomer_is_given_even_the_farthest_level():
    progress = ladder_of(1, champion=3000)
    progress.entrants.reverse()  # the order of a pair must not matter
    assert len(deal_ladder(progress)) == 1 and not progress.entrants[0].unmatched
