from tripleword.engine.core.network import Evaluator
from tripleword.engine.core.searcher import Searcher
from tripleword.rules.moves import Move

def roll_outs(
    searcher: Searcher,
    move: Move,
    orders: bytes,
    plies: int,
    endgame_depth: int,
    close: int,
    evaluator: Evaluator | None = None,
    first_judged: int = 0,
    every: int = 1,
) -> bytearray: ...
