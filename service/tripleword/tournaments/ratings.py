"""Ratings that last from game to game: Weng and Lin's method, from openskill, on the scale of Elo.

Anybody can make accounts and lose with them, so a result counts in full only against a trusted opponent:
a built-in level, or an established player whom one has not met too often lately.
"""

import math
from collections.abc import Callable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from tripleword.rules.clock import DAY
from tripleword.rules.game import Game
from tripleword.rules.seats import Player, Seat
from tripleword.tournaments.elo import ELO_PER_LOGIT

START = 1500.0
START_DEVIATION = 250.0
PROVISIONAL_DEVIATION = 110.0
COMPUTER_PREFIX = "computer:"

ESTABLISHED_GAMES = 15
MAX_MEETINGS = 5  # the games of one pair that count in full, in a period
MEETING_PERIOD = 7 * DAY
# As far as games against opponents who are not trusted can take a rating.
UNTRUSTED_FLOOR, UNTRUSTED_CEILING = 1400.0, 1600.0
UNTRUSTED_DEVIATION = 230.0

_MODEL = BradleyTerryFull(
    mu=START,
    sigma=START_DEVIATION,
    beta=ELO_PER_LOGIT / math.sqrt(2),  # so that 400 points are odds of ten to one
    tau=6.0,  # how far strength may drift in a game
    # The default damping is meant for crowded games, and would leave a regular unsure for ever.
    gamma=lambda c, k, *_: 1 / (k - 1),
)


class Kind(StrEnum):
    PERSON = "person"
    BOT = "bot"
    COMPUTER = "computer"


class Rating(Struct, frozen=True):
    """A contestant's strength, and its record in rated games."""

    id: str
    name: str
    kind: Kind
    rating: float = START
    deviation: float = START_DEVIATION
    games: int = 0
    wins: int = 0
    ties: int = 0
    points: int = 0
    best_score: int | None = None
    repeats: int = 0  # of `games`, those that were past MAX_MEETINGS with every opponent

    @classmethod
    def of_player(cls, player: Player) -> "Rating":
        return cls(player.id, player.name, Kind.BOT if player.bot else Kind.PERSON)

    @classmethod
    def of_computer(cls, level: str) -> "Rating":
        return cls(COMPUTER_PREFIX + level, level, Kind.COMPUTER)

    @classmethod
    def of_seat(cls, seat: Seat) -> "Rating":
        return cls.of_computer(seat.computer) if seat.computer else cls.of_player(seat.players[0])

    @property
    def conservative(self) -> float:
        """What the contestant is almost surely as good as, so that one lucky game tops no leaderboard."""
        return self.rating - 2 * self.deviation

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION

    @property
    def established(self) -> bool:
        return self.games - self.repeats >= ESTABLISHED_GAMES

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.ties

    @property
    def average_score(self) -> float | None:
        return self.points / self.games if self.games else None


class Strength(Struct, frozen=True):
    """A rating with no record of games: a puzzle's, or a player's at puzzles."""

    rating: float = START
    deviation: float = START_DEVIATION

    @property
    def whole(self) -> int:
        return round(self.rating)

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


def rate_pair(one: Strength, other: Strength, won: bool) -> tuple[Strength, Strength]:
    """Both, after the first has won or lost against the second."""
    teams = [[_MODEL.rating(each.rating, each.deviation)] for each in (one, other)]
    [first], [second] = _MODEL.rate(teams, ranks=[float(not won), float(won)])
    return Strength(first.mu, first.sigma), Strength(second.mu, second.sigma)


class GameOutcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Correction(StrEnum):
    VOIDED = "voided"
    RESTORED = "restored"


class Opponent(Struct, frozen=True, array_like=True):
    id: str
    name: str


class RatingChange(Struct, frozen=True, array_like=True):
    """What one game did to a rating."""

    game: str | None  # None if the game is private
    at: int
    rating: float
    deviation: float
    change: float
    outcome: GameOutcome
    score: int
    opponents: tuple[Opponent, ...]
    correction: Correction | None = None  # set on a later entry, which takes the game out or puts it back


def rate(
    game: Game, before: Sequence[Rating], meetings: Callable[[str, str], int]
) -> list[tuple[Rating, RatingChange]]:
    """Each seat's rating after a game that has winners. Seats that dropped out share last place.

    `meetings` gives the earlier rated games of two contestants in this MEETING_PERIOD.
    """
    assert game.result is not None
    merits = [(not seat.retired, 0 if seat.retired else seat.score) for seat in game.seats]
    places = [sum(other > merit for other in merits) for merit in merits]
    rated = []
    for seat, old in enumerate(before):
        others = [(other, place) for other, place in zip(before, places, strict=True) if other is not old]
        counted = [
            (other, place)
            for other, place in others
            if other.kind is Kind.COMPUTER or meetings(old.id, other.id) < MAX_MEETINGS
        ]
        trusted = [
            (other, place) for other, place in counted if other.kind is Kind.COMPUTER or other.established
        ]
        new = _updated(old, places[seat], trusted)
        new = _updated_within_limits(new, places[seat], [each for each in others if each not in trusted])
        score, winners = game.seats[seat].score, game.result.winners
        outcome = (
            GameOutcome.LOSS
            if seat not in winners
            else GameOutcome.WIN
            if len(winners) == 1
            else GameOutcome.TIE
        )
        new = replace(
            new,
            games=old.games + 1,
            repeats=old.repeats + (not counted),
            wins=old.wins + (outcome is GameOutcome.WIN),
            ties=old.ties + (outcome is GameOutcome.TIE),
            points=old.points + score,
            best_score=score if old.best_score is None else max(old.best_score, score),
        )
        # Anybody may read a history, so it does not give away a private game or who was in it.
        opponents = () if game.terms.private else tuple(Opponent(o.id, o.name) for o, _ in others)
        game_id, change = None if game.terms.private else game.id, new.rating - old.rating
        step = RatingChange(
            game_id, game.updated_at, new.rating, new.deviation, change, outcome, score, opponents
        )
        rated.append((new, step))
    return rated


def _updated(own: Rating, place: int, opponents: Sequence[tuple[Rating, int]]) -> Rating:
    """`opponents` have their places, where 0 is first."""
    if not opponents:
        return own
    field = [(own, place), *opponents]
    teams = [[_MODEL.rating(each.rating, each.deviation)] for each, _ in field]
    [new], *_ = _MODEL.rate(teams, ranks=[float(rank) for _, rank in field])
    return replace(own, rating=new.mu, deviation=new.sigma)


def _updated_within_limits(own: Rating, place: int, untrusted: Sequence[tuple[Rating, int]]) -> Rating:
    """Those who have nothing to gain from such games lose nothing either, which would drag them down."""
    is_level = own.kind is Kind.COMPUTER
    floor = -math.inf if is_level else UNTRUSTED_FLOOR  # everybody trusts a level, so a weak one must fall
    if not floor <= own.rating <= UNTRUSTED_CEILING or (own.established and not is_level):
        return own
    new = _updated(own, place, untrusted)
    deviation = max(new.deviation, min(own.deviation, UNTRUSTED_DEVIATION))
    return replace(own, rating=max(floor, min(new.rating, UNTRUSTED_CEILING)), deviation=deviation)
