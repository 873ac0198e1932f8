from tripleword.engine.core.searcher import Searcher
from tripleword.rules.moves import Move

def roll_outs(
    searcher: Searcher, move: Move, orders: bytes, plies: int, endgame_depth: int, close: int
) -> bytearray: ...
