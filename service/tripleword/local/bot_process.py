"""A bot of a local match, in a process of its own.

Two versions of one bot would otherwise share their imported modules, and a hang or a hard crash would
end the match.
"""

import gc
import os
import random
import signal
import sys
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import reduce
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tripleword.engine.table import Table
from tripleword.engine.workers import FORK, ChildProcess
from tripleword.local.actions import answer_text, seat_on_turn
from tripleword.local.seat_client import SeatClient
from tripleword.rules import events as ev
from tripleword.rules.clock import SECOND, Clock
from tripleword.rules.history import Change, begin, evolve
from tripleword.rules.seats import Fault
from tripleword_client import SiuEngine, TriplewordError, Turn
from tripleword_client.bots.sides import Side
from tripleword_client.models import split_note

_EXIT_SECONDS = 1
_LONGEST_POLL_SECONDS = 2**31 // 1000


class Reply(Struct, frozen=True, array_like=True):
    """A move; or a fault, and what happened."""

    text: str = ""
    fault: Fault | None = None
    note: str | None = None


_read_events = msgspec.msgpack.Decoder(tuple[ev.Event, ...]).decode
_read_reply = msgspec.msgpack.Decoder(Reply).decode


class BotProcess:
    def __init__(self, side: Side, table: Table) -> None:
        self._side, self._table = side, table
        self._process: BaseProcess | None = None
        self._sent = ("", 0)  # the game that it holds, and how many of its events

    @property
    def is_new(self) -> bool:
        """Whether it has yet to be asked for a move since it was started."""
        return not self._sent[0]

    def start(self) -> None:
        """Returns once the bot has loaded, so that no clock runs before then."""
        if self._process and self._side.siu:  # its engine may have crashed, and be loading again
            self._send(())
            self._receive(None)
        if self._process:
            return
        self._pipe, theirs = FORK.Pipe()
        self._process = ChildProcess(target=self._serve, args=(theirs,))
        self._process.start()
        theirs.close()
        if (reply := self._receive(None)).fault:
            self.stop()
            raise TriplewordError(f"{self._side.name} did not start. {reply.text}")

    def ask(self, change: Change, timeout: float) -> Reply:
        """One that dies or takes too long is stopped, and must be started again."""
        game_id, known = self._sent
        self._send(change.events[known if game_id == change.game.id else 0 :])
        self._sent = change.game.id, len(change.events)
        return self._receive(timeout)

    def stop(self) -> int | None:
        """Returns its exit status."""
        process, self._process, self._sent = self._process, None, ("", 0)
        if not process or not process.pid:
            return None
        process.terminate()  # so that it ends any program that it runs
        process.join(_EXIT_SECONDS)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.join()
        self._pipe.close()
        return process.exitcode

    def _send(self, events: tuple[ev.Event, ...]) -> None:
        with suppress(BrokenPipeError):
            self._pipe.send_bytes(msgspec.msgpack.encode(events))

    def _receive(self, timeout: float | None) -> Reply:
        if not self._pipe.poll(timeout and min(timeout, _LONGEST_POLL_SECONDS)):
            self.stop()
            return Reply(f"It gave no move in {timeout:.1f} s.", Fault.TIMEOUT)
        try:
            return _read_reply(self._pipe.recv_bytes())
        except (EOFError, ConnectionError):
            return Reply(f"Its process ended with status {self.stop()}.", Fault.CRASH)

    def _serve(self, pipe: Connection) -> None:
        os.setsid()
        self._pipe.close()
        gc.freeze()  # a full collection of what it inherited would come out of the bot's time
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        os.dup2(self._side.stderr, 2)
        try:
            with self._side.open() as choose, suppress(EOFError, ConnectionError):
                pipe.send_bytes(msgspec.msgpack.encode(Reply()))
                change = None
                while True:
                    if events := _read_events(pipe.recv_bytes()):
                        change = self._apply(change, events)
                        reply = _choose(choose, self._client(change))
                    else:
                        reply = _get_ready(choose)
                    pipe.send_bytes(msgspec.msgpack.encode(reply))
        except TriplewordError as error:
            # The reply brings SIGTERM, which would interrupt the finalizers that are all that is left to run.
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            pipe.send_bytes(msgspec.msgpack.encode(Reply(str(error), Fault.CRASH)))

    def _apply(self, change: Change | None, events: tuple[ev.Event, ...]) -> Change:
        if isinstance(created := events[0], ev.Created):
            # A bot that uses `random` repeats with the match's seed, whichever worker has the game.
            random.seed(f"{created.terms.seed} {created.terms.id} {self._side.name}")
            created = replace(created, terms=replace(created.terms, tile_set=self._table.lexicon.tile_set))
            change, events = Change(begin(created), 0, (created,)), events[1:]
        assert change is not None
        game = reduce(evolve, events, change.game)
        return Change(game, game.updated_at, change.events + events)

    def _client(self, change: Change) -> SeatClient:
        """Its clock starts now, and shows the side's budget if that is the shorter."""
        game, seat = replace(change.game, turn_began=int(time.time() * SECOND)), seat_on_turn(change.game)
        budget = round((self._side.budget or 0) * SECOND)
        if 0 < budget < game.seats[seat].clock:
            seats = tuple(replace(each, clock=budget) for each in game.seats)
            game = replace(game, seats=seats, terms=replace(game.terms, clock=Clock(move=budget)))
        return SeatClient(replace(change, game=game), seat, self._table)


def _get_ready(engine: object) -> Reply:
    assert isinstance(engine, SiuEngine)
    with suppress(TriplewordError):  # its turn will then fail too, and say why
        engine.start()
    return Reply()


def _choose(choose: Callable[[Turn], object], client: SeatClient) -> Reply:
    try:
        answer, note = split_note(choose(client.turn()))
    except Exception as error:
        if not isinstance(error, TriplewordError):
            traceback.print_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
            sys.stderr.flush()
        text = str(error) if isinstance(error, TriplewordError) else "The strategy failed."
        return Reply(text, Fault.TIMEOUT if isinstance(error, TimeoutError) else Fault.CRASH)
    try:
        return Reply(answer_text(answer).encode(errors="replace").decode(), note=note)
    except TypeError as error:
        return Reply(f"That is no move: {error}.", Fault.ILLEGAL_MOVE)
