"""A position that is open to study: what is wrong with it, and where a move leads."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules import seating, turns
from tripleword.rules.board import ACROSS, DOWN, Board
from tripleword.rules.deduction import dealt, unseen_tiles
from tripleword.rules.game import Game
from tripleword.rules.layout import Layout, square_name
from tripleword.rules.moves import Exchange, Move, Placed, Play
from tripleword.rules.options import ChallengeRule
from tripleword.rules.position import Position
from tripleword.rules.seats import Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import BLANK, RACK_SIZE, Tiles, TileSet, letter_of, on_rack, remove


class Flaw(Struct, frozen=True):
    message: str
    squares: tuple[Placed, ...] = ()
    racks: tuple[int, ...] = ()


class _AnyWord:
    def __contains__(self, word: Tiles, /) -> bool:
        return True


def impossibilities(position: Position, layout: Layout, tile_set: TileSet) -> Iterator[Flaw]:
    """Every reason that no game can reach a position."""
    laid = _tiles_on(position.board)
    for tile, count in Counter(chain(position.board.used(), *position.racks)).items():
        squares = tuple(each for each in laid if on_rack(each.tile) == tile)
        racks = tuple(seat for seat, rack in enumerate(position.racks) if tile in rack)
        if count > (have := tile_set.counts.get(tile, 0)):
            name = "the blank" if tile == BLANK else tile
            message = f"The position has {count} of {name}, but the {tile_set.name} set has {have or 'none'}."
            yield Flaw(message, squares, racks)
    if strange := tuple(each for each in laid if each.tile.islower() and each.tile not in tile_set.values):
        yield Flaw(f"A blank cannot be {letter_of(strange[0].tile)} in the {tile_set.name} set.", strange)
    for seat, rack in enumerate(position.racks):
        if len(rack) > RACK_SIZE:
            yield Flaw(f"A rack holds at most {RACK_SIZE} tiles, not {len(rack)}.", racks=(seat,))
    joined = joined_to_star(position.board, layout)
    if laid and not joined:
        yield Flaw(f"No tile covers the star at {square_name(*layout.star)}.")
    elif loose := tuple(each for each in laid if (each.row, each.col) not in joined):
        yield Flaw(f"The tile at {square_name(loose[0].row, loose[0].col)} is not joined to the rest.", loose)
    elif len(laid) == 1:
        yield Flaw("The first play needs two tiles or more.", laid)


def phony_words(board: Board, dictionary: turns.Dictionary) -> Iterator[tuple[Placed, ...]]:
    for first in _tiles_on(board):
        for down, right in (ACROSS, DOWN):
            if not board.at(first.row - down, first.col - right):
                run = board.run(first.row, first.col, (down, right))
                if len(run) > 1 and tuple(letter_of(each.tile) for each in run) not in dictionary:
                    yield tuple(run)


def joined_to_star(board: Board, layout: Layout) -> set[tuple[int, int]]:
    reached, edge = set(), [layout.star]
    while edge:
        row, col = square = edge.pop()
        if square not in reached and board.at(row, col):
            reached.add(square)
            edge += [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return reached


def tile_counts(position: Position, tile_set: TileSet) -> tuple[int, ...]:
    """How many tiles each seat holds. If there are too few for all, a mover who shows a rack has no more."""
    counts, left = [len(rack) for rack in position.racks], len(unseen_tiles(position, tile_set))
    others = range(1, len(counts))
    for seat in (*others, 0) if counts[0] else (0, *others):
        drawn = min(max(RACK_SIZE - counts[seat], 0), left)
        counts[seat] += drawn
        left -= drawn
    return tuple(counts)


def has_ended(position: Position, terms: Terms) -> bool:
    """Whether a seat has gone out, or there have been too many scoreless turns."""
    gone_out = not all(position.racks) and not unseen_tiles(position, terms.tile_set)
    return gone_out or position.scoreless >= terms.options.scoreless_rounds * len(position.racks)


def after_move(position: Position, terms: Terms, move: Move) -> Game:
    """The game once the mover has moved. A phony stands, and a tile that was drawn stays unknown.

    Where the mover's rack is not all known, the move may use any tile that is unseen.
    """
    tile_set, counts = terms.tile_set, tile_counts(position, terms.tile_set)
    used = move.used if isinstance(move, Play) else move.tiles if isinstance(move, Exchange) else ()
    mine, *others = position.racks
    extra = Counter(used) - Counter(mine)
    if len(mine) + extra.total() <= counts[0] and extra <= Counter(unseen_tiles(position, tile_set)):
        mine += tuple(extra.elements())
    known = (tile_set.sorted(remove(mine, used)), *others)
    position = replace(position, racks=(mine, *others))
    terms = replace(
        terms,
        position=dealt(position, counts, tile_set, terms.seed, range(len(counts))),
        options=replace(terms.options, challenge=ChallengeRule.VOID),
    )
    change = seating.create(terms, [Seat(SeatKind.OPEN, taken=True)] * len(counts), at=0)
    game = turns.take_turn(change, 0, move, _AnyWord()).game
    if not game.bag_count or game.result:  # a position has no other way to say who holds how many
        return game
    seats = (replace(seat, rack=rack) for seat, rack in zip(game.seats, known, strict=True))
    return replace(game, seats=tuple(seats))


def _tiles_on(board: Board) -> tuple[Placed, ...]:
    return tuple(Placed(*divmod(at, board.size), tile) for at, tile in enumerate(board.squares) if tile)
