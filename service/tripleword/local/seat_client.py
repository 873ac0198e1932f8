"""One seat's view of a local game: the `Turn` that a bot would get from a server."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, NoReturn

import msgspec

from tripleword.engine.table import Table
from tripleword.formats.notation import parse_play
from tripleword.local import actions
from tripleword.presenters.games import present_event, present_game
from tripleword.rules import turns
from tripleword.rules.errors import Refusal
from tripleword.rules.history import Change
from tripleword.rules.view import redact_event, view_of, visible_seats
from tripleword_client import ApiError, Client, TriplewordError, Turn
from tripleword_client.models import Event, Game, LegalMove, PlacedTile, Preview, RankedMove


class SeatClient(Client):
    """A `Client` that answers one seat's questions about one position, and makes no requests."""

    def __init__(self, change: Change, seat: int, table: Table) -> None:
        self.token, self.patience = None, 0
        self._change, self._seat, self._table = change, seat, table
        self._player = change.game.seats[seat].players[0].id

    @property
    def url(self) -> str:
        return ""

    def close(self) -> None:
        pass

    def turn(self) -> Turn:
        return msgspec.convert(
            present_game(view_of(self._change.game, self._player)) | {"client": self}, Turn
        )

    def get_game(self, game_id: str) -> Game:
        return self.turn()

    def get_words(self, game: Game) -> frozenset[str]:
        return _as_set(self._table.word_lines)

    def list_events(self, game_id: str, *, after: int = 0, wait: float | None = None) -> list[Event]:
        visible = visible_seats(self._change.game, self._player)
        events = [present_event(redact_event(event, visible)) for event in self._change.events[after:]]
        return msgspec.convert(events, list[Event])

    def preview_move(
        self, game: Game, play: str | Sequence[PlacedTile], *, seat: int | None = None
    ) -> Preview:
        state = self._change.game
        with _as_api_errors():
            if isinstance(play, str):
                move = parse_play(play, state.board, state.terms.tile_set)
            else:
                move = actions.play_of(tuple(play), state.terms.tile_set)
            scored = turns.preview(state, self._seat, move, self._table.lexicon)
        return Preview(play=scored.notation, score=scored.score, words=tuple(w.text for w in scored.words))

    def list_legal_moves(
        self, game: Game, *, limit: int | None = None, seat: int | None = None
    ) -> list[LegalMove]:
        self._check_assistance()
        return actions.legal_moves(self._table.lexicon, self._change.game, self._seat, limit)

    def hint(self, game: Game, level: str = "strong", *, seat: int | None = None) -> list[RankedMove]:
        self._check_assistance()
        with _as_api_errors():
            turns.check_may_play(self._change.game, self._seat)
            return actions.analyze(self._table.lexicon, self._change.game, level)

    def _send(self, operation_id: str, *arguments: Any, **options: Any) -> NoReturn:
        raise TriplewordError(f"{operation_id} needs a server, and this game has none. Give the match --url.")

    def _check_assistance(self) -> None:
        if self._change.game.assistance is False:
            raise ApiError(403, "assistance_off", "This game is played without hints or lists of moves.")


@cache
def _as_set(word_lines: str) -> frozenset[str]:
    return frozenset(word_lines.split())


@contextmanager
def _as_api_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise ApiError(422, refusal.code.value, refusal.detail) from None
