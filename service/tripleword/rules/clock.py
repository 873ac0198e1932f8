"""Time controls. Every time and duration in the rules is in whole milliseconds."""

from msgspec import Struct

SECOND = 1000
MINUTE = 60 * SECOND
DAY = 24 * 60 * MINUTE
OVERTIME_PENALTY = 10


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
