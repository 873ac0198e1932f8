"""Setting a ladder up, and taking a place on one."""

from tripleword.app import presence as online
from tripleword.app import quotas
from tripleword.app.errors import ApiCode
from tripleword.app.service import Service
from tripleword.engine.levels import LEVELS
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import presence
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import admissions, tournament_games
from tripleword.tournaments.ladder import attendance, rating
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Tournament

QUOTA_LADDERS = 10  # that one player may be on


def set_up(progress: Progress) -> None:
    if len({each.computer for each in progress.entrants}) < len(progress.entrants):
        raise invalid("A level has one place on a ladder, so name each only once.")
    progress.by_rating = True
    published = {name: level.elo for name, level in LEVELS.items()}
    rating.place_levels(progress.entrants, published, lambda name: LEVELS[name].slow)


def enter(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    caller: Player,
    people_only: bool,
) -> None:
    """One who has left or is on a break comes back with their record. A person is then ready for one game."""
    entrant = progress.find(caller.id)
    if entrant and entrant.removed:
        raise Refusal(ApiCode.FORBIDDEN, "The organiser has removed you from this ladder.")
    entrant = entrant or _admit(service, transaction, tournament, progress, caller)
    entrant.withdrawn = entrant.on_break = False
    if entrant.is_person:
        entrant.ready_at, entrant.people_only = service.now(), people_only
    ladders = presence.ladders(service.redis, caller.id)
    if service.settings.limited and tournament.id not in ladders:
        refusal = quotas.over_quota(f"You are on {QUOTA_LADDERS} ladders, which is the most allowed.")
        presence.limit_ladders(transaction, caller.id, QUOTA_LADDERS, refusal)
    presence.join_ladder(transaction, caller.id, tournament.id)
    online.renew(service, transaction, caller.id, ladders, online.ONLINE_LEASE)


def _admit(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress, caller: Player
) -> Entrant:
    entrant = Entrant(caller.id, caller.name, caller.bot, estimate=rating.NEWCOMER, active_at=service.now())
    if len(progress.entrants) != tournament.plan.max_entrants:
        progress.entrants.append(entrant)
        return entrant
    if (seed := attendance.vacancy(progress, service.now())) is None:
        raise Refusal(
            ApiCode.TOURNAMENT_FULL,
            f"All {len(progress.entrants)} places on this ladder are taken. "
            "One comes free when an entrant leaves, or has been away for a week.",
        )
    _forget(transaction, tournament, progress.entrants[seed])
    attendance.replace_entrant(progress, seed, entrant)
    return entrant


def _forget(transaction: Transaction, tournament: Tournament, entrant: Entrant) -> None:
    """For one whose row is taken off the ladder. Only a removal by the organiser is remembered."""
    presence.leave_ladder(transaction, entrant.id, tournament.id)
    tournament_games.delete(transaction, tournament.id, entrant.id)
    if entrant.removed:  # release 0.2 noted that in the row alone
        admissions.bar(transaction, tournament.id, entrant.id, entrant.id)
