import struct

import pytest
from msgspec.structs import replace

from tests.engine.worlds import english, game_views, view_of
from tripleword.engine.core.rollout import roll_outs
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search.deals import unseen_codes
from tripleword.rules.moves import Pass


def final_spread(view, move, depth, close):
    with english().searching(view) as searcher:
        outcome = roll_outs(searcher, move, unseen_codes(view).tobytes(), 2, depth, close)
    return struct.unpack("7d", outcome)[0]


@pytest.mark.parametrize(("depth", "least_right"), [(2, 0.85), (4, 0.95)])
def test_a_close_endgame_is_called_right_more_often_when_it_is_searched(depth, least_right):
    calls = []
    for seed in range(40):
        view = next(view for view in game_views(seed) if not view.bag)
        move = LEVELS["greedy"].choose(english(), view)
        solved = LEVELS["expert"].analyze(english(), view, rollouts=300, controls=Controls(only=(move,)))
        for spread in (-3, 3) if solved.exact else ():
            close = replace(view, scores=(300 + spread - solved.spread_gain, 300))
            calls.append([final_spread(close, move, depth, margin) * spread > 0 for margin in (0, 25)])
    played_out, searched = (sum(each) / len(calls) for each in zip(*calls, strict=True))
    assert len(calls) > 30
    assert searched > least_right > 0.8 > played_out


@pytest.mark.parametrize("depth", [2, 4])
def test_a_game_that_is_lost_to_a_bingo_is_searched_for_a_block(depth):
    """After the pass, the opponent's top score lets the bingo in. With a block they win by 32."""
    view = view_of(
        "7T1ICKERS/7As4E1/3G3XU4G1/B2A4N1GOER1/I2L3ETOUFFEE/T2U3DAMP2W1/T2T1U2N6/E2HONANS6/NAB2d9/2L2E2C6/"
        "1VIZIRS1O6/2MO1JOEY6/2PO1AHIS6/ALEE1W1N7/DIDY3A7 AEILRRT/DIIOQRV 300/330 0"
    )
    assert final_spread(view, Pass(), depth, close=10) < -20 < 20 < final_spread(view, Pass(), depth, close=0)
