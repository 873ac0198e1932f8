"""Removing a message, a game, a tournament or a player, which cannot be undone."""

from msgspec.structs import replace

from tripleword.app import accounts, payers, visibility
from tripleword.app.errors import not_found
from tripleword.app.games import chat, saving
from tripleword.app.games.deleting import delete_game
from tripleword.app.moderation import acts, reporting
from tripleword.app.moderation.authority import OPERATOR, Moderator, check_impartial
from tripleword.app.service import Service
from tripleword.app.tournaments import organising
from tripleword.app.worker.tasks import handles
from tripleword.rules.game import Status
from tripleword.store.accounts import notifications
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import deletions, games
from tripleword.store.moderation.log import Type
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

_DELETE_GAME = Task("remove-game", QueueName.QUICK)


@retried
def remove_message(service: Service, by: Moderator, report_id: str, number: int, reason: str | None) -> None:
    """The log keeps its text, so it must be from a chat that a report has opened."""
    game = reporting.reported_game(service, reporting.find(service, by, report_id))
    found = chat.stored_messages(service, game, number - 1) if number else []
    if not found or not (message := found[0]).text:
        raise not_found("There is no such message.")
    check_impartial(service, by, [message.player.id], game.player_ids)
    transaction = service.transaction()
    about = {"player": message.player.id, "game": game.id, "report": report_id, "old_text": message.text}
    act = acts.record(service, transaction, by, Type.REMOVE_MESSAGE, reason=reason, **about)
    chat.erase(service, transaction, game.id, number)
    acts.tell(transaction, [message.player.id], act, "A message of yours has been removed.")
    notifications.raise_version(transaction, notifications.people_in(game))
    transaction.commit()


def remove_game(service: Service, by: Moderator, game_id: str, reason: str | None) -> None:
    _end_game(service, by, game_id, reason)
    _delete_game(service, game_id, 0)


@retried
def _end_game(service: Service, by: Moderator, game_id: str, reason: str | None) -> None:
    """Only a finished game can be deleted. The task does that if this process dies before it has."""
    game, transaction = saving.load(service, game_id), service.transaction()
    people = sorted(reporting.people_of(game))
    _, entrants = tournaments.with_table(service.redis, game.terms.tournament or "") or (None, [])
    check_impartial(
        service, by, people, [payers.payer_of_game(service, game), *(each.id for each in entrants)]
    )
    deletions.expect_kept(transaction, game)
    if game.status is not Status.OVER:
        saving.stage(service, transaction, game, saving.call_off(saving.catch_up(service, game)))
    act = acts.record(
        service,
        transaction,
        by,
        Type.REMOVE_GAME,
        reason=reason,
        game=game.id,
        player=game.terms.creator or None,
    )
    acts.tell(transaction, people, act, "A game of yours has been removed.")
    transaction.schedule(_DELETE_GAME, game.id)
    transaction.commit()


@handles(_DELETE_GAME)
@retried
def _delete_game(service: Service, game_id: str, attempt: int) -> None:
    # A rematch that is played again has the same id, and is not the game that was removed.
    if (game := service.games.load(game_id)) and game.status is Status.OVER:
        transaction = service.transaction()
        delete_game(service, transaction, game)
        transaction.announce(games.topic(game_id))
        transaction.commit()


def remove_tournament(service: Service, by: Moderator, tournament_id: str, reason: str | None) -> None:
    """It is cancelled, loses what its organiser wrote, and is shown to nobody. Its games stay."""

    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_tournament(service, by, tournament, progress)
        organiser = tournament.organiser.id
        about = {"player": organiser, "tournament": tournament_id, "old_text": tournament.name}
        act = acts.record(service, transaction, by, Type.REMOVE_TOURNAMENT, reason=reason, **about)
        acts.tell(transaction, [organiser], act, "Your tournament has been removed.")
        if not tournament.finished:
            entrants = [each.id for each in progress.entrants if not each.bot and each.id != organiser]
            acts.tell(transaction, entrants, act, "A tournament that you had entered has been removed.")
            tournament = organising.stage_cancelling(service, transaction, tournament, progress)
        tournaments.delete_announcements(transaction, tournament_id)
        return replace(
            tournament,
            removed=True,
            name="A tournament",
            description="",
            code=None,
            announcement=None,
            announcements=0,
        )

    organising.update(service, tournament_id, decide)


@retried
def remove_player(service: Service, player_id: str) -> None:
    """Only the operator can."""
    transaction = service.transaction()
    accounts.stage_removal(service, transaction, player_id, by_operator=True)
    acts.record(service, transaction, OPERATOR, Type.REMOVE_PLAYER, player=player_id)
    transaction.commit()


def check_tournament(service: Service, by: Moderator, tournament: Tournament, progress: Progress) -> None:
    if tournament.removed:
        raise visibility.no_such_tournament()
    check_impartial(service, by, [tournament.organiser.id], [each.id for each in progress.entrants])
