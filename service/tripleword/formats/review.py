"""What a review says about a game."""

import re
from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import force_setattr

from tripleword.rules.tiles import Tiles, letter_of

_THROUGH = re.compile(r"\.+")  # tiles that were on the board already


class Verdict(StrEnum):
    BEST = "best"
    CLOSE = "close"  # no move is clearly better, but this one is not known to be the best
    GAVE_UP_CHANCE = "gave_up_chance"
    GAVE_UP_POINTS = "gave_up_points"
    PHONY = "phony"  # and no legal move was worth more
    # The turns that are not judged.
    UNKNOWN_RACK = "unknown_rack"
    FORCED = "forced"
    LOST_TURN = "lost_turn"


class LaidTile(Struct, frozen=True):
    row: int
    col: int
    letter: str
    blank: bool


class Choice(Struct, frozen=True):
    """A move, made or missed. `equity` is None where the rack is not known."""

    move: str
    words: tuple[str, ...]
    tiles: tuple[LaidTile, ...]
    score: int
    leave: Tiles
    equity: float | None
    win_chance: float | None = None  # in a review by simulation

    @property
    def hides_tiles(self) -> bool:
        """Whether it is an exchange of which only the number of tiles is known."""
        return not self.words and self.move[1:].isdigit()

    @property
    def label(self) -> str:
        """As `8D WO(R)D`, `exchange QV` or `pass`."""
        if not self.words:
            return "pass" if self.move == "-" else f"exchange {self.move[1:]}"
        letters = letter_of(re.sub(r"[\[\]]", "", self.move.split()[1])).replace("I", "[Iİ]")
        spelt = re.fullmatch(_THROUGH.sub(lambda dots: f"(.{{{len(dots[0])},}})", letters), self.words[0])
        assert spelt
        through = iter(spelt.groups())
        return _THROUGH.sub(lambda _: f"({next(through)})", self.move)


class TurnReview(Struct, frozen=True, kw_only=True):
    version: int  # of the turn's event
    seat: int
    rack: Tiles
    played: Choice
    withdrawn: bool
    phonies: tuple[str, ...]
    scores: tuple[int, ...]  # these and the chances are for each seat, after the turn
    win_chances: tuple[float, ...]
    win_chances_before: tuple[float, ...] = ()  # with the rack drawn, and the best move still to be made
    verdict: Verdict = Verdict.UNKNOWN_RACK  # given only for a turn that is not judged
    better: tuple[Choice, ...] = ()
    rival: Choice | None = None  # if none is better, a move that the search cannot tell from the one played
    equity_lost: float | None = None
    missed_bingo: Choice | None = None
    cgp: str = ""  # the position as the mover knew it
    bag: int = 0
    win_lost: float | None = None  # in a review by simulation; 0 if the difference is within its error
    win_error: float | None = None  # the standard error of that difference
    exact: bool = False  # whether the search proved its result

    def __post_init__(self) -> None:
        """The verdict on a turn that is judged follows from its figures, so that the two cannot disagree."""
        if self.equity_lost is None:
            return
        if self.better:
            verdict = Verdict.GAVE_UP_CHANCE if self.win_lost else Verdict.GAVE_UP_POINTS
        elif self.phonies or self.withdrawn:
            verdict = Verdict.PHONY
        else:
            verdict = Verdict.CLOSE if self.rival or self.played.hides_tiles else Verdict.BEST
        force_setattr(self, "verdict", verdict)

    @property
    def is_best(self) -> bool:
        return self.verdict is Verdict.BEST

    @property
    def cost(self) -> tuple[float, float]:
        """For ranking mistakes."""
        return self.win_lost or 0, self.equity_lost or 0

    @property
    def loss(self) -> str:
        """As `12.5` points, or `4.2%` of a win."""
        return f"{self.win_lost:.1%}" if self.win_lost else f"{self.equity_lost or 0:.1f}"


class SeatReview(Struct, frozen=True):
    name: str
    turns: int  # those that could be judged
    best_moves: int
    equity_lost: float
    missed_bingos: int
    phonies: int
    win_lost: float | None = None

    @classmethod
    def of(cls, name: str, turns: Sequence[TurnReview]) -> "SeatReview":
        losses = [turn.equity_lost for turn in turns if turn.equity_lost is not None]
        chances = [turn.win_lost for turn in turns if turn.win_lost is not None]
        return cls(
            name=name,
            turns=len(losses),
            best_moves=sum(turn.is_best for turn in turns),
            equity_lost=round(sum(losses), 1),
            missed_bingos=sum(turn.missed_bingo is not None for turn in turns),
            phonies=sum(bool(turn.phonies) for turn in turns),
            win_lost=round(sum(chances), 4) if chances else None,
        )


class Review(Struct, frozen=True):
    lexicon: str
    seats: tuple[SeatReview, ...] = ()
    turns: tuple[TurnReview, ...] = ()
    level: str = "strong"
