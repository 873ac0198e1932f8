"""The opcodes that follow a CGP position: what it is played with, and what has just happened."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tripleword.formats.cgp import split_cgp, write_cgp
from tripleword.formats.dotted_moves import write_dotted
from tripleword.formats.layouts import own_name
from tripleword.formats.text import quoted
from tripleword.rules.board import Board
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import invalid
from tripleword.rules.events import Moved
from tripleword.rules.game import Game
from tripleword.rules.moves import Pass, Placed, Play
from tripleword.rules.options import PRESETS, ChallengeRule, Options
from tripleword.rules.position import Position
from tripleword.rules.scoring import BINGO_BONUS
from tripleword.rules.terms import Terms
from tripleword.rules.view import View

_CHALLENGE_RULES = {
    "void": ChallengeRule.VOID,
    "single": ChallengeRule.SINGLE,
    "double": ChallengeRule.DOUBLE,
    "5pt": ChallengeRule.FIVE_POINT,
    "10pt": ChallengeRule.TEN_POINT,
}
CHALLENGE_NAMES = {rule: name for name, rule in _CHALLENGE_RULES.items()}
_CLASSIC_GAMES = ("classic", "classic_super", "crosswordgame")
_HEEDED = frozenset(["lex", "ld", "bdn", "cr", "etl", "mcnz", "bb", "var", "lm", "oru"])
_LARGEST_OPTION = 100


class Opcodes(Struct, frozen=True):
    """Those of one position that bear on its play. The game's id and its clocks do not."""

    operands: dict[str, str]
    seats: int

    @property
    def lexicon(self) -> str | None:
        return self.operands.get("lex")

    @property
    def tile_set(self) -> str | None:
        return self.operands.get("ld")

    @property
    def layout(self) -> str | None:
        name = self.operands.get("bdn")
        return name and own_name(name)

    @property
    def last_move(self) -> str | None:
        return self.operands.get("lm")

    @property
    def hides_racks(self) -> bool:
        return "oru" in self.operands

    def options(self, default: Options = PRESETS["classic"]) -> Options:
        """The rules that they give. What no opcode can say comes from the preset that they match."""
        stated = replace(
            default,
            challenge=self._challenge() or default.challenge,
            exchange_minimum=self._exchange_minimum() or default.exchange_minimum,
            scoreless_rounds=self._scoreless_rounds() or default.scoreless_rounds,
        )
        limits = stated.exchange_minimum, stated.scoreless_rounds
        alike = [
            each
            for each in (default, *PRESETS.values())
            if (each.exchange_minimum, each.scoreless_rounds) == limits
        ]
        preset = min(alike, key=lambda each: each.challenge != stated.challenge, default=stated)
        return replace(preset, challenge=stated.challenge)

    def _challenge(self) -> ChallengeRule | None:
        if (name := self.operands.get("cr")) and name.lower() not in _CHALLENGE_RULES:
            known = ", ".join(_CHALLENGE_RULES)
            raise invalid(f"The challenge rule {quoted(name)} cannot be played here. Make cr one of {known}.")
        return _CHALLENGE_RULES[name.lower()] if name else None

    def _exchange_minimum(self) -> int | None:
        tiles = self._number("etl")
        return None if tiles is None else max(tiles, 1)

    def _scoreless_rounds(self) -> int | None:
        if (turns := self._number("mcnz")) is None:
            return None
        if not turns or turns % self.seats:
            raise invalid(
                f"mcnz {turns} cannot be played here, where a game ends after whole rounds with no score. "
                f"Make it a multiple of the {self.seats} players, such as {3 * self.seats}."
            )
        return turns // self.seats

    def _number(self, opcode: str) -> int | None:
        if (operand := self.operands.get(opcode)) is None:
            return None
        most = _LARGEST_OPTION * (self.seats if opcode == "mcnz" else 1)
        if not (operand.isascii() and operand.isdigit() and int(operand) <= most):
            raise invalid(f"{opcode} takes a whole number up to {most}, not {quoted(operand)}.")
        return int(operand)


NO_OPCODES = Opcodes({}, seats=2)


def parse_opcodes(text: str) -> Opcodes:
    """Those of a whole CGP line. Refuses a variant or a bingo bonus that cannot be played."""
    fields, operations = split_cgp(text)
    operands: dict[str, str] = {}
    for operation in operations.split(";"):
        opcode, _, operand = " ".join(operation.split()).partition(" ")
        if opcode not in _HEEDED:
            continue
        if not operand and opcode != "oru":
            raise invalid(f"The opcode {opcode} needs a value.")
        if operands.setdefault(opcode, operand) != operand:
            raise invalid(f"The opcode {opcode} is given twice.")
    if (variant := operands.get("var", "classic")).lower() not in _CLASSIC_GAMES:
        raise invalid(
            f"The variant {quoted(variant)} cannot be played here. Remove var for the classic game."
        )
    if (bonus := operands.get("bb", str(BINGO_BONUS))) != str(BINGO_BONUS):
        raise invalid(f"A bingo bonus of {quoted(bonus)} cannot be played here. Remove bb for {BINGO_BONUS}.")
    return Opcodes(operands, seats=fields[1].count("/") + 1)


def match_name(operand: str, names: Iterable[str]) -> str | None:
    """The name that an opcode means. Programs differ in their capitals."""
    alike = [name for name in names if _operand(name).lower() == operand.lower()]
    return operand if operand in alike else next(iter(alike), None)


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
    yield "lex", _operand(terms.lexicon)
    yield "ld", _operand(terms.tile_set.name)
    yield "bdn", _operand(terms.layout.name)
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


@lru_cache(maxsize=256)
def _operand(name: str) -> str:
    """A name may come from a file's, and must not end its operation or its line."""
    return " ".join(name.replace(";", " ").split())
