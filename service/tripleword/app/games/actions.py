"""What a seated player can do in a game."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from redis import RedisError

from tripleword.app import payers
from tripleword.app.errors import ApiCode
from tripleword.app.games import saving
from tripleword.app.games.reading import check_readable, game_for
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.app.threads import in_thread
from tripleword.engine.plays import Listing, RankedPlays, legal_plays
from tripleword.formats.notation import parse_play, read_tiles
from tripleword.formats.text import composed
from tripleword.rules import challenges, extra_time, turns
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.events import Resigned
from tripleword.rules.game import Game
from tripleword.rules.history import Change
from tripleword.rules.moves import Placed, Play
from tripleword.rules.scoring import Scored
from tripleword.rules.seats import Fault, Player
from tripleword.rules.tiles import BLANK
from tripleword.rules.view import CHECKS, Action, allows, seat_view
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.games import refusals, teams

Placement = str | Sequence[Placed]  # in move notation, or tile by tile

MAX_LISTED = 51_000  # of a rack's legal moves

_ranked = lru_cache(maxsize=16)(RankedPlays)


class ActionRequest(Struct, frozen=True):
    """Who acts, and the seat and version that they named, if any."""

    caller: Player
    game_id: str
    seat: int | None = None
    version: int | None = None
    receipt: Receipt | None = None
    note: str | None = None  # on a play, an exchange or a pass


def move(service: Service, request: ActionRequest, placement: Placement) -> Game:
    def perform(change: Change, seat: int) -> Change:
        game, note = change.game, _note(service, request)
        return turns.play(change, seat, _play(game, placement), service.lexicons.of_game(game.terms), note)

    return _act(service, request, Action.MOVE, perform)


def exchange(service: Service, request: ActionRequest, tiles: Sequence[str]) -> Game:
    def perform(change: Change, seat: int) -> Change:
        return turns.exchange(change, seat, _capitals(change.game, tiles), _note(service, request))

    return _act(service, request, Action.EXCHANGE, perform)


def pass_turn(service: Service, request: ActionRequest, fault: Fault | None = None) -> Game:
    def perform(change: Change, seat: int) -> Change:
        game, cause = change.game, fault
        if not cause and _counts_faults(game, request) and refusals.has(service.redis, game.id, game.version):
            cause = Fault.ILLEGAL_MOVE
        return turns.pass_turn(change, seat, cause, _note(service, request))

    return _act(service, request, Action.PASS, perform)


def challenge(service: Service, request: ActionRequest, words: Sequence[str]) -> Game:
    def perform(change: Change, seat: int) -> Change:
        dictionary = service.lexicons.of_game(change.game.terms)
        return challenges.challenge(change, seat, dictionary, _capitals(change.game, words))

    return _act(service, request, Action.CHALLENGE, perform)


def resign(service: Service, request: ActionRequest) -> Game:
    return _act(service, request, Action.RESIGN, lambda change, seat: turns.retire(change, Resigned(seat)))


def call_off(service: Service, request: ActionRequest) -> Game:
    def perform(change: Change, seat: int) -> Change:
        turns.check_may_call_off(change.game, seat)
        return saving.call_off(change)

    return _act(service, request, Action.RESIGN, perform)


def give_time(service: Service, request: ActionRequest, target: int | None, duration: int) -> Game:
    def perform(change: Change, seat: int) -> Change:
        return extra_time.give_time(change, seat, target, duration)

    return _act(service, request, Action.RESIGN, perform)


def preview(service: Service, request: ActionRequest, placement: Placement) -> Scored:
    game = game_for(service, request.caller, request.game_id)
    seat = seat_of(game, request)
    turns.check_playing(game)
    _check_version(game, request)
    return turns.preview(game, seat, _play(game, placement), service.lexicons.of_game(game.terms))


def legal_moves(service: Service, request: ActionRequest, start: int, end: int) -> tuple[Game, Listing]:
    """The plays from rank `start` up to `end`. An open board and two blanks can make a million."""
    game = game_for(service, request.caller, request.game_id)
    seat = assisted_seat(game, request)
    _check_version(game, request)
    lexicon, view = service.lexicons.of_game(game.terms), seat_view(game, seat)

    def find() -> Listing:
        # Most callers want only the top few. Those who turn the page share one search for all the rest.
        return (
            _ranked(lexicon, view, MAX_LISTED).page(start, end) if start else legal_plays(lexicon, view, end)
        )

    if not start and BLANK not in view.rack:  # handing it to a thread would take longer than the search
        return game, find()
    return game, in_thread(payers.account_of(service, request.caller.id), find)


def assisted_seat(game: Game, request: ActionRequest) -> int:
    """The caller's seat in a game in progress, if the game lets the engine help."""
    seat = seat_of(game, request)
    if game.assistance is False and not (game.terms.assist_bots and request.caller.bot):
        raise Refusal(ApiCode.ASSISTANCE_OFF, "This game is played without hints or lists of moves.")
    turns.check_playing(game)
    return seat


