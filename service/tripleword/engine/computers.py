"""A computer's turn, on a server or with none. Self-play has a compiled loop instead, with no referee."""

from collections.abc import Callable, Collection

from tripleword.engine.levels import LEVELS
from tripleword.rules import challenges, turns
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.rules.seats import Seat


def computer_turn(
    change: Change,
    dictionary: turns.Dictionary,
    move: Callable[[Change, int], Change],
    bots: Collection[int] = (),
) -> Change:
    """The next action of a level, or of a seat in `bots`. With nothing to do, `change` is returned as it is.

    It challenges a phony, or accepts a play that went out, or else has `move` act for the seat on turn.
    """
    game = change.game
    if (seats := challengers(game, bots)) and challenges.would_succeed(game, dictionary):
        return challenges.challenge(change, seats[0], dictionary)
    if game.turn is None or not (level_on_turn(game) or (game.turn in bots and game.window_ends is None)):
        return change
    return turns.pass_turn(change, game.turn) if game.going_out else move(change, game.turn)


def level_on_turn(game: Game) -> str | None:
    """The built-in level that is free to move, if one is."""
    return game.seats[game.turn].computer if game.turn is not None and game.window_ends is None else None


def challengers(game: Game, bots: Collection[int] = ()) -> list[int]:
    """The computers that would challenge the latest play if it were a phony, which a level's never is."""
    if not game.provisional or game.seats[game.provisional.move.seat].computer:
        return []
    levels = ((seat, game.seats[seat].computer) for seat in game.challengers())
    return [seat for seat, level in levels if (LEVELS[level].challenges if level else seat in bots)]


def hosted_seats(game: Game) -> list[int]:
    return [index for index, seat in enumerate(game.seats) if seat.program]


def hosted_on_turn(game: Game) -> bool:
    return game.turn is not None and game.window_ends is None and game.seats[game.turn].program is not None


def is_unattended(game: Game) -> bool:
    """Whether only hosted bots and quick levels are left in it, so that one task can play it out."""
    return all(moves_at_once(game.seats[index]) for index in game.active)


def moves_at_once(seat: Seat) -> bool:
    return bool(seat.program or (seat.computer and not LEVELS[seat.computer].slow))
