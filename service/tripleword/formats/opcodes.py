"""Reads the opcodes that follow a CGP position: what it is played with, and what has just happened."""

from collections.abc import Container, Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tripleword.formats.cgp import split_cgp
from tripleword.formats.layouts import own_name
from tripleword.formats.peer_names import CLASSIC_GAMES
from tripleword.formats.text import quoted
from tripleword.rules.errors import invalid
from tripleword.rules.options import PRESETS, ChallengeRule, Options
from tripleword.rules.scoring import BINGO_BONUS

_CHALLENGE_RULES = {
    "void": ChallengeRule.VOID,
    "single": ChallengeRule.SINGLE,
    "double": ChallengeRule.DOUBLE,
    "5pt": ChallengeRule.FIVE_POINT,
    "10pt": ChallengeRule.TEN_POINT,
}
CHALLENGE_NAMES = {rule: name for name, rule in _CHALLENGE_RULES.items()}
_HEEDED = frozenset(["lex", "twlex", "ld", "bdn", "cr", "etl", "mcnz", "bb", "var", "lm", "oru"])
_LARGEST_OPTION = 100


class Opcodes(Struct, frozen=True):
    """Those of one position that bear on its play. The game's id and its clocks do not."""

    operands: dict[str, str]
    seats: int

    @property
    def lexicon(self) -> str | None:
        return self.operands.get("lex")

    def lexicon_among(self, names: Container[str]) -> str | None:
        """`twlex` is the name that Tripleword had for the list, where `lex` gives it another."""
        own = self.operands.get("twlex")
        return own if own and own in names and self.lexicon else self.lexicon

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
    if (variant := operands.get("var", "classic")).lower() not in CLASSIC_GAMES:
        raise invalid(
            f"The variant {quoted(variant)} cannot be played here. Remove var for the classic game."
        )
    if (bonus := operands.get("bb", str(BINGO_BONUS))) != str(BINGO_BONUS):
        raise invalid(f"A bingo bonus of {quoted(bonus)} cannot be played here. Remove bb for {BINGO_BONUS}.")
    return Opcodes(operands, seats=fields[1].count("/") + 1)


def match_name(operand: str, names: Iterable[str]) -> str | None:
    """The name that an opcode means. Programs differ in their capitals."""
    alike = [name for name in names if as_operand(name).lower() == operand.lower()]
    return operand if operand in alike else next(iter(alike), None)


@lru_cache(maxsize=256)
def as_operand(name: str) -> str:
    """A name may come from a file's, and must not end its operation or its line."""
    return " ".join(name.replace(";", " ").split())
