"""What each move is worth, from a prior and from rollouts that met the same deals.

A rollout's result is taken to be the move's value, plus the luck of the deal, plus noise. Each move has met
the first so many deals of one series, so least squares can tell the luck from the values.
"""

import numpy as np

from tripleword.engine.search.deals import Floats

WIN_A_POINT = 0.0002  # so that spread still counts once the game is decided
_UTILITY_WEIGHTS = np.array([WIN_A_POINT, 1])
_USUAL_DEALS = 3  # moves that have so far come out alike may yet differ, so each gets some typical gaps


def stated_error(error: float, places: int) -> float:
    """Rounded, but never to 0, which would say that the figure is proved."""
    return round(max(float(error), 10**-places), places)


class Estimates:
    """Results and values have two rows: the spread, and the chance of winning. Moves are known by number."""

    def __init__(self, equities: list[float], chances: list[float] | None, prior_deals: float) -> None:
        """The prior counts for `prior_deals` deals. Without `chances`, it is worked out from the equities."""
        self._equities, self._chances, self._prior_deals = np.array(equities), chances, prior_deals
        self.results = [np.zeros((2, 0))] * len(equities)
        self.deals = np.zeros(len(equities), np.intp)
        self._totals = np.zeros((2, len(equities)))  # for each move
        self._deal_totals = np.zeros((3, 0))  # for each deal, and how many moves have met it
        self._squares: dict[int, tuple[tuple[int, int], Floats]] = {}
        self.best = 0
        self.gaps = np.zeros((2, len(equities)))  # to the best move
        self.errors = np.zeros((2, len(equities)))  # of the gaps

    @property
    def utilities(self) -> Floats:
        """The gaps as one figure, in chance of winning."""
        return np.asarray(_UTILITY_WEIGHTS @ self.gaps)

    @property
    def utility_errors(self) -> Floats:
        return np.asarray(_UTILITY_WEIGHTS @ self.errors)

    def add(self, move: int, results: Floats) -> None:
        start = self.deals[move]
        end = self.deals[move] = start + results.shape[1]
        self.results[move] = np.concatenate([self.results[move], results], axis=1)
        self._totals[:, move] += results.sum(axis=1)
        if (more := end - self._deal_totals.shape[1]) > 0:
            self._deal_totals = np.concatenate([self._deal_totals, np.zeros((3, more))], axis=1)
        self._deal_totals[:2, start:end] += results
        self._deal_totals[2, start:end] += 1

    def update(self) -> None:
        """Finds the best of the moves that have had two deals or more."""
        tried = np.flatnonzero(self.deals)
        deals, longest = self.deals[tried], self.results[self.deals.argmax()]
        covariance = np.cov(longest)
        chances = self._chances or self._equities * max(covariance[0, 1] / (covariance[0, 0] + 1), 0)
        values = np.array([self._equities, chances])

        # The normal equations, with the luck of each deal eliminated.
        met = self._deal_totals[2]
        shares, means = (1 / met).cumsum(), (self._deal_totals[:2] / met).cumsum(axis=1)
        inverse = np.linalg.inv(
            np.diag(deals + self._prior_deals) - shares[np.minimum.outer(deals, deals) - 1]
        )
        evidence = self._totals[:, tried] - means[:, deals - 1] + self._prior_deals * values[:, tried]
        values[:, tried] = np.einsum("ij,jk->ik", evidence, inverse)
        best = self.best = int(np.where(self.deals > 1, _UTILITY_WEIGHTS @ values, -np.inf).argmax())
        self.gaps = values - values[:, [best]]

        place = np.searchsorted(tried, best)
        variance_factors = np.full(len(self.deals), 1 / self._prior_deals + inverse[place, place])
        variance_factors[tried] = inverse.diagonal() + inverse[place, place] - 2 * inverse[place]
        squares, shared = np.zeros_like(values), np.minimum(self.deals, self.deals[best])
        squares[:, tried] = np.transpose(
            [self._squared_gaps(move, shared.item(move)) for move in tried.tolist()]
        )
        variances = (squares + _USUAL_DEALS * covariance.diagonal()[:, None]) / (
            np.maximum(shared - 1, 0) + _USUAL_DEALS
        )
        self.errors = np.sqrt(np.maximum(variances * variance_factors / 2, 0))

    def _squared_gaps(self, move: int, shared: int) -> Floats:
        """Between a move and the best, on the deals that they share, about their mean."""
        if self._squares.get(move, [None])[0] != (self.best, shared):
            gaps = self.results[move][:, :shared] - self.results[self.best][:, :shared]
            self._squares[move] = (self.best, shared), (gaps**2).sum(axis=1) - gaps.sum(axis=1) ** 2 / shared
        return self._squares[move][1]
