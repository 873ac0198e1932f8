"""What organisers and entrants do: create, enter, withdraw, start and cancel.

These change only the tournament's record. The director's task then starts or ends the games.
"""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from tripleword.app import charges, payers, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games.lobby import check_level
from tripleword.app.games.results import DIRECT, schedule_director
from tripleword.app.games.terms import TermsRequest, new_terms
from tripleword.app.service import Service
from tripleword.app.tournaments import ladders, notifying
from tripleword.app.webhooks import notices
from tripleword.engine.levels import LEVELS
from tripleword.rules.clock import DAY, MINUTE, Clock
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seating import check_unassisted
from tripleword.rules.seats import Player
from tripleword.store.accounts import presence
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.tournaments import tournament_archiving, tournaments
from tripleword.tournaments import desk
from tripleword.tournaments.director import computer_entrants
from tripleword.tournaments.plan import MAX_GAMES, Format, Plan
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Stage, Tournament

DEFAULT_CLOCK = Clock(move=MINUTE)
OPEN_LIMIT = 30 * DAY

# Quotas, for each account. All but the first grow with its storage quota.
QUOTA_GAMES = 10_000
QUOTA_GAMES_A_DAY = 20_000
QUOTA_UNFINISHED = 10
QUOTA_RUNNING = 3

Decision = Callable[[Transaction, Tournament, Progress], Tournament]


class TournamentRequest(TermsRequest, frozen=True, kw_only=True):
    plan: Plan
    name: str | None = None
    computers: Sequence[str] = ()
    assist_bots: bool = False


def no_such_tournament() -> Refusal:
    return not_found("There is no such tournament.")


def load(service: Service, tournament_id: str) -> tuple[Tournament, Progress]:
    try:
        if found := tournament_archiving.with_progress(service.redis, service.archive, tournament_id):
            return found
    except tournament_archiving.PairingsLost:
        raise not_found("This tournament's pairings were lost with part of the server's archive.") from None
    raise no_such_tournament()


def entrant_of(progress: Progress, entrant_id: str) -> Entrant:
    if found := progress.find(entrant_id):
        return found
    raise not_found("This tournament has no such entrant.")


@retried
def create(
    service: Service, caller: Player, request: TournamentRequest, receipt: Receipt | None = None
) -> str:
    """Returns the new tournament's id."""
    limited = service.settings.limited
    plan = request.plan.checked(len(request.computers), QUOTA_GAMES if limited else MAX_GAMES)
    if plan.mirrored and request.rated:
        raise invalid("Mirrored games share a bag, so they cannot be rated.")
    for level in request.computers:
        check_level(level)
    progress = Progress(entrants=computer_entrants(request.computers))
    if plan.is_ladder:
        ladders.set_up(progress)
    elif plan.format is Format.KNOCKOUT:  # the best seeds get the byes, and meet last
        progress.entrants.sort(key=lambda each: -LEVELS[each.computer or ""].elo)
    tournament_id = new_id()
    terms = replace(
        new_terms(service, "", request),
        id="",
        seed_chosen=plan.mirrored,
        first=0,
        clock=request.clock or DEFAULT_CLOCK,
        tournament=tournament_id,
        assist_bots=request.assist_bots,
    )
    name = request.name or f"{caller.name}'s {plan.format.replace('_', ' ')}"
    account = payers.account_of(service, caller.id)
    tournament = Tournament(
        id=tournament_id,
        name=name,
        organiser=caller,
        manager=None if account == caller.id else account,
        plan=plan,
        terms=terms,
        created_at=service.now(),
    )
    transaction = service.transaction()
    transaction.keep_receipt(receipt, tournament_id)
    most = quotas.allowance(service, account, QUOTA_UNFINISHED)
    if limited and tournaments.usage(service.redis, transaction, account).unfinished >= most:
        raise _over_quota(f"You have {most} unfinished tournaments")
    quotas.check_storage(service, transaction, caller.id, (plan.keep_games or 0) * charges.TYPICAL_GAME)
    charges.charge_tournament(service, transaction, tournament, progress)
    tournaments.write(transaction, None, tournament, progress)
    transaction.schedule(DIRECT, tournament_id, tournament.created_at + OPEN_LIMIT)
    transaction.commit()
    return tournament_id


def enter(
    service: Service, caller: Player, tournament_id: str, people_only: bool, receipt: Receipt | None = None
) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_not_finished(tournament)
        if people_only and (caller.bot or not tournament.plan.is_ladder):
            raise invalid("Only a person on a ladder can wait for another person.")
        if not caller.bot and not progress.find(caller.id):
            check_unassisted(tournament.terms)
        if tournament.plan.is_ladder:
            ladders.enter(service, transaction, tournament, progress, caller, people_only)
        elif not (entered := progress.find(caller.id)):
            tournament = _admit(tournament, progress, Entrant(caller.id, caller.name, caller.bot))
        elif entered.withdrawn:  # otherwise it is a bot that has been restarted
            raise Refusal(ApiCode.TOURNAMENT_STARTED, "You have been withdrawn, and cannot enter again.")
        desk.number_namesakes(progress, entrant_of(progress, caller.id))
        if tournament.status is Stage.RUNNING:
            schedule_director(service, transaction, tournament)
        return tournament

    update(service, tournament_id, decide, receipt)


