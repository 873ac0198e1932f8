"""Who sits where, and what each seat holds."""

from enum import StrEnum

from msgspec import Struct

from tripleword.rules.hosting import Limits
from tripleword.rules.returned import NOTHING_RETURNED, Returned
from tripleword.rules.tiles import Tiles


class Player(Struct, frozen=True, omit_defaults=True):
    """A person or an outside bot. The players of an imported record have an empty id."""

    id: str
    name: str
    bot: bool = False


class Hosted(Struct, frozen=True):
    """The program that the server runs for a bot, and what it may use for a move."""

    digest: str
    version: int
    limits: Limits = Limits()


class SeatKind(StrEnum):
    OPEN = "open"
    INVITE = "invite"
    RESERVED = "reserved"
    COMPUTER = "computer"


class Fault(StrEnum):
    """Why a bot gave no move, so that its turn was passed for it."""

    CRASH = "crash"
    ILLEGAL_MOVE = "illegal_move"
    TIMEOUT = "timeout"


class Seat(Struct, frozen=True, omit_defaults=True):
    kind: SeatKind
    players: tuple[Player, ...] = ()
    computer: str | None = None
    program: Hosted | None = None  # set if the server plays it, for its one player
    invite: str | None = None
    taken: bool = False
    taken_by: str | None = None  # the player who took it, who may be one of a team
    rack: Tiles = ()  # the tiles that are known: fewer than `tile_count` when hidden or not recorded
    tile_count: int = 0
    score: int = 0
    clock: int = 0  # as the seat's turn began; below zero in overtime
    gifts: int = 0  # of time, that it has made
    paused_until: int = 0  # its clock does not run before then
    scoreless: int = 0  # this seat's turns since a play last stood
    lost_turns: int = 0  # owed for failed challenges
    retired: bool = False  # it resigned, forfeited or ran out of time
    faults: tuple[Fault, ...] = ()
    declined: str | None = None  # why the player for whom it was reserved would not take it
    returned: Returned = NOTHING_RETURNED  # as secret as the rack

    def has(self, player_id: str | None) -> bool:
        return bool(player_id) and any(player.id == player_id for player in self.players)
