"""The `position` command: a CGP position, and the moves that have been made from it."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.engine.table import Table
from tripleword.formats.cgp import parse_cgp
from tripleword.formats.dotted_moves import DottedMove, parse_dotted
from tripleword.formats.notation import parse_move, parse_rack
from tripleword.formats.opcodes import parse_opcodes
from tripleword.formats.text import quoted
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.moves import Play
from tripleword.rules.position import Position
from tripleword.rules.returned import Returned, drawn_tiles
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import LastMove, SeatView
from tripleword.rules.tiles import RACK_SIZE, Tiles

_RACK = "rack."


class BadMove(Refusal):
    """SIU has a code of its own for these."""

    def __init__(self, token: str, refusal: Refusal) -> None:
        super().__init__(refusal.code, f"{quoted(token)}: {refusal.detail}")


def view_after(table: Table, cgp: str, moves: Sequence[str]) -> SeatView:
    """What the seat on turn knows once the moves are made. Their words are not looked up."""
    replay = _Replay(table, cgp)
    for place, token in enumerate(moves, 1):
        try:
            if token.startswith(_RACK) and place == len(moves):
                replay.deal(parse_rack(token.removeprefix(_RACK), table.lexicon.tile_set))
            else:
                replay.follow(parse_dotted(token, table.lexicon.tile_set))
            replay.position.check(table.layout, table.lexicon.tile_set)
        except Refusal as refusal:
            raise BadMove(token, refusal) from None
    return replay.view()


class _Turn(Struct, frozen=True):
    rack: Tiles  # as far as it is known
    bag: int
    used: Tiles = ()  # laid, or exchanged if those are given
    exchanged: int = 0


class _Replay:
    """The racks of `position` have the tiles that are known, so a draw adds none."""

    def __init__(self, table: Table, cgp: str) -> None:
        start = table.view(cgp)
        self._table, self._tile_set = table, table.lexicon.tile_set
        self._hides_racks = parse_opcodes(cgp).hides_racks
        self._last_move, self._known = start.last_move, start.known
        self.position = parse_cgp(cgp, self._tile_set)
        self._turns: list[_Turn] = []
        if len(start.scores) == 2 and not start.bag:
            self.position = replace(self.position, racks=(start.rack, start.unseen))

    def view(self) -> SeatView:
        view = SeatView.of_position(self.position, self._table.layout, self._tile_set, self._table.options)
        view = replace(view, last_move=self._last_move, known=self._known)
        return view.knowing(self._returned()) if len(view.scores) == 2 else view

    def _returned(self) -> Returned:
        """For the seat on turn. What it drew on one turn shows in its rack on the next."""
        returned, rule = Returned(), self._table.options.exchange
        racks = [*(turn.rack for turn in self._turns), self.position.racks[0]]
        for place, turn in enumerate(self._turns):
            if (len(self._turns) - place) % 2:
                if turn.exchanged:
                    returned = returned.after_their_exchange(rule, turn.exchanged, turn.bag)
                else:
                    returned = returned.after_their_play(turn.used, min(len(turn.used), turn.bag))
            elif turn.used or turn.exchanged:
                drawn = drawn_tiles(turn.rack, turn.used or turn.rack, racks[place + 2], RACK_SIZE)
                returned = returned.after_exchange(rule, turn.used if turn.exchanged else (), drawn)
        return returned

    def deal(self, rack: Tiles) -> None:
        self.position = replace(self.position, racks=(rack, *self.position.racks[1:]))

    def follow(self, turn: DottedMove) -> None:
        before = self.position
        move = parse_move(turn.notation, before.board, self._tile_set)
        used = Counter(move.used if isinstance(move, Play) else turn.returned)
        held = Counter(turn.rack or before.racks[0]) | used
        if held.total() > RACK_SIZE:
            raise invalid("The rack does not have those tiles.")
        bag = max(self._tile_set.total - before.board.tile_count - RACK_SIZE * len(before.racks), 0)
        parted_with = () if turn.withdrawn else tuple(used.elements())
        self._turns.append(_Turn(tuple(held.elements()), bag, parted_with, turn.exchanged))
        if isinstance(move, Play):
            score = score_play(self._table.layout, self._tile_set, before.board, move).score
            if turn.withdrawn:
                self._end_turn(held, None, shown=used)
            else:
                self._end_turn(held - used, LastMove(move.tiles), score + turn.bonus)
            if turn.turn_lost:
                self._turns.append(_Turn(self.position.racks[0], bag))
                self._end_turn(Counter(self.position.racks[0]), LastMove())
        elif turn.exchanged:
            if turn.exchanged > self._table.options.exchange_limit(bag):
                raise invalid(f"That exchange cannot be made with {bag} in the bag.")
            self._end_turn(held - used if used else Counter(), LastMove(exchanged=turn.exchanged))
        else:
            self._end_turn(held, LastMove())

    def _end_turn(
        self, kept: Counter[str], seen: LastMove | None, score: int = 0, shown: Counter[str] | None = None
    ) -> None:
        before, laid = self.position, seen.tiles if seen else ()
        self.position = Position(
            before.board.place(laid),
            (*before.racks[1:], tuple(kept.elements())),
            (*before.scores[1:], before.scores[0] + score),
            0 if laid else before.scoreless + 1,
        )
        others = self.position.racks[1:]
        if others and self._hides_racks:
            others = (*[()] * (len(others) - 1), tuple(shown.elements()) if shown else ())
        self._known = tuple(map(self._tile_set.sorted, others)) if any(others) else ()
        self._last_move = seen if others else None
