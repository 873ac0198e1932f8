"""What an organiser says to all entrants, and the public record of their rulings."""

from msgspec.structs import replace

from tripleword.app.service import Service
from tripleword.app.tournaments import notifying
from tripleword.app.tournaments.organising import check_organiser, update
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournaments
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Announcement, AnnouncementKind, Tournament


def announce(
    service: Service, caller: Player, tournament_id: str, text: str, receipt: Receipt | None = None
) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "make an announcement")
        if tournament.announcement and tournament.announcement.text == text:
            return tournament
        notifying.announcement_changed(service, transaction, tournament, progress)
        return add(service, transaction, tournament, text, AnnouncementKind.MESSAGE)

    update(service, tournament_id, decide, receipt)


def take_down(service: Service, caller: Player, tournament_id: str, announcement_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "take an announcement down")
        for index, each in enumerate(tournaments.announcements(service.redis, tournament_id)):
            if each.id == announcement_id:
                if each.kind is AnnouncementKind.RULING:
                    raise invalid("A ruling stays on the record. Correct the result instead.")
                tournaments.remove_announcement(transaction, tournament_id, index)
                tournament = replace(tournament, announcements=tournament.announcements - 1)
                break
        if tournament.announcement and tournament.announcement.id == announcement_id:
            notifying.announcement_changed(service, transaction, tournament, progress)
            return replace(tournament, announcement=None, taken_down_at=service.now())
        return tournament

    update(service, tournament_id, decide)


def add(
    service: Service, transaction: Transaction, tournament: Tournament, text: str, kind: AnnouncementKind
) -> Tournament:
    """A ruling joins the list, and leaves the organiser's latest announcement on show."""
    after = [each.at + 1 for each in tournaments.announcements(service.redis, tournament.id, 1)]
    announcement = Announcement(text, max([service.now(), *after]), kind)
    tournaments.add_announcement(transaction, tournament.id, announcement)
    shown = tournament.announcement if kind is AnnouncementKind.RULING else announcement
    return replace(tournament, announcement=shown, announcements=tournament.announcements + 1)
