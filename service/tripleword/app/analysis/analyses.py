"""Asking the engine about a position or a turn."""

import math
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import jobs
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.app.games import reading
from tripleword.app.games.actions import ActionRequest, assisted_seat
from tripleword.app.games.lobby import check_level
from tripleword.app.lexicons.positions import basic_terms
from tripleword.app.service import Service
from tripleword.engine import analysis as engine
from tripleword.engine.analysis import COMPARING_LEVELS, Controls
from tripleword.engine.levels import LEVELS
from tripleword.formats.cgp_view import read_view
from tripleword.formats.notation import write_move
from tripleword.formats.own_moves import parse_own_move
from tripleword.rules.errors import invalid
from tripleword.rules.game import Status
from tripleword.rules.moves import Move, Play
from tripleword.rules.options import Options
from tripleword.rules.scoring import score_play
from tripleword.rules.seat_view import SeatView
from tripleword.rules.seats import Player
from tripleword.rules.view import seat_view
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.analysis.analyses import (
    ANALYSES,
    Analysis,
    Chance,
    Draws,
    RankedMove,
    Step,
    index_by_game,
)
from tripleword.store.core.ids import new_id
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Conflict, Transaction, retried
from tripleword.store.jobs import JobStatus

MAX_SECONDS = 10
MAX_OWN_MOVES = 10
_SECONDS_BETWEEN_REPORTS = 0.25

_QUICK_ANALYSIS = Task("hint", QueueName.QUICK)
_SLOW_ANALYSIS = Task("analysis", QueueName.SLOW)


class AnalysisRequest(Struct, frozen=True, kw_only=True):
    level: str = "strong"
    seconds: float = 3.0
    count: int = 10
    game: str | None = None
    version: int | None = None
    seat: int | None = None
    position: str | None = None
    lexicon: str | None = None
    layout: str | None = None
    rules: Options | None = None
    also: Sequence[str] = ()
    progress: bool = False


def create(service: Service, caller: Player, request: AnalysisRequest, receipt: Receipt | None) -> Analysis:
    check_may_analyse(service, caller)
    version = None
    if request.game is not None:
        digest, view, version = _turn_of_game(service, caller, request, request.game)
    else:
        digest, view = _position(service, request, request.position or "")
    check_level(request.level)
    if not view.rack:
        raise invalid("There is nothing to analyse: the rack is empty or not known.")
    if request.also and request.level not in COMPARING_LEVELS:
        raise invalid(f"Only {' and '.join(COMPARING_LEVELS)} can rank a move of your own.")
    analysis = Analysis(
        id=new_id(),
        owner=caller.id,
        level=request.level,
        seconds=request.seconds,
        count=request.count,
        lexicon_digest=digest,
        view=view,
        game=request.game,
        version=version,
        also=tuple(
            dict.fromkeys(write_move(parse_own_move(each, view), view.board) for each in request.also)
        ),
        progress=request.progress,
    )
    transaction = service.transaction()
    transaction.keep_receipt(receipt, analysis.id)
    if request.game is not None:
        index_by_game(transaction, request.game, analysis.id)
    task = _SLOW_ANALYSIS if LEVELS[request.level].slow else _QUICK_ANALYSIS
    return jobs.submit(service, transaction, ANALYSES, task, analysis)


def wait_for(
    service: Service, caller: Player, analysis_id: str, wait: float, after: int | None = None
) -> Analysis:
    """Only the owner may read it, as it may show their rack."""
    return jobs.wait_for(
        service,
        ANALYSES,
        analysis_id,
        wait,
        missing="There is no such analysis.",
        owner=caller.id,
        has_news=lambda analysis: after is not None and analysis.revision > after,
    )


@retried
def stop(service: Service, caller: Player, analysis_id: str) -> Analysis:
    """Ends it with the moves last reported. That frees the caller's quota now, and the worker in a moment."""
    analysis = wait_for(service, caller, analysis_id, 0)
    if not analysis.is_over:
        stopped = replace(analysis, status=JobStatus.DONE, stopped=True, revision=analysis.revision + 1)
        jobs.save(service, service.transaction(), ANALYSES, stopped)
    return wait_for(service, caller, analysis_id, 0)


