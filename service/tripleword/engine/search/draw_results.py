"""What a pre-endgame search has learned of one move, for each thing that the bag can hold."""

import math
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from tripleword.engine.analysis import Candidate, Draws, Possibility
from tripleword.engine.learning.wins import logistic
from tripleword.engine.search.deals import Floats
from tripleword.engine.search.estimates import WIN_A_POINT, stated_error
from tripleword.rules.moves import Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE, Tiles

Mask = NDArray[np.bool_]

_HIDDEN_BAG_ERROR = 10.0  # of a spread, from taking both sides to know a bag that they do not


class DrawResults:
    """Errors are in points, as logistic scales. A result may be known before its spread is."""

    def __init__(
        self, view: SeatView, candidate: Candidate, weights: Floats, same_tiles: NDArray[np.intp]
    ) -> None:
        """For each draw, `same_tiles` is the first that has its tiles in any order."""
        self.candidate, self._weights = candidate, weights
        plays, size = isinstance(candidate.move, Play), len(weights)
        self.empties_bag = plays and RACK_SIZE - len(candidate.leave) >= view.bag
        self.groups = same_tiles if self.empties_bag else np.arange(size)  # draws that must end alike
        # If the bag is not emptied, play goes on with tiles that the search lets both sides see.
        self.provable = self.empties_bag or not (plays or view.scoreless_turns_left > 1)
        self.spreads, self.errors, self.spread_errors = np.zeros(size), np.ones(size), np.ones(size)
        self.searches, self.spread_searches = np.zeros(size, np.intp), np.zeros(size, np.intp)
        self.complete, self.utility, self.at_best = False, -math.inf, 1.0

    def note_spread(self, draws: Mask, spread: int, error: float) -> None:
        """An estimate cannot overturn a result that is known."""
        known = draws & (self.errors == 0) & (error > 0)
        kept = np.sign(self.spreads) * np.maximum(np.sign(self.spreads) * spread, 1)
        self.spreads[draws] = np.where(known, kept, spread)[draws]
        self.errors[draws & ~known], self.spread_errors[draws] = error, error

    def note_result(self, draws: Mask, bound: int) -> None:
        """The estimate of the spread stays, unless the bound rules it out. A tie is exact."""
        further = np.maximum if bound > 0 else np.minimum
        self.spreads[draws], self.errors[draws] = bound and further(bound, self.spreads[draws]), 0
        self.spread_errors[draws] *= bool(bound)

    def update(self, slack: float) -> None:
        """The chance for each draw: as estimated, and were that off by `slack` errors either way."""
        odds = self.spreads / np.maximum(self.errors, 1e-9) + np.multiply.outer(
            [-slack, 0, slack], self.errors > 0
        )
        self.low, self.chances, self.high = logistic(odds)
        self.high[self.searches == 0] = 1
        self.at_worst, self.chance, self.at_best = (
            self._weights @ each for each in (self.low, self.chances, self.high)
        )
        self.spread, self.spread_error = self._weights @ self.spreads, self._weights @ self.spread_errors
        self.complete = bool(self.searches.all())
        self.utility = self.chance + WIN_A_POINT * self.spread if self.complete else -math.inf
        self._results = self._likeliest_results() if self.complete else self.chances
        self.share_won = round(float(self._weights @ self._results), 9)

    def _likeliest_results(self) -> Floats:
        """1, 0.5 or 0 for each draw. Of those in doubt, as many win as are expected to: the likeliest.

        By the sign of each estimate, a move that is barely ahead everywhere would seem certain.
        """
        results, doubtful = (np.sign(self.spreads) + 1) / 2, np.flatnonzero(self.errors)
        doubtful = doubtful[np.lexsort((self.groups[doubtful], -self.chances[doubtful]))]
        shares = np.concatenate([[0], self._weights[doubtful].cumsum()])
        cuts = np.flatnonzero(np.diff(self.groups[doubtful], prepend=-1, append=-2))
        wins = cuts[np.abs(shares[cuts] - self._weights[doubtful] @ self.chances[doubtful]).argmin()]
        results[doubtful] = np.arange(len(doubtful)) < wins
        return np.asarray(results)

    @property
    def proved(self) -> bool:
        return self.provable and not self.errors.any()

    @property
    def rank(self) -> tuple[float, bool, float]:
        """Higher is better: the share of draws won, then a certain win, then spread and safety."""
        return (
            (self.share_won, self.proved and self.share_won == 1, self.utility)
            if self.complete
            else (-1, False, 0)
        )

    def as_candidate(self, best: "DrawResults", lead: int, bags: Sequence[Tiles]) -> Candidate:
        """Where a draw was not searched, the move is taken to do as well as the best move."""
        searched = self.searches > 0
        gap = np.average((self.spreads - best.spreads)[searched], weights=self._weights[searched])
        results = np.where(searched, self._results, best._results)
        exact_spread = self.provable and not self.spread_errors.any()
        return replace(
            self.candidate,
            equity=round(float(best.spread + gap - lead), 2),
            win_chance=round(min(float(self._weights @ results), best.share_won), 4),
            iterations=int(searched.sum()),
            equity_error=0.0 if exact_spread else None,
            win_error=self._win_error,
            gap_error=0.0 if self is best else round(math.hypot(self._win_error, best._win_error), 4),
            draws=self._draws(bags) if self.complete else None,
        )

    @property
    def _win_error(self) -> float:
        if self.proved:
            return 0.0
        error = self._weights @ np.where(self.searches > 0, _deviation(self.chances) * (self.errors > 0), 0.5)
        hidden = np.linalg.norm(self._weights * _deviation(logistic(self.spreads / _HIDDEN_BAG_ERROR)))
        return stated_error(math.hypot(error, 0 if self.provable else hidden), 4)

    def _draws(self, bags: Sequence[Tiles]) -> Draws:
        results: tuple[list[Possibility], ...] = ([], [], [])
        for bag, weight, result in zip(bags, self._weights.tolist(), self._results.tolist(), strict=True):
            results[(result < 1) + (result < 0.5)].append(Possibility(bag, weight))
        wins, ties, losses = (tuple(sorted(each, key=lambda draw: draw.tiles)) for each in results)
        return Draws(wins, ties, losses, self.proved)


def _deviation(chances: Floats) -> Floats:
    return np.sqrt(chances * (1 - chances))
