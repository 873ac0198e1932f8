import signal
from functools import cache

import pytest
from msgspec.structs import replace

from tests.engine.worlds import check_move, english, game_views, random_world
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.plays import legal_plays
from tripleword.rules.moves import Pass, Play
from tripleword.rules.tiles import remove

EXPERT = LEVELS["expert"]


def after(view, move):
    """The other seat's view."""
    played = isinstance(move, Play)
    rest = remove(view.rack, move.used) if played else view.rack
    return replace(
        view,
        board=view.board.place(move.tiles) if played else view.board,
        rack=view.unseen,
        unseen=rest,
        tile_counts=(len(view.unseen), len(rest)),
        scoreless=0 if played else view.scoreless + 1,
    )


def final_gain(view):
    """For the seat that would be on turn, or None if the game goes on."""
    if not view.unseen:
        return -2 * view.tile_set.value(view.rack)
    if view.scoreless >= 2 * view.options.scoreless_rounds:
        return view.tile_set.value(view.unseen) - view.tile_set.value(view.rack)
    return None


def minimax(lexicon, view):
    @cache
    def gain(view):
        if (final := final_gain(view)) is not None:
            return final
        moves = [(None, 0), *((each.play, each.score) for each in legal_plays(lexicon, view).plays)]
        return max(score - gain(after(view, move)) for move, score in moves)

    return gain(view)


def line_gain(lexicon, view, line):
    if not line:
        return final_gain(view)
    return check_move(lexicon, view, line[0]) - line_gain(lexicon, after(view, line[0]), line[1:])


TOO_MANY_PLAYS_FOR_MINIMAX = {8, 40}


@pytest.mark.parametrize("seed", sorted(set(range(60)) - TOO_MANY_PLAYS_FOR_MINIMAX))
def test_the_solver_agrees_with_plain_minimax(seed):
    lexicon, _, view = random_world(seed, rack_size=2, endgame=True)
    analysis = EXPERT.analyze(lexicon, view, count=3, rollouts=10**8)
    assert analysis.exact
    assert analysis.spread_gain == minimax(lexicon, view)
    for candidate in analysis.candidates:
        assert line_gain(lexicon, view, candidate.line) == candidate.equity


@pytest.mark.parametrize("seed", range(10, 40))
def test_a_pass_is_valued_as_plain_minimax_values_it_however_many_would_end_the_game(seed):
    lexicon, _, view = random_world(seed, rack_size=2, endgame=True)
    for scoreless in range(2 * view.options.scoreless_rounds):
        view = replace(view, scoreless=scoreless)
        analysis = EXPERT.analyze(lexicon, view, count=1, rollouts=10**8, controls=Controls(also=(Pass(),)))
        passing = next(each for each in analysis.candidates if each.move == Pass())
        assert (
            passing.equity == -minimax(lexicon, after(view, Pass())) == line_gain(lexicon, view, passing.line)
        )
        assert passing.equity_error == passing.win_error == 0


@pytest.mark.parametrize("seed", range(4))
def test_the_best_line_of_a_real_endgame_gains_what_is_claimed(seed):
    view = next(view for view in game_views(seed) if not view.bag and len(view.rack + view.unseen) < 11)
    analysis = EXPERT.analyze(english(), view, count=1, rollouts=10**8)
    assert analysis.exact
    assert line_gain(english(), view, analysis.candidates[0].line) == analysis.spread_gain


def _real_endgame(seed):
    return next(view for view in game_views(seed) if not view.bag)


@pytest.mark.parametrize("seed", [2, 3, 4, 5])
def test_threads_prove_the_same_value_as_one_does(seed):
    view = _real_endgame(seed)
    view = replace(view, rack=view.rack[-6:], unseen=view.unseen[-5:])
    alone, together = (EXPERT.analyze(english(), view, count=1, seconds=600, threads=each) for each in (1, 3))
    assert together.exact
    assert (
        together.spread_gain == alone.spread_gain == line_gain(english(), view, together.candidates[0].line)
    )


def test_a_first_win_is_proved_with_less_work_than_the_best_spread():
    view = replace(_long_endgame(), scores=(200, 100))
    analysis = EXPERT.analyze(english(), view, count=1, rollouts=10**8, controls=Controls(first_win=True))
    assert (analysis.candidates[0].win_chance, analysis.exact) == (1, False)


def test_a_depth_ends_the_search():
    view = replace(_long_endgame(), rack=tuple("AEIOUU"), unseen=tuple("CGIQVV"))
    analysis = EXPERT.analyze(english(), view, count=1, seconds=3600, controls=Controls(depth=2))
    assert (analysis.depth, analysis.exact) == (2, False)


def _long_endgame():
    return replace(game_views(0)[8], rack=tuple("?AEIOUU"), unseen=tuple("?CGIQVV"), bag=0)


def test_a_search_cut_short_has_a_move_and_says_that_it_is_not_exact():
    analysis = EXPERT.analyze(english(), _long_endgame(), seconds=0)
    assert not analysis.exact
    assert check_move(english(), _long_endgame(), analysis.candidates[0].move) > 0


@pytest.mark.parametrize("view", [_long_endgame, lambda: game_views(0)[3]])
def test_a_signal_interrupts_a_long_search(view):
    def ring(*_):
        raise TimeoutError

    view, before = view(), signal.signal(signal.SIGVTALRM, ring)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
    try:
        with pytest.raises(TimeoutError):
            EXPERT.analyze(english(), view, count=100, seconds=100)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
