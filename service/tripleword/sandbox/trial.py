"""Tries a program on a few positions, so that its author hears of a fault before a game does."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from tripleword.engine import copies
from tripleword.engine.levels import LEVELS
from tripleword.engine.lexicon import Lexicon
from tripleword.formats.user_files import open_layout
from tripleword.rules import turns
from tripleword.rules.history import Change
from tripleword.rules.hosting import Limits
from tripleword.rules.options import PRESETS
from tripleword.rules.terms import Terms
from tripleword.rules.view import seat_view
from tripleword.sandbox.messages import Report
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.turns import take_turn

_POSITIONS = {"opening": 100, "middle game": 50, "endgame": 0}  # the most tiles that the bag holds


class Tried(Struct, frozen=True):
    position: str  # its name
    report: Report


def try_out(sandbox: Sandbox, program: Program, limits: Limits, lexicon: Lexicon, name: str) -> list[Tried]:
    """The bot's turns in a game with the word list of that `name`. They stop at its first fault."""
    tried = []
    for position, change in _positions(lexicon, name):
        report = sandbox.choose(program, limits, change.game, lexicon, partial(tuple, change.events))
        tried.append(Tried(position, take_turn(change, report, lexicon)[1]))
        if tried[-1].report.fault:
            break
    return tried


def _positions(lexicon: Lexicon, name: str) -> Iterator[tuple[str, Change]]:
    terms = Terms(
        id="trial",
        creator="",
        lexicon=name,
        lexicon_digest=lexicon.digest,
        tile_set=lexicon.tile_set,
        layout=open_layout("standard"),
        options=PRESETS["casual"],
        seed="trial",
        first=0,
    )
    change = copies.start(terms, 2)
    for position, bag in _POSITIONS.items():
        while (seat := change.game.turn) is not None and change.game.bag_count > bag:
            move = LEVELS["greedy"].choose(lexicon, seat_view(change.game, seat))
            change = turns.take_turn(change, seat, move, lexicon)
        if change.game.turn is not None:
            yield position, change
