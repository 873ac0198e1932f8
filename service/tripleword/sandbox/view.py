"""What a hosted bot is told: its seat's view, less all that could differ when the game is played again.

So there are no ids, names, times, clocks or notes, and a bot's move follows from the position alone.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from tripleword.engine.copies import numbered_seat
from tripleword.presenters.games import Json, present_event
from tripleword.rules import events as ev
from tripleword.rules.game import Game
from tripleword.rules.terms import Terms
from tripleword.rules.view import mover_view, redact_event

_TOLD = ev.Moved | ev.Exchanged | ev.Passed | ev.TurnLost | ev.Challenged | ev.Retirement


def bot_view(game: Game, seat: int) -> Game:
    """Each field is copied by name, so that a new one stays hidden."""
    seen = mover_view(game, seat).game
    seats = tuple(
        replace(
            numbered_seat(number),
            rack=each.rack,
            tile_count=each.tile_count,
            score=each.score,
            scoreless=each.scoreless,
            lost_turns=each.lost_turns,
            retired=each.retired,
            returned=each.returned,
        )
        for number, each in enumerate(seen.seats)
    )
    last_move, scoreless = seen.last_move and _timeless(seen.last_move), seen.scoreless_turn
    if scoreless and scoreless.withdrawn:
        scoreless = replace(scoreless, withdrawn=_timeless(scoreless.withdrawn))
    return Game(
        terms=_terms(seen.terms),
        version=1,
        created_at=0,
        updated_at=0,
        status=seen.status,
        board=seen.board,
        seats=seats,
        turn=seat,
        last_move=last_move,
        scoreless_turn=scoreless,
        assistance=True,
    )


def bot_events(events: Sequence[ev.Event], seat: int) -> list[Json]:
    """The turns so far, numbered from 1."""
    told = (redact_event(event, {seat}) for event in events if isinstance(event, _TOLD))
    presented = [present_event(replace(event, version=number, at=0)) for number, event in enumerate(told, 1)]
    return [{name: value for name, value in event.items() if name != "note"} for event in presented]


def _terms(terms: Terms) -> Terms:
    return Terms(
        id="hosted",
        creator="",
        lexicon=terms.lexicon,
        lexicon_digest=terms.lexicon_digest,
        tile_set=terms.tile_set,
        layout=terms.layout,
        options=terms.options,
        seed="",
        seed_chosen=True,
        first=0,
        challenge_window=0,
        assistance=True,
    )


def _timeless(move: ev.Moved) -> ev.Moved:
    return replace(move, version=0, at=0, window=0, note=None)
