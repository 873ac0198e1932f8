"""Deleting a finished game, with everything that was made from it."""

from typing import Any

from tripleword.app import payers, quotas
from tripleword.app.analysis.review import REVIEW_LEVELS
from tripleword.app.errors import ApiCode
from tripleword.app.games import chat, reading, saving
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game, Status
from tripleword.rules.renaming import people_named
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications, storage
from tripleword.store.analysis import analyses
from tripleword.store.analysis.reviews import REVIEWS, review_id
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import deletions, games, listings, messages
from tripleword.store.jobs import JobStore


@retried
def delete_own(service: Service, caller: Player, game_id: str) -> None:
    """Gives back the room of a game that concerns nobody but the caller and the players that it manages."""

    def is_mine(player_id: str) -> bool:
        return caller.id in (player_id, payers.account_of(service, player_id))

    game, transaction = saving.load(service, game_id), service.transaction()
    if not is_mine(game.terms.creator):
        reading.check_readable(game, caller)
        raise Refusal(ApiCode.FORBIDDEN, "Only the player who made a game can delete it.")
    seated = [each.id for seat in game.seats if seat.taken for each in seat.players if each.id]
    if not all(map(is_mine, seated)):
        raise Refusal(ApiCode.FORBIDDEN, "Somebody else has played in this game, so it is theirs too.")
    if game.terms.tournament:
        raise Refusal(ApiCode.FORBIDDEN, "A tournament's games cannot be deleted.")
    if game.status is not Status.OVER:
        raise Refusal(ApiCode.GAME_NOT_OVER, "Only a game that is over can be deleted.")
    if game.rated and game.result and game.result.winners:
        raise Refusal(ApiCode.FORBIDDEN, "A game that counts for ratings cannot be deleted.")
    delete_game(service, transaction, game)
    transaction.commit()


def delete_game(service: Service, transaction: Transaction, game: Game) -> None:
    """Only its result stays, in rating histories and in its tournament."""
    events = service.games.events(game.id)
    if games.head(service.redis, game.id):
        games.expect_unchanged(transaction, game)
        games.delete(transaction, game)
    else:
        for stored in service.games.stored([game.id]):
            if stored.account:
                storage.charge(transaction, stored.account, -stored.charge)
    deletions.note_game(service.archive, transaction, game)
    chat.refund(service, transaction, game)
    messages.delete(service.archive, transaction, game.id)
    notifications.forget_game(transaction, notifications.people_in(game), game)
    for player_id in people_named(events) if events else ():
        transaction.do("ZREM", listings.left_by(player_id), listings.entry(game))
    delete_reviews(service, transaction, game.id)
    for analysis_id in analyses.take_ids_of_game(service.redis, transaction, game.id):
        _delete_job(service, transaction, analyses.ANALYSES, analysis_id)


def delete_reviews(service: Service, transaction: Transaction, game_id: str) -> None:
    for level in REVIEW_LEVELS:
        _delete_job(service, transaction, REVIEWS, review_id(game_id, level))


def _delete_job(service: Service, transaction: Transaction, store: JobStore[Any], job_id: str) -> None:
    if (job := store.load(service.redis, job_id)) and not job.is_over:
        quotas.release_job(transaction, job.owner, job.id)
    transaction.do("DEL", store.key(job_id))
