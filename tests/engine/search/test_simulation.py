import statistics
import threading

import pytest
from msgspec.structs import replace

from tests.engine.worlds import EMPTY, english, english_with, game_views, view_of
from tripleword.engine.core.network import POINTS_PER_OUTPUT, WEIGHT_UNIT
from tripleword.engine.learning.values import shipped_network
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search import simulation
from tripleword.formats.notation import parse_move
from tripleword.rules.errors import Refusal
from tripleword.rules.moves import Exchange, Pass
from tripleword.rules.seat_view import LastMove

STRONG, EXPERT = LEVELS["strong"], LEVELS["expert"]


def first_with(bag):
    return next(view for seed in range(50) for view in game_views(seed) if view.bag == bag)


def test_expert_with_no_time_plays_as_strong_does():
    for view in game_views(0)[:6]:
        assert EXPERT.choose(english(), view, seconds=0) == STRONG.choose(english(), view)


@pytest.mark.parametrize(
    ("bag", "rollouts"), [(86, 400), (20, 1000), (10, 400), (5, 1000), (1, 400), (0, 400)]
)
def test_a_budget_in_rollouts_gives_the_same_analysis_on_any_number_of_threads(bag, rollouts):
    view = replace(first_with(bag), scores=(300, 300), last_move=LastMove(exchanged=2))
    alone, together = (
        EXPERT.analyze(english(), view, rollouts=rollouts, threads=threads) for threads in (1, 3)
    )
    assert alone == together
    assert alone.nodes and all(0 <= candidate.win_chance <= 1 for candidate in alone.candidates)


def test_a_budget_in_rollouts_is_never_overspent():
    for rollouts in (10, 100, 777, 4001):
        assert 0 < EXPERT.analyze(english(), game_views(0)[5], rollouts=rollouts).nodes <= rollouts


def test_expert_knows_a_won_game_from_a_lost_one():
    for view in (game_views(0)[10], first_with(12), first_with(5), first_with(1)):
        ahead, behind = (
            EXPERT.analyze(english(), replace(view, scores=scores), rollouts=300).candidates[0].win_chance
            for scores in ((500, 100), (100, 500))
        )
        assert behind < 0.02 < 0.98 < ahead


def test_the_stated_error_is_about_the_scatter_between_seeds():
    view, move = game_views(0)[4], STRONG.choose(english(), game_views(0)[4])
    controls = Controls(only=(move,))
    runs = [EXPERT.analyze(english(), view, rollouts=100, seed=seed, controls=controls) for seed in range(20)]
    chances = [run.candidates[0].win_chance for run in runs]
    assert 0.4 < statistics.stdev(chances) / runs[0].candidates[0].win_error < 1.5


