"""A tournament's games between quick levels: played in memory, many to a job, and stored when over."""

import time
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from tripleword.app import payers
from tripleword.app.games import computers, saving
from tripleword.app.games.lobby import computer_seat
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules import seating
from tripleword.rules.history import Change
from tripleword.rules.terms import Terms
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.lexicons import lexicons
from tripleword.store.tournaments import tournaments
from tripleword.store.tournaments.tournaments import Deal
from tripleword.tournaments.tournament import Tournament

BATCH_SIZE = 20

_PLAY_BATCH = Task("batch", QueueName.BULK)
_SECONDS = 0.5  # after which a batch goes to the back of the queue
_ATTEMPTS = 3


def schedule_batches(
    transaction: Transaction, tournament_id: str, deals: Sequence[Deal], flow: Flow
) -> dict[str, str]:
    """Schedules the games as batches, and returns the batch of each."""
    batched: dict[str, str] = {}
    for start in range(0, len(deals), BATCH_SIZE):
        batch = list(deals[start : start + BATCH_SIZE])
        tournaments.put_batch(transaction, tournament_id, batch[0].game, batch)
        transaction.schedule(_PLAY_BATCH, f"{tournament_id}:{batch[0].game}", flow=flow)
        batched |= {deal.game: batch[0].game for deal in batch}
    return batched


@handles(_PLAY_BATCH)
def play_batch(service: Service, subject: str, attempt: int) -> None:
    tournament_id, batch_id = subject.split(":")
    tournament = tournaments.load(service.redis, tournament_id)
    deals = tournaments.batch(service.redis, tournament_id, batch_id)
    if not tournament or not deals:
        return
    transaction, until = service.transaction(), time.monotonic() + _SECONDS
    tournaments.expect_batch(transaction, tournament_id, batch_id, deals)
    while deals:
        change = _deal(service, tournament, deals.pop(0))
        if attempt <= _ATTEMPTS:  # after that, the game is played a move to a task, which has fallbacks
            change = computers.play_out(service, change)
        saving.stage(service, transaction, None, change)
        if deals and time.monotonic() > until:
            transaction.schedule(_PLAY_BATCH, subject, flow=payers.flow_of_tournament(service, tournament))
            break
    tournaments.put_batch(transaction, tournament_id, batch_id, deals)
    with suppress(Conflict):  # another worker has played them, or the tournament is cancelled
        transaction.commit()


def terms_now(service: Service, tournament: Tournament) -> Terms:
    """A tournament's games all have the values that it was made with, but a ladder outlives those."""
    terms = tournament.terms
    if tournament.plan.is_ladder:
        latest = lexicons.values_version(service.redis, terms.lexicon_digest)
        return replace(terms, values_version=latest, abandons_no_show=True)
    return terms


def _deal(service: Service, tournament: Tournament, deal: Deal) -> Change:
    terms = replace(terms_now(service, tournament), id=deal.game, seed=deal.seed, clock=None)
    return seating.create(terms, [computer_seat(level) for level in deal.levels], service.now())
