"""Ratings that last from game to game: Weng and Lin's method, from openskill, on the scale of Elo."""

import math
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import BradleyTerryFull

from tripleword.rules.game import Game
from tripleword.rules.seats import Player, Seat
from tripleword.tournaments.elo import ELO_PER_LOGIT

START = 1500.0
START_DEVIATION = 250.0
PROVISIONAL_DEVIATION = 110.0
COMPUTER_PREFIX = "computer:"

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
    def losses(self) -> int:
        return self.games - self.wins - self.ties

    @property
    def average_score(self) -> float | None:
        return self.points / self.games if self.games else None


class Finish(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Opponent(Struct, frozen=True, array_like=True):
    id: str
    name: str


class Step(Struct, frozen=True, array_like=True):
    """What one game did to a rating."""

    game: str | None  # None if the game is private
    at: int
    rating: float
    deviation: float
    change: float
    outcome: Finish
    score: int
    opponents: tuple[Opponent, ...]


def rate(game: Game, before: Sequence[Rating]) -> list[tuple[Rating, Step]]:
    """Each seat's rating after a game that has winners. Seats that dropped out share last place."""
    assert game.result is not None
    merits = [(not seat.retired, 0 if seat.retired else seat.score) for seat in game.seats]
    places: list[float] = [sum(other > merit for other in merits) for merit in merits]
    teams = _MODEL.rate([[_MODEL.rating(each.rating, each.deviation)] for each in before], ranks=places)
    rated = []
    for seat, (old, (new,)) in enumerate(zip(before, teams, strict=True)):
        score, winners = game.seats[seat].score, game.result.winners
        finish = Finish.LOSS if seat not in winners else Finish.WIN if len(winners) == 1 else Finish.TIE
        rating = replace(
            old,
            rating=new.mu,
            deviation=new.sigma,
            games=old.games + 1,
            wins=old.wins + (finish is Finish.WIN),
            ties=old.ties + (finish is Finish.TIE),
            points=old.points + score,
            best_score=score if old.best_score is None else max(old.best_score, score),
        )
        # Anybody may read a history, so it does not give away a private game or who was in it.
        opponents = (
            () if game.terms.private else tuple(Opponent(o.id, o.name) for o in before if o is not old)
        )
        game_id = None if game.terms.private else game.id
        step = Step(
            game_id, game.updated_at, new.mu, new.sigma, new.mu - old.rating, finish, score, opponents
        )
        rated.append((rating, step))
    return rated
