"""Games that are played by networks: to learn from, and to tell which of two networks is the better."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from tripleword.engine.core import sharp
from tripleword.engine.core.comparisons import DEALS, MOVES, compare_moves
from tripleword.engine.core.luck import luck
from tripleword.engine.core.network import Evaluator
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.learning.network import FEATURES, Network
from tripleword.engine.table import Table
from tripleword.rules.moves import Play

T = TypeVar("T")
Records = NDArray[np.void]

# These are laid out as the structs of `comparisons.pyx` are.
_TRIAL = np.dtype([(name, np.float32) for name in ("lead", "ahead", "behind")])
_MOVE = np.dtype(
    [("trials", _TRIAL, DEALS), ("lead", np.float32), ("used", np.int32), ("features", np.int16, FEATURES)],
    align=True,
)
COMPARISON = np.dtype([("count", np.int32), ("slope", np.float32), ("moves", _MOVE, MOVES)])

_OTHER_DRAWS = 12


class Score(Struct, frozen=True):
    """Of a match, less the luck of the draw. Each error is half the width of a 95% interval."""

    games: int
    wins: float  # as a share
    wins_error: float
    spread: float
    spread_error: float

    @classmethod
    def of(cls, bags: NDArray[np.float64]) -> "Score":
        """A row has the mean result and the mean spread of a bag's two games."""
        wins, spread = bags.mean(axis=0).tolist()
        wins_error, spread_error = (1.96 * bags.std(axis=0) / math.sqrt(max(len(bags) - 1, 1))).tolist()
        return cls(2 * len(bags), wins, wins_error, spread, spread_error)

    def __str__(self) -> str:
        return f"{self.wins:.1%} ± {self.wins_error:.1%} of {self.games:,} games"


class NetworkGames:
    """A game depends on its seed and its networks alone, however many threads play."""

    def __init__(self, table: Table, threads: int = 1) -> None:
        self._idle = [table.lexicon.new_searcher(table.layout, table.options) for _ in range(threads)]

    def comparisons(self, network: Network, seeds: range) -> Records:
        evaluator = self._evaluator(network)
        games = self._play(lambda searcher, seed: compare_moves(searcher, evaluator, seed), seeds)
        return np.frombuffer(b"".join(games), COMPARISON)

    def bags(self, network: Network, rival: Network, seeds: range) -> NDArray[np.float64]:
        """Plays each bag from both seats, for `Score.of`."""
        ours, theirs = self._evaluator(network), self._evaluator(rival)

        def both_seats(searcher: Searcher, seed: int) -> tuple[float, float]:
            first, first_spread = _game(searcher, (ours, theirs), seed)
            second, second_spread = _game(searcher, (theirs, ours), seed)
            return (first + 1 - second) / 2, (first_spread - second_spread) / 2

        return np.array(list(self._play(both_seats, seeds)))

    def _evaluator(self, network: Network) -> Evaluator:
        return Evaluator(self._idle[0], network.matrices())

    def _play(self, game: Callable[[Searcher, int], T], seeds: range) -> Iterator[T]:
        def play(seed: int) -> T:
            searcher = self._idle.pop()
            try:
                return game(searcher, seed)
            finally:
                self._idle.append(searcher)

        with ThreadPoolExecutor(len(self._idle)) as pool:
            yield from pool.map(play, seeds)


def _game(searcher: Searcher, evaluators: tuple[Evaluator, Evaluator], seed: int) -> tuple[float, float]:
    """The first seat's result and spread, less its luck, when both play by their networks with no search."""
    searcher.deal(2, seed)
    # What a seat kept is None after an exchange, which may pass a tile to the other.
    kept: list[tuple[str, ...] | None] = [(), ()]
    drew_freely, lucky, turns = [True, True], np.zeros(2), 0
    while not searcher.over:
        seat, turns = searcher.turn, turns + 1
        own, theirs = kept[seat], kept[1 - seat]
        if drew_freely[seat] and own is not None and theirs is not None:
            lucky += np.multiply(luck(searcher, own, theirs, _OTHER_DRAWS, seed + turns), 1 - 2 * seat)
        if sharp.suits_network(searcher):
            sharp.choose(searcher, evaluators[seat], plays_out=False)
        else:
            searcher.by_static_eval(1)
        kept[seat] = searcher.leave(0) if isinstance(searcher.move(0), Play) else None
        searcher.play_found(0)
        drew_freely[seat] = sharp.suits_network(searcher)
    spread = searcher.scores[0] - searcher.scores[1]
    return (spread > 0) + (spread == 0) / 2 - lucky[0], spread - lucky[1]
