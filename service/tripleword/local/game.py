"""A game to play, copy and search in Python."""

import copy
import io
import secrets
import zlib
from collections.abc import Sequence
from itertools import accumulate
from os import fspath
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from tripleword.engine import copies
from tripleword.engine.analysis import MOVE_ONLY
from tripleword.engine.computers import computer_turn
from tripleword.engine.evaluation import equity, win_chance
from tripleword.engine.table import Table
from tripleword.formats.game_cgp import game_cgp
from tripleword.formats.gcg.export import write_gcg
from tripleword.formats.gcg.replay import replay_record
from tripleword.formats.notation import parse_move
from tripleword.formats.opcodes import Opcodes, parse_opcodes
from tripleword.formats.pictures.diagram import diagram_of
from tripleword.formats.pictures.text import write_text
from tripleword.formats.user_files import open_record
from tripleword.local import actions
from tripleword.local.actions import Answer
from tripleword.local.seat_client import SeatClient
from tripleword.local.tables import (
    Source,
    open_table,
    preset_named,
    reopened,
    table_of,
    terms_of,
    words_to_pickle,
)
from tripleword.rules import events as ev
from tripleword.rules.errors import invalid
from tripleword.rules.history import Change, begin
from tripleword.rules.options import PRESETS
from tripleword.rules.seat_view import SeatView
from tripleword.rules.tiles import Tiles
from tripleword.rules.view import seat_view, view_of
from tripleword_client import Turn
from tripleword_client.models import LegalMove, RankedMove, split_note

Seed = int | str | None


