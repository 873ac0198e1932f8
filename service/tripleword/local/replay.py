"""Plays a finished game again from its seed, and asks each hosted bot's program for its moves once more."""

from collections.abc import Mapping, Sequence
from functools import partial

from msgspec.structs import replace

import tripleword_client.models as models
from tripleword.engine.copies import numbered_seat
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.table import Table
from tripleword.formats.answers import take_answer
from tripleword.formats.cgp import parse_cgp
from tripleword.local.tables import terms_of
from tripleword.rules import challenges, turns
from tripleword.rules import events as ev
from tripleword.rules.errors import Refusal
from tripleword.rules.history import Change, begin
from tripleword.rules.hosting import Help, Limits
from tripleword.rules.seats import Fault
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.turns import take_turn
from tripleword_client.fairness import Unfair

_RETIREMENTS: dict[str, type[ev.Retirement]] = {
    "resignation": ev.Resigned,
    "timeout": ev.TimedOut,
    "forfeit": ev.Forfeited,
}


def replay(
    game: models.Game,
    events: Sequence[models.Event],
    table: Table,
    programs: Mapping[int, Program],
    sandbox: Sandbox,
) -> int:
    """Gives how many turns the seats in `programs` played. Raises `Unfair` at the first that differs."""
    change, lexicon, played = _start(game, events, table), table.lexicon, 0
    for event in events:
        try:
            recorded = _follow(change, event, lexicon)
        except Refusal as refusal:
            raise Unfair(f"Event {event.version} ({event.type}) breaks the rules. {refusal}") from None
        seat = event.seat
        if seat is not None and seat in programs and seat == change.game.turn and _is_chosen(event):
            hosted = game.seats[seat].program
            assert hosted is not None
            limits = Limits(fuel=hosted.fuel, memory_mb=hosted.memory_mb, help=Help(hosted.help)).checked()
            history = partial(tuple, change.events)
            report = sandbox.choose(programs[seat], limits, change.game, lexicon, history)
            chosen, _ = take_turn(change, replace(report, note=None), lexicon)
            ours, theirs = (each.events[len(change.events)] for each in (chosen, recorded))
            if ours != theirs:
                name = game.seats[seat].name
                raise Unfair(
                    f"Event {event.version}: the record has {_describe(theirs)},"
                    f" but the program of {name} gives {_describe(ours)}."
                )
            played += 1
        change = recorded
    return played


def _start(game: models.Game, events: Sequence[models.Event], table: Table) -> Change:
    started = next(event for event in events if event.type == "started")
    position = parse_cgp(events[0].position, table.lexicon.tile_set) if events[0].position else None
    terms = replace(terms_of(table, game.seed or ""), lexicon=game.lexicon, position=position)
    created = ev.Created(terms, tuple(map(numbered_seat, range(len(game.seats)))), version=1)
    draws = (tuple(ev.Draw(draw.seat, draw.tile) for draw in started.draws),)
    return Change(begin(created), 0, (created,)).then(
        ev.Started(started.seat or 0, draws, started.racks, assistance=True, rated=False)
    )


def _follow(change: Change, event: models.Event, lexicon: Lexicon) -> Change:
    """Takes the action that an event records. The rules add the other events themselves."""
    if (seat := event.seat) is None:
        return change
    match event.type:
        case "move":
            return take_answer(change, seat, event.play, lexicon)
        case "exchange":
            return turns.exchange(change, seat, event.exchanged)
        case "pass" if event.accepts and seat != change.game.turn:
            return turns.retire(change, ev.Resigned(seat))
        case "pass":
            return turns.pass_turn(change, seat, Fault(event.fault) if event.fault else None)
        case "challenge":
            return challenges.challenge(change, seat, lexicon, event.words)
        case "resignation" | "timeout" | "forfeit":
            return turns.retire(change, _RETIREMENTS[event.type](seat))
    return change


def _is_chosen(event: models.Event) -> bool:
    """The host challenges phonies and accepts a play that goes out, and an author may resign for a bot."""
    return event.type in ("move", "exchange", "pass", "challenge") and not (event.accepts or event.upheld)


def _describe(event: ev.Event) -> str:
    match event:
        case ev.Moved():
            return event.play
        case ev.Exchanged():
            return f"an exchange of {''.join(event.tiles or ())}"
        case ev.Passed() if event.fault:
            return f"a pass for a fault ({event.fault})"
    return f"a {event.type}"