def _admit(tournament: Tournament, progress: Progress, entrant: Entrant) -> Tournament:
    plan, entrants = tournament.plan, progress.entrants
    if plan.format is not Format.SWISS:
        _check_open(tournament)
    elif progress.rounds_started == tournament.rounds:
        raise Refusal(ApiCode.TOURNAMENT_STARTED, "The last round has started.")
    if len(entrants) == plan.max_entrants:
        raise Refusal(ApiCode.TOURNAMENT_FULL, f"This tournament has room for only {len(entrants)} entrants.")
    if tournament.status is Stage.OPEN:
        entrants.insert(sum(not each.computer for each in entrants), entrant)
        return tournament
    desk.enter_late(plan, progress, entrant)
    return replace(tournament, plan=replace(plan, rounds=tournament.rounds))  # a larger field adds no round


def withdraw(service: Service, caller: Player, tournament_id: str, entrant_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        entrant = entrant_of(progress, entrant_id)
        if entrant_id != caller.id:
            check_organiser(tournament, caller, "withdraw somebody else")
        check_not_finished(tournament)
        if entrant_id != caller.id and not entrant.withdrawn and not entrant.eliminated_in:
            notifying.removed(service, transaction, tournament, entrant)
        if tournament.plan.is_ladder:
            presence.leave_ladder(transaction, entrant_id, tournament_id)
        if tournament.status is Stage.OPEN:
            progress.entrants.remove(entrant)
            if tournament.plan.is_ladder:
                ladders.forget(transaction, tournament, replace(entrant, removed=entrant_id != caller.id))
        elif not entrant.eliminated_in:  # one who has been knocked out has finished
            desk.withdraw(progress, entrant)
            entrant.removed |= entrant_id != caller.id
            schedule_director(service, transaction, tournament)
        return tournament

    update(service, tournament_id, decide)


def take_break(service: Service, caller: Player, tournament_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        entrant = entrant_of(progress, caller.id)
        check_not_finished(tournament)
        if not tournament.plan.is_ladder:
            raise invalid(
                "Only a ladder has breaks. In a Swiss, ask the organiser to let you sit out a round."
            )
        entrant.on_break = entrant.resting = True
        entrant.ready_at, entrant.people_only = None, False
        return tournament

    update(service, tournament_id, decide)


def start(service: Service, caller: Player, tournament_id: str, receipt: Receipt | None = None) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "start it")
        _check_open(tournament)
        if len(progress.entrants) < 2 and not tournament.plan.is_ladder:
            raise Refusal(ApiCode.TOO_FEW_ENTRANTS, "A tournament needs at least two entrants.")
        if service.settings.limited:
            usage = tournaments.usage(service.redis, transaction, tournament.account)
            if usage.running >= (most := quotas.allowance(service, tournament.account, QUOTA_RUNNING)):
                raise _over_quota(f"You have {most} tournaments running")
            if usage.games_today >= (most := games_a_day(service, tournament)):
                raise _over_quota(f"Your tournaments have played {most:,} games in a day")
        needed = tournament.plan.game_count(len(progress.entrants)) * charges.TYPICAL_GAME
        quotas.check_storage(service, transaction, caller.id, needed)
        transaction.cancel_timer(DIRECT, tournament_id)
        schedule_director(service, transaction, tournament)
        return replace(tournament, status=Stage.RUNNING, started_at=service.now())

    update(service, tournament_id, decide, receipt)


def cancel(service: Service, caller: Player, tournament_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "cancel it")
        check_not_finished(tournament)
        transaction.cancel_timer(DIRECT, tournament_id)
        schedule_director(service, transaction, tournament)
        for batch_id in set(progress.batched.values()):
            tournaments.put_batch(transaction, tournament_id, batch_id, [])
        for entrant in progress.entrants if tournament.plan.is_ladder else ():
            presence.leave_ladder(transaction, entrant.id, tournament_id)
        notifying.cancelled(service, transaction, tournament, progress)
        return tournament.ended(Stage.CANCELLED, service.now())

    update(service, tournament_id, decide)


@retried
def update(service: Service, tournament_id: str, decide: Decision, receipt: Receipt | None = None) -> None:
    """`decide` may change the progress in place. If nothing changes, the version stays."""
    before, progress = load(service, tournament_id)
    transaction = service.transaction()
    transaction.keep_receipt(receipt, tournament_id)
    after = decide(transaction, before, progress)
    if (after, progress) != load(service, tournament_id):
        after = tournaments.write(transaction, before, after, progress)
        charges.charge_tournament(service, transaction, after, progress)
        notices.tournament_changed(service, transaction, before, after, progress)
    transaction.commit()


def games_a_day(service: Service, tournament: Tournament) -> int:
    return quotas.allowance(service, tournament.account, QUOTA_GAMES_A_DAY)


def _over_quota(usage: str) -> Refusal:
    return quotas.over_quota(f"{usage}, which is the most allowed.")


def check_organiser(tournament: Tournament, caller: Player, action: str) -> None:
    if caller.id != tournament.organiser.id:
        raise Refusal(ApiCode.FORBIDDEN, f"Only the tournament's organiser can {action}.")


def check_not_finished(tournament: Tournament) -> None:
    if tournament.finished:
        raise Refusal(ApiCode.TOURNAMENT_OVER, f"The tournament is {tournament.status}.")


def _check_open(tournament: Tournament) -> None:
    check_not_finished(tournament)
    if tournament.status is not Stage.OPEN:
        raise Refusal(ApiCode.TOURNAMENT_STARTED, "The tournament has started.")
