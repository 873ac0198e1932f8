"""The intervals and the SPRT, held to their promises by simulation."""

import math
import random
from statistics import fmean

import pytest
from msgspec.structs import replace

from tests.tournaments.simulation import (
    LOSS,
    WIN,
    better_seed_wins,
    by_strength,
    coverage,
    field_of,
    play,
    verdicts,
    with_shared_luck,
)
from tripleword.tournaments import director, elo, standings
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Fixture
from tripleword.tournaments.sprt import Sprt


def match_of(plan, decide):
    progress = play(plan, field_of(2), decide)
    standings.estimate_strengths(plan, progress)
    return standings.match(progress)


@pytest.mark.parametrize(
    ("plan", "count", "trials"),
    [
        (Plan(format=Format.GAUNTLET, games_per_pairing=50), 2, 1000),
        (Plan(format=Format.ROUND_ROBIN, games_per_pairing=6), 6, 250),
        (Plan(format=Format.GAUNTLET, games_per_pairing=20), 5, 250),
        (Plan(format=Format.SWISS, rounds=7), 24, 60),
    ],
    ids=["match", "round robin", "gauntlet", "swiss"],
)
def test_the_interval_covers_the_truth_about_95_times_in_100(plan, count, trials):
    assert 0.925 <= coverage(plan, count, 120, trials) <= 0.975


def test_mirroring_narrows_the_interval_and_it_still_covers_the_truth():
    rng, plan = random.Random(0), Plan(format=Format.GAUNTLET, games_per_pairing=200, mirrored=True)
    leads = [match_of(plan, with_shared_luck(rng, 40, 0.5)).lead for _ in range(400)]
    assert 0.93 <= fmean(abs(lead.elo - 40) <= lead.error for lead in leads) <= 0.985
    unmirrored = match_of(Plan(format=Format.GAUNTLET, games_per_pairing=200), by_strength(rng, [40, 0]))
    assert fmean(lead.error for lead in leads) < 0.85 * unmirrored.lead.error


def test_a_long_match_gives_the_textbook_figures():
    plan = Plan(format=Format.GAUNTLET, games_per_pairing=4000)
    lead = match_of(
        plan, lambda first, _, fixture: WIN if first == 0 or fixture.number % 4 == 1 else LOSS
    ).lead
    assert lead.elo == pytest.approx(400 * math.log10(3), abs=0.2)
    assert lead.error == pytest.approx(1.96 * 400 / math.log(10) / math.sqrt(4000 * 0.75 * 0.25), abs=0.02)


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize("games", [2, 2000])
def test_a_clean_sweep_gives_finite_figures(games, mirrored):
    plan = Plan(format=Format.ROUND_ROBIN, games_per_pairing=games, mirrored=mirrored)
    progress = play(plan, field_of(4), better_seed_wins)
    standings.estimate_strengths(plan, progress)
    elos = [each.estimate.elo for each in progress.entrants]
    assert (
        elos == sorted(elos, reverse=True) and 0 < elos[0] < 3000 and sum(elos) == pytest.approx(0, abs=1e-6)
    )
    assert all(100 < each.estimate.error < 1000 for each in progress.entrants)


def test_an_entrant_who_has_not_played_is_unknown_and_blurs_nobody_else():
    results = [elo.HeadToHead(2, 0, 100, 60)]
    one, idle, other = elo.fit(3, results)
    assert idle == elo.UNKNOWN
    assert [one, other] == elo.fit(2, [elo.HeadToHead(1, 0, 100, 60)])


@pytest.mark.parametrize("shared_luck", [0, 0.5], ids=["plain", "mirrored"])
def test_the_sprt_errs_no_more_often_than_it_was_told_to(shared_luck):
    sprt = Sprt(elo0=0, elo1=80, alpha=0.05, beta=0.1)
    false_alarms, length = verdicts(sprt, 0, shared_luck, 500)
    hits, _ = verdicts(sprt, 80, shared_luck, 500)
    assert 0.005 <= false_alarms <= 0.07 and 0.04 <= 1 - hits <= 0.125
    assert length < 110  # a fixed match needs 165 games for these error rates


def test_a_match_is_told_from_the_first_seeds_side():
    match = match_of(Plan(format=Format.GAUNTLET, games_per_pairing=4), better_seed_wins)
    assert (match.entrant, match.games, match.wins, match.spread) == ("e0", 4, 4, 120)


def test_after_a_verdict_only_the_games_in_progress_are_still_to_come():
    plan = Plan(format=Format.GAUNTLET, games_per_pairing=1000, sprt=Sprt(elo1=200))
    progress = play(plan, field_of(2), better_seed_wins)
    progress.playing["late"] = Fixture(0, 999)
    assert director.games_planned(plan, progress) == progress.games_played + 1 < 100
    assert director.open_round(plan, progress)


def test_the_sprt_has_walds_bounds_and_a_bound_that_is_reached_is_a_verdict():
    state = Sprt(alpha=0.1, beta=0.2).test(elo.HeadToHead(0, 1, 0, 0))
    assert (state.lower, state.upper) == pytest.approx((math.log(0.2 / 0.9), math.log(0.8 / 0.1)))
    assert [replace(state, llr=llr).verdict for llr in (state.lower, 0, state.upper)] == ["h0", None, "h1"]
    assert (Sprt().elo0, Sprt().elo1) == (0, 20)


def test_a_lead_as_large_as_its_error_is_real_975_times_in_1000():
    assert elo.Estimate(50, 50).chance_positive == pytest.approx(0.975)


def test_pairs_that_always_split_are_worth_more_than_independent_games():
    assert [elo.mirrored_weight([0, 0, count, 0, 0]) for count in (1, 2, 21)] == pytest.approx([1, 1.05, 2])


def test_ratings_average_zero_however_lopsided_the_results():
    found = elo.fit(3, [elo.HeadToHead(0, 1, 50, 50), elo.HeadToHead(1, 2, 50, 25)])
    assert sum(each.elo for each in found) == pytest.approx(0, abs=1e-6)
