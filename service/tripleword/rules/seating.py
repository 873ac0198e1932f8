"""From a new game to its first turn."""

from collections.abc import Sequence
from itertools import chain, permutations

from msgspec.structs import replace

from tripleword.rules import bag
from tripleword.rules import events as ev
from tripleword.rules.ending import call_off
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change, begin
from tripleword.rules.options import ChallengeRule
from tripleword.rules.position import MAX_SEATS
from tripleword.rules.seats import Hosted, Player, Seat, SeatKind
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import RACK_SIZE, Tiles

MAX_WAITING_EVENTS = 200  # so that joining and leaving cannot make a log of any length


def create(terms: Terms, seats: Sequence[Seat], at: int) -> Change:
    """A new game, which starts at once if every seat is taken."""
    if not 1 <= len(seats) <= MAX_SEATS:
        raise invalid(f"A game has 1 to {MAX_SEATS} seats.")
    if terms.position:
        terms.position.check(terms.layout, terms.tile_set)
        if len(terms.position.racks) != len(seats):
            raise invalid(f"The position has {len(terms.position.racks)} racks for {len(seats)} seats.")
    if len(seats) == 1:
        terms = replace(terms, options=replace(terms.options, challenge=ChallengeRule.VOID))
    event = ev.Created(terms, tuple(seats), version=1, at=at)
    return _start_if_full(Change(begin(event), at, (event,)))


def join(
    change: Change,
    player: Player,
    seat: int | None = None,
    invite: str | None = None,
    program: Hosted | None = None,
    metadata: str | None = None,
) -> Change:
    """Takes the seat named or invited to; else those reserved for the player; else the first open one."""
    game = change.game
    _check_not_over(game)
    if seat is not None and not 0 <= seat < len(game.seats):
        raise invalid(f"This game has no seat {seat}.")
    offered = [(index, each) for index, each in enumerate(game.seats) if seat in (None, index)]
    if invite is not None:
        offered = [(index, each) for index, each in offered if each.invite == invite]
        if not offered:
            raise Refusal(Code.NOT_YOUR_SEAT, "That invitation is not for a seat in this game.")
    mine = [(index, each) for index, each in offered if each.has(player.id)]
    chosen = [index for index, each in mine if not each.taken]
    # A team member may well turn up after a mate has taken their seat.
    if not chosen and any(len(each.players) > 1 for _, each in mine):
        return change
    free = [index for index, each in offered if not each.taken]
    chosen = chosen or [index for index in free if invite or game.seats[index].kind is SeatKind.OPEN][:1]
    if not chosen:
        if free and seat is not None:
            raise Refusal(Code.NOT_YOUR_SEAT, "That seat is kept for somebody else.")
        raise Refusal(Code.SEAT_TAKEN, "There is no free seat for you in this game.")
    if not player.bot and not game.has_person:
        check_unassisted(game.terms)
    for index in chosen:
        change = change.then(
            ev.Joined(index, player, program if len(game.seats[index].players) < 2 else None, metadata)
        )
    return _start_if_full(change)


def leave(change: Change, player: Player, seat: int, reason: str | None = None) -> Change:
    """Leaves or declines a seat. A reserved seat with nobody left to take it cancels the game."""
    _check_waiting(change.game)
    change = change.then(ev.Left(seat, player, reason))
    left = change.game.seats[seat]
    if (left.kind is SeatKind.RESERVED and not left.players) or change.game.version > MAX_WAITING_EVENTS:
        return call_off(change, ev.EndReason.CANCELLED)
    return change


def cancel(change: Change) -> Change:
    _check_waiting(change.game)
    return call_off(change, ev.EndReason.CANCELLED)


def check_unassisted(terms: Terms) -> None:
    """Refuses terms under which help would earn a person rating."""
    if terms.rated and terms.assistance and not terms.prearranged:
        raise invalid("A rated game cannot allow hints if a person plays in it.")


def _check_not_over(game: Game) -> None:
    if game.status is Status.OVER:
        raise Refusal(Code.GAME_OVER, "The game is over.")


def _check_waiting(game: Game) -> None:
    _check_not_over(game)
    if game.status is Status.PLAYING:
        raise Refusal(Code.GAME_STARTED, "The game has started. You can resign instead.")


def _start_if_full(change: Change) -> Change:
    game = change.game
    if not all(seat.taken for seat in game.seats):
        return change
    first, draws = _draw_for_first(game)
    racks = _deal(game, first, sum(map(len, draws)))
    rated, assistance = game.rated and _can_be_rated(game), game.assistance
    if assistance is None:
        assistance = not (_has_opposing_people(game) or (rated and game.has_person))
    rated = rated and not (assistance and game.has_person)  # an earlier release let both be asked for
    return change.then(ev.Started(first, draws, racks, assistance, rated))


def _draw_for_first(game: Game) -> tuple[int, tuple[tuple[ev.Draw, ...], ...]]:
    terms = game.terms
    if terms.position or terms.first is not None:
        return terms.first or 0, ()
    rounds: list[tuple[ev.Draw, ...]] = []
    seats = game.active
    while len(seats) > 1:
        tiles = bag.draw(game.unseen, len(seats), terms.seed, sum(map(len, rounds)))
        rounds.append(tuple(map(ev.Draw, seats, tiles)))
        best = terms.tile_set.sorted(tiles)[0]
        seats = [draw.seat for draw in rounds[-1] if draw.tile == best]
    return seats[0], tuple(rounds)


def _deal(game: Game, first: int, drawn: int) -> tuple[Tiles, ...]:
    terms, count = game.terms, len(game.seats)
    racks: list[Tiles] = list(terms.position.racks) if terms.position else [()] * count
    for seat in (*range(first, count), *range(first)):
        left = terms.tile_set.without(chain(game.board.used(), *racks))
        tiles = bag.draw(left, RACK_SIZE - len(racks[seat]), terms.seed, drawn)
        racks[seat] = terms.tile_set.sorted(racks[seat] + tiles)
        drawn += len(tiles)
    return tuple(racks)


def _has_opposing_people(game: Game) -> bool:
    people = [{player.id for player in seat.players if not player.bot} for seat in game.seats]
    return any(ours and theirs - ours for ours, theirs in permutations(people, 2))


def _can_be_rated(game: Game) -> bool:
    """Each seat must be one contestant, and all of them different."""
    contestants = {seat.computer or seat.players[0].id for seat in game.seats if len(seat.players) <= 1}
    return len(contestants) == len(game.seats) > 1
