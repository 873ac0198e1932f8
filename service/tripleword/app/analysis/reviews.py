"""Reviewing a finished game, as a job that anybody who may see the game can follow."""

import time
from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from tripleword.app import jobs
from tripleword.app.analysis.bars import check_may_analyse
from tripleword.app.analysis.review import STATIC_LEVEL, is_turn, review_game, review_turns, with_totals
from tripleword.app.analysis.simulated_turn import TurnBudget
from tripleword.app.errors import ApiCode
from tripleword.app.games import reading, saving
from tripleword.app.lexicons.catalogue import check_can_be_judged
from tripleword.app.service import Service
from tripleword.engine.lexicon import Lexicon
from tripleword.formats.review import Review
from tripleword.rules.errors import Refusal
from tripleword.rules.events import Created, Event
from tripleword.rules.game import Status
from tripleword.rules.seats import Player
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.analysis.reviews import REVIEWS, ReviewJob, game_of, review_id
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Conflict, Transaction, retried
from tripleword.store.games import deletions
from tripleword.store.jobs import JobStatus

SECONDS_A_TURN = 1.0
_MOST_TURNS_IN_FULL = 60  # a longer game shares out the time of this many
_REVIEW = Task("review", QueueName.SLOW)
_SIMULATION = Task("simulated-review", QueueName.BULK)
_SECONDS_BETWEEN_REPORTS = 0.1


@retried
def request(
    service: Service, caller: Player, game_id: str, level: str, receipt: Receipt | None = None
) -> ReviewJob:
    """Starts the job, unless it is under way or done."""
    check_may_analyse(service, caller)
    game = reading.game_for(service, caller, game_id)
    if game.status is not Status.OVER:
        raise Refusal(ApiCode.GAME_NOT_OVER, "A game can be reviewed once it is over.")
    check_can_be_judged(game.terms)

    job_id = review_id(game.id, level)
    transaction = service.transaction()
    transaction.keep_receipt(receipt, job_id)
    earlier = REVIEWS.load(service.redis, job_id)
    if earlier and earlier.status is not JobStatus.FAILED:
        if receipt:
            transaction.commit()
        return earlier
    if REVIEWS.load(service.redis, job_id, guard=transaction) != earlier:
        raise Conflict
    deletions.expect_kept(transaction, game)
    if not (events := service.games.events(game.id)):
        raise saving.no_such_game()
    total = sum(map(is_turn, events))
    job = ReviewJob(id=job_id, owner=caller.id, total=total, review=Review(game.terms.lexicon, level=level))
    return jobs.submit(service, transaction, REVIEWS, _REVIEW if level == STATIC_LEVEL else _SIMULATION, job)


def wait_for(
    service: Service, reader: Player | None, job_id: str, after: int | None, wait: float
) -> ReviewJob:
    """Once it is over, or has done more than `after` turns, or the time is up."""
    reading.game_for(service, reader, game_of(job_id))
    check_may_analyse(service, reader)
    return jobs.wait_for(
        service,
        REVIEWS,
        job_id,
        wait,
        missing="Nobody has asked for that review of this game lately. POST here for one.",
        has_news=lambda job: after is not None and job.done > after,
    )


@jobs.runs(REVIEWS, _REVIEW)
def _review(service: Service, job: ReviewJob, transaction: Transaction) -> ReviewJob:
    reported_at = time.monotonic()

    def report(done: int) -> None:
        nonlocal reported_at
        if time.monotonic() - reported_at > _SECONDS_BETWEEN_REPORTS:
            jobs.save(
                service, service.transaction(), REVIEWS, replace(job, status=JobStatus.RUNNING, done=done)
            )
            reported_at = time.monotonic()

    events, lexicon = _events_and_lexicon(service, job)
    return replace(job, done=job.total, review=review_game(events, lexicon, report))


@jobs.runs(REVIEWS, _SIMULATION)
def _simulate(service: Service, job: ReviewJob, transaction: Transaction) -> ReviewJob:
    """A turn at a time, so that a game never waits long for the worker."""
    events, lexicon = _events_and_lexicon(service, job)
    began, seconds = time.monotonic(), SECONDS_A_TURN * min(_MOST_TURNS_IN_FULL / max(job.total, 1), 1)

    @lru_cache(maxsize=1)
    def tasks_are_waiting(tenth: int) -> bool:
        return schedule.others_need_worker(service.redis)

    def must_yield() -> bool:
        """An endgame has its longer time only while no other task wants a worker."""
        elapsed = time.monotonic() - began
        return elapsed > SECONDS_A_TURN and tasks_are_waiting(int(10 * elapsed))

    budget = TurnBudget(seconds=seconds, threads=service.settings.search_threads, stop=must_yield)
    turns = list(job.review.turns)
    for turn in review_turns(events, lexicon, budget, skip=len(turns)):
        turns.append(turn)
        if turn.win_lost is not None or time.monotonic() - began > SECONDS_A_TURN:
            break
    if len(turns) < job.total:
        return replace(
            job, status=JobStatus.RUNNING, done=len(turns), review=replace(job.review, turns=tuple(turns))
        )
    return replace(job, done=job.total, review=with_totals(events, turns, job.review.level))


def _events_and_lexicon(service: Service, job: ReviewJob) -> tuple[Sequence[Event], Lexicon]:
    if not (events := service.games.events(game_of(job.id))):
        raise saving.no_such_game()
    assert isinstance(events[0], Created)
    return events, service.lexicons.of_game(events[0].terms)
