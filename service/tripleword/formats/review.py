"""What a review says about a game, and the same in words."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.formats.gcg.record import TURNS, Mark, MarkKind, Record
from tripleword.formats.notation import write_tiles
from tripleword.rules.tiles import Tiles, letter_of

_THROUGH = re.compile(r"\.+")  # tiles that were on the board already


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
    better: tuple[Choice, ...] = ()
    equity_lost: float | None = None
    missed_bingo: Choice | None = None
    cgp: str = ""  # the position as the mover knew it
    bag: int = 0
    win_lost: float | None = None  # in a review by simulation; 0 if the difference is within its error
    win_error: float | None = None  # the standard error of that difference
    exact: bool = False  # whether the search proved its result

    @property
    def is_best(self) -> bool:
        return self.equity_lost is not None and not self.better and not self.phonies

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


def comments(turn: TurnReview, most: int = 3) -> list[str]:
    """What there is to learn from a turn, in sentences."""
    said = []
    if turn.phonies:
        fate = "It was challenged off." if turn.withdrawn else "It stood."
        said.append(f"Phony: {', '.join(turn.phonies)}. {fate}")
    elif turn.withdrawn:
        said.append("It was challenged off, though this word list allows it.")
    bingo = turn.missed_bingo
    for place, choice in enumerate(turn.better[:most]):
        gain, why = _gain(turn, choice)
        said.append(
            f"Also: {_describe(choice)} ({gain})." if place else f"Best: {_describe(choice)} ({why})."
        )
        if bingo and bingo.move == choice.move:
            said[-1] += " A missed bingo."
            bingo = None
    if bingo:
        said.append(f"Missed bingo: {bingo.label} for {bingo.score}.")
    return said


def _gain(turn: TurnReview, choice: Choice) -> tuple[str, str]:
    """What a better move gains: in short, and with its reason."""
    gain = round((choice.equity or 0) - (turn.played.equity or 0), 2)
    if choice.win_chance is not None and turn.played.win_chance is not None:
        if choice.win_chance == turn.played.win_chance:
            return f"{gain:+.0f}", f"the same result, by {gain:+.0f} points"
        wins = f"wins {choice.win_chance:.1%}"
        return wins, f"{wins} against {turn.played.win_chance:.1%}{', proved' * turn.exact}"
    points = choice.score - (0 if turn.withdrawn else turn.played.score)
    return f"{gain:+.1f}", f"{gain:+.1f} = {points:+} in score, {gain - points:+.1f} in what it leaves"


def summary(seat: SeatReview) -> str:
    chance = "" if seat.win_lost is None else f"chance of winning lost {seat.win_lost:.1%}, "
    return (
        f"{seat.name}: best move on {seat.best_moves} of {seat.turns} turns, {chance}"
        f"equity lost {seat.equity_lost:.1f}, missed bingos {seat.missed_bingos}, phonies {seat.phonies}."
    )


def with_notes(record: Record, review: Review) -> Record:
    """The record with its own notes, and the review's under each turn."""
    entries, turns = list(record.entries), iter(review.turns)
    for place, entry in enumerate(entries):
        if entry.kind in TURNS and Mark(MarkKind.TURN_LOST, entry.seat) not in entry.marks:
            turn = next(turns)
            said = comments(turn) or [
                "The rack is not known." if turn.equity_lost is None else _no_mistake(turn)
            ]
            if turn.win_chances:
                said.append(f"Chance of winning: {turn.win_chances[turn.seat]:.0%}.")
            entries[place] = replace(entry, notes=(*entry.notes, " ".join(said)))
    if entries:
        entries[-1] = replace(entries[-1], notes=(*entries[-1].notes, " ".join(map(summary, review.seats))))
    return replace(record, entries=tuple(entries))


def _no_mistake(turn: TurnReview) -> str:
    return "As good as any, within the search's error." if turn.win_error else "The best move."


def _describe(choice: Choice) -> str:
    keeps = f", keeping {write_tiles(choice.leave)}" if choice.leave else ""
    return choice.label + (f" for {choice.score}" if choice.words else "") + keeps
