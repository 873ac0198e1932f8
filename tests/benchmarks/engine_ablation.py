"""`expert` with one of its pieces left out, and the positions in which to compare it with the whole."""

from contextlib import nullcontext
from unittest.mock import patch

from tripleword.engine.evaluation import win_chance
from tripleword.engine.levels import LEVELS, Controls
from tripleword.engine.search import pre_endgame

# A limit on iterations gives the long rollouts alone.
_CONTROLS = {"inference": Controls(infer=False), "stages": Controls(iterations=10**6)}
PIECES = (*_CONTROLS, "pre-endgame")
_DECIDED = 0.9


def choice(lexicon, view, seconds, without=None, seed=0):
    simulating = patch.object(pre_endgame, "applies", return_value=False)
    with simulating if without == "pre-endgame" else nullcontext():
        analysis = LEVELS["expert"].analyze(
            lexicon, view, count=1, seconds=seconds, seed=seed, controls=_CONTROLS.get(without)
        )
    return analysis.candidates[0].move


def is_close(lexicon, view):
    """Whether there are tiles in the bag, and either side may win."""
    lead = view.scores[0] - view.scores[1]
    return bool(view.bag) and 1 - _DECIDED < win_chance(lead, len(view.unseen), lexicon) < _DECIDED
