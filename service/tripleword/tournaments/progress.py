"""A tournament's state: its entrants, its pairings and the games in progress.

All of it is stored, so a field is never renamed, and a new one has a default. It holds totals rather
than games, so it does not grow as they are played. It is changed in place, on a copy that has
just been loaded.
"""

from collections import Counter

from msgspec import Struct, field

from tripleword.rules.events import EndReason
from tripleword.rules.game import Game
from tripleword.rules.seats import Fault, Hosted, Player, Seat, SeatKind
from tripleword.tournaments import elo
from tripleword.tournaments.elo import Estimate, HeadToHead
from tripleword.tournaments.sprt import SprtState


class Entrant(Struct, omit_defaults=True):
    id: str
    name: str
    bot: bool = False
    computer: str | None = None
    own_name: str | None = None  # if `name` has a number added, to tell it from a namesake
    withdrawn: bool = False
    eliminated_in: int | None = None  # the round of a knockout
    games: int = 0
    wins: float = 0.0  # with ties as halves, and Swiss byes
    losses: float = 0.0
    ties: int = 0
    byes: int = 0
    forfeits: int = 0
    firsts: int = 0
    spread: int = 0
    timeouts: int = 0  # in a row
    estimate: Estimate = elo.UNKNOWN
    faults: dict[Fault, int] = field(default_factory=dict)  # a loss on time counts as a timeout
    removed: bool = False  # withdrawn by the organiser or for its timeouts, and not by its own wish
    sits_out: list[int] = field(default_factory=list)  # Swiss rounds
    missed: int = 0  # the Swiss rounds that it sat out or entered after, which are among its losses
    program: Hosted | None = None  # a hosted bot's. Its limits are not used, as the tournament has its own
    # The rest are a ladder's.
    published_elo: float = 0.0  # of a level
    active_at: int = 0  # when it entered, or last ended a game
    ready_at: int | None = None  # when a person asked for their next game
    people_only: bool = False  # and would wait for another person
    unmatched: bool = False  # a bot whose every game here would be a foregone conclusion
    resting: bool = False  # not being paired, for any of the reasons below or for being offline
    on_break: bool = False  # by its own wish
    absent: bool = False  # it has run out of time, and has other games in hand
    absences: float = 0.0  # recent ones count for more
    rests_until: int | None = None

    @property
    def player(self) -> Player:
        return Player(self.id, self.own_name or self.name, self.bot)

    @property
    def seat(self) -> Seat:
        if self.computer:
            return Seat(SeatKind.COMPUTER, computer=self.computer, taken=True)
        return Seat(SeatKind.RESERVED, players=(self.player,), taken=True)

    @property
    def is_person(self) -> bool:
        return not self.bot and not self.computer


