"""Deleting a finished game, with everything that was made from it."""

from typing import Any

from tripleword.app import payers, quotas
from tripleword.app.analysis.review import REVIEW_LEVELS
from tripleword.app.games import chat
from tripleword.app.service import Service
from tripleword.rules.game import Game
from tripleword.store.accounts import storage
from tripleword.store.analysis import analyses
from tripleword.store.analysis.reviews import REVIEWS, review_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import deletions, games, messages
from tripleword.store.jobs import JobStore


def delete_game(service: Service, transaction: Transaction, game: Game) -> None:
    """Only its result stays, in rating histories and in its tournament."""
    deletions.expect_none(service.redis, transaction)
    if games.head(service.redis, game.id):
        games.expect_unchanged(transaction, game)
        games.delete(transaction, game)
    else:
        for stored in service.games.stored([game.id]):
            if stored.account:
                storage.charge(transaction, stored.account, -stored.charge)
    deletions.note(service.archive, transaction, deletions.GAMES, game.id)
    chat.refund(service, transaction, game)
    messages.delete(service.archive, transaction, game.id)
    for level in REVIEW_LEVELS:
        _delete_job(service, transaction, REVIEWS, review_id(game.id, level))
    for analysis_id in analyses.take_ids_of_game(service.redis, transaction, game.id):
        _delete_job(service, transaction, analyses.ANALYSES, analysis_id)


def _delete_job(service: Service, transaction: Transaction, store: JobStore[Any], job_id: str) -> None:
    if (job := store.load(service.redis, job_id)) and not job.is_over:
        quotas.release_job(transaction, payers.account_of(service, job.owner), job.id)
    transaction.do("DEL", store.key(job_id))
