"""What the server sends, as frozen values.

A newer server may add fields, enum values and event types, so unknown fields are skipped and every
enum is a plain string.
"""

from datetime import datetime
from typing import Any, Generic, TypeVar

from msgspec import Struct, field

Tiles = tuple[str, ...]
T = TypeVar("T")

_LONGEST_NOTE = 500


def split_note(answer: object) -> tuple[object, str | None]:
    """A bot's move, and the note if it gave a pair. That is made to fit, so that it never costs the turn."""
    if not (isinstance(answer, tuple) and len(answer) == 2):
        return answer, None
    move, note = answer
    return move, None if note is None else str(note)[:_LONGEST_NOTE].encode(errors="replace").decode() or None


class Model(Struct, frozen=True, kw_only=True):
    pass


class Player(Model, frozen=True, kw_only=True):
    id: str
    name: str
    bot: bool = False


class Hosted(Model, frozen=True, kw_only=True):
    """The program that the server runs for a seat, and what it may use for a move."""

    digest: str
    version: int
    fuel: int
    memory_mb: int
    help: str


class Seat(Model, frozen=True, kw_only=True):
    kind: str
    players: tuple[Player, ...] = ()
    computer: str | None = None
    taken: bool
    retired: bool = False
    declined: str | None = None
    invite: str | None = None
    score: int
    tile_count: int
    rack: Tiles | None = None
    clock_seconds: float | None = None
    paused_until: datetime | None = None
    program: Hosted | None = None

    @property
    def name(self) -> str:
        """The level, the player or the team; empty while nobody has the seat."""
        return self.computer or " & ".join(player.name for player in self.players)


class Pause(Model, frozen=True, kw_only=True):
    until: datetime | None = None
    days_left: int


class Rules(Model, frozen=True, kw_only=True):
    preset: str
    challenge: str
    exchange: str
    exchange_minimum: int
    scoreless_rounds: int
    ending: str


class Clock(Model, frozen=True, kw_only=True):
    move_seconds: float | None = None
    bank_seconds: float | None = None
    increment_seconds: float | None = None
    overtime_minutes: int | None = None


class Layout(Model, frozen=True, kw_only=True):
    """In `rows`, `d t q` multiply a letter, `D T Q` a word, and `.` nothing."""

    name: str
    rows: tuple[str, ...]
    star: tuple[int, int]


class TileKind(Model, frozen=True, kw_only=True):
    letter: str
    count: int
    value: int


class TileSet(Model, frozen=True, kw_only=True):
    """The blank, `?`, comes first, and then the letters in the order of their alphabet."""

    name: str
    tiles: tuple[TileKind, ...]


class PlacedTile(Model, frozen=True, kw_only=True):
    row: int
    col: int
    letter: str
    blank: bool = False


class Draw(Model, frozen=True, kw_only=True):
    round: int
    seat: int
    tile: str


class Result(Model, frozen=True, kw_only=True):
    reason: str
    winners: tuple[int, ...]
    adjustments: tuple[int, ...]
    racks: tuple[int, ...] = ()
    overtime: tuple[int, ...] = ()


class Event(Model, frozen=True, kw_only=True):
    """Something that happened in a game. Its `type` says which of the other fields are set."""

    version: int
    type: str
    at: datetime
    seat: int | None = None
    player: Player | None = None
    position: str | None = None
    draws: tuple[Draw, ...] = ()
    racks: tuple[Tiles | None, ...] = ()
    rack: Tiles | None = None
    play: str = ""
    tiles: tuple[PlacedTile | str, ...] | None = None
    words: tuple[str, ...] = ()
    score: int = 0
    total: int = 0
    count: int = 0
    accepts: bool = False
    fault: str | None = None
    target: int | None = None
    upheld: bool = False
    invalid_words: tuple[str, ...] = ()
    points: int = 0
    result: Result | None = None
    note: str | None = None
    seconds: float = 0
    until: datetime | None = None

    @property
    def placed(self) -> tuple[PlacedTile, ...]:
        """The tiles of a move."""
        return tuple(tile for tile in self.tiles or () if isinstance(tile, PlacedTile))

    @property
    def exchanged(self) -> Tiles:
        """The tiles of an exchange, if the caller may see them."""
        return tuple(tile for tile in self.tiles or () if isinstance(tile, str))


class Seek(Model, frozen=True, kw_only=True):
    """Whom a game's creator would play. One that `lapses` waits only while they are online."""

    min_rating: int | None = None
    max_rating: int | None = None
    bots: bool = False
    lapses: bool = False