class Game:
    """A game in progress, with every rack and the bag. The same seed and moves give the same game.

    It also has every attribute of the `Turn` of the seat to move, so `choose(game)` takes it as it is.
    """

    _table: Table
    _change: Change
    _earlier: tuple[Change, ...]
    _view: Turn | None
    _listed: tuple[LegalMove, ...]

    def __init__(
        self,
        seed: Seed = None,
        *,
        seats: int = 2,
        lexicon: Source = "english",
        tiles: Source = None,
        board: Source = "standard",
        rules: str = "casual",
    ) -> None:
        table = open_table(lexicon, tiles, board, preset_named(rules))
        self._start(table, copies.start(terms_of(table, _seed(seed)), seats))

    @classmethod
    def from_cgp(
        cls,
        cgp: str,
        seed: Seed = None,
        *,
        lexicon: Source = None,
        tiles: Source = None,
        board: Source = None,
        rules: str | None = None,
    ) -> Self:
        """Seat 0 is to move, and the seed deals the tiles not shown. Keywords win over opcodes."""
        opcodes = parse_opcodes(cgp)
        options = preset_named(rules) if rules else opcodes.options(PRESETS["casual"])
        return cls._from_position(open_table(lexicon, tiles, board, options, opcodes), cgp, seed)

    @classmethod
    def from_turn(cls, turn: "Turn | Game", seed: Seed = None) -> Self:
        """A bot's position, here or on a server. It becomes seat 0, and the unseen tiles are dealt anew."""
        turn = turn.view() if isinstance(turn, Game) else turn
        if turn.turn is None or not turn.my_turn:
            raise invalid("That is not a game in which you are to move.")
        seats = [seat for seat in (*turn.seats[turn.turn :], *turn.seats[: turn.turn]) if not seat.retired]
        return cls._from_position(table_of(turn), turn.cgp, seed, [seat.tile_count for seat in seats])

    @classmethod
    def from_gcg(
        cls,
        gcg: str | bytes,
        *,
        lexicon: Source = None,
        tiles: Source = None,
        board: Source = None,
    ) -> Self:
        """The game as its record ends. `undo` steps back through it."""
        file = io.BytesIO(gcg.encode() if isinstance(gcg, str) else gcg)
        record, terms = open_record(file, fspath(tiles or ""), fspath(board or ""))
        named = Opcodes({"lex": terms.lexicon}, len(record.players))
        game = cls.__new__(cls)
        game._table = table = open_table(
            lexicon, tiles or terms.tile_set.name, board or terms.layout.name, terms.options, named
        )
        terms = replace(
            terms, lexicon=terms.lexicon or table.lexicon_name, lexicon_digest=table.lexicon.digest
        )
        created, *events = replay_record(record, terms).change.events
        assert isinstance(created, ev.Created)
        seats = tuple(copies.numbered_seat(n, each.name) for n, each in enumerate(record.players))
        created = replace(created, seats=seats)
        change, game._earlier = Change(begin(created), 0, (created,)), ()
        for event in events:
            if isinstance(event, ev.Moved | ev.Exchanged | ev.Passed | ev.TurnLost):
                game._earlier += (change,)
            if not (isinstance(event, ev.Ended) and event.result.reason is ev.EndReason.UNFINISHED):
                change = change.then(event)
        game._set(change)
        return game

    # The position

    @property
    def over(self) -> bool:
        return self._change.game.result is not None

    @property
    def turn(self) -> int | None:
        """The seat to move; None once the game is over."""
        return self._change.game.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(seat.score for seat in self._change.game.seats)

    @property
    def racks(self) -> tuple[Tiles, ...]:
        return tuple(seat.rack for seat in self._change.game.seats)

    @property
    def rack(self) -> Tiles:
        """That of the seat to move, with `?` for a blank."""
        return () if self.turn is None else self._change.game.seats[self.turn].rack

    @property
    def bag(self) -> int:
        """How many tiles it holds."""
        return self._change.game.bag_count

    def spread(self, seat: int = 0) -> int:
        """A seat's lead over the best of the others."""
        others = list(self.scores)
        return others.pop(seat) - max(others, default=0)

    def view(self, seat: int | None = None) -> Turn:
        """A snapshot of the game as one seat sees it; by default the seat to move."""
        if seat is not None:
            if not 0 <= seat < len(self._change.game.seats):
                raise invalid(f"This game has no seat {seat}.")
            return SeatClient(self._change, seat, self._table).turn()
        self._view = self._view or self.view(self.turn or 0)
        return self._view

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(Turn, name):
            raise AttributeError(f"'Game' object has no attribute {name!r}", name=name, obj=self)
        return getattr(self.view(), name)

    # Moves

    def legal_moves(self, limit: int | None = None) -> list[LegalMove]:
        """The plays of the seat to move, highest score first: the first `limit`, or all."""
        game = self._change.game
        if game.turn is None or game.going_out:
            return []
        self._listed = tuple(actions.legal_moves(self._table.lexicon, game, game.turn, limit))
        return list(self._listed)

    def play(self, move: Answer | tuple[Answer, object]) -> None:
        """Takes whatever `choose` may return. An illegal move raises `Refusal`, and changes nothing."""
        if self._change.game.terms.imported:
            raise invalid("A record does not give the bag. To play on, use Game.from_turn(game, seed).")
        answer, note = split_note(move)
        if isinstance(answer, LegalMove) and answer in self._listed:
            change = actions.play_listed(self._change, answer, self._table.lexicon, note)
        else:
            change = actions.act(self._change, answer, self._table.lexicon, note)
        self._earlier += (self._change,)
        self._set(change)

    def undo(self) -> None:
        """Takes back the last `play`, with its draw."""
        if not self._earlier:
            raise IndexError("there is no move to undo")
        self._set(self._earlier[-1])
        self._earlier = self._earlier[:-1]

    def copy(self) -> Self:
        """An independent game with the same racks and the same draws to come."""
        return copy.copy(self)

    @property
    def ply(self) -> int:
        """How many moves there are to undo."""
        return len(self._earlier)

    # The engine, which sees only what the seat to move does

    def analyze(
        self,
        level: str = "strong",
        count: int = 10,
        *,
        seconds: float | None = None,
        rollouts: int | None = None,
    ) -> list[RankedMove]:
        """A level's best moves, its choice first. Without `seconds`, the answer repeats exactly."""
        return actions.analyze(self._table.lexicon, self._change.game, level, count, seconds, rollouts)

    def best_move(
        self, level: str = "strong", *, seconds: float | None = None, rollouts: int | None = None
    ) -> str:
        """What the level would do, for `play`. It challenges a phony, if it is a level that does."""
        game = self._change.game
        [choice] = actions.analyze(self._table.lexicon, game, level, 1, seconds, rollouts, MOVE_ONLY)
        seats = tuple(
            replace(seat, computer=level if n == game.turn else None) for n, seat in enumerate(game.seats)
        )
        seated = Change(replace(game, seats=seats), game.updated_at)
        if not (events := computer_turn(seated, self._table.lexicon, lambda change, _: change).events):
            return choice.move
        return "challenge" if isinstance(events[0], ev.Challenged) else "-"

    def equity(self, move: Answer) -> float:
        """A move's score, plus the worth in points of the tiles and the board that it leaves."""
        view = self._seat_view()
        parsed = parse_move(actions.answer_text(move), view.board, view.tile_set)
        return equity(self._table.lexicon, view, parsed)

    def evaluate(
        self, level: str = "strong", *, seconds: float | None = None, rollouts: int | None = None
    ) -> float:
        """The position's value to the seat to move: its lead, plus the equity of the level's move."""
        [choice] = self.analyze(level, 1, seconds=seconds, rollouts=rollouts)
        return self.spread(actions.seat_on_turn(self._change.game)) + choice.equity

    def win_chance(self) -> float:
        """That of the seat to move, from its lead and the tiles left, with no search."""
        unseen = len(self._seat_view().unseen)
        lead = self.spread(actions.seat_on_turn(self._change.game))
        return win_chance(lead, unseen, self._table.lexicon)

    # As text

    def to_cgp(self) -> str:
        """With every rack. `cgp` has only that of the seat to move."""
        game = self._change.game
        return game_cgp(replace(view_of(game, None), game=game))

    def to_gcg(self) -> str:
        return write_gcg(self._change.events, range(len(self._change.game.seats)))

    def __copy__(self) -> Self:
        other = self.__class__.__new__(self.__class__)
        other.__dict__.update(self.__dict__)
        return other

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle holds the events, and names the word list."""
        events = zlib.compress(msgspec.msgpack.encode(self._change.events))
        plies = [len(change.events) for change in self._earlier]
        added = {name: value for name, value in vars(self).items() if name not in Game.__annotations__}
        return self._from_events, (words_to_pickle(self._table), events, plies), added or None

    @classmethod
    def _from_events(cls, words: str | list[str], packed: bytes, plies: Sequence[int]) -> Self:
        created, *events = msgspec.msgpack.decode(zlib.decompress(packed), type=list[ev.Event])
        assert isinstance(created, ev.Created)
        table = reopened(created.terms, words)
        created = replace(created, terms=replace(created.terms, tile_set=table.lexicon.tile_set))
        changes = list(accumulate(events, Change.then, initial=Change(begin(created), 0, (created,))))
        game = cls.__new__(cls)
        game._start(table, changes[-1])
        game._earlier = tuple(changes[count - 1] for count in plies)
        return game

    def __repr__(self) -> str:
        return f"<Game {self.to_cgp()}>"

    def __str__(self) -> str:
        return write_text(diagram_of(view_of(self._change.game, f"seat{self.turn}"), self.turn)).rstrip()

    @classmethod
    def _from_position(cls, table: Table, cgp: str, seed: Seed, counts: Sequence[int] = ()) -> Self:
        game = cls.__new__(cls)
        game._start(table, copies.deal(terms_of(table, _seed(seed)), table.lexicon, cgp, counts))
        return game

    def _start(self, table: Table, change: Change) -> None:
        self._table = table
        self._earlier = ()
        self._set(change)

    def _set(self, change: Change) -> None:
        self._change, self._view, self._listed = change, None, ()

    def _seat_view(self) -> SeatView:
        return seat_view(self._change.game, actions.seat_on_turn(self._change.game))


def _seed(seed: Seed) -> str:
    return secrets.token_hex(16) if seed is None else str(seed)
