import pytest

from tripleword.app.analysis.simulated_turn import compare
from tripleword.engine.analysis import Analysis, Candidate, Draws
from tripleword.rules.moves import Exchange, Pass

PLAYED = Pass()


def ranking(best, played, error=None, spreads=(0, 0), **result):
    """In an endgame, a move with a certain result has been solved."""
    first, second = (
        {"win_error": 0, "equity_error": 0} if result and chance in (0, 1) else {}
        for chance in (best, played)
    )
    return Analysis(
        (
            Candidate(Exchange(("Q",)), 0, (), spreads[0], best, **first),
            Candidate(PLAYED, 0, (), spreads[1], played, gap_error=error, **second),
        ),
        **result,
    )


@pytest.mark.parametrize(
    ("analysis", "lost"),
    [
        (ranking(0.56, 0.5, error=0.02), 0.06),
        (ranking(0.53, 0.5, error=0.02, spreads=(4, 0)), None),
        (ranking(0.53, 0.5, error=0.02, spreads=(30, 0)), 0),
        (ranking(0, 0, error=0, spreads=(50, 0)), 0),
        (ranking(0.501, 0.5, error=0), None),
        (ranking(0.499, 0.5, error=0, spreads=(30, 0)), None),
        (ranking(0.56, 0.5, spread_gain=9, spreads=(9, 7)), None),
        (ranking(1, 0.97, spread_gain=9, spreads=(9, 7), exact=True), None),
        (ranking(1, 0, spread_gain=9, spreads=(9, 7), exact=True), 1),
        (ranking(1, 1, spread_gain=9, spreads=(9, 7), exact=True), 0),
    ],
)
def test_a_difference_within_the_searchs_own_error_is_no_mistake_but_is_named(analysis, lost):
    comparison = compare(PLAYED, (), analysis, 5)
    assert (bool(comparison.better), comparison.win_lost) == (lost is not None, pytest.approx(lost or 0))
    assert bool(comparison.rival) == (lost is None)


def test_a_move_that_ties_with_the_best_is_the_best():
    comparison = compare(PLAYED, (), ranking(1, 1, spread_gain=9, spreads=(9, 9), exact=True), 5)
    assert (comparison.better, comparison.rival, comparison.exact) == ((), None, True)


def test_better_moves_go_by_their_figures_whatever_the_order_of_the_search():
    chances = {"A": 0.3, "B": 0.073, "C": 0.143}
    others = [Candidate(Exchange((tile,)), 0, (), 0, chance) for tile, chance in chances.items()]
    analysis = Analysis((*others, Candidate(PLAYED, 0, (), 0, 0, gap_error=0.01)))
    assert [each.win_chance for each in compare(PLAYED, (), analysis, 2).better] == [0.3, 0.143]


def test_a_certain_win_is_better_than_a_likely_loss_that_a_pre_endgame_could_not_prove():
    certain = Candidate(Exchange(("Q",)), 0, (), 0, 1, win_error=0, draws=Draws((), (), (), True))
    doubtful = Candidate(PLAYED, 0, (), 0, 0.25, win_error=0.39, gap_error=0.39)
    assert compare(PLAYED, (), Analysis((certain, doubtful)), 5).win_lost == 0.75
