"""Deleting the older games of a ladder that keeps only its latest."""

from contextlib import suppress

from tripleword.app import payers
from tripleword.app.games.deleting import delete_game
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.game import Game
from tripleword.store.accounts import ratings
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games
from tripleword.store.tournaments import kept_games, tournaments
from tripleword.tournaments.tournament import Tournament

_PRUNE_LADDER = Task("prune-ladder", QueueName.BULK)
_BATCH = 50


def note_finished(service: Service, transaction: Transaction, tournament: Tournament, game_id: str) -> None:
    if tournament.plan.keep_games:
        kept_games.add(transaction, tournament.id, game_id)
        schedule(service, transaction, tournament)


@handles(_PRUNE_LADDER)
def prune(service: Service, tournament_id: str, attempt: int) -> None:
    tournament = tournaments.load(service.redis, tournament_id)
    assert tournament and tournament.plan.keep_games
    keep = tournament.plan.keep_games

    @retried
    def delete_oldest() -> None:
        transaction = service.transaction()
        surplus = kept_games.surplus(service.redis, tournament_id, keep, _BATCH)
        stored = {game.id: game for game in service.games.load_many(surplus)}
        due = [each for each in surplus if not _awaits_rating(service, stored.get(each))]
        for game_id in due:
            if game_id in stored:  # the operator's retention may have taken it first
                delete_game(service, transaction, stored[game_id])
            kept_games.remove(transaction, tournament_id, game_id)
        if len(due) == _BATCH:
            schedule(service, transaction, tournament)
        if due:
            transaction.commit()

    with suppress(ArchiveUnavailable):  # the director schedules this again
        delete_oldest()


def _awaits_rating(service: Service, game: Game | None) -> bool:
    """A game leaves Redis only once it is rated, and the mark of that leaves with it."""
    if not game or not game.rated or not game.result or not game.result.winners:
        return False
    return bool(games.head(service.redis, game.id)) and not ratings.is_counted(service.redis, game.id)


def schedule(service: Service, transaction: Transaction, tournament: Tournament) -> None:
    transaction.schedule(_PRUNE_LADDER, tournament.id, flow=payers.flow_of_tournament(service, tournament))
