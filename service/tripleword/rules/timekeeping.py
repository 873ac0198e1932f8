"""Deadlines: challenge windows, clocks and abandoned games."""

from collections.abc import Iterable

from tripleword.rules import events as ev
from tripleword.rules.clock import DAY
from tripleword.rules.ending import call_off
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.turns import retire

# How long a game may lie untouched where no clock says otherwise.
WAITING_LIMIT = 7 * DAY
ACCEPTANCE_LIMIT = DAY
SILENCE_LIMIT = 30 * DAY


def turn_deadline(game: Game) -> int | None:
    """When the seat on turn runs out of time, overtime included."""
    if game.turn is None:
        return None
    if clock := game.terms.clock:
        return game.turn_began + clock.allowance(game.seats[game.turn].clock)
    return game.turn_began + ACCEPTANCE_LIMIT if game.going_out else None


def next_deadline(game: Game) -> int | None:
    """When `apply_deadlines` will next have something to do."""
    if game.status is Status.OVER:
        return None
    if game.status is Status.WAITING:
        return game.updated_at + WAITING_LIMIT
    pauses = [seat.paused_until for seat in game.seats if seat.paused_until]
    if deadline := game.window_ends or turn_deadline(game):
        return min([deadline, *pauses])
    return min(pauses, default=game.updated_at + SILENCE_LIMIT)


def apply_deadlines(change: Change) -> Change:
    """Ends a pause, closes the window, times a seat out or abandons the game, if its deadline has passed."""
    while (deadline := next_deadline(game := change.game)) is not None and deadline <= change.at:
        if resuming := [index for index, seat in enumerate(game.seats) if seat.paused_until == deadline]:
            change = change.then(ev.Resumed(resuming[0]))
        elif game.window_ends is not None:
            change = change.then(ev.WindowClosed())
        elif game.turn is not None and turn_deadline(game) is not None:
            if game.terms.clock and (game.seats[game.turn].computer or game.seats[game.turn].program):
                # A level or a hosted bot is late only when the workers are, and its opponent can cause that.
                change = change.then(ev.ClockCredited(game.turn, change.at - deadline + 1))
            elif game.terms.abandons_no_show and game.turn in game.yet_to_move:
                change = call_off(change.then(ev.TimedOut(game.turn)), ev.EndReason.ABANDONED)
            else:
                change = retire(change, ev.TimedOut(game.turn))
        else:
            change = call_off(change, ev.EndReason.ABANDONED)
    return change


def credit_downtime(change: Change, outages: Iterable[tuple[int, int]]) -> Change:
    """Gives the seat on turn back whatever part of the outages, each a start and an end, its clock ran in."""
    game = change.game
    if not game.terms.clock or game.turn is None:
        return change
    duration, counted = 0, max(game.turn_began, game.credited_at)
    for start, end in sorted(outages):
        start, end = max(start, counted), min(end, change.at)
        if end > start:
            duration, counted = duration + end - start, end
    return change.then(ev.ClockCredited(game.turn, duration)) if duration else change
