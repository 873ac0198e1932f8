"""Redaction: what a reader, or the engine, may see of a game and its events."""

from collections.abc import Callable, Collection, Sequence
from enum import StrEnum
from typing import assert_never

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules import events as ev
from tripleword.rules import turns
from tripleword.rules.bag import seed_hash
from tripleword.rules.challenges import check_may_challenge
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game, Status
from tripleword.rules.moves import Play
from tripleword.rules.position import Position
from tripleword.rules.returned import NOTHING_RETURNED
from tripleword.rules.seat_view import LastMove, SeatView
from tripleword.rules.seats import Seat
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import Tiles


class Action(StrEnum):
    MOVE = "move"
    EXCHANGE = "exchange"
    PASS = "pass"
    CHALLENGE = "challenge"
    RESIGN = "resign"


CHECKS: dict[Action, Callable[[Game, int], None]] = {
    Action.MOVE: turns.check_may_play,
    Action.EXCHANGE: turns.check_may_exchange,
    Action.PASS: turns.check_may_pass,
    Action.CHALLENGE: check_may_challenge,
    Action.RESIGN: turns.check_may_resign,
}


class View(Struct, frozen=True, kw_only=True):
    """A game as one reader knows it: `game` has had everything else taken out."""

    game: Game
    mine: tuple[int, ...]
    visible: frozenset[int]
    actions: tuple[Action, ...]
    seed_hash: str | None
    may_call_off: bool = False

    @property
    def turn_order(self) -> Sequence[int]:
        """With the seat on turn first, and without the seats that have dropped out."""
        game = self.game
        return (game.turn is not None and game.after(game.turn - 1)) or range(len(game.seats))

    @property
    def position(self) -> Position:
        game = self.game
        seats = [game.seats[index] for index in self.turn_order]
        racks, scores = tuple(seat.rack for seat in seats), tuple(seat.score for seat in seats)
        return Position(game.board, racks, scores, sum(seat.scoreless for seat in seats))


def audience(game: Game) -> set[str] | None:
    """The players who may know that a private game exists; None if anybody may watch."""
    return game.player_ids | {game.terms.creator} if game.terms.private else None


def visible_seats(game: Game, player_id: str | None) -> frozenset[int]:
    """The seats whose racks the reader may see."""
    return frozenset(range(len(game.seats)) if game.status is Status.OVER else game.seats_of(player_id))


def allows(game: Game, seat: int, action: Action) -> bool:
    return _passes(CHECKS[action], game, seat)


def _passes(check: Callable[[Game, int], None], game: Game, seat: int) -> bool:
    try:
        check(game, seat)
    except Refusal:
        return False
    return True


def _actions(game: Game, seats: Sequence[int]) -> tuple[Action, ...]:
    allowed = [action for action, check in CHECKS.items() for seat in seats if _passes(check, game, seat)]
    return tuple(dict.fromkeys(allowed))


def view_of(
    game: Game, player_id: str | None, latest: Game | None = None, metadata: str | None = None
) -> View:
    """For a past state, `latest` is the game today: it decides which racks the reader may see.

    A reader is shown the metadata that they set, unless `metadata` is given in its place.
    """
    latest = latest or game
    visible, mine = visible_seats(latest, player_id), game.seats_of(player_id)
    current = latest.version == game.version
    actions = _actions(game, mine) if current and mine else ()
    invites = player_id == game.terms.creator and latest.status is Status.WAITING
    seen = _redact(game, visible, invites, seed=latest.status is Status.OVER)
    if metadata := metadata or game.terms.metadata_of(lambda owner: owner == player_id):
        seen = replace(seen, terms=replace(seen.terms, metadata=metadata))
    early = current and bool(game.yet_to_move)
    return View(
        game=seen,
        may_call_off=early and any(_passes(turns.check_may_call_off, game, seat) for seat in mine),
        mine=mine,
        visible=visible,
        actions=actions,
        # A chosen seed may be guessable, and its hash would confirm the guess.
        seed_hash=None if game.terms.seed_chosen or game.terms.imported else seed_hash(game.terms.seed),
    )


def mover_view(game: Game, seat: int) -> View:
    """As a seat saw the game when it was to move, whoever held that seat."""
    seen = _redact(replace(game, turn=seat), {seat}, invites=False, seed=False)
    return View(game=seen, mine=(seat,), visible=frozenset({seat}), actions=(), seed_hash=None)


