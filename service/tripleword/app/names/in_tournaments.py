"""Replacing a name or a title in a tournament: its standings, its results and what it has announced."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tripleword.app.service import Service
from tripleword.app.tournaments import inviting, organising
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications
from tripleword.store.accounts.renamings import Renaming
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import tournament_archiving, tournament_games, tournaments
from tripleword.tournaments import desk
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Announcement, AnnouncementKind, Tournament

# Where a name stands in the sentences of `rulings` and `notifying`.
_IN_RULINGS = (
    r"^(){}( v )",
    r"( v ){}((?: in round \d+)? counts as )",
    r"( counts as a win for ){}( by \d)",
    r"^(Your game with ){}( counts as )",
)


def stage_title(
    service: Service, transaction: Transaction, tournament_id: str, title: str, undoing: bool = False
) -> str:
    """Returns the old one. Its organiser cannot change the new one, unless this is undone."""
    before, progress = organising.load(service, tournament_id)
    tournaments.write(transaction, before, replace(before, name=title, title_replaced=not undoing), progress)
    notifications.raise_version(transaction, _people(progress))
    return before.name


def rename(service: Service, tournament_id: str, player_id: str, renaming: Renaming) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        if entrant := progress.find(player_id):
            _rename_entrant(service, transaction, tournament, progress, entrant, renaming.name)
        if tournament.organiser.id != player_id:
            return tournament
        if renaming.erases:
            tournament = _without_messages(service, transaction, tournament)
        return _with_organiser_named(tournament, renaming.name)

    with suppress(Refusal):  # it has been removed
        if renaming.erases:
            inviting.uninvite(service, Player(player_id, renaming.name), tournament_id, player_id)
        organising.update(service, tournament_id, decide)
        progress = organising.load(service, tournament_id)[1]
        tournament_archiving.rename_in_copies(
            service.redis, service.archive, tournament_id, player_id, renaming.name
        )
        name = entrant.name if (entrant := progress.find(player_id)) else renaming.name
        for each in (None, *progress.entrants):
            tournament_games.rename(
                service.redis, service.archive, tournament_id, each.id if each else None, player_id, name
            )


def _rename_entrant(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    entrant: Entrant,
    name: str,
) -> None:
    if entrant.player.name == name:
        return
    old = {entrant.name, entrant.player.name}
    entrant.name, entrant.own_name = name, None
    desk.number_namesakes(progress, entrant)
    reword = partial(_reworded, old, entrant.name)

    def change(each: Announcement) -> Announcement:
        return replace(each, text=reword(each.text)) if each.kind is AnnouncementKind.RULING else each

    _change_announcements(service, transaction, tournament, change)
    notifications.reword_rulings(service.redis, transaction, _people(progress), tournament.id, reword)


def _reworded(old: Collection[str], new: str, text: str) -> str:
    names = f"(?:{'|'.join(map(re.escape, old))})"
    for place in _IN_RULINGS:
        text = re.sub(place.format(names), lambda found: found[1] + new + found[2], text, count=1)
    return text


def _change_announcements(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    change: Callable[[Announcement], Announcement],
) -> None:
    for index, each in enumerate(tournaments.announcements(service.redis, tournament.id)):
        if (changed := change(each)) != each:
            tournaments.set_announcement(transaction, tournament.id, index, changed)


def _without_messages(service: Service, transaction: Transaction, tournament: Tournament) -> Tournament:
    """The organiser's rulings stay, as the record of the results."""
    kept = tournaments.announcements(service.redis, tournament.id)
    written = [index for index, each in enumerate(kept) if each.kind is AnnouncementKind.MESSAGE]
    for index in reversed(written):
        tournaments.remove_announcement(transaction, tournament.id, index)
    count = tournament.announcements - len(written)
    return replace(tournament, announcement=None, announcements=count, description="")


def _with_organiser_named(tournament: Tournament, name: str) -> Tournament:
    """A tournament that was given no title has its organiser's name in place of one."""
    start = f"{tournament.organiser.name}'s "
    title = f"{name}'s {tournament.name.removeprefix(start)}" if tournament.name.startswith(start) else None
    return replace(
        tournament, name=title or tournament.name, organiser=replace(tournament.organiser, name=name)
    )


def _people(progress: Progress) -> list[str]:
    return [each.id for each in progress.entrants if each.is_person]
