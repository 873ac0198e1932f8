"""What the reviews of many games say about each player."""

import heapq
from enum import StrEnum

from msgspec import Struct, field

from tripleword.app.analysis.review import SIMULATING_LEVEL
from tripleword.formats.review import Review, TurnReview

WORST_TURNS = 10
PRE_ENDGAME_BAG = 14


class Phase(StrEnum):
    MIDGAME = "midgame"
    PRE_ENDGAME = "pre_endgame"
    ENDGAME = "endgame"

    @classmethod
    def of(cls, bag: int) -> "Phase":
        return cls.MIDGAME if bag > PRE_ENDGAME_BAG else cls.PRE_ENDGAME if bag else cls.ENDGAME


class Losses(Struct):
    """Over the turns that could be judged. Only a review by simulation has `win_lost`."""

    turns: int = 0
    best_moves: int = 0
    equity_lost: float = 0
    win_lost: float | None = None

    def add(self, turn: TurnReview, simulated: bool) -> None:
        self.turns += 1
        self.best_moves += turn.is_best
        self.equity_lost = round(self.equity_lost + (turn.equity_lost or 0), 2)
        if simulated and turn.win_lost is not None:
            self.win_lost = round((self.win_lost or 0) + turn.win_lost, 4)


class Mistake(Struct, frozen=True):
    game: str
    number: int  # of the turn in its game, from 1
    turn: TurnReview


class PlayerSummary(Losses, kw_only=True):
    name: str
    games: int = 0
    missed_bingos: int = 0
    phonies: int = 0
    phases: dict[Phase, Losses] = field(default_factory=lambda: {phase: Losses() for phase in Phase})
    worst: list[Mistake] = []


def add_game(players: dict[str, PlayerSummary], game: str, review: Review) -> None:
    """Players are told apart by name. A game is not kept, so any number of them takes the same memory."""
    simulated = review.level == SIMULATING_LEVEL
    for name in dict.fromkeys(seat.name for seat in review.seats):
        players.setdefault(name, PlayerSummary(name=name)).games += 1
    for number, turn in enumerate(review.turns, 1):
        player = players[review.seats[turn.seat].name]
        player.missed_bingos += turn.missed_bingo is not None
        player.phonies += bool(turn.phonies)
        if turn.equity_lost is not None:
            player.add(turn, simulated)
            player.phases[Phase.of(turn.bag)].add(turn, simulated)
        if turn.better:
            mistakes = [*player.worst, Mistake(game, number, turn)]
            player.worst = heapq.nlargest(WORST_TURNS, mistakes, key=lambda each: each.turn.cost)