class Game(Model, frozen=True, kw_only=True):
    """A game as one caller sees it."""

    id: str
    version: int
    status: str
    turn: int | None
    bag: int
    board: tuple[tuple[str | None, ...], ...]
    seats: tuple[Seat, ...]
    my_seats: tuple[int, ...]
    actions: tuple[str, ...]
    result: Result | None
    last_move: Event | None
    unseen: dict[str, int]
    cgp: str
    lexicon: str
    lexicon_digest: str
    rules: Rules
    layout: Layout
    tile_set: TileSet
    clock: Clock | None = None
    challenge_window: float = 0
    created_at: datetime
    updated_at: datetime
    turn_began: datetime | None = None
    turn_deadline: datetime | None = None
    challenge_deadline: datetime | None = None
    assistance: bool | None = None
    rated: bool = False
    private: bool = False
    prearranged: bool = False
    imported: bool = False
    title: str | None = None
    creator: str | None = None
    tournament: str | None = None
    seed_hash: str | None = None
    seed: str | None = None
    can_call_off: bool = False
    pass_ends_game: bool = False
    rematch_of: str | None = None
    seek: Seek | None = None
    metadata: dict[str, Any] | None = None

    @property
    def my_turn(self) -> bool:
        """Whether the game is waiting for the caller, who can act now."""
        return "pass" in self.actions

    @property
    def my_seat(self) -> int | None:
        """The caller's seat; of several, the next to play."""
        turn = self.turn or 0
        return min(
            self.my_seats,
            key=lambda seat: (self.seats[seat].retired, (seat - turn) % len(self.seats)),
            default=None,
        )

    @property
    def rack(self) -> Tiles:
        """The tiles of `my_seat`, with `?` for a blank."""
        seat = self.my_seat
        return () if seat is None else self.seats[seat].rack or ()

    @property
    def invited(self) -> bool:
        """Whether a seat is being kept for the caller, who has yet to take it."""
        return self.status == "waiting" and any(not self.seats[seat].taken for seat in self.my_seats)


class Puzzle(Model, frozen=True, kw_only=True):
    """A position with one best answer. `scores` begins with the solver's."""

    id: str
    kind: str
    goal: str
    themes: tuple[str, ...]
    rating: int
    lexicon: str
    cgp: str
    board: tuple[tuple[str | None, ...], ...]
    rack: Tiles
    scores: tuple[int, ...]
    bag: int
    unseen: dict[str, int]
    layout: Layout
    tile_set: TileSet


Position = Game | Puzzle


class PuzzleRating(Model, frozen=True, kw_only=True):
    rating: int
    provisional: bool
    attempts: int
    solved: int
    streak: int
    best_streak: int


class Attempt(Model, frozen=True, kw_only=True):
    """How a move at a puzzle was judged. Only a player's first is `rated`."""

    correct: bool
    move: str
    score: int
    phonies: tuple[str, ...] = ()
    answer: str
    answers: tuple[str, ...]
    reason: str
    rated: bool
    player: PuzzleRating | None = None


class PlayerSummary(Model, frozen=True, kw_only=True):
    id: str
    name: str


class SeatSummary(Model, frozen=True, kw_only=True):
    players: tuple[PlayerSummary, ...] = ()
    computer: str | None = None
    taken: bool
    score: int


class MoveSummary(Model, frozen=True, kw_only=True):
    seat: int
    play: str
    score: int


class ResultSummary(Model, frozen=True, kw_only=True):
    reason: str
    winners: tuple[int, ...]


class GameSummary(Model, frozen=True, kw_only=True):
    """Enough of a game for an inbox."""

    id: str
    version: int
    status: str
    turn: int | None
    seats: tuple[SeatSummary, ...]
    my_seats: tuple[int, ...]
    my_turn: bool
    result: ResultSummary | None
    last_move: MoveSummary | None
    turn_deadline: datetime | None
    lexicon: str
    rated: bool
    updated_at: datetime


class LegalMove(Model, frozen=True, kw_only=True):
    play: str
    score: int
    tiles: tuple[PlacedTile, ...] = ()


class Preview(Model, frozen=True, kw_only=True):
    play: str
    score: int
    words: tuple[str, ...]


class RankedMove(Model, frozen=True, kw_only=True):
    """`move` is a play, `-QV` to exchange, or `-` to pass."""

    move: str
    score: int
    equity: float
    tiles: tuple[PlacedTile, ...] = ()
    leave: Tiles = ()
    win_chance: float | None = None


class Analysis(Model, frozen=True, kw_only=True):
    id: str
    status: str
    moves: tuple[RankedMove, ...] = ()


class Updates(Model, frozen=True, kw_only=True):
    """Some of a player's games, and the version of the player to wait after next."""

    games: tuple[Game, ...]
    version: int


class Rating(Model, frozen=True, kw_only=True):
    rating: int
    provisional: bool
    rated_games: int


class Lobby(Model, frozen=True, kw_only=True):
    """The newest open games, their players' ratings by id, and the version to wait after next."""

    games: tuple[Game, ...] = field(name="items")
    ratings: dict[str, Rating]
    version: int


class Profile(Player, frozen=True, kw_only=True):
    """A player, with what tells them from another of the same name."""

    rating: int
    provisional: bool
    rated_games: int
    online: bool
    followed: bool


class Message(Model, frozen=True, kw_only=True):
    number: int
    player: Player
    text: str
    at: datetime


class Chat(Model, frozen=True, kw_only=True):
    """Some of a game's messages, and the number to wait after next."""

    messages: tuple[Message, ...]
    last_message: int
    muted: bool = False


class ManagedPlayer(Player, frozen=True, kw_only=True):
    """It has a `token` only as it is made."""

    metadata: dict[str, Any]
    token: str | None = None


class Level(Model, frozen=True, kw_only=True):
    name: str
    description: str = ""


class Page(Struct, Generic[T], frozen=True):
    items: tuple[T, ...]
    next: str | None = None
    version: int = 0
    last_message: int = 0
    muted: bool = False
