"""A game's position as a CGP line, with its opcodes. `opcodes` reads them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tripleword.formats.cgp import write_cgp
from tripleword.formats.dotted_moves import write_dotted
from tripleword.formats.opcodes import CHALLENGE_NAMES, as_operand
from tripleword.formats.peer_names import peer_board, peer_lexicon
from tripleword.rules.board import Board
from tripleword.rules.clock import MINUTE
from tripleword.rules.events import Moved
from tripleword.rules.game import Game
from tripleword.rules.moves import Pass, Placed, Play
from tripleword.rules.position import Position
from tripleword.rules.terms import Terms
from tripleword.rules.view import View


def game_cgp(view: View) -> str:
    """A game's position as one reader knows it, with every opcode that applies."""
    position = view.position
    # The mover could not see the racks that this reader can, and is not to be judged by them.
    return _line(position, _operations(view), hides_racks=any(position.racks[1:]))


def position_cgp(position: Position, terms: Terms, last_move: str | None, hides_racks: bool) -> str:
    """A position that belongs to no game, with what it is played with."""
    return _line(position, [*_setting(terms, len(position.racks)), ("lm", last_move)], hides_racks)


def _line(position: Position, operations: Iterable[tuple[str, object]], hides_racks: bool) -> str:
    written = [f" {opcode} {operand};" for opcode, operand in operations if operand]
    return write_cgp(position) + "".join(written) + " oru;" * hides_racks


def _setting(terms: Terms, seats: int) -> Iterator[tuple[str, object]]:
    lexicon = peer_lexicon(terms) or terms.lexicon
    yield "lex", as_operand(lexicon)
    # A server may have several lists that go by one name, or judge an imported game by another list.
    yield "twlex", lexicon != terms.lexicon and as_operand(terms.lexicon)
    yield "ld", as_operand(terms.tile_set.name)
    yield "bdn", as_operand(peer_board(terms.layout))
    yield "cr", CHALLENGE_NAMES[terms.options.challenge]
    yield "etl", terms.options.exchange_minimum
    yield "mcnz", terms.options.scoreless_rounds * seats


def _operations(view: View) -> Iterator[tuple[str, object]]:
    game, terms, order = view.game, view.game.terms, view.turn_order
    yield from _setting(terms, len(order))
    yield "gid", game.id
    yield "lm", last_move_of(game, order[-1])
    if clock := terms.clock:
        yield "tmr", "/".join(str(game.seats[seat].clock) for seat in order)
        yield "ti", clock.increment
        yield "to", clock.overtime_minutes * MINUTE


def last_move_of(game: Game, seat: int) -> str | None:
    """A reader takes it for the turn of the seat listed last, so nobody else's is given."""
    given, turn = game.turn_before_start(seat), game.last_turn
    if given:
        return _written(given.tiles, given.exchanged, game.board)
    if turn is None or turn.seat != seat:
        return None
    if isinstance(turn, Moved):
        return _written(turn.tiles, 0, game.board)
    if play := turn.withdrawn:
        return f"phony.{_written(play.tiles, 0, game.board)}"
    return _written((), turn.exchanged, game.board)


@lru_cache(maxsize=256)
def _written(laid: tuple[Placed, ...], exchanged: int, board: Board) -> str:
    return f"ex.{exchanged}" if exchanged else write_dotted(Play(laid) if laid else Pass(), board)
