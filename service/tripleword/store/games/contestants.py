"""Each contestant's part in a finished game, and the records that those add up to.

The archive derives its rows from these, and finds them again to delete them. So a change to what they
give needs a migration.
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from tripleword.rules.events import Challenged, Event, Moved
from tripleword.rules.game import Game
from tripleword.rules.seats import Seat
from tripleword.rules.tiles import RACK_SIZE
from tripleword.store.games import listings
from tripleword.tournaments.ratings import COMPUTER_PREFIX, GameOutcome


class Part(Struct, frozen=True):
    id: str  # a player's, or computer:LEVEL
    seats: tuple[int, ...]  # none for whoever imported the game
    opponents: dict[str, str]  # names, by id
    outcome: GameOutcome | None
    counts: bool  # towards the contestant's record
    bingos: int
    best_play: Moved | None


class Tally(Struct, frozen=True):
    opponent: str = ""  # empty for the totals
    name: str = ""
    games: int = 0
    wins: int = 0
    ties: int = 0
    points: int = 0
    spread: int = 0
    bingos: int = 0

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.ties

    def __add__(self, other: "Tally") -> "Tally":
        sums = (getattr(self, name) + getattr(other, name) for name in self.__struct_fields__[2:])
        return Tally(other.opponent, other.name, *sums)


class Best(Struct, frozen=True, order=True):
    """Of two with the same score, the later game is the better."""

    score: int
    entry: str
    play: str | None = None

    @property
    def game(self) -> str:
        return listings.game_id(self.entry)


class Record(Struct):
    tallies: dict[str, Tally] = {}  # by opponent
    best_game: Best | None = None
    best_play: Best | None = None

    def add(self, game: Game, part: Part) -> None:
        if not part.counts:
            return
        for tally in tallies_of(game, part):
            self.tallies[tally.opponent] = self.tallies.get(tally.opponent, Tally()) + tally
        entry = listings.entry(game)
        self.best_game = max(filter(None, (self.best_game, Best(game.seats[part.seats[0]].score, entry))))
        if move := part.best_play:
            self.best_play = max(filter(None, (self.best_play, Best(move.score, entry, move.play))))


def names_of(seat: Seat) -> dict[str, str]:
    """By contestant."""
    if seat.computer:
        return {COMPUTER_PREFIX + seat.computer: seat.computer}
    return {player.id: player.name for player in seat.players if player.id}


def parts_of(game: Game, events: Sequence[Event] = ()) -> list[Part]:
    """With no events, a part has no bingos or best play."""
    names, plays = list(map(names_of, game.seats)), _standing_plays(events)
    winners = game.result.winners if game.result else ()
    importer = [game.terms.creator] if game.terms.imported else []
    parts = []
    for contestant in dict.fromkeys([*(each for seat in names for each in seat), *importer]):
        seats = tuple(index for index, seat in enumerate(names) if contestant in seat)
        opponents = {id_: name for seat in names if contestant not in seat for id_, name in seat.items()}
        outcome = None
        if len(seats) == 1 and opponents and winners:
            shared = GameOutcome.WIN if len(winners) == 1 else GameOutcome.TIE
            outcome = shared if seats[0] in winners else GameOutcome.LOSS
        # One member can seat a whole team, and a set position can start with any score.
        counts = bool(outcome) and all(len(seat) == 1 for seat in names) and not game.terms.position
        own = plays[seats[0]] if counts else []
        bingos = sum(len(move.tiles) == RACK_SIZE for move in own)
        best = max(own, key=lambda move: move.score, default=None)
        parts.append(Part(contestant, seats, opponents, outcome, counts, bingos, best))
    return parts


def part_of(game: Game, contestant: str, events: Sequence[Event] = ()) -> Part | None:
    return next((part for part in parts_of(game, events) if part.id == contestant), None)


def tallies_of(game: Game, part: Part) -> list[Tally]:
    """What the game adds to the totals, where the spread is over the best opponent, and against each."""
    if not part.counts:
        return []
    score = game.seats[part.seats[0]].score
    scores = {opponent: seat.score for seat in game.seats for opponent in names_of(seat)}
    scores[""] = max(seat.score for index, seat in enumerate(game.seats) if index not in part.seats)
    won, tied = int(part.outcome is GameOutcome.WIN), int(part.outcome is GameOutcome.TIE)
    return [
        Tally(opponent, name, 1, won, tied, score, score - scores[opponent], part.bingos)
        for opponent, name in ({"": ""} | part.opponents).items()
    ]


def _standing_plays(events: Sequence[Event]) -> dict[int, list[Moved]]:
    plays = defaultdict[int, list[Moved]](list)
    for event in events:
        if isinstance(event, Moved):
            plays[event.seat].append(event)
        elif isinstance(event, Challenged) and event.upheld:
            del plays[event.target][-1:]
    return plays
