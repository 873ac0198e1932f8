"""Which version plays for each hosted entrant. A tournament fixes it, and a ladder takes up each new one."""

from tripleword.app.hosting import allowances
from tripleword.app.hosting.seats import programs_of
from tripleword.app.moderation import restrictions
from tripleword.app.service import Service
from tripleword.rules.clock import MINUTE
from tripleword.rules.seats import Hosted
from tripleword.store.core.transaction import Transaction
from tripleword.store.hosting import versions
from tripleword.tournaments.admission import Admits
from tripleword.tournaments.ladder import attendance
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Tournament

RECHECK = 10 * MINUTE  # for CPU that has come back, or hosting that has been turned on again

# Everything else stops at the quota, so an author cannot use it up elsewhere to hold a tournament up.
_QUOTAS_IN_A_TOURNAMENT = 2


def _bots(entrants: list[Entrant]) -> list[Entrant]:
    return [each for each in entrants if each.bot and not each.computer and not each.withdrawn]


def _same(one: Hosted | None, other: Hosted | None) -> bool:
    return (one and one.version) == (other and other.version)


def take_up_versions(service: Service, entrants: list[Entrant]) -> None:
    """For those who have not begun to play."""
    latest = programs_of(service, [each.id for each in _bots(entrants)])
    for entrant in _bots(entrants):
        entrant.program = latest.get(entrant.id)


def fix_versions(transaction: Transaction, tournament: Tournament, entrants: list[Entrant]) -> None:
    """So that they are kept until it ends, even if their authors delete them."""
    for entrant in entrants:
        if entrant.program and not tournament.plan.is_ladder:
            versions.fix(transaction, entrant.id, tournament.id, entrant.program.version)


def rest_those_out_of_cpu(service: Service, progress: Progress) -> set[str]:
    """In a format that has an end, their games wait, which changes no result."""
    entrants = [each for each in progress.entrants if each.program]
    playing = [each.id for each in entrants if not each.withdrawn and not each.eliminated_in]
    resting = allowances.out_of_cpu(service, playing, _QUOTAS_IN_A_TOURNAMENT)
    for entrant in entrants:
        entrant.resting = entrant.id in resting
    return resting


def ladder_presence(service: Service, tournament: Tournament, progress: Progress) -> dict[str, int]:
    """Until when each hosted bot is online, which is 0 for one that must rest.

    One whose version has changed plays out its games, and then begins again as a newcomer.
    """
    bots, now = _bots(progress.entrants), service.now()
    latest = versions.current(service.redis, [each.id for each in bots])
    busy, online = progress.games_in_progress(), {}
    spent = {*allowances.out_of_cpu(service, latest), *restrictions.suspended_among(service, list(latest))}
    for entrant in bots:
        program, seed = latest.get(entrant.id), progress.seed_of(entrant.id)
        if not _same(entrant.program, program) and not busy[seed]:
            entrant = attendance.begin_afresh(progress, seed, program, now)
            progress.estimates_stale = True
        if program or entrant.program or tournament.admission.admits is Admits.HOSTED:
            may_play = service.settings.hosted_bots and entrant.id not in spent
            online[entrant.id] = (
                now + RECHECK if may_play and program and _same(entrant.program, program) else 0
            )
    return online