def with_network(correction):
    """It adds so many points to every move."""
    layers = [[[0, correction * WEIGHT_UNIT // POINTS_PER_OUTPUT], [0, 0], [0, 0]]]
    return english_with(replace(shipped_network(), inputs=["is_opening"], layers=layers))


def test_rollouts_end_on_the_network_as_if_it_had_judged_every_one(monkeypatch):
    view = replace(game_views(0)[4], scores=(100, 100))
    controls = Controls(only=(STRONG.choose(english(), view),), iterations=400, depth=2)

    def chance(correction):
        analysis = EXPERT.analyze(with_network(correction), view, rollouts=400, controls=controls)
        return analysis.candidates[0].win_chance

    sampled = chance(-30), chance(30)
    monkeypatch.setattr(simulation, "_JUDGED_EVERY", 1)
    assert sampled[0] + 0.1 < sampled[1]
    assert sampled == pytest.approx((chance(-30), chance(30)), abs=0.015)


@pytest.mark.parametrize(("seats", "depth"), [(2, 1), (2, 3), (3, 4)])
def test_the_network_judges_only_a_position_that_the_mover_has_just_left_to_one_opponent(seats, depth):
    view = game_views(0, seats)[4]
    controls = Controls(only=(STRONG.choose(english(), view),), depth=depth)
    gloomy, hopeful = (
        EXPERT.analyze(with_network(correction), view, rollouts=40, controls=controls)
        .candidates[0]
        .win_chance
        for correction in (-30, 30)
    )
    assert gloomy == hopeful


def test_a_larger_budget_goes_on_to_longer_rollouts_of_the_best_few():
    view, reports = replace(first_with(20), scores=(300, 300)), []
    poor = STRONG.analyze(english(), view, count=90).candidates[-1].move
    controls = Controls(also=(poor,), progress=reports.append)
    analysis = EXPERT.analyze(english(), view, count=3, rollouts=4000, controls=controls)
    assert reports[0].depth == EXPERT.analyze(english(), view, rollouts=500).depth == 2 < analysis.depth
    assert len(analysis.candidates) == 4 and analysis.candidates[-1].move == poor
    assert 3800 < analysis.nodes <= 4000


def test_a_search_that_is_stopped_in_its_first_stage_lists_what_was_asked_for():
    view, stop = replace(first_with(20), scores=(300, 300)), threading.Event()
    controls = Controls(stop=stop.is_set, progress=lambda _: stop.set())
    analysis = EXPERT.analyze(english(), view, count=3, rollouts=4000, controls=controls)
    assert (analysis.depth, len(analysis.candidates)) == (2, 3)


def test_the_stated_errors_of_two_stages_cover_the_scatter_between_seeds():
    view = replace(first_with(15), scores=(300, 300))
    moves = tuple(each.move for each in STRONG.analyze(english(), view, count=6).candidates[::5])
    controls = Controls(only=moves, also=moves)
    runs = [
        {
            each.move: each
            for each in EXPERT.analyze(
                english(), view, rollouts=1000, seed=seed, controls=controls
            ).candidates
        }
        for seed in range(10)
    ]
    gaps = [run[moves[0]].win_chance - run[moves[1]].win_chance for run in runs]
    assert 0.25 < statistics.stdev(gaps) / max(each.gap_error for each in runs[0].values()) < 1.5
    assert (
        0.25 < statistics.stdev(run[moves[0]].win_chance for run in runs) / runs[0][moves[0]].win_error < 1.5
    )


@pytest.mark.parametrize("bag", [86, 10, 1, 0])
@pytest.mark.parametrize("level", [STRONG, EXPERT], ids=["strong", "expert"])
def test_a_search_lists_the_moves_that_it_is_told_to(level, bag):
    view = first_with(bag)
    poor = tuple(each.move for each in STRONG.analyze(english(), view, count=90).candidates[-2:])

    def listed(**controls):
        analysis = level.analyze(english(), view, count=2, rollouts=600, controls=Controls(**controls))
        assert level is STRONG or all(each.win_chance is not None for each in analysis.candidates)
        return [each.move for each in analysis.candidates]

    assert set(listed(only=poor)) == set(poor)
    assert len(moves := listed(also=(*poor, Pass()))) == len(set(moves)) <= 5
    assert {*poor, Pass()} < set(moves)


def test_a_move_that_the_rack_or_the_bag_does_not_allow_is_refused():
    opening, late = view_of(f"{EMPTY} AEINRST/ 0/0 0"), first_with(5)
    for view, move in (
        (opening, parse_move("8H ZA", opening.board, opening.tile_set)),
        (late, Exchange(late.rack[:1])),
    ):
        with pytest.raises(Refusal):
            EXPERT.analyze(english(), view, rollouts=10, controls=Controls(also=(move,)))


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize("bag", [86, 2, 0])
def test_a_search_reports_its_progress_and_stops_when_told(bag, threads):
    view = replace(first_with(bag), scores=(300, 300))
    view = view if bag else replace(view, rack=tuple("?AEIOUU"), unseen=tuple("?CGIQVV"), tile_counts=(7, 7))
    stop, reports = threading.Event(), []

    def progress(so_far):
        assert threading.current_thread() is threading.main_thread()
        reports.append(so_far)
        stop.set()

    controls = Controls(stop=stop.is_set, progress=progress)
    analysis = EXPERT.analyze(english(), view, seconds=3600, threads=threads, controls=controls)
    assert reports[0].candidates[0].win_chance is not None
    assert analysis.nodes >= reports[0].nodes > 0


@pytest.mark.parametrize(("rack", "theirs"), [("??EQRST", ""), ("?AEQRST", "?"), ("AEIQRST", "??")])
def test_a_search_checks_more_often_whether_to_stop_when_blanks_make_its_rollouts_slow(rack, theirs):
    def checks(rack, theirs):
        view, asked = replace(view_of(f"{EMPTY} {rack}/ 0/0 0"), known=(tuple(theirs),)), []
        only = (Exchange(("Q",)),)
        controls = Controls(only=only, also=only, stop=lambda: asked.append(1))
        assert EXPERT.analyze(english(), view, rollouts=96, controls=controls).nodes > 90
        return len(asked)

    assert checks(rack, theirs) > checks("AEIQRST", "") + 30


def test_less_confidence_takes_fewer_rollouts():
    unsure, sure = (
        EXPERT.analyze(
            english(), game_views(0)[2], count=1, rollouts=3000, controls=Controls(confidence=each)
        ).nodes
        for each in (0.6, 0.9999)
    )
    assert unsure < sure


def test_with_one_ply_the_leave_still_counts():
    view = view_of(f"{EMPTY} ?QUVVWW/ 0/0 0")
    keeping, wasting = Exchange(tuple("QUVVWW")), Exchange(tuple("?UVVWW"))
    controls = Controls(only=(keeping, wasting), depth=1)
    analysis = EXPERT.analyze(english(), view, rollouts=4000, controls=replace(controls, also=controls.only))
    good, bad = analysis.candidates
    assert (analysis.depth, good.move) == (1, keeping)
    assert bad.iterations > 100 and good.equity - bad.equity > 25
