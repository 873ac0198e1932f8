"""What the opponent's last move says about the tiles that they kept.

A leave is as likely as it is to be drawn, times how good the move would have been with it. That second factor
never falls to nothing, because people and weak programs overlook plays.
"""

import numpy as np
from msgspec.structs import replace

from tripleword.engine.analysis import Budget, Possibility
from tripleword.engine.core.regret import regrets
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.search import returned_tiles
from tripleword.engine.search.budget import BudgetTracker
from tripleword.engine.search.deals import Codes, Floats, RackRange, every_rack, random_racks, unseen_codes
from tripleword.rules.errors import Refusal
from tripleword.rules.moves import Play
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import RACK_SIZE
from tripleword.rules.turns import phonies

SHOWN = 20
_DEFAULT_SECONDS = 1.0
# A move that gives up some equity is made by a careful player, a careless one, or at random.
_CAREFUL_POINTS, _CARELESS_POINTS = 2.0, 20.0
_CARELESS, _RANDOM = 0.15, 0.05
_EXCHANGE_SLIP_FACTOR = 0.003  # weak players hardly exchange, so an exchange is so much less often a slip
_SHARE = 0.2  # the most of a search's budget that inference takes
_RACKS_A_ROLLOUT = 4  # by work
_FEWEST, _MOST = 100, 20_000  # racks tried
_BATCH = 100
_ENOUGH = 100  # effective samples
_REGRET = np.dtype([("equity", np.float64), ("count", np.uint8), ("kept", np.uint8, RACK_SIZE)])


def infer(lexicon: Lexicon, view: SeatView, budget: Budget, count: int = SHOWN) -> tuple[Possibility, ...]:
    """The `count` likeliest leaves. There are none if the last move is not known, or tells nothing."""
    inferred = inferred_range(lexicon, view, BudgetTracker(budget, _DEFAULT_SECONDS), share=1)
    return inferred.likeliest(count) if inferred else ()


def inferred_range(
    lexicon: Lexicon, view: SeatView, tracker: BudgetTracker, share: float = _SHARE
) -> RackRange | None:
    racks = min(int(tracker.size * share * _RACKS_A_ROLLOUT), _MOST)
    if racks < _FEWEST or not (last := _LastMove.of(lexicon, view, tracker, share)):
        return None
    rng, codes = np.random.default_rng(tracker.budget.seed), unseen_codes(view)
    exact = every_rack(codes, last.hidden, racks)
    orders, ways = exact or random_racks(codes, racks // 2, rng)
    shuffled = rng.permutation(len(orders))  # in case time runs out
    kept, likelihoods = last.weigh(orders[shuffled])
    if not len(kept):
        return None
    orders, weights = orders[shuffled][: len(kept)], likelihoods * ways[shuffled][: len(kept)]
    if not exact and weights.sum() ** 2 < _ENOUGH * (weights**2).sum() and racks // 2 >= _BATCH:
        chosen = rng.choice(len(kept), _BATCH, p=weights / weights.sum())
        kept = _metropolis(last, orders[chosen], kept[chosen], likelihoods[chosen], racks // 2 // _BATCH, rng)
        weights = np.ones(len(kept))
    weights = weights * returned_tiles.likelihoods(view, kept)
    return RackRange.of(view, kept[weights > 0], weights[weights > 0]) if weights.any() else None


def likelihood(regret: Floats, exchange: bool = False) -> Floats:
    """How often a move that gives up so much equity is made, beside one that gives up none."""
    slip = _CARELESS * np.exp(-regret / _CARELESS_POINTS) + _RANDOM
    return np.exp(-regret / _CAREFUL_POINTS) + slip * (_EXCHANGE_SLIP_FACTOR if exchange else 1)


class _LastMove:
    """The opponent's last move, in the position that they made it from."""

    def __init__(
        self,
        lexicon: Lexicon,
        view: SeatView,
        play: Play | None,
        exchanged: int,
        tracker: BudgetTracker,
        share: float,
    ) -> None:
        self._lexicon, self._play, self._exchanged = lexicon, play, exchanged
        self._tracker, self._share = tracker, share
        played = play.used if play else ()
        self.hidden = RACK_SIZE - len(played)  # the tiles of their rack that did not show
        self._before = replace(
            view,
            board=view.board.lift(play.tiles) if play else view.board,
            rack=played + view.unseen[: self.hidden],
            scores=view.scores[::-1],
            tile_counts=(RACK_SIZE, len(view.rack)),
            bag=view.bag + len(played),
            unseen=view.rack + view.unseen[self.hidden :],
            scoreless=0,
        )

    @classmethod
    def of(cls, lexicon: Lexicon, view: SeatView, tracker: BudgetTracker, share: float) -> "_LastMove | None":
        """None unless a two-seat game's last move was a legal one that kept some unknown tiles."""
        last = view.last_move
        if not last or view.tile_counts[1:] != (RACK_SIZE,) or not view.bag or any(view.known):
            return None
        if (
            len(view.unseen) != view.bag + RACK_SIZE
            or not 0 < (len(last.tiles) or last.exchanged) < RACK_SIZE
        ):
            return None
        if not last.tiles:
            return cls(lexicon, view, None, last.exchanged, tracker, share)
        play = Play(last.tiles)
        if any(view.board.at(each.row, each.col) != each.tile for each in last.tiles):
            return None
        try:
            words = score_play(view.layout, view.tile_set, view.board.lift(last.tiles), play).words
        except Refusal:
            return None
        return None if phonies(words, lexicon) else cls(lexicon, view, play, 0, tracker, share)

    def weigh(self, orders: Codes) -> tuple[Codes, Floats]:
        """For each order that there is time for: the leave, and the likelihood of the move.

        The last `hidden` tiles of an order are taken to have been on the rack.
        """
        found = bytearray()
        with self._lexicon.searching(self._before) as searcher:
            for start in range(0, len(orders), _BATCH):
                if self._tracker.stopped or (
                    not self._tracker.budget.rollouts and self._tracker.spent > self._share
                ):
                    break
                found += regrets(
                    searcher, self._play, self._exchanged, orders[start : start + _BATCH].tobytes()
                )
        results = np.frombuffer(found, _REGRET)
        self._tracker.work += len(results) / _RACKS_A_ROLLOUT
        return results["kept"][:, : self.hidden - self._exchanged], likelihood(
            results["equity"], not self._play
        )


def _metropolis(
    last: _LastMove, orders: Codes, kept: Codes, likelihoods: Floats, steps: int, rng: np.random.Generator
) -> Codes:
    """Finds more racks that explain a move, by swapping one tile at a time into the few that do."""
    visited, rows, bag = [kept], np.arange(len(orders)), orders.shape[1] - last.hidden
    for _ in range(steps):
        out, into = rng.integers(bag, size=len(rows)), bag + rng.integers(last.hidden, size=len(rows))
        swapped = orders.copy()
        swapped[rows, out], swapped[rows, into] = orders[rows, into], orders[rows, out]
        new_kept, new_likelihoods = last.weigh(swapped)
        if not len(new_kept):
            break
        taken = rng.random(len(rows)) * likelihoods < new_likelihoods
        orders, kept = np.where(taken[:, None], swapped, orders), np.where(taken[:, None], new_kept, kept)
        likelihoods = np.where(taken, new_likelihoods, likelihoods)
        visited.append(kept)
    return np.concatenate(visited)
