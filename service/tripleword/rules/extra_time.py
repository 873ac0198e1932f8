"""Giving an opponent time, and pausing a clock. A tournament has neither, as others wait for its games."""

from tripleword.rules import events as ev
from tripleword.rules.clock import is_live
from tripleword.rules.errors import invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change

MAX_GIFTS = 10  # by one seat in one game


def give_time(change: Change, seat: int, target: int | None, duration: int) -> Change:
    """With no `target`, it goes to the only opponent, or else to the one on turn."""
    game = change.game
    if game.terms.tournament:
        raise invalid("Time cannot be given in a tournament.")
    if not game.terms.clock:
        raise invalid("This game has no clock.")
    if not (opponents := _opponents(game, seat)):
        raise invalid("There is no opponent to give time to.")
    if target is None:
        target = opponents[0] if len(opponents) == 1 else game.turn
    if target is None or target not in opponents:
        raise invalid(f"Name an opponent's seat as `target`: {' or '.join(map(str, opponents))}.")
    if game.seats[seat].gifts >= MAX_GIFTS:
        raise invalid(f"You can give time {MAX_GIFTS} times in a game.")
    return change.then(ev.TimeGiven(seat, target, duration))


def _opponents(game: Game, seat: int) -> list[int]:
    """A seat that shares a player with this one counts only if all do, as when people share a device."""
    own = {each for player in game.seats[seat].players for each in game.seats_of(player.id)}
    others = [each for each in game.active if each != seat]
    return [each for each in others if each not in own] or others


def can_pause(game: Game) -> bool:
    return game.status is Status.PLAYING and not game.terms.tournament and not is_live(game.terms.clock)


def pause(change: Change, player_id: str, until: int) -> Change:
    """Pauses the seats that a player holds alone, or with a time that has passed resumes them."""
    game, wanted = change.game, until if until > change.at else 0
    for index in game.seats_of(player_id) if can_pause(game) else ():
        seat = game.seats[index]
        if len(seat.players) == 1 and not seat.retired and seat.paused_until != wanted:
            change = change.then(ev.Paused(index, wanted) if wanted else ev.Resumed(index))
    return change
