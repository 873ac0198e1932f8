"""The one check of who may see a tournament, and so its games."""

from collections.abc import Sequence

from tripleword.app.errors import not_found
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.seats import Player
from tripleword.store.accounts import managed
from tripleword.store.tournaments import admissions, tournament_archiving, tournaments
from tripleword.tournaments.admission import Visibility
from tripleword.tournaments.progress import Entrant
from tripleword.tournaments.tournament import Tournament


def no_such_tournament() -> Refusal:
    return not_found("There is no such tournament.")


def may_see(service: Service, reader: Player | None, tournament: Tournament) -> bool:
    """A private one is for its organiser, its entrants and their apps, and whoever is invited."""
    if tournament.removed:
        return False
    if tournament.admission.visibility is not Visibility.PRIVATE:
        return True
    if not reader:
        return False
    if reader.id in (tournament.organiser.id, tournament.account):
        return True
    _, table = tournaments.with_table(service.redis, tournament.id) or (None, [])
    if admissions.is_invited(service.redis, tournament.id, reader.id):
        return True
    if any(each.id == reader.id for each in table) and _has_place(service, tournament, [reader.id]):
        return True
    users = [each for each, account in accounts_of(service, table).items() if account == reader.id != each]
    return bool(users) and _has_place(service, tournament, users)


def _has_place(service: Service, tournament: Tournament, entrant_ids: Sequence[str]) -> bool:
    """Whether any of them has not been removed, or has yet to finish a game in it."""
    if not all(admissions.is_barred(service.redis, tournament.id, each) for each in entrant_ids):
        return True
    if tournament.games_playing and (
        found := tournament_archiving.with_progress(service.redis, service.archive, tournament.id)
    ):
        _, progress = found
        playing = {each.id for fixture in progress.live().values() for each in progress.seated(fixture)}
        return not playing.isdisjoint(entrant_ids)
    return False


def tournament_for(service: Service, reader: Player | None, tournament_id: str) -> Tournament:
    tournament = tournaments.load(service.redis, tournament_id)
    if not tournament or not may_see(service, reader, tournament):
        raise no_such_tournament()
    return tournament


def shows_games(service: Service, reader: Player | None, tournament_id: str | None) -> bool:
    """The games of one that is not public are private, but whoever may see it may watch them."""
    tournament = tournaments.load(service.redis, tournament_id) if tournament_id else None
    return tournament is not None and may_see(service, reader, tournament)


def accounts_of(service: Service, entrants: Sequence[Entrant]) -> dict[str, str]:
    """By entrant, without the computers."""
    ids = [each.id for each in entrants if not each.computer]
    managers = managed.managers_of(service.redis, ids) if ids else {}
    return {each: manager or each for each, manager in managers.items()}
