"""Notifications for the people in a tournament. Bots follow the tournament itself."""

from collections.abc import Iterable

from tripleword.app.service import Service
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications
from tripleword.store.accounts.notifications import Subject, Type
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments.progress import Entrant, GameLine, Progress
from tripleword.tournaments.tournament import Tournament

_PLAY_ON = " The game is rated, so play it out."


def announcement_changed(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress
) -> None:
    entered = (each for each in progress.entrants if not each.withdrawn)
    readers = [each for each in _people(entered) if each != tournament.organiser.id]
    notifications.add(
        transaction, readers, Type.ANNOUNCEMENT, Subject(tournament=tournament.id), service.now()
    )


def result_set(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress, line: GameLine
) -> None:
    """For a ruling, or for a rated game that counts as a forfeit because one of its players was removed."""
    for seat, entrant_id in enumerate(line.entrants):
        result = "a tie" if line.winner is None else "a win" if line.winner == entrant_id else "a loss"
        margin = f" by {abs(line.spread)}" if line.spread else ""
        text = f"Your game with {line.names[1 - seat]} counts as {result}{margin}."
        text += _PLAY_ON if line.game in progress.counted_early else ""
        text += f" Reason: {line.ruling.reason if line.ruling else 'A player was removed from the event.'}"
        readers = _people(filter(None, [progress.find(entrant_id)]))
        notifications.add(
            transaction, readers, Type.RULING, Subject(line.game, tournament.id, text), service.now()
        )


def removed(service: Service, transaction: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    _warn(service, transaction, tournament, _people([entrant]), "The organiser has removed you.")


def cancelled(service: Service, transaction: Transaction, tournament: Tournament, progress: Progress) -> None:
    playing = {seed for fixture in progress.live().values() for seed in progress.seeds(fixture)}
    for seed, entrant in enumerate(progress.entrants):
        if not entrant.withdrawn and entrant.id != tournament.organiser.id:
            text = "It has been cancelled." + (_PLAY_ON if tournament.terms.rated and seed in playing else "")
            _warn(service, transaction, tournament, _people([entrant]), text)


def invited(service: Service, transaction: Transaction, tournament: Tournament, player: Player) -> None:
    if not player.bot and player.id != tournament.organiser.id:
        subject = Subject(tournament=tournament.id, sender=tournament.organiser.id)
        notifications.add(transaction, [player.id], Type.TOURNAMENT_INVITATION, subject, service.now())


def settings_changed(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress
) -> None:
    readers = [each for each in _people(progress.entrants) if each != tournament.organiser.id]
    _warn(service, transaction, tournament, readers, "The organiser has changed its settings.")


def start_refused(service: Service, transaction: Transaction, tournament: Tournament, reason: str) -> None:
    _warn(service, transaction, tournament, [tournament.organiser.id], f"It could not start. {reason}")


def storage_low(service: Service, transaction: Transaction, tournament: Tournament, share: float) -> None:
    text = "Your storage is nearly full. Once it is, this ladder begins no more games."
    if share < 1:
        text = "Your storage is nearly half full. From then on, strangers need your leave to play here."
    _warn(service, transaction, tournament, [tournament.organiser.id], text)


def _warn(
    service: Service, transaction: Transaction, tournament: Tournament, readers: list[str], text: str
) -> None:
    notifications.add(transaction, readers, Type.WARNING, Subject(None, tournament.id, text), service.now())


def _people(entrants: Iterable[Entrant]) -> list[str]:
    return [each.id for each in entrants if each.is_person]
