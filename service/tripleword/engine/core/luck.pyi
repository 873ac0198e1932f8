from collections.abc import Sequence

from tripleword.engine.core.searcher import Searcher

def luck(
    searcher: Searcher, kept: Sequence[str], their_kept: Sequence[str], draws: int, seed: int
) -> tuple[float, float]: ...