def seat_view(game: Game, seat: int) -> SeatView:
    """What an engine may know when it chooses for a seat."""
    terms, rack = game.terms, game.seats[seat].rack
    order = (seat, *(other for other in game.after(seat) if other != seat))
    seats = [game.seats[index] for index in order]
    last_move, shown = _last_turn(game, order[-1]) if len(order) > 1 else (None, ())
    view = SeatView(
        layout=terms.layout,
        tile_set=terms.tile_set,
        options=terms.options,
        board=game.board,
        rack=rack,
        scores=tuple(each.score for each in seats),
        tile_counts=tuple(each.tile_count for each in seats),
        bag=game.bag_count,
        unseen=terms.tile_set.without([*game.board.used(), *rack]),
        scoreless=sum(each.scoreless for each in seats),
        last_move=last_move,
        known=(*[()] * (len(order) - 2), shown) if shown else (),
    )
    return view.knowing(game.seats[seat].returned)


def _last_turn(game: Game, seat: int) -> tuple[LastMove | None, Tiles]:
    """The game's last turn if it was this seat's, and any tiles that a withdrawn play showed it to hold."""
    turn = game.last_turn
    if turn is None or turn.seat != seat:
        return game.turn_before_start(seat), ()
    if isinstance(turn, ev.Moved):
        return LastMove(turn.tiles), ()
    if turn.withdrawn:
        return None, game.terms.tile_set.sorted(Play(turn.withdrawn.tiles).used)
    return LastMove(exchanged=turn.exchanged), ()


def redact_event(event: ev.Event, visible: Collection[int]) -> ev.Event:
    """An event without the racks and notes of other seats, the seed or the invitations.

    A type that is not listed raises. A new field fails `tests/rules/test_view.py` until it is classed there.
    """
    match event:
        case ev.Created():
            seats = tuple(replace(seat, invite=None) for seat in event.seats)
            return replace(event, terms=_redact_terms(event.terms, visible, seed=False), seats=seats)
        case ev.Started():
            racks = tuple(rack if seat in visible else None for seat, rack in enumerate(event.racks))
            return replace(event, racks=racks)
        case ev.Exchanged():
            return event if event.seat in visible else replace(event, tiles=None, rack=None, note=None)
        case ev.Moved():
            return event if event.seat in visible else replace(event, rack=None, note=None)
        case ev.Passed():
            return event if event.seat in visible else replace(event, note=None)
        case ev.Adjusted():
            return event if event.seat in visible else replace(event, rack=None)
        case ev.Joined():
            return replace(event, metadata=None)
        case ev.Left() | ev.TurnLost() | ev.Challenged() | ev.WindowClosed():
            return event
        case ev.Resigned() | ev.TimedOut() | ev.Forfeited() | ev.ClockCredited() | ev.Ended():
            return event
        case ev.TimeGiven() | ev.Paused() | ev.Resumed() | ev.Renamed():
            return event
        case _:
            assert_never(event)


def _redact(game: Game, visible: Collection[int], invites: bool, seed: bool) -> Game:
    def redact_seat(index: int, seat: Seat) -> Seat:
        invite = seat.invite if invites else None
        if index in visible:
            return replace(seat, invite=invite)
        return replace(seat, invite=invite, rack=(), returned=NOTHING_RETURNED)

    last_move, provisional = game.last_move, game.provisional
    if last_move and last_move.seat not in visible:
        last_move = replace(last_move, rack=None, note=None)
        provisional = replace(provisional, move=last_move, rack=()) if provisional else None
    return replace(
        game,
        terms=_redact_terms(game.terms, visible, seed),
        seats=tuple(redact_seat(index, seat) for index, seat in enumerate(game.seats)),
        last_move=last_move,
        provisional=provisional,
    )


def _redact_terms(terms: Terms, visible: Collection[int], seed: bool) -> Terms:
    position = terms.position
    if position:
        racks = tuple(rack if seat in visible else () for seat, rack in enumerate(position.racks))
        position = replace(position, racks=racks)
    seek = terms.seek and replace(terms.seek, pool="")  # a digest that covers any chosen seed or position
    return replace(
        terms,
        seed=terms.seed if seed else "",
        position=position,
        seek=seek,
        metadata=None,
        paired_metadata=None,
    )
