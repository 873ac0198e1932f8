"""Taking a game back out of a rating, and putting it in again.

Later games are not rated again. What this one added is subtracted, from the rating, from its certainty and
from the record.
"""

from msgspec import Struct
from msgspec.structs import replace

from tripleword.tournaments.ratings import START_DEVIATION, GameOutcome, Rating, RatingChange


class Contribution(Struct, frozen=True, array_like=True):
    """What voiding a game took from a rating, beyond what its `RatingChange` says."""

    precision: float  # one over the square of the deviation
    repeats: int
    best_score: int | None


def without(rating: Rating, change: RatingChange, deviation_before: float) -> tuple[Rating, Contribution]:
    """`deviation_before` is from just before the game."""
    gained = change.deviation**-2 - deviation_before**-2
    after = _adjusted(rating, change, -1, gained)
    after = replace(
        after, repeats=min(after.repeats, after.games), best_score=after.best_score if after.games else None
    )
    taken = Contribution(
        rating.deviation**-2 - after.deviation**-2, rating.repeats - after.repeats, rating.best_score
    )
    return after, taken


def with_again(rating: Rating, change: RatingChange, taken: Contribution) -> Rating:
    scores = [each for each in (rating.best_score, taken.best_score) if each is not None]
    after = _adjusted(rating, change, 1, taken.precision)
    return replace(after, repeats=after.repeats + taken.repeats, best_score=max(scores, default=None))


def _adjusted(rating: Rating, change: RatingChange, sign: int, precision: float) -> Rating:
    return replace(
        rating,
        rating=rating.rating + sign * change.change,
        deviation=max(rating.deviation**-2 + sign * precision, START_DEVIATION**-2) ** -0.5,
        games=rating.games + sign,
        wins=rating.wins + sign * (change.outcome is GameOutcome.WIN),
        ties=rating.ties + sign * (change.outcome is GameOutcome.TIE),
        points=rating.points + sign * change.score,
    )
