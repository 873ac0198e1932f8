"""Moves as CGP's `lm` and SIU write them, with no spaces: `8D.WINDY`, `ex.QV`, `ex.3` and `pass`."""

import re

from msgspec import Struct

from tripleword.formats.notation import parse_rack, write_tiles
from tripleword.formats.text import quoted
from tripleword.rules.board import Board
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.moves import Exchange, Move, Play
from tripleword.rules.scoring import runs_formed
from tripleword.rules.shorthand import write_run
from tripleword.rules.tiles import RACK_SIZE, Tiles, TileSet

_PLAY = re.compile(
    r"(?P<phony>phony\.)?(?P<start>[0-9]{1,2}[A-Za-z]|[A-Za-z][0-9]{1,2})\.(?P<word>[^.]+)"
    r"(?:\.(?P<rack>[^.]*)(?:\.(?P<bonus>[0-9]{1,3})(?:\.(?P<turn_lost>[01]))?)?)?"
)
# The CGP standard's own example writes an exchange as `-2`.
_EXCHANGE = re.compile(r"(?:ex\.|-)(?:(?P<count>[0-9]{1,2})|(?P<tiles>[^.]+)(?:\.(?P<rack>[^.]*))?)")


class DottedMove(Struct, frozen=True):
    """A turn as it was written. A play has a `start` and a `word`, and a pass has nothing."""

    start: str = ""
    word: str = ""  # with the tiles that it goes through spelled out
    withdrawn: bool = False
    exchanged: int = 0
    returned: Tiles = ()  # the tiles of an exchange, if they are known
    rack: Tiles = ()  # as it was before the turn, as far as it is known
    bonus: int = 0  # for a challenge of it that failed
    turn_lost: bool = False  # by whoever made that challenge

    @property
    def notation(self) -> str:
        """As players write it. An exchange of unknown tiles looks like a pass."""
        return f"{self.start} {self.word}" if self.start else f"-{write_tiles(self.returned)}"


def parse_dotted(text: str, tile_set: TileSet) -> DottedMove:
    if text in ("pass", "-"):
        return DottedMove()
    if play := _PLAY.fullmatch(text):
        return DottedMove(
            start=play["start"],
            word=play["word"],
            withdrawn=bool(play["phony"]),
            rack=parse_rack(play["rack"] or "", tile_set),
            bonus=int(play["bonus"] or 0),
            turn_lost=play["turn_lost"] == "1",
        )
    if exchange := _EXCHANGE.fullmatch(text):
        returned = parse_rack(exchange["tiles"] or "", tile_set)
        count = int(exchange["count"] or len(returned))
        if not 1 <= count <= RACK_SIZE:
            raise Refusal(Code.BAD_NOTATION, f"An exchange is of 1 to {RACK_SIZE} tiles, not {count}.")
        return DottedMove(
            exchanged=count, returned=returned, rack=parse_rack(exchange["rack"] or "", tile_set)
        )
    forms = "8D.WORD, ex.QV, ex.3, pass or phony.8D.WORD"
    raise Refusal(Code.BAD_NOTATION, f"{quoted(text)} is not a move. Write it as {forms}.")


def write_dotted(move: Move, board: Board) -> str:
    """A play's tiles may be on `board` already."""
    if isinstance(move, Play):
        run = runs_formed(board, move)[0]
        return f"{write_run(run, board).partition(' ')[0]}.{write_tiles(each.tile for each in run)}"
    return f"ex.{write_tiles(move.tiles)}" if isinstance(move, Exchange) else "pass"
