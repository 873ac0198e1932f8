import pytest

from tripleword.app.analysis.simulated_turn import compare
from tripleword.engine.analysis import Analysis, Candidate
from tripleword.rules.moves import Exchange, Pass

PLAYED = Pass()


def ranking(best, played, error=None, spreads=(0, 0), **result):
    first = Candidate(Exchange(("Q",)), 0, (), spreads[0], best)
    return Analysis((first, Candidate(PLAYED, 0, (), spreads[1], played, gap_error=error)), **result)


@pytest.mark.parametrize(
    ("analysis", "lost"),
    [
        (ranking(0.56, 0.5, error=0.02), 0.06),
        (ranking(0.53, 0.5, error=0.02, spreads=(30, 0)), None),
        (ranking(0.501, 0.5, error=0), None),
        (ranking(0.56, 0.5, spread_gain=9, spreads=(9, 7)), None),
        (ranking(1, 0.97, spread_gain=9, spreads=(9, 7), exact=True), None),
        (ranking(1, 0, spread_gain=9, spreads=(9, 7), exact=True), 1),
        (ranking(1, 1, spread_gain=9, spreads=(9, 7), exact=True), 0),
        (ranking(1, 1, spread_gain=9, spreads=(9, 9), exact=True), None),
    ],
)
def test_a_difference_within_the_searchs_own_error_is_no_mistake(analysis, lost):
    comparison = compare(PLAYED, analysis)
    assert (bool(comparison.better), comparison.win_lost) == (lost is not None, pytest.approx(lost or 0))
