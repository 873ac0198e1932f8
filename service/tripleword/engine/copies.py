"""Copies of a game, on which a bot tries its moves. Being dealt anew, they give no tile away."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from tripleword.engine.lexicon import Lexicon
from tripleword.formats.cgp import parse_cgp
from tripleword.formats.cgp_view import read_view
from tripleword.rules import challenges, seating, turns
from tripleword.rules.history import Change
from tripleword.rules.seats import Player, Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import remove


def deal(terms: Terms, lexicon: Lexicon, cgp: str, counts: Sequence[int] = ()) -> Change:
    """A game from a position, whose racks the seed of `terms` fills to `counts`, or as far as it can.

    The other racks are dealt first, so that the mover does not draw the last tiles from them.
    """
    view = read_view(cgp, terms.layout, terms.tile_set, terms.options, lexicon)
    position = parse_cgp(cgp, terms.tile_set)
    unseen = remove(terms.tile_set.without(position.board.used()), [t for r in position.racks for t in r])
    bag = random.Random(terms.seed).sample(unseen, len(unseen))
    racks = tuple(
        rack + tuple(bag.pop() for _ in range(count - len(rack)))
        for rack, count in zip(position.racks, counts or view.tile_counts, strict=True)
    )
    terms = replace(terms, position=replace(position, racks=racks), position_last_move=view.last_move)
    return start(terms, len(racks))


def start(terms: Terms, seats: int) -> Change:
    return seating.create(terms, [numbered_seat(number) for number in range(seats)], 0)


def numbered_seat(number: int, name: str | None = None) -> Seat:
    player = Player(f"seat{number}", f"player{number + 1}" if name is None else name, bot=True)
    return Seat(SeatKind.RESERVED, (player,), taken=True)


def accept_if_good(change: Change, lexicon: Lexicon) -> Change:
    """A good play that goes out is accepted at once, as nobody would challenge it."""
    while change.game.going_out and not challenges.would_succeed(change.game, lexicon):
        assert change.game.turn is not None
        change = turns.pass_turn(change, change.game.turn)
    return change
