"""What the mover of a CGP position knows: the last move, and any tiles given for the other racks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby, islice

from msgspec.structs import replace

from tripleword.formats.cgp import parse_cgp
from tripleword.formats.dotted_moves import DottedMove, parse_dotted
from tripleword.formats.notation import parse_play
from tripleword.formats.opcodes import parse_opcodes
from tripleword.formats.text import quoted
from tripleword.rules.board import ACROSS, DOWN, Board
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.layout import Layout
from tripleword.rules.moves import Placed
from tripleword.rules.open_position import joined_to_star
from tripleword.rules.options import Options
from tripleword.rules.position import Position
from tripleword.rules.scoring import check_placement
from tripleword.rules.seat_view import LastMove, SeatView
from tripleword.rules.tiles import RACK_SIZE, TileSet, letter_of
from tripleword.rules.turns import Dictionary

_MOST_READINGS = 200  # a real play needs a handful, and a web process does this


def read_view(
    text: str, layout: Layout, tile_set: TileSet, options: Options, dictionary: Dictionary
) -> SeatView:
    """The mover's view of a CGP line, whose `lex`, `ld`, `bdn` and rules the caller has already settled."""
    position, opcodes = parse_cgp(text, tile_set), parse_opcodes(text)
    view = SeatView.of_position(position, layout, tile_set, options)
    mine, *others = position.racks
    if opcodes.hides_racks:
        others = [()] * len(others)
    last_move = None
    if others and opcodes.last_move:
        try:
            turn = parse_dotted(opcodes.last_move, tile_set)
            if turn.withdrawn:
                shown = parse_play(turn.notation, view.board, tile_set)
                check_placement(layout, view.board, shown)
                others[-1] = tuple((Counter(others[-1]) | Counter(shown.used)).elements())
                Position(view.board, (mine, *others), view.scores).check(layout, tile_set)
            else:
                last_move = _last_move(turn, view, dictionary)
        except Refusal as refusal:
            raise invalid(f"lm {quoted(opcodes.last_move)}: {refusal.detail}") from None
    known = tuple(map(tile_set.sorted, others)) if any(others) else ()
    return replace(view, last_move=last_move, known=known)


def _last_move(turn: DottedMove, view: SeatView, dictionary: Dictionary) -> LastMove | None:
    if not turn.start:
        return LastMove(exchanged=turn.exchanged)
    board, written = view.board, parse_play(turn.notation, Board.empty(view.board.size), view.tile_set).tiles
    if any(letter_of(board.at(each.row, each.col)) != letter_of(each.tile) for each in written):
        raise invalid("That word is not on the board.")
    word = [Placed(each.row, each.col, board.at(each.row, each.col)) for each in written]
    for laid in islice(_readings(board, word, turn.start[0].isdigit(), dictionary), _MOST_READINGS):
        if len(laid) == board.tile_count and view.scores[0] > 0:
            continue  # the mover has scored, so this was not the first play
        rest = (list(run) for new, run in groupby(word, laid.__contains__) if not new)
        if all(_is_word(run, dictionary) for run in rest) and _is_whole(board.lift(laid), view.layout):
            return LastMove(laid)
    return None


def _readings(
    board: Board, word: Sequence[Placed], across: bool, dictionary: Dictionary
) -> Iterator[tuple[Placed, ...]]:
    """Which tiles of its word a play may have laid, as `lm` does not say. The longest come first."""
    loose = []
    for tile in word:
        crossing = board.run(tile.row, tile.col, DOWN if across else ACROSS)
        at = crossing.index(tile)
        if _is_word(crossing[:at], dictionary) and _is_word(crossing[at + 1 :], dictionary):
            loose.append(tile)
    return chain.from_iterable(combinations(loose, count) for count in range(RACK_SIZE, 0, -1))


def _is_word(run: Sequence[Placed], dictionary: Dictionary) -> bool:
    return len(run) < 2 or tuple(letter_of(each.tile) for each in run) in dictionary


def _is_whole(board: Board, layout: Layout) -> bool:
    """Whether plays could have made the board: every tile is joined to the star."""
    return len(joined_to_star(board, layout)) == board.tile_count != 1
