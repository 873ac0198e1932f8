from tripleword.engine.core.network import Evaluator
from tripleword.engine.core.searcher import Searcher

MOVES: int
DEALS: int

def compare_moves(searcher: Searcher, evaluator: Evaluator, seed: int) -> bytearray: ...