def seat_of(game: Game, request: ActionRequest, action: Action = Action.PASS) -> int:
    """The seat named; or, of the caller's, the first in turn order that may do this."""
    mine = game.seats_of(request.caller.id)
    if not mine or request.seat not in (None, *mine):
        detail = "That is not your seat." if mine else "You have no seat in this game."
        raise Refusal(Code.NOT_YOUR_SEAT, detail)
    if request.seat is not None:
        return request.seat
    if len(mine) == 1 or game.turn is None:
        return mine[0]
    order = [seat for seat in game.after(game.turn - 1) if seat in mine] or mine
    return next((seat for seat in order if allows(game, seat, action)), order[0])


def _act(
    service: Service, request: ActionRequest, action: Action, perform: Callable[[Change, int], Change]
) -> Game:
    def decide(stored: Game, change: Change) -> Change:
        check_readable(stored, request.caller)
        seat = seat_of(change.game, request, action)
        turns.check_playing(change.game)
        _check_version(stored, request)
        if stored.seats[seat].program and (action is not Action.RESIGN or stored.terms.tournament):
            raise Refusal(
                Code.NOT_YOUR_SEAT, "The server plays this seat, with the program that was submitted."
            )
        try:
            CHECKS[action](change.game, seat)
            return perform(change, seat)
        except Refusal:
            game, is_move = change.game, action in (Action.MOVE, Action.EXCHANGE)
            if is_move and _counts_faults(game, request) and allows(game, seat, Action.MOVE):
                service.reads.confirm()
                with suppress(RedisError):  # the refusal matters more
                    refusals.note(service.redis, game.id, game.version)
            raise

    after = saving.update(service, request.game_id, decide, request.receipt)
    with suppress(RedisError):  # the action has been stored
        teams.note_playing(service.redis, after, request.caller.id)
    return after


def _note(service: Service, request: ActionRequest) -> str | None:
    return restrictions.unless_silenced(service, request.caller.id, request.note)


def _counts_faults(game: Game, request: ActionRequest) -> bool:
    """Whether a pass that follows a refused move is a fault, though the caller does not say so."""
    return request.caller.bot and game.terms.tournament is not None


def _check_version(game: Game, request: ActionRequest) -> None:
    if request.version not in (None, game.version):
        raise Refusal(ApiCode.STALE_VERSION, "The game has moved on since you last saw it.")


def _play(game: Game, placement: Placement) -> Play:
    tile_set = game.terms.tile_set
    if isinstance(placement, str):
        return parse_play(placement, game.board, tile_set)
    return read_tiles(placement, tile_set)


def _capitals(game: Game, typed: Sequence[str]) -> tuple[str, ...]:
    return tuple(game.terms.tile_set.upper(composed(text)) for text in typed)
