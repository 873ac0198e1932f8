"""Positions for an analysis board. Nothing is stored: each request brings the position that it is about."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app.errors import ApiCode
from tripleword.app.games import reading
from tripleword.app.lexicons.catalogue import check_can_be_judged
from tripleword.app.lexicons.positions import basic_terms
from tripleword.app.service import Service
from tripleword.formats.cgp import parse_cgp
from tripleword.formats.cgp_view import read_view
from tripleword.formats.game_cgp import last_move_of, position_cgp
from tripleword.formats.notation import parse_move, read_tiles, write_move
from tripleword.formats.opcodes import parse_opcodes
from tripleword.rules.board import Board
from tripleword.rules.deduction import dealt, unseen_tiles, with_deduced_rack, with_known_racks
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.moves import Move, Placed, Play
from tripleword.rules.open_position import (
    Flaw,
    after_move,
    has_ended,
    impossibilities,
    phony_words,
    tile_counts,
)
from tripleword.rules.options import Options
from tripleword.rules.position import MAX_SEATS, Position
from tripleword.rules.scoring import score_play
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.rules.tiles import Tiles, letter_of
from tripleword.rules.turns import Dictionary, phonies
from tripleword.rules.view import View, view_of


class PositionRequest(Struct, frozen=True, kw_only=True):
    position: str | None = None
    lexicon: str | None = None
    layout: str | None = None
    rules: Options | None = None
    move: str | Sequence[Placed] | None = None
    draw: bool = False


class ScoredMove(Struct, frozen=True):
    move: str
    tiles: tuple[Placed, ...] = ()
    words: tuple[str, ...] = ()
    phonies: tuple[str, ...] = ()
    score: int = 0


class Described(Struct, frozen=True, kw_only=True):
    terms: Terms
    position: Position
    cgp: str
    tile_counts: tuple[int, ...]
    unseen: Tiles
    bag: int
    problems: tuple[Flaw, ...]
    phonies: tuple[Flaw, ...]
    last_move: ScoredMove | None = None
    over: bool = False


def describe(service: Service, request: PositionRequest) -> Described:
    """The position that is given, or the one that its move leads to."""
    cgp = request.position
    terms = basic_terms(service.lexicons, cgp, request.lexicon, request.layout, request.rules)
    words, tile_set = service.lexicons.of_game(terms), terms.tile_set
    if cgp is None:
        position, last, hidden = Position(Board.empty(terms.layout.size), ((), ()), (0, 0)), None, False
    else:
        position, opcodes = parse_cgp(cgp, tile_set), parse_opcodes(cgp)
        last, hidden = opcodes.last_move, opcodes.hides_racks
    if (
        position.board.size != terms.layout.size
        or not len(position.scores) == len(position.racks) <= MAX_SEATS
    ):
        position.check(terms.layout, tile_set)
    found = _described(terms, words, position, last, hidden, request.draw and request.move is None)
    if request.move is None:
        if last and not found.problems:
            read_view(
                found.cgp, terms.layout, tile_set, terms.options, words
            )  # refuses an `lm` that is false
        return replace(found, over=not found.problems and has_ended(found.position, terms))
    if found.problems:
        raise invalid(found.problems[0].message)
    typed = request.move
    move = (
        parse_move(typed, position.board, tile_set) if isinstance(typed, str) else read_tiles(typed, tile_set)
    )
    game = after_move(found.position, terms, move)
    game = replace(game, turn=1 % len(game.seats))
    position = _open_view(game).position
    made = scored_move(terms, words, found.position.board, move)
    found = _described(terms, words, position, last_move_of(game, 0), True, request.draw and not game.result)
    return replace(found, last_move=made, over=bool(game.result))


def of_game(service: Service, reader: Player | None, game_id: str, version: int) -> Described:
    game = turn_of_finished_game(service, reader, game_id, version)
    last = last_move_of(game, _open_view(game).turn_order[-1])
    position = position_of(game, seed=game.id)
    return _described(game.terms, service.lexicons.of_game(game.terms), position, last, True, False)


def position_of(game: Game, seed: str) -> Position:
    """With an empty bag, any tiles in doubt are dealt: a position cannot say who holds how many otherwise."""
    view = _open_view(game)
    counts = [game.seats[seat].tile_count for seat in view.turn_order]
    return dealt(
        view.position, counts, game.terms.tile_set, seed, () if game.bag_count else range(len(counts))
    )


def _open_view(game: Game) -> View:
    return view_of(game, None, replace(game, status=Status.OVER))


def turn_of_finished_game(service: Service, reader: Player | None, game_id: str, version: int) -> Game:
    """The game as a turn began, with every rack as far as the whole record shows it."""
    latest = reading.game_for(service, reader, game_id)
    if latest.status is not Status.OVER:
        raise Refusal(ApiCode.GAME_NOT_OVER, "A turn of a game can be taken up once that game is over.")
    check_can_be_judged(latest.terms)
    if version > latest.version:
        raise invalid(f"This game has versions 1 to {latest.version}.")
    events = reading.log_of(service, reader, latest).events
    game = reading.replaying(events, lambda: with_known_racks(events, version))
    if game.turn is None or not all(game.seats[seat].tile_count for seat in game.active):
        raise invalid("No turn follows that version of the game. Name another.")
    return game


def scored_move(terms: Terms, words: Dictionary, board: Board, move: Move) -> ScoredMove:
    if not isinstance(move, Play):
        return ScoredMove(write_move(move, board))
    scored = score_play(terms.layout, terms.tile_set, board, move)
    formed = tuple(word.text for word in scored.words)
    return ScoredMove(scored.notation, move.tiles, formed, phonies(scored.words, words), scored.score)


def _described(
    terms: Terms, words: Dictionary, position: Position, last: str | None, hidden: bool, draw: bool
) -> Described:
    tile_set = terms.tile_set
    position = replace(position, racks=tuple(map(tile_set.sorted, position.racks)))
    problems = tuple(impossibilities(position, terms.layout, tile_set))
    counts = tile_counts(position, tile_set)
    if (draw or position.racks == ((),)) and not problems:  # CGP cannot write a lone rack as unknown
        position = dealt(position, counts, tile_set, secrets.token_hex(16), [0])
    if not problems and position.racks[0]:
        position = with_deduced_rack(position, counts, tile_set)
    unseen = unseen_tiles(position, tile_set)
    return Described(
        terms=terms,
        position=position,
        cgp=position_cgp(position, terms, last, hidden),
        tile_counts=counts,
        unseen=unseen,
        bag=len(unseen) + sum(map(len, position.racks)) - sum(counts),
        problems=problems,
        phonies=tuple(
            Flaw(f"{letter_of(''.join(each.tile for each in run))} is not in {terms.lexicon}.", run)
            for run in phony_words(position.board, words)
        ),
    )
