"""How much the tiles that a seat drew changed its chance of winning.

Luck is a rack's worth, less the mean worth of other draws from the same bag. Its expectation is 0, whoever
plays and however roughly a rack is valued. So a result less its luck has the same mean, and a smaller error.
"""

from collections import Counter

import numpy as np
from msgspec.structs import replace

from tripleword.engine.evaluation import win_chance
from tripleword.engine.learning.wins import logistic

OTHER_DRAWS = 32
USUAL_EQUITY = 38  # of a turn's best move
ENDGAME_ERROR = 8  # in points, as a logistic scale


def luck(lexicon, view, kept, bag, rng):
    """In chance of winning and in points, for the seat on turn. It had `kept`, and drew the rest from `bag`.

    The draw must have left a tile in the bag, so that the other seat's move since did not depend on it.
    """
    off_the_board, lead = Counter(view.rack + view.unseen), view.scores[0] - view.scores[1]

    def worth(rack):
        unseen = tuple((off_the_board - Counter(rack)).elements())
        with lexicon.searching(replace(view, rack=rack, unseen=unseen)) as searcher:
            (searcher.by_equity if view.bag else searcher.by_static_eval)(1)
            equity = searcher.equity(0)
        if not view.bag:
            return logistic((lead + equity) / ENDGAME_ERROR), equity
        return win_chance(lead + equity - USUAL_EQUITY, len(unseen), lexicon), equity

    others = [worth((*kept, *rng.sample(bag, len(view.rack) - len(kept)))) for _ in range(OTHER_DRAWS)]
    return worth(view.rack) - np.mean(others, axis=0)
