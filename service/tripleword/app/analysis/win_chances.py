"""Each seat's chance of winning around a turn of a reviewed game."""

from collections.abc import Sequence

from tripleword.app.analysis.judging import Judgement
from tripleword.engine.evaluation import win_chance
from tripleword.engine.lexicon import Lexicon
from tripleword.rules.events import EndReason
from tripleword.rules.game import Game

Chances = tuple[float, ...]


def chances_around(
    lexicon: Lexicon,
    game: Game,
    seat: int,
    judgement: Judgement,
    withdrawn: bool,
    states_after: Sequence[Game],
) -> tuple[Chances, Chances]:
    """With the best move and with the one made, so that they differ by just what that gave up."""
    played, active = judgement.played, game.active

    def estimated(bonus: float) -> Chances:
        return _estimated(lexicon, active, states_after, seat, bonus)

    if (own := played.win_chance) is not None:
        others, best = estimated(0), own + (judgement.win_lost or 0)
        return _with_own_chance(others, active, seat, best), _with_own_chance(others, active, seat, own)
    leave = 0.0  # once the bag is empty, an equity counts later turns too, as the estimate already does
    if played.equity is not None and game.bag_count:
        leave = played.equity - (0 if withdrawn else played.score)
    return estimated(leave + (judgement.equity_lost or 0)), estimated(leave)


def _estimated(
    lexicon: Lexicon, active: Sequence[int], states_after: Sequence[Game], seat: int, bonus: float
) -> Chances:
    """From the scores and tiles left after a turn and any challenge of it, had `seat` scored `bonus` more.

    `active` are the seats that were playing when the turn began. A resignation, a timeout or a penalty for
    overtime that follows is not the turn's doing, and is left out.
    """
    last = states_after[-1]
    if len(last.seats) < 2:
        return ()
    playing = [game for game in states_after if len(game.active) == len(active) and not game.result]
    game, result = playing[-1], last.result
    mover = active[0] if game.turn is None else game.turn
    unseen = game.terms.tile_set.total - game.board.tile_count - game.seats[mover].tile_count
    scores: list[float] = [each.score for each in last.seats]
    if result:
        scores = [score - penalty for score, penalty in zip(scores, result.overtime, strict=True)]
        if result.reason in (EndReason.OUT, EndReason.PASSES):
            active, unseen = last.active, 0
    scores[seat] += bonus
    chances = [0.0] * len(scores)
    for each in active:
        lead = scores[each] - max((scores[other] for other in active if other != each), default=0)
        chances[each] = (
            win_chance(lead, unseen, lexicon) if each == mover else 1 - win_chance(-lead, unseen, lexicon)
        )
    return tuple(round(chance / (sum(chances) or 1), 3) for chance in chances)


def _with_own_chance(chances: Chances, active: Sequence[int], seat: int, own: float) -> Chances:
    """The other seats share what is left, in the proportions that they had."""
    shares = [chances[each] + 1e-9 if each in active and each != seat else 0 for each in range(len(chances))]
    return tuple(
        round(own if each == seat else (1 - own) * share / sum(shares), 3)
        for each, share in enumerate(shares)
    )