class Pairing(Struct, array_like=True):
    """Two seeds and the games between them, as the first sees it. They take turns to start."""

    round: int
    first: int
    second: int | None  # None for a bye
    left: int  # games that have not ended
    begun: int = 0
    games: int = 0
    wins: float = 0.0
    spread: int = 0
    # The result of each mirrored game whose twin has not ended.
    half_pairs: dict[int, float] = field(default_factory=dict)
    whole_pairs: list[int] = field(default_factory=list)  # as `elo.mirrored_weight` takes them
    by_hand: bool = False  # the organiser made it, so it stays if its round is paired again
    last_game: str | None = None  # the latest to end

    @property
    def seeds(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def head_to_head(self) -> HeadToHead:
        assert self.second is not None
        weight = elo.mirrored_weight(self.whole_pairs)
        return HeadToHead(self.first, self.second, weight * self.games, weight * self.wins)


class Fixture(Struct, frozen=True, array_like=True):
    """One game of a pairing, both counted from 0."""

    pairing: int
    number: int

    @property
    def id(self) -> str:
        return f"{self.pairing}-{self.number}"


class Outcome(Struct, frozen=True, array_like=True):
    """How a game ended, seat by seat. Seat 0 moved first."""

    reason: EndReason
    winners: tuple[int, ...]
    scores: tuple[int, int] | None  # None if it was forfeited without being played
    at: int
    faults: tuple[tuple[Fault, ...], ...] = ()
    no_show: int | None = None  # the seat that never moved, in a game that was abandoned for that

    @classmethod
    def of(cls, game: Game) -> "Outcome":
        assert game.result is not None
        first, second = game.seats
        faults = (first.faults, second.faults) if first.faults or second.faults else ()
        reason, scores = game.result.reason, (first.score, second.score)
        no_show = int(second.retired) if reason is EndReason.ABANDONED else None
        return cls(reason, game.result.winners, scores, game.updated_at, faults, no_show)


class Ruling(Struct, frozen=True, array_like=True):
    """A result that the organiser has given a game."""

    winners: tuple[int, ...]  # seats; both for a tie
    margin: int
    reason: str
    at: int


class GameLine(Struct, frozen=True, array_like=True):
    """A line in the tournament's list of games."""

    game: str | None
    round: int
    entrants: tuple[str, str]
    names: tuple[str, str]
    outcome: Outcome | None = None  # None while it is being played
    spread: int | None = None  # seat 0's, as the standings count it
    fixture: Fixture | None = None  # release 0.1 did not keep it
    ruling: Ruling | None = None

    @property
    def id(self) -> str | None:
        return self.fixture.id if self.fixture else self.game

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that the standings count as having won."""
        return self.ruling.winners if self.ruling else self.outcome.winners if self.outcome else ()

    @property
    def winner(self) -> str | None:
        """The entrant, if there is just one."""
        return self.entrants[self.winners[0]] if len(self.winners) == 1 else None


class Progress(Struct):
    entrants: list[Entrant] = field(default_factory=list)  # by seed
    pairings: list[Pairing] = field(default_factory=list)
    round: int = 0
    playing: dict[str, Fixture] = field(default_factory=dict)  # by game id
    batched: dict[str, str] = field(default_factory=dict)  # the batch of each that is played in one
    counted_early: set[str] = field(default_factory=set)  # of `playing`: they go on only for lasting ratings
    sprt: SprtState | None = None  # it stays as it was at its verdict
    held: bool = False  # the round is paired, and has not started
    field_changed: bool = False  # since the held round was paired
    estimates_stale: bool = False  # a result has been set since they were worked out
    by_rating: bool = False  # how a ladder is ranked
    dropped_games: int = 0  # those of entrants who have lost their place on a ladder

    def seeds(self, fixture: Fixture) -> tuple[int, int]:
        """In seat order."""
        pairing = self.pairings[fixture.pairing]
        assert pairing.second is not None
        return (pairing.second, pairing.first) if fixture.number % 2 else (pairing.first, pairing.second)

    def seated(self, fixture: Fixture) -> tuple[Entrant, Entrant]:
        first, second = self.seeds(fixture)
        return self.entrants[first], self.entrants[second]

    def line(
        self, game: str | None, fixture: Fixture, outcome: Outcome | None = None, spread: int | None = None
    ) -> GameLine:
        one, other = self.seated(fixture)
        round_ = self.pairings[fixture.pairing].round
        return GameLine(game, round_, (one.id, other.id), (one.name, other.name), outcome, spread, fixture)

    def live(self) -> dict[str, Fixture]:
        """The games that can be watched. One in a batch exists only once it is over."""
        return {game: fixture for game, fixture in self.playing.items() if game not in self.batched}

    def awaited(self) -> dict[str, Fixture]:
        """The games in progress whose results the standings will count."""
        return {game: fixture for game, fixture in self.playing.items() if game not in self.counted_early}

    def games_in_progress(self) -> Counter[int]:
        """By seed."""
        return Counter(seed for fixture in self.playing.values() for seed in self.seeds(fixture))

    def find(self, entrant_id: str) -> Entrant | None:
        return next((each for each in self.entrants if each.id == entrant_id), None)

    def seed_of(self, entrant_id: str) -> int:
        return [each.id for each in self.entrants].index(entrant_id)

    @property
    def rounds_started(self) -> int:
        return self.round - self.held

    @property
    def games_played(self) -> int:
        return self.dropped_games + sum(pairing.games for pairing in self.pairings)

    @property
    def decided(self) -> bool:
        return self.sprt is not None and self.sprt.verdict is not None
