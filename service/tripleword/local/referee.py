"""Plays the games of a local match, one at a time. Each worker has one.

Two levels play in self-play's compiled loop, which is several times quicker than the rules in Python.
"""

import os
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial

from msgspec.structs import replace

from tripleword.engine.computers import computer_turn
from tripleword.engine.core.searcher import Searcher
from tripleword.engine.levels import LEVELS
from tripleword.engine.selfplay import Computer, play_game
from tripleword.engine.table import Table
from tripleword.formats.gcg.export import write_gcg
from tripleword.formats.user_files import default_cache_dir
from tripleword.local import actions
from tripleword.local.bot_process import BotProcess
from tripleword.rules import events as ev
from tripleword.rules import seating, timekeeping, turns
from tripleword.rules.clock import SECOND
from tripleword.rules.errors import Refusal
from tripleword.rules.history import Change, begin
from tripleword.rules.hosting import Limits
from tripleword.rules.moves import Move
from tripleword.rules.seat_view import SeatView
from tripleword.rules.seats import Fault, Seat
from tripleword.rules.terms import Terms
from tripleword.rules.view import seat_view
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.turns import take_turn
from tripleword.tournaments.progress import Outcome
from tripleword_client.bots.sides import Side

_GRACE_SECONDS = 1  # past a bot's budget
_FIRST_MOVE_GRACE_SECONDS = 10  # a program is started by its first move

_History = list[tuple[SeatView, Move]]


class Referee:
    """Time in a game passes only while a bot thinks. Levels, hosted bots and restarts take none."""

    def __init__(
        self,
        sides: Sequence[Side],
        seats: Sequence[Seat],
        terms: Terms,
        table: Table,
        limits: Limits,
        records: bool,
    ) -> None:
        self._sides, self._seats, self._terms, self._records = sides, seats, terms, records
        self._lexicon = table.lexicon
        self._computers = {
            place: Computer(
                LEVELS[side.level], side.seconds, actions.rollouts_for(side.seconds, side.rollouts)
            )
            for place, side in enumerate(sides)
            if side.level
        }
        self._bots = {
            place: BotProcess(side, table)
            for place, side in enumerate(sides)
            if not (side.level or side.wasm)
        }
        self._limits, self._sandbox = limits, Sandbox(default_cache_dir(), os.cpu_count() or 1)
        self._programs = {place: self._compile(side.wasm) for place, side in enumerate(sides) if side.wasm}

    @contextmanager
    def running_bots(self) -> Iterator[None]:
        try:
            for bot in self._bots.values():
                bot.start()
            yield
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a worker that was cut short here would leave them
            for bot in self._bots.values():
                bot.stop()
            self._sandbox.close()

    def play(self, game_id: str, seed: str, places: tuple[int, int]) -> tuple[Outcome, str | None]:
        """A game between two of the sides, and its GCG if those are wanted."""
        terms = replace(self._terms, id=game_id, seed=seed)
        if places[0] in self._computers and places[1] in self._computers:
            history: _History | None = [] if self._records else None
            players = [self._computers[place] for place in places]
            play_game(self._searcher, self._lexicon, players, int(seed[:16], 16), history)
            if history is None:
                return _outcome(self._searcher), None
            change = self._replay(replace(terms, seed=""), places, history)
        else:
            change = self._deal(terms, places)
            while change.game.turn is not None:
                # As on a server, a bot's runner challenges for it.
                change = computer_turn(change, self._lexicon, partial(self._move, places), bots=(0, 1))
        record = write_gcg(change.events, (0, 1)) if self._records else None
        return replace(Outcome.of(change.game), at=now()), record

    def _deal(self, terms: Terms, places: tuple[int, int]) -> Change:
        return seating.create(terms, [self._seats[place] for place in places], now())

    def _move(self, places: tuple[int, int], change: Change, seat: int) -> Change:
        if places[seat] in self._programs:
            return self._ask_hosted(change, places[seat])
        if not (computer := self._computers.get(places[seat])):
            return self._ask_bot(change, places[seat])
        game = change.game
        move = computer.choose(
            self._lexicon, seat_view(game, seat), int(game.terms.seed[:8], 16) + game.version
        )
        return actions.act(change, move, self._lexicon)

    def _compile(self, file: str) -> Program:
        program = Program.from_file(file)
        try:
            self._sandbox.programs.compile(program)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"{file}: {refusal.detail}") from None
        return program

    def _ask_hosted(self, change: Change, place: int) -> Change:
        side, game, events = self._sides[place], change.game, change.events
        report = self._sandbox.choose(
            self._programs[place], self._limits, game, self._lexicon, lambda: events
        )
        change, report = take_turn(change, report, self._lexicon)
        if report.log:
            side.log(report.log)
        if report.fault:
            side.log(f"Game {game.id}: {report.error}\nPassing instead.")
        return change

    def _ask_bot(self, change: Change, place: int) -> Change:
        side, bot, game = self._sides[place], self._bots[place], change.game
        deadline = timekeeping.turn_deadline(game)
        assert deadline is not None
        timeout = (deadline - change.at) / SECOND
        if side.budget:
            timeout = min(
                timeout, side.budget + (_FIRST_MOVE_GRACE_SECONDS if bot.is_new else _GRACE_SECONDS)
            )
        bot.start()
        began = time.monotonic()
        reply = bot.ask(change, timeout)
        change = replace(change, at=change.at + round((time.monotonic() - began) * SECOND))
        if change.at >= deadline:
            side.log(f"Game {game.id}: it ran out of time.")
            return timekeeping.apply_deadlines(change)
        problem, fault = reply.text, reply.fault
        if not fault:
            try:
                return actions.act(change, reply.text, self._lexicon, reply.note)
            except Refusal as refusal:
                problem, fault = f"{reply.text[:80]!r} was refused. {refusal}", Fault.ILLEGAL_MOVE
        side.log(f"Game {game.id}: {problem} Passing instead.")
        return turns.pass_turn(change, actions.seat_on_turn(game), fault)

    @cached_property
    def _searcher(self) -> Searcher:
        return self._lexicon.new_searcher(self._terms.layout, self._terms.options)

    def _replay(self, terms: Terms, places: tuple[int, int], history: _History) -> Change:
        """Plays the compiled loop's moves through the rules. Its draws stand, as it has a bag of its own."""
        final, next_seat = self._searcher.racks, len(history) % 2
        held = [*(view.rack for view, _ in history), final[next_seat], final[1 - next_seat]]
        racks = list(map(terms.tile_set.sorted, held))
        created, started = self._deal(terms, places).events
        assert isinstance(created, ev.Created) and isinstance(started, ev.Started)
        change = Change(begin(created), created.at, (created,)).then(replace(started, racks=tuple(racks[:2])))
        for (_, move), rack in zip(history, racks[2:], strict=True):
            played = actions.act(change, move, self._lexicon)
            event = played.events[len(change.events)]
            if isinstance(event, ev.Moved | ev.Exchanged) and rack:
                played = turns.advance(change.then(replace(event, rack=rack)))
            change = played
        return change


def _outcome(searcher: Searcher) -> Outcome:
    first, second = searcher.scores
    winners = (0, 1) if first == second else (int(second > first),)
    reason = ev.EndReason.PASSES if all(searcher.racks) else ev.EndReason.OUT
    return Outcome(reason, winners, (first, second), now())


def now() -> int:
    return int(time.time() * SECOND)
