"""What a level thinks of a position."""

from collections.abc import Callable

from msgspec import Struct

from tripleword.engine.core.searcher import Searcher
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import Tiles, remove


class Possibility(Struct, frozen=True):
    """Some hidden tiles, and how likely they are."""

    tiles: Tiles
    probability: float


class Draws(Struct, frozen=True):
    """What can be in the bag in a pre-endgame, by the result of a move. Tiles are in the order drawn."""

    wins: tuple[Possibility, ...]
    ties: tuple[Possibility, ...]
    losses: tuple[Possibility, ...]
    proved: bool  # not if the search was cut short, nor if play goes on with tiles in the bag


class Candidate(Struct, frozen=True):
    move: Move
    score: int
    leave: Tiles
    equity: float  # what the level makes of the move, in points
    win_chance: float | None = None
    line: tuple[Move, ...] = ()  # the move, then the best play by both seats, where that is known
    iterations: int = 0  # how many deals it was rolled out with
    equity_error: float | None = None  # the standard error of `equity`; 0 only if that is proved
    win_error: float | None = None  # and of `win_chance`
    gap_error: float | None = None  # and of the gap in `win_chance` to the first candidate, on the same deals
    draws: Draws | None = None


class Analysis(Struct, frozen=True):
    """`candidates` is never empty, and its first is the level's choice."""

    candidates: tuple[Candidate, ...]
    spread_gain: int | None = None  # from here to the end, once the bag is empty
    exact: bool = False  # whether `spread_gain` is proved; in a pre-endgame, that no move wins more often
    depth: int = 0  # the plies that were looked ahead
    nodes: int = 0  # rollouts made, or endgame positions searched
    inferred: tuple[Possibility, ...] = ()  # what the opponent may have kept, likeliest first


COMPARING_LEVELS = ("strong", "expert")  # those that heed `Controls.also`


class Controls(Struct, frozen=True, kw_only=True):
    """How to steer `expert`. `strong` heeds `only` and `also`, and the other levels none of it."""

    stop: Callable[[], bool] | None = None  # polled from any thread; once true, the best so far is returned
    progress: Callable[[Analysis], None] | None = None  # given the ranking so far, on the caller's thread
    only: tuple[Move, ...] = ()  # consider no other move
    also: tuple[
        Move, ...
    ] = ()  # list these whatever their rank, even past `count`; a phony counts as if it stood
    depth: int | None = None  # the plies of a rollout after the move, or the most of an endgame search
    iterations: int | None = None  # end a simulation once a move has had so many deals
    first_win: bool = False  # in an endgame, settle for any move that is proved to win
    confidence: float | None = None  # stop once the choice beats each other move with this probability
    infer: bool = True  # whether to deal the opponent's rack by their last move


# For a search that states no chance. Inference makes chances truer, but is not shown to win more games.
MOVE_ONLY = Controls(infer=False)


class Budget(Struct, frozen=True):
    """What a search may spend. With `rollouts` it ignores the clock, and so repeats exactly."""

    seconds: float | None = None
    threads: int = 1
    seed: int = 0
    rollouts: int | None = None
    controls: Controls = Controls()


def leave_of(view: SeatView, move: Move) -> Tiles:
    if isinstance(move, Play):
        return remove(view.rack, move.used)
    return remove(view.rack, move.tiles) if isinstance(move, Exchange) else view.rack


def candidate_at(searcher: Searcher, number: int) -> Candidate:
    """One of the moves that the last search found."""
    return Candidate(
        searcher.move(number), searcher.score(number), searcher.leave(number), searcher.equity(number)
    )
