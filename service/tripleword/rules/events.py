"""The events of a game. Applying one needs neither the dictionary nor the seed.

These are stored, so a field is never renamed, and a new one has a default.
"""

from enum import StrEnum

from msgspec import Struct

from tripleword.rules.moves import Placed
from tripleword.rules.seats import Fault, Hosted, Player, Seat
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import Tiles


class EndReason(StrEnum):
    OUT = "out"
    PASSES = "passes"
    RESIGNATION = "resignation"
    TIME = "time"
    FORFEIT = "forfeit"
    ABANDONED = "abandoned"
    CANCELLED = "cancelled"
    UNFINISHED = "unfinished"  # an imported record that stops short


class Result(Struct, frozen=True):
    """`racks` and `overtime` have the points that each seat gains or loses at the end."""

    reason: EndReason
    winners: tuple[int, ...]
    racks: tuple[int, ...]
    overtime: tuple[int, ...]

    @property
    def adjustments(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.racks, self.overtime, strict=True)))


class Draw(Struct, frozen=True, array_like=True):
    seat: int
    tile: str


class _Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    version: int = 0
    at: int = 0

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Created(_Event, frozen=True, tag="created"):
    terms: Terms
    seats: tuple[Seat, ...]
    note: str | None = None


class Joined(_Event, frozen=True, tag="joined"):
    seat: int
    player: Player
    program: Hosted | None = None
    metadata: str | None = None  # of the player's seek


class Left(_Event, frozen=True, tag="left"):
    seat: int
    player: Player
    reason: str | None = None


class Started(_Event, frozen=True, tag="started"):
    """`seat` moves first. `draws` has the rounds of the draw for first turn."""

    seat: int
    draws: tuple[tuple[Draw, ...], ...]
    racks: tuple[Tiles | None, ...]
    assistance: bool
    rated: bool


# In the events below, `rack` is the seat's rack afterwards; None where the reader may not see it.
# So is the `note` that a seat puts on its turn. Only an imported record has notes on any other event.


class Moved(_Event, frozen=True, tag="move"):
    seat: int
    play: str
    tiles: tuple[Placed, ...]
    words: tuple[str, ...]
    score: int
    total: int
    rack: Tiles | None
    window: int = 0  # how long the next seat must wait
    note: str | None = None


class Exchanged(_Event, frozen=True, tag="exchange"):
    seat: int
    count: int
    tiles: Tiles | None
    rack: Tiles | None
    note: str | None = None


class Passed(_Event, frozen=True, tag="pass"):
    seat: int
    accepts: bool = False  # it lets a play that went out stand
    fault: Fault | None = None
    note: str | None = None


class TurnLost(_Event, frozen=True, tag="turn_lost"):
    seat: int
    note: str | None = None


class Challenged(_Event, frozen=True, tag="challenge"):
    """`seat` challenges `target`, whose score changes by `points`: the play's loss, or a bonus."""

    seat: int
    target: int
    upheld: bool
    words: tuple[str, ...]
    invalid_words: tuple[str, ...]
    points: int
    note: str | None = None


class WindowClosed(_Event, frozen=True, tag="window_closed"):
    pass


class Resigned(_Event, frozen=True, tag="resignation"):
    seat: int


class TimedOut(_Event, frozen=True, tag="timeout"):
    seat: int


class Forfeited(_Event, frozen=True, tag="forfeit"):
    seat: int


class ClockCredited(_Event, frozen=True, tag="clock_credited"):
    """The seat on turn gets back the time that the service was down, or that a level's turn was late."""

    seat: int
    duration: int


class TimeGiven(_Event, frozen=True, tag="time_gift"):
    seat: int
    target: int
    duration: int


class Paused(_Event, frozen=True, tag="paused"):
    """The seat's clock does not run before `until`. This replaces any pause that it had."""

    seat: int
    until: int


class Resumed(_Event, frozen=True, tag="resumed"):
    seat: int


class Renamed(_Event, frozen=True, tag="renamed"):
    """A name has been replaced, in the earlier events too."""


class Adjusted(_Event, frozen=True, tag="adjustment"):
    """Imported records only: points, or a rack, that no other event accounts for."""

    seat: int
    points: int = 0
    rack: Tiles | None = None
    reason: str = ""


class Ended(_Event, frozen=True, tag="ended"):
    result: Result
    note: str | None = None


Retirement = Resigned | TimedOut | Forfeited
Noted = Created | Moved | Exchanged | Passed | TurnLost | Challenged | Ended
Event = (
    Created
    | Joined
    | Left
    | Started
    | Moved
    | Exchanged
    | Passed
    | TurnLost
    | Challenged
    | WindowClosed
    | Retirement
    | ClockCredited
    | TimeGiven
    | Paused
    | Resumed
    | Renamed
    | Adjusted
    | Ended
)
