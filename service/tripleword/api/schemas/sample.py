"""A game one move old, played through the referee, for the spec's examples."""

from functools import cache
from typing import Any

import msgspec

from tripleword.formats.cgp import parse_cgp
from tripleword.formats.layouts import shipped_layouts
from tripleword.formats.notation import parse_play
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.presenters.games import present_event, present_game
from tripleword.rules import seating, turns
from tripleword.rules.history import Change
from tripleword.rules.options import PRESETS
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.view import view_of

EMPTY_BOARD = "/".join(["15"] * 15)

_PLAYER = Player("p7GmX2cQ4a", "ada")


@cache
def _played() -> Change:
    tiles = shipped_tile_sets()["english"]
    terms = Terms(
        id="k3VqT8wZe2",
        creator=_PLAYER.id,
        lexicon="english",
        lexicon_digest="9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
        tile_set=tiles,
        layout=shipped_layouts()["standard"],
        options=PRESETS["classic"],
        seed="example",
        position=parse_cgp(f"{EMPTY_BOARD} ?AEIQTU/ 0/0 0", tiles),
    )
    seats = [
        Seat(SeatKind.RESERVED, (_PLAYER,), taken=True),
        Seat(SeatKind.COMPUTER, computer="greedy", taken=True),
    ]
    change = seating.create(terms, seats, 1_799_523_000_000)
    return turns.play(change, 0, parse_play("8H QUIz", change.game.board, tiles), ())


def sample_game() -> Any:
    return msgspec.json.decode(msgspec.json.encode(present_game(view_of(_played().game, _PLAYER.id))))


def sample_move() -> Any:
    return msgspec.json.decode(msgspec.json.encode(present_event(_played().events[-1])))
