"""How much of an organiser's quotas the strangers in an open tournament may use."""

from tripleword.app.service import Service
from tripleword.app.visibility import accounts_of
from tripleword.store.tournaments import admissions
from tripleword.tournaments.admission import Entry
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

SHARE = 0.5


def quota_share(service: Service, tournament: Tournament, progress: Progress) -> float:
    """How full the organiser's quotas may be for games that the organiser has not asked for to begin.

    A code, an invitation and `full_quota` are each the organiser's leave to use all of them.
    """
    if tournament.full_quota or tournament.admission.entry is not Entry.OPEN or not service.settings.limited:
        return 1.0
    accounts = accounts_of(service, [each for each in progress.entrants if not each.withdrawn])
    others = {each for each, account in accounts.items() if account != tournament.account}
    return SHARE if others and others - set(admissions.invited(service.redis, tournament.id)) else 1.0