def _position(service: Service, request: AnalysisRequest, cgp: str) -> tuple[str, SeatView]:
    terms = basic_terms(service.lexicons, cgp, request.lexicon, request.layout, request.rules)
    words = service.lexicons.of_game(terms)
    return terms.lexicon_digest, read_view(cgp, terms.layout, terms.tile_set, terms.options, words)


def _turn_of_game(
    service: Service, caller: Player, request: AnalysisRequest, game_id: str
) -> tuple[str, SeatView, int]:
    latest = reading.game_for(service, caller, game_id)
    seat = request.seat
    if latest.status is not Status.OVER:
        seat = assisted_seat(latest, ActionRequest(caller, game_id, seat))
    game = reading.game_at(service, latest, request.version or latest.version)
    if game.turn is None:
        raise invalid("Nobody is on turn at that version of the game. Name an earlier or a later one.")
    seat = game.turn if seat is None else seat
    if seat not in game.active:
        raise invalid(f"Seat {seat} is not in the game at that version.")
    return game.terms.lexicon_digest, seat_view(game, seat), game.version


@jobs.runs(ANALYSES, _QUICK_ANALYSIS, _SLOW_ANALYSIS)
def _analyse(service: Service, analysis: Analysis, transaction: Transaction) -> Analysis:
    view, level, reported_at = analysis.view, LEVELS[analysis.level], 0.0

    def report(so_far: engine.Analysis) -> None:
        nonlocal analysis, reported_at
        if time.monotonic() - reported_at > _SECONDS_BETWEEN_REPORTS:
            analysis, reported_at = _with_findings(analysis, so_far), time.monotonic()
            with suppress(Conflict):  # it has just been stopped
                running = replace(analysis, status=JobStatus.RUNNING)
                jobs.save(service, service.transaction(), ANALYSES, running)

    @lru_cache(maxsize=1)
    def is_stopped(tenth: int) -> bool:
        stored = ANALYSES.load(service.redis, analysis.id)
        return not stored or stored.is_over

    found = level.analyze(
        service.lexicons.open(analysis.lexicon_digest, view.tile_set),
        view,
        count=analysis.count,
        seconds=analysis.seconds if level.slow else None,
        threads=service.settings.search_threads,
        controls=Controls(
            stop=(lambda: is_stopped(int(10 * time.monotonic()))) if level.slow else None,
            progress=report if analysis.progress else None,
            also=tuple(parse_own_move(each, view) for each in analysis.also),
        ),
    )
    return _with_findings(analysis, found)


def _with_findings(analysis: Analysis, found: engine.Analysis) -> Analysis:
    return replace(
        analysis,
        moves=tuple(_ranked(each, analysis.view) for each in found.candidates),
        spread_gain=found.spread_gain,
        exact=found.exact,
        depth=found.depth,
        revision=analysis.revision + 1,
    )


def _ranked(candidate: engine.Candidate, view: SeatView) -> RankedMove:
    steps = tuple(_steps(candidate.line, view))
    return RankedMove(
        move=write_move(candidate.move, view.board),
        tiles=candidate.move.tiles if isinstance(candidate.move, Play) else (),
        score=candidate.score,
        leave=tuple(candidate.leave),
        equity=round(candidate.equity, 2),
        win_chance=_rounded(candidate.win_chance, 4),
        line=tuple(step.move for step in steps),
        steps=steps,
        iterations=int(candidate.iterations),
        equity_error=_rounded(candidate.equity_error, 2),
        win_error=_rounded(candidate.win_error, 4),
        draws=_draws(candidate.draws) if candidate.draws else None,
    )


def _draws(draws: engine.Draws) -> Draws:
    wins, ties, losses = (
        tuple(Chance(each.tiles, round(float(each.probability), 4)) for each in outcome)
        for outcome in (draws.wins, draws.ties, draws.losses)
    )
    return Draws(wins, ties, losses, bool(draws.proved))


def _rounded(number: float | None, places: int) -> float | None:
    return None if number is None or not math.isfinite(number) else round(float(number), places)


def _steps(line: Iterable[Move], view: SeatView) -> Iterator[Step]:
    for move, board in view.board.along(line):
        if isinstance(move, Play):
            scored = score_play(view.layout, view.tile_set, board, move)
            yield Step(scored.notation, move.tiles, scored.score)
        else:
            yield Step(write_move(move, board), (), 0)
