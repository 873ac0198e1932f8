"""Time controls. Every time and duration in the rules is in whole milliseconds."""

import math
from enum import StrEnum

from msgspec import Struct

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
OVERTIME_PENALTY = 10

_TURNS = 15  # over which a bank is shared, to compare it with a time for each move


class Clock(Struct, frozen=True, omit_defaults=True):
    """A time for each move, or a bank with an increment and perhaps overtime."""

    move: int = 0
    bank: int = 0
    increment: int = 0
    overtime_minutes: int = 0

    @property
    def initial(self) -> int:
        return self.move or self.bank

    def after_turn(self, left: int, used: int) -> int:
        return self.move or left - used + self.increment

    def allowance(self, left: int) -> int:
        """How long a seat whose clock shows `left` may think before it loses."""
        return left + self.overtime_minutes * MINUTE

    def penalty(self, left: int) -> int:
        """The points (0 or fewer) for a clock that ends on `left`."""
        return OVERTIME_PENALTY * max(min(left // MINUTE, 0), -self.overtime_minutes)


class Speed(StrEnum):
    BLITZ = "blitz"
    RAPID = "rapid"
    LONG = "long"
    DAYS = "days"
    NONE = "none"


def seconds_a_move(clock: Clock | None) -> float:
    return (clock.move or clock.bank / _TURNS + clock.increment) / SECOND if clock else math.inf


def is_live(clock: Clock | None) -> bool:
    """Whether a player who is away when the game begins could run out of time within a day."""
    return clock is not None and clock.initial < DAY


def speed_of(clock: Clock | None) -> Speed:
    if not is_live(clock):
        return Speed.DAYS if clock else Speed.NONE
    seconds = seconds_a_move(clock)
    return Speed.BLITZ if seconds < 30 else Speed.RAPID if seconds < 90 else Speed.LONG
