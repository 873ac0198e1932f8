"""What a seat knows when it chooses a move. An engine is handed this and never the game."""

from collections import Counter
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules.board import Board
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Placed
from tripleword.rules.options import Options
from tripleword.rules.position import Position
from tripleword.rules.returned import NOTHING_RETURNED, Returned
from tripleword.rules.tiles import RACK_SIZE, Tiles, TileSet


class LastMove(Struct, frozen=True):
    """What the table saw of a turn: the tiles laid, or how many were exchanged. A pass has neither."""

    tiles: tuple[Placed, ...] = ()  # they are on the board
    exchanged: int = 0


class SeatView(Struct, frozen=True, kw_only=True):
    """`scores` and `tile_counts` cover the seats still playing, in turn order, the mover first."""

    layout: Layout
    tile_set: TileSet
    options: Options
    board: Board
    rack: Tiles
    scores: tuple[int, ...]
    tile_counts: tuple[int, ...]
    bag: int
    unseen: Tiles  # the bag and the other racks together, in alphabetical order
    scoreless: int  # scoreless turns in a row, all seats together
    last_move: LastMove | None = None  # of the seat just before the mover, if that is known
    known: tuple[Tiles, ...] = ()  # for each other seat, the tiles of `unseen` that it is known to hold
    returned: Returned = NOTHING_RETURNED  # what the mover has put back in the bag; set by `knowing`

    @property
    def exchange_limit(self) -> int:
        """The most tiles that the seat may exchange; 0 if it may not."""
        return min(self.options.exchange_limit(self.bag), len(self.rack))

    @property
    def scoreless_turns_left(self) -> int:
        """How many more would end the game."""
        return self.options.scoreless_rounds * len(self.scores) - self.scoreless

    def knowing(self, returned: Returned) -> "SeatView":
        """With all that the returned tiles show of the other rack. Unchanged if they contradict the view."""
        if not returned or not self.bag or len(self.tile_counts) != 2:
            return self
        unseen, size = Counter(self.unseen), self.tile_counts[1]
        known = Counter(chain(*self.known)) | Counter(returned.taken)
        others, kept = unseen - Counter(returned.tiles), size - returned.drawn_since
        if others.total() == kept:
            known |= others
        if (
            Counter(returned.tiles) - unseen
            or known - unseen
            or others.total() < kept
            or known.total() > size
        ):
            return self
        return replace(
            self, returned=returned, known=(self.tile_set.sorted(known.elements()),) if known else ()
        )

    @classmethod
    def of_position(
        cls, position: Position, layout: Layout, tile_set: TileSet, options: Options
    ) -> "SeatView":
        """The mover's view. The other racks are taken to be as full as the tiles left can make them."""
        position.check(layout, tile_set)
        rack, *others = position.racks
        unseen = tile_set.without(chain(position.board.used(), rack))
        bag = len(unseen) - sum(map(len, others))
        counts = [len(rack)]
        for other in others:
            drawn = min(RACK_SIZE - len(other), bag)
            counts.append(len(other) + drawn)
            bag -= drawn
        return cls(
            layout=layout,
            tile_set=tile_set,
            options=options,
            board=position.board,
            rack=tile_set.sorted(rack),
            scores=position.scores,
            tile_counts=tuple(counts),
            bag=bag,
            unseen=unseen,
            scoreless=position.scoreless,
        )
