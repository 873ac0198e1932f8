"""What organisers do: create, start and cancel.

These change only the tournament's record. The director's task then starts or ends the games.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from tripleword.app import charges, payers, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games.lobby import check_level
from tripleword.app.games.results import DIRECT, schedule_director
from tripleword.app.games.terms import TermsRequest, new_terms
from tripleword.app.hosting import allowances
from tripleword.app.service import Service
from tripleword.app.tournaments import hosted, ladders, notifying, strangers
from tripleword.app.visibility import no_such_tournament
from tripleword.app.webhooks import notices
from tripleword.engine.levels import LEVELS
from tripleword.rules.clock import DAY, MINUTE, Clock
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.hosting import Limits
from tripleword.rules.seats import Player
from tripleword.rules.terms import Terms
from tripleword.store.accounts import presence
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.tournaments import tournament_archiving, tournaments
from tripleword.tournaments.admission import Admission, Admits, Entry, Visibility
from tripleword.tournaments.director import computer_entrants
from tripleword.tournaments.plan import MAX_GAMES, Format, Plan
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Stage, Tournament

DEFAULT_CLOCK = Clock(move=MINUTE)
OPEN_LIMIT = 30 * DAY

_FURTHEST_START = 366 * DAY
_CLOCK_ERROR = MINUTE  # a time that is less far in the past is taken to mean now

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
    allow_analysis: bool = True
    description: str = ""
    admission: Admission = Admission()
    starts_at: int | None = None
    full_quota: bool = False
    hosting: Limits | None = None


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
    plan, tournament_id = checked_plan(service, request), new_id()
    progress = Progress(entrants=computers_of(request))
    if plan.is_ladder:
        ladders.set_up(progress)
    check_start_time(service, request.starts_at)
    terms = terms_of(new_terms(service, "", request), tournament_id, request)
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
        description=request.description,
        admission=request.admission,
        code=new_id() if request.admission.entry is Entry.CODE else None,
        starts_at=request.starts_at,
        full_quota=request.full_quota,
        hosting=hosting_of(service, request),
    )
    transaction = service.transaction()
    transaction.keep_receipt(receipt, tournament_id)
    most = quotas.allowance(service, account, QUOTA_UNFINISHED)
    if limited and tournaments.usage(service.redis, transaction, account).unfinished >= most:
        raise _over_quota(f"You have {most} unfinished tournaments")
    quotas.check_storage(service, transaction, caller.id, (plan.keep_games or 0) * charges.TYPICAL_GAME)
    charges.charge_tournament(service, transaction, tournament, progress)
    tournaments.write(transaction, None, tournament, progress)
    set_open_timer(service, transaction, tournament)
    transaction.commit()
    return tournament_id


def checked_plan(service: Service, request: TournamentRequest) -> Plan:
    plan = request.plan.checked(len(request.computers), max_games(service))
    if plan.mirrored and request.rated and request.admission.admits is not Admits.HOSTED:
        raise invalid("Mirrored games share a bag, so they cannot be rated unless only hosted bots play.")
    for level in request.computers:
        check_level(level)
    request.admission.check_consistent()
    return plan


def hosting_of(service: Service, request: TournamentRequest) -> Limits | None:
    if not (request.hosting or request.admission.admits is Admits.HOSTED):
        return None
    allowances.check_hosting(service)
    return request.hosting or Limits()


def max_games(service: Service) -> int:
    return QUOTA_GAMES if service.settings.limited else MAX_GAMES


def computers_of(request: TournamentRequest) -> list[Entrant]:
    entrants = computer_entrants(request.computers)
    if request.plan.format is Format.KNOCKOUT:  # the best seeds get the byes, and meet last
        entrants.sort(key=lambda each: -LEVELS[each.computer or ""].elo)
    return entrants


def terms_of(basis: Terms, tournament_id: str, request: TournamentRequest) -> Terms:
    """`basis` has the words, the board and the rules."""
    return replace(
        basis,
        id="",
        # A hosted bot remembers nothing, so it cannot know the bag of a mirrored game.
        seed_chosen=request.plan.mirrored and not request.rated,
        first=0,
        clock=request.clock or DEFAULT_CLOCK,
        tournament=tournament_id,
        rated=request.rated,
        assistance=request.assistance,
        assist_bots=request.assist_bots,
        bars_analysis=not request.allow_analysis,
        private=request.admission.visibility is not Visibility.PUBLIC,
    )


def check_start_time(service: Service, at: int | None) -> None:
    if at is not None and at > service.now() + _FURTHEST_START:
        raise invalid("A start can be set up to a year ahead.")
    if at is not None and at < service.now() - _CLOCK_ERROR:
        raise invalid("That time has passed. Choose a later one, or start now.")


def expires_at(tournament: Tournament) -> int:
    """When it is cancelled, if it has not started."""
    return max(tournament.created_at, tournament.starts_at or 0) + OPEN_LIMIT


def start_due(tournament: Tournament) -> int | None:
    return None if tournament.start_refused else tournament.starts_at


def set_open_timer(service: Service, transaction: Transaction, tournament: Tournament) -> None:
    at = start_due(tournament) or expires_at(tournament)
    transaction.schedule(DIRECT, tournament.id, at, flow=payers.flow_of_tournament(service, tournament))


def start(service: Service, caller: Player, tournament_id: str, receipt: Receipt | None = None) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "start it")
        check_open(tournament)
        return _start(service, transaction, tournament, progress, 1.0)

    update(service, tournament_id, decide, receipt)


def start_when_due(service: Service, tournament_id: str) -> None:
    """If it cannot start, it stays open, and says why."""

    def is_due(tournament: Tournament) -> bool:
        return tournament.status is Stage.OPEN and (start_due(tournament) or math.inf) <= service.now()

    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        if not is_due(tournament):
            return tournament
        share = strangers.quota_share(service, tournament, progress)
        return _start(service, transaction, tournament, progress, share)

    def give_up(reason: str, transaction: Transaction, tournament: Tournament, _: Progress) -> Tournament:
        if not is_due(tournament):
            return tournament
        notifying.start_refused(service, transaction, tournament, reason)
        tournament = replace(tournament, start_refused=reason)
        set_open_timer(service, transaction, tournament)
        return tournament

    try:
        update(service, tournament_id, decide)
    except Refusal as refusal:
        update(service, tournament_id, partial(give_up, refusal.detail))


def _start(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress, share: float
) -> Tournament:
    hosted.take_up_versions(service, progress.entrants)
    if tournament.admission.admits is Admits.HOSTED:  # an author may have deleted every version
        allowances.check_hosting(service)
        progress.entrants = [each for each in progress.entrants if each.computer or each.program]
    hosted.fix_versions(transaction, tournament, progress.entrants)
    if len(progress.entrants) < 2 and not tournament.plan.is_ladder:
        raise Refusal(ApiCode.TOO_FEW_ENTRANTS, "A tournament needs at least two entrants.")
    if service.settings.limited:
        usage = tournaments.usage(service.redis, transaction, tournament.account)
        if usage.running >= (most := quotas.allowance(service, tournament.account, QUOTA_RUNNING)):
            raise _over_quota(f"You have {most} tournaments running")
        if usage.games_today >= (most := games_a_day(service, tournament)):
            raise _over_quota(f"Your tournaments have played {most:,} games in a day")
    games = tournament.plan.game_count(len(progress.entrants))
    if games and not fits_share(service, tournament, games, share):
        raise quotas.over_quota("Its games would pass the half of your quotas that strangers may use.")
    quotas.check_storage(service, transaction, tournament.organiser.id, games * charges.TYPICAL_GAME)
    transaction.cancel_timer(DIRECT, tournament.id)
    schedule_director(service, transaction, tournament)
    return replace(tournament, status=Stage.RUNNING, started_at=service.now(), start_refused=None)


def fits_share(service: Service, tournament: Tournament, games: int, share: float) -> bool:
    """Whether that many more games leave the organiser within a share of their quotas. See `strangers`."""
    if share == 1 or not (quota := quotas.storage_quota(service, tournament.account)):
        return True
    today = tournaments.games_today(service.redis, tournament.account)
    room = share - games * charges.TYPICAL_GAME / quota
    return today + games < share * games_a_day(service, tournament) and not quotas.is_full(
        service, tournament.organiser.id, room
    )


def cancel(service: Service, caller: Player, tournament_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        check_organiser(tournament, caller, "cancel it")
        check_not_finished(tournament)
        notifying.cancelled(service, transaction, tournament, progress)
        return stage_cancelling(service, transaction, tournament, progress)

    update(service, tournament_id, decide)


def stage_cancelling(
    service: Service, transaction: Transaction, tournament: Tournament, progress: Progress
) -> Tournament:
    transaction.cancel_timer(DIRECT, tournament.id)
    schedule_director(service, transaction, tournament)
    for batch_id in set(progress.batched.values()):
        tournaments.put_batch(transaction, tournament.id, batch_id, [])
    for entrant in progress.entrants if tournament.plan.is_ladder else ():
        presence.leave_ladder(transaction, entrant.id, tournament.id)
    return tournament.ended(Stage.CANCELLED, service.now())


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


def check_open(tournament: Tournament) -> None:
    check_not_finished(tournament)
    if tournament.status is not Stage.OPEN:
        raise Refusal(ApiCode.TOURNAMENT_STARTED, "The tournament has started.")
