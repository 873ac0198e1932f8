"""Choosing a puzzle for a player, and judging and rating their attempts."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import charges, personal_data
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.puzzles.stocking import stock_of, wanted_kind
from tripleword.app.service import Service
from tripleword.engine.puzzles import judging
from tripleword.formats.notation import parse_play, read_tiles
from tripleword.formats.text import quoted
from tripleword.presenters.games import timestamp
from tripleword.rules.clock import DAY
from tripleword.rules.errors import Refusal
from tripleword.rules.moves import Placed
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.store import puzzles
from tripleword.store.accounts import players
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.puzzles import PuzzleRecord, RatedPuzzle, Stock
from tripleword.tournaments.ratings import rate_pair

MOST_DRIFT = 600  # of a puzzle's rating from its first, so that made-up players cannot put it out of reach
_AS_NEAR = 100  # rating points within which puzzles are mixed, and not taken in order


class Posed(Struct, frozen=True):
    """A puzzle for one reader. `rated` holds the answer, so a reply picks what it shows."""

    rated: RatedPuzzle
    terms: Terms
    view: SeatView
    tried: bool


class Attempt(Struct, frozen=True, kw_only=True):
    correct: bool
    move: str
    score: int
    phonies: tuple[str, ...]
    answers: tuple[str, ...]
    answer_tiles: tuple[Placed, ...]
    answer_score: int
    reason: str
    rated: bool = False
    rating_change: int = 0
    player: PuzzleRecord

    @property
    def answer(self) -> str:
        return self.answers[0]


def daily(service: Service, reader: Player | None, lexicon: str) -> Posed:
    """A day is one of UTC."""
    return get(
        service, reader, puzzles.daily(service.redis, _stocked(service, lexicon), service.now() // DAY)
    )


def next_for(service: Service, reader: Player | None, lexicon: str, theme: str | None) -> Posed:
    """It stays the same until ratings change, so that asking again does not skip a puzzle."""
    stock, reader_id = _stocked(service, lexicon), reader.id if reader else None
    rating = (record_of(service, reader) if reader else PuzzleRecord()).strength.rating
    if not (untried := puzzles.untried(service.redis, stock.id, theme, reader_id)):
        which = f"{theme} puzzle" if theme else "puzzle"
        more = " More are being made." if wanted_kind(service, stock) else ""
        raise not_found(f"There is no {which} for {stock.terms.lexicon} that you have not tried.{more}")

    def distance(puzzle_id: str) -> tuple[float, int]:
        return abs(untried[puzzle_id] - rating) // _AS_NEAR, zlib.crc32(f"{puzzle_id} {reader_id}".encode())

    return get(service, reader, min(untried, key=distance))


def get(service: Service, reader: Player | None, puzzle_id: str, guard: Transaction | None = None) -> Posed:
    rated = puzzles.load(service.redis, puzzle_id, guard)
    if not rated or not (stock := puzzles.load_stock(service.redis, rated.stock)):
        raise not_found(f"There is no puzzle {quoted(puzzle_id)}.")
    view = judging.view_of(rated.puzzle, service.lexicons.of_game(stock.terms), stock.terms.layout)
    tried = reader is not None and puzzles.has_tried(service.redis, reader.id, puzzle_id)
    return Posed(rated, stock.terms, view, tried)


def record_of(service: Service, player: Player) -> PuzzleRecord:
    return puzzles.load_record(service.redis, player.id)


@retried
def attempt(
    service: Service, player: Player, puzzle_id: str, move: str | Sequence[Placed], receipt: Receipt | None
) -> Attempt:
    """A move that cannot be laid is refused, and is not a try."""
    check_may_analyse(service, player)
    transaction = service.transaction()
    record = puzzles.load_record(service.redis, player.id, guard=transaction)  # every first try changes it
    posed = get(service, player, puzzle_id, guard=transaction)
    puzzle, view = posed.rated.puzzle, posed.view
    if not isinstance(move, str):
        move = score_play(view.layout, view.tile_set, view.board, read_tiles(move, view.tile_set)).notation
    verdict = judging.judge(puzzle, service.lexicons.of_game(posed.terms), view, move)
    made = Attempt(
        correct=verdict.correct,
        move=verdict.notation,
        score=verdict.score,
        phonies=verdict.phonies,
        answers=puzzle.answers,
        answer_tiles=parse_play(puzzle.answers[0], view.board, view.tile_set).tiles,
        answer_score=puzzle.score,
        reason=puzzle.reason,
        player=record,
    )
    if posed.tried:
        return made
    after, rated = _after_first_try(record, posed.rated, verdict.correct)
    change = after.strength.whole - record.strength.whole
    made = replace(made, rated=True, rating_change=change, player=after)
    players.expect_present(transaction, player)
    charges.charge_entries(service, transaction, player.id, "puzzles", record.attempts, after.attempts)
    puzzles.add_try(transaction, player.id, after, puzzle_id, service.now())
    puzzles.write(transaction, rated)
    transaction.keep_receipt(receipt, msgspec.json.encode(made).decode())
    transaction.commit()
    return made


def recall(outcome: str) -> Attempt:
    return msgspec.json.decode(outcome, type=Attempt)


def _after_first_try(
    record: PuzzleRecord, rated: RatedPuzzle, solved: bool
) -> tuple[PuzzleRecord, RatedPuzzle]:
    mine, its = rate_pair(record.strength, rated.strength, solved)
    first, streak = rated.puzzle.difficulty, record.streak + 1 if solved else 0
    its = replace(its, rating=min(max(its.rating, first - MOST_DRIFT), first + MOST_DRIFT))
    return (
        PuzzleRecord(
            mine, record.attempts + 1, record.solved + solved, streak, max(record.best_streak, streak)
        ),
        replace(rated, strength=its, attempts=rated.attempts + 1),
    )


def _stocked(service: Service, lexicon: str) -> Stock:
    stock = stock_of(service, service.lexicons.named(lexicon))
    if stock.size:
        return stock
    if wanted_kind(service, stock):
        raise Refusal(ApiCode.UNAVAILABLE, f"The first puzzle for {stock.terms.lexicon} is still being made.")
    raise not_found(f"This server has no puzzles for {stock.terms.lexicon}.")


def _export_rating(service: Service, player: Player) -> Iterator[PuzzleRecord]:
    if (record := record_of(service, player)).attempts:
        yield record


def _export_tries(service: Service, player: Player) -> Iterator[dict[str, Any]]:
    for puzzle_id, at in puzzles.tried(service.redis, player.id).items():
        yield {"id": puzzle_id, "tried_at": timestamp(at)}


personal_data.declare("puzzle_rating", keys=["puzzle-rating"], export=_export_rating)
personal_data.declare("puzzles", keys=["puzzles"], export=_export_tries)
