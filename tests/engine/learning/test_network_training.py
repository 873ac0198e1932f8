from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from tests.engine.worlds import STANDARD, english, english_with, game_views
from tripleword.engine.core import sharp
from tripleword.engine.core.features import INPUTS
from tripleword.engine.core.luck import luck
from tripleword.engine.core.network import FEATURE_UNIT, POINTS_PER_OUTPUT, Evaluator
from tripleword.engine.learning import network_fitting
from tripleword.engine.learning.network import FEATURES
from tripleword.engine.learning.network_games import COMPARISON, NetworkGames, Score
from tripleword.engine.learning.network_training import NetworkTraining, Plan
from tripleword.engine.learning.values import shipped_network
from tripleword.engine.table import Table
from tripleword.rules.options import PRESETS

RULES = PRESETS["tournament"]


def table(lexicon=None):
    return Table(lexicon or english(), STANDARD, RULES, "english", "")


def linear(correction=0, name="leave_value"):
    """A network that reads one input."""
    return replace(shipped_network(), inputs=[name], layers=[[[correction, 0], [0, 0], [0, 0]]])


@cache
def played():
    return NetworkGames(table()).comparisons(shipped_network(), range(12))


def column(name):
    start = sum(list(INPUTS.values())[: list(INPUTS).index(name)])
    return played()["moves"]["features"][:, 0, start : start + INPUTS[name]] / FEATURE_UNIT


def test_fitting_finds_what_an_input_is_worth_and_what_risk_another_brings():
    rng = np.random.default_rng(0)
    records = np.zeros(20_000, COMPARISON)
    records["count"], records["slope"] = 6, 0.03
    moves = records["moves"]
    good, risky = rng.integers(0, 2, (2, *moves.shape))
    moves["features"][..., 0], moves["features"][..., 1] = good * FEATURE_UNIT, risky * FEATURE_UNIT
    moves["trials"]["ahead"] = moves["trials"]["behind"] = 0.03
    moves["trials"]["lead"] = 4 * good[..., None] + risky[..., None] * np.tile([-30, 30], 2)
    start = [np.zeros((0, FEATURES + 1), np.int32), np.zeros((3, 1), np.int32)]
    network = Evaluator(english().new_searcher(STANDARD, RULES), network_fitting.fit([records], start))
    probes = np.zeros((3, FEATURES), np.int16)
    probes[1, 0] = probes[2, 1] = FEATURE_UNIT
    plain, better, riskier = np.array([network.outputs(probe) for probe in probes]) / FEATURE_UNIT
    assert (better - plain)[0] * POINTS_PER_OUTPUT == pytest.approx(4, abs=1)
    assert all(riskier[1:] < plain[1:] - 1)


def test_fitting_starts_from_what_the_last_network_knew(monkeypatch):
    monkeypatch.setattr(network_fitting, "_RATE", 1e-12)
    monkeypatch.setattr(network_fitting, "_LEAST_UNITS", 300)
    searcher, start = english().new_searcher(STANDARD, RULES), shipped_network().matrices()
    widened = network_fitting.fit([played()], start)
    before, after = Evaluator(searcher, start), Evaluator(searcher, widened)
    assert len(widened[0]) == 300
    for features in played()["moves"]["features"][:20, 0]:
        assert after.outputs(features.copy()) == pytest.approx(before.outputs(features.copy()), abs=10)


def test_a_rollout_ends_on_the_network_that_the_game_is_played_by():
    optimist = replace(linear(), layers=[[[0, 4 * 4096], [0, 0], [0, 0]]])
    plain, hopeful = (NetworkGames(table()).comparisons(each, range(1))[0] for each in (linear(), optimist))
    gaps = hopeful["moves"]["trials"]["lead"][0] - plain["moves"]["trials"]["lead"][0]
    assert gaps == pytest.approx(4 * POINTS_PER_OUTPUT)


def test_the_inputs_see_the_board_fill_and_a_good_leave_make_bingos():
    opening, late = column("is_opening")[:, 0] == 1, column("bag_after")[:, 0] < 0.9
    empty_premiums = column("openings")[:, :4].sum(axis=1)
    assert empty_premiums[opening].min() > empty_premiums[late].max()
    chances, worth = column("own_bingos")[:, 0] / 4, column("leave_value")[:, 0] * 10
    assert chances[(worth > 20) & ~late].mean() > 3 * chances[(worth < -3) & ~late].mean() > 0.1


def test_a_network_that_reads_a_costly_input_is_given_it():
    view = game_views(0)[4]
    with english().searching(view) as searcher:
        searcher.by_equity(1)
        plain, hopeful = (
            sharp.evaluate(searcher, Evaluator(searcher, each.matrices()), [searcher.move(0)])[0][0]
            for each in (
                linear(),
                replace(linear(), inputs=["their_bingos"], layers=[[[4096] * 7, [0] * 7, [0] * 7]]),
            )
        )
    assert hopeful > plain + POINTS_PER_OUTPUT  # which is what its bias alone gives


def test_luck_averages_nothing_and_explains_much_of_a_turn():
    searcher, lucks, equities = english().new_searcher(STANDARD, RULES), [], []
    for seed in range(600):
        searcher.deal(2, seed)
        searcher.by_equity(1)
        kept = searcher.leave(0)
        searcher.play_found(0)
        lucks.append(luck(searcher, (), kept, 6, seed)[1])
        searcher.by_equity(1)
        equities.append(searcher.equity(0))
    assert abs(np.mean(lucks)) < 3 * np.std(lucks) / len(lucks) ** 0.5
    assert np.corrcoef(lucks, equities)[0, 1] > 0.8


def test_a_match_tells_the_better_network_and_calls_equals_even():
    games, hoarder = NetworkGames(table()), linear(-8 * 4096)
    assert Score.of(games.bags(linear(), linear(), range(3))).wins == 0.5
    score = Score.of(games.bags(linear(), hoarder, range(30)))
    assert score.wins - score.wins_error > 0.5


@pytest.mark.parametrize(("start", "fitted", "kept"), [(-8, 0, True), (0, -8, False)])
def test_a_generation_is_kept_only_if_it_wins(tmp_path, monkeypatch, start, fitted, kept):
    start, fitted = linear(start * 4096), linear(fitted * 4096)
    monkeypatch.setattr("tripleword.engine.learning.network_training.fit", lambda *_: fitted.matrices())
    training = NetworkTraining(table(english_with(start)), Plan(games=1, match_games=40), tmp_path)
    assert [each.kept for each in training.generations(1)] == [kept]
    assert np.array_equal(training.best.matrices(), (fitted if kept else start).matrices())
