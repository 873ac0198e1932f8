"""Applies events to a game. They were checked against the rules when they were made."""

from collections.abc import Iterable
from functools import reduce
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import replace

from tripleword.rules import events as ev
from tripleword.rules.board import Board
from tripleword.rules.game import Game, Provisional, ScorelessTurn, Status
from tripleword.rules.moves import Play
from tripleword.rules.options import ChallengeRule
from tripleword.rules.returned import NOTHING_RETURNED, Returned, drawn_tiles
from tripleword.rules.seats import SeatKind
from tripleword.rules.tiles import RACK_SIZE


class Change(Struct, frozen=True):
    """An update in progress: the new events, all stamped `at`, and the game that results from them."""

    game: Game
    at: int
    events: tuple[ev.Event, ...] = ()

    def then(self, event: ev.Event) -> "Change":
        event = replace(event, version=self.game.version + 1, at=self.at)
        return Change(evolve(self.game, event), self.at, (*self.events, event))


def replay(events: Iterable[ev.Event]) -> Game:
    first, *rest = events
    assert isinstance(first, ev.Created)
    return reduce(evolve, rest, begin(first))


def begin(event: ev.Created) -> Game:
    terms, seats = event.terms, event.seats
    if terms.clock:
        seats = tuple(replace(seat, clock=terms.clock.initial) for seat in seats)
    if position := terms.position:
        # The scoreless turns were the latest ones, so the seats just before the mover have had most.
        seats = tuple(
            replace(seat, score=position.scores[index], scoreless=(position.scoreless + index) // len(seats))
            for index, seat in enumerate(seats)
        )
    return Game(
        terms=terms,
        version=event.version,
        created_at=event.at,
        updated_at=event.at,
        status=Status.WAITING,
        board=position.board if position else Board.empty(terms.layout.size),
        seats=seats,
        assistance=terms.assistance,
        rated=terms.rated and not terms.prearranged,
    )


def evolve(game: Game, event: ev.Event) -> Game:
    game = replace(_apply(game, event), version=event.version, updated_at=event.at)
    if game.yet_to_move and isinstance(event, ev.Moved | ev.Exchanged | ev.Passed | ev.Retirement):
        return replace(game, yet_to_move=tuple(seat for seat in game.yet_to_move if seat != event.seat))
    return game


def _apply(game: Game, event: ev.Event) -> Game:
    match event:
        case ev.Moved():
            return _moved(game, event)
        case ev.Exchanged():
            game = _seat(_learn_from_exchange(game, event), event.seat, rack=event.rack or ())
            return _scoreless_turn(replace(game, tiles_drawn=game.tiles_drawn + event.count), event)
        case ev.Passed():
            if event.fault:
                game = _seat(game, event.seat, faults=(*game.seats[event.seat].faults, event.fault))
            return _accepted(game, event) if event.accepts else _scoreless_turn(game, event)
        case ev.TurnLost():
            # Unlike a pass, a lost turn leaves the latest play open to challenge.
            seat = game.seats[event.seat]
            game = _seat(
                game, event.seat, lost_turns=max(seat.lost_turns - 1, 0), scoreless=seat.scoreless + 1
            )
            game = replace(game, scoreless_turn=ScorelessTurn(event.seat))
            return _pass_turn(game, event.seat, event.at, increment=False)
        case ev.Challenged():
            return _challenged(game, event)
        case ev.WindowClosed():
            return replace(game, window_ends=None)
        case ev.Resigned() | ev.TimedOut() | ev.Forfeited():
            return _retired(game, event)
        case ev.ClockCredited():
            return replace(game, turn_began=game.turn_began + event.duration, credited_at=event.at)
        case ev.TimeGiven():
            game = _seat(game, event.seat, gifts=game.seats[event.seat].gifts + 1)
            return _seat(game, event.target, clock=game.seats[event.target].clock + event.duration)
        case ev.Paused():
            return _paused(game, event)
        case ev.Resumed():
            return _start_clock_by(_seat(game, event.seat, paused_until=0), event.seat, event.at)
        case ev.Renamed():
            return game
        case ev.Adjusted():
            seat = game.seats[event.seat]
            rack = seat.rack if event.rack is None else event.rack
            return _seat(game, event.seat, score=seat.score + event.points, rack=rack)
        case ev.Joined():
            if event.metadata:
                terms = replace(game.terms, paired_metadata=event.metadata, paired_owner=event.player.id)
                game = replace(game, terms=terms)
            players = game.seats[event.seat].players or (event.player,)
            game = _seat(game, event.seat, players=players, program=event.program)
            return _seat(game, event.seat, taken=True, taken_by=event.player.id)
        case ev.Left():
            seat = game.seats[event.seat]
            players = tuple(player for player in seat.players if player.id != event.player.id)
            declined = event.reason if seat.kind is SeatKind.RESERVED and not players else None
            if players and seat.taken_by != event.player.id:
                return _seat(game, event.seat, players=players)
            if seat.kind is not SeatKind.RESERVED:  # it is free for the next
                game = _seat(game, event.seat, program=None)
            return _seat(game, event.seat, players=players, taken=False, taken_by=None, declined=declined)
        case ev.Started():
            return _started(game, event)
        case ev.Ended():
            points = zip(game.seats, event.result.adjustments, strict=True)
            return replace(
                game,
                status=Status.OVER,
                seats=tuple(
                    replace(seat, score=seat.score + change, returned=NOTHING_RETURNED, paused_until=0)
                    for seat, change in points
                ),
                turn=None,
                window_ends=None,
                provisional=None,
                scoreless_turn=None,
                yet_to_move=(),
                result=event.result,
            )
        case ev.Created():
            raise ValueError("a game is created once")
        case _:
            assert_never(event)


def _started(game: Game, event: ev.Started) -> Game:
    counts = _dealt(game) if game.terms.imported else [len(rack or ()) for rack in event.racks]
    seats = tuple(
        replace(seat, rack=rack or (), tile_count=count)
        for seat, rack, count in zip(game.seats, event.racks, counts, strict=True)
    )
    given = sum(map(len, game.terms.position.racks)) if game.terms.position else 0
    return replace(
        game,
        status=Status.PLAYING,
        seats=seats,
        turn=event.seat,
        turn_began=event.at,
        yet_to_move=tuple(range(len(seats))),
        tiles_drawn=sum(map(len, event.draws)) + sum(seat.tile_count for seat in seats) - given,
        assistance=event.assistance,
        rated=event.rated,
    )


def _dealt(game: Game) -> list[int]:
    """A record need not show whole racks, so each is taken to be filled as far as the tiles go."""
    position = game.terms.position
    counts = [len(rack) for rack in position.racks] if position else [0] * len(game.seats)
    for seat in range(len(counts)):
        counts[seat] = min(RACK_SIZE, counts[seat] + game.bag_count - sum(counts))
    return counts


def _moved(game: Game, event: ev.Moved) -> Game:
    mover = game.seats[event.seat]
    kept = max(mover.tile_count - len(event.tiles), 0)
    drawn = max(min(RACK_SIZE - kept, game.bag_count), 0)
    provisional = None
    if game.terms.options.challenge is not ChallengeRule.VOID:
        scoreless = tuple(seat.scoreless for seat in game.seats)
        provisional = Provisional(event, mover.rack, mover.tile_count, scoreless, went_out=not kept + drawn)
    game = _learn_from_play(game, event, kept, drawn)
    game = _seat(game, event.seat, rack=event.rack or (), tile_count=kept + drawn, score=event.total)
    game = replace(
        game,
        board=game.board.place(event.tiles),
        seats=tuple(replace(seat, scoreless=0) if seat.scoreless else seat for seat in game.seats),
        tiles_drawn=game.tiles_drawn + drawn,
        last_move=event,
        scoreless_turn=None,
        provisional=provisional,
        window_ends=event.at + event.window if event.window else None,
    )
    return _pass_turn(game, event.seat, event.at)


def _challenged(game: Game, event: ev.Challenged) -> Game:
    play = game.provisional
    game = _seat(game, event.target, score=game.seats[event.target].score + event.points)
    if game.window_ends is not None:
        game = _start_clock_by(replace(game, window_ends=None), game.turn, event.at)
    game = replace(game, provisional=None)
    if not event.upheld:
        loses_turn = game.terms.options.challenge is ChallengeRule.DOUBLE and not game.terms.imported
        game = _seat(game, event.seat, lost_turns=game.seats[event.seat].lost_turns + loses_turn)
        return _stop_clock(game, event.at, increment=False) if play and play.went_out else game
    assert play is not None
    if not game.seats[event.target].retired:
        game = _seat(
            _learn_from_withdrawal(game, play), event.target, rack=play.rack, tile_count=play.tile_count
        )
    seats = tuple(
        replace(seat, scoreless=seat.scoreless + before + (index == event.target))
        for index, (seat, before) in enumerate(zip(game.seats, play.scoreless, strict=True))
    )
    withdrawn = ScorelessTurn(event.target, withdrawn=replace(play.move, rack=None, note=None))
    board = game.board.lift(play.move.tiles)
    game = replace(game, board=board, seats=seats, last_move=None, scoreless_turn=withdrawn)
    resumes = game.after(event.target)[0]
    return _give_turn(game, resumes, event.at) if play.went_out and game.turn != resumes else game


def _learn_from_play(game: Game, event: ev.Moved, kept: int, drawn: int) -> Game:
    if not any(seat.returned for seat in game.seats):
        return game
    mover, other, used = game.seats[event.seat], game.seats[1 - event.seat], Play(event.tiles).used
    own = mover.returned.after_drawing(drawn_tiles(mover.rack, used, event.rack or (), kept + drawn))
    return _with_returned(game, event.seat, own, other.returned.after_their_play(used, drawn))


def _learn_from_exchange(game: Game, event: ev.Exchanged) -> Game:
    if len(game.seats) != 2:
        return game
    mover, other, rule = game.seats[event.seat], game.seats[1 - event.seat], game.terms.options.exchange
    drawn = drawn_tiles(mover.rack, event.tiles or mover.rack, event.rack or (), mover.tile_count)
    own = mover.returned.after_exchange(rule, event.tiles or (), drawn)
    return _with_returned(
        game, event.seat, own, other.returned.after_their_exchange(rule, event.count, game.bag_count)
    )


def _learn_from_withdrawal(game: Game, play: Provisional) -> Game:
    """The tiles that were drawn after the play go back in the bag."""
    if len(game.seats) != 2:
        return game
    seat, used = play.move.seat, Play(play.move.tiles).used
    mover, other = game.seats[seat], game.seats[1 - seat]
    drawn = drawn_tiles(play.rack, used, play.move.rack or (), mover.tile_count)
    own = mover.returned.after_returning(drawn or ())
    count = mover.tile_count - play.tile_count + len(used)
    return _with_returned(game, seat, own, other.returned.after_their_withdrawal(count))


def _with_returned(game: Game, seat: int, own: Returned, others: Returned) -> Game:
    return _seat(_seat(game, seat, returned=own), 1 - seat, returned=others)


def _accepted(game: Game, event: ev.Passed) -> Game:
    assert game.provisional is not None
    accepted = (*game.provisional.accepted, event.seat)
    game = replace(game, provisional=replace(game.provisional, accepted=accepted))
    if event.seat != game.turn:
        return game
    return _give_turn(game, next(iter(game.challengers()), event.seat), event.at)


def _retired(game: Game, event: ev.Retirement) -> Game:
    game = _seat(game, event.seat, retired=True)
    if len(game.active) >= 2:
        game = _seat(game, event.seat, rack=(), tile_count=0)
    return _pass_turn(game, event.seat, event.at, increment=False) if event.seat == game.turn else game


def _scoreless_turn(game: Game, event: ev.Passed | ev.Exchanged) -> Game:
    game = _seat(game, event.seat, scoreless=game.seats[event.seat].scoreless + 1)
    turn = ScorelessTurn(event.seat, exchanged=event.count if isinstance(event, ev.Exchanged) else 0)
    return _pass_turn(replace(game, provisional=None, scoreless_turn=turn), event.seat, event.at)


def _pass_turn(game: Game, seat: int, at: int, increment: bool = True) -> Game:
    return _give_turn(game, next(iter(game.after(seat)), seat), at, increment)


def _give_turn(game: Game, seat: int, at: int, increment: bool = False) -> Game:
    return replace(_stop_clock(game, at, increment), turn=seat, turn_began=_clock_start(game, seat, at))


def _clock_start(game: Game, seat: int, at: int) -> int:
    return max(at, game.window_ends or 0, game.seats[seat].paused_until)


def _start_clock_by(game: Game, seat: int | None, at: int) -> Game:
    """For when something that the seat's clock was waiting for has ended early."""
    if seat is None or seat != game.turn:
        return game
    return replace(game, turn_began=min(game.turn_began, _clock_start(game, seat, at)))


def _paused(game: Game, event: ev.Paused) -> Game:
    """The seat on turn keeps the time that it has left, and its turn begins again when the pause ends."""
    game = _seat(game, event.seat, paused_until=event.until)
    if event.seat != game.turn:
        return game
    if game.terms.clock:
        used = max(event.at - game.turn_began, 0)
        game = _seat(game, event.seat, clock=game.seats[event.seat].clock - used)
    return replace(game, turn_began=_clock_start(game, event.seat, event.at))


def _stop_clock(game: Game, at: int, increment: bool) -> Game:
    """Stops the clock of the seat on turn. Only a turn that was played earns the increment."""
    clock = game.terms.clock
    if not clock or game.turn is None:
        return game
    used = max(at - game.turn_began, 0) + (0 if increment else clock.increment)
    return _seat(game, game.turn, clock=clock.after_turn(game.seats[game.turn].clock, used))


def _seat(game: Game, index: int, **changes: Any) -> Game:
    seats = list(game.seats)
    seats[index] = replace(seats[index], **changes)
    return replace(game, seats=tuple(seats))
