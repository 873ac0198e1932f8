"""Entering a tournament and leaving it, and whom its organiser lets in."""

import hmac

from msgspec.structs import replace

from tripleword.app import blocking, payers, visibility
from tripleword.app.errors import ApiCode
from tripleword.app.games.results import schedule_director
from tripleword.app.hosting import allowances
from tripleword.app.hosting.seats import program_for
from tripleword.app.service import Service
from tripleword.app.tournaments import hosted, ladders, notifying, strangers
from tripleword.app.tournaments.organising import (
    check_not_finished,
    check_open,
    check_organiser,
    entrant_of,
    fits_share,
    update,
)
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seating import check_unassisted
from tripleword.rules.seats import Player
from tripleword.store.accounts import presence, storage
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction
from tripleword.store.tournaments import admissions, tournaments
from tripleword.tournaments import desk
from tripleword.tournaments.admission import Admits, Entry
from tripleword.tournaments.plan import Format
from tripleword.tournaments.progress import Entrant, Progress
from tripleword.tournaments.tournament import Stage, Tournament

_BARRED_BYTES = 120


def has_code(tournament: Tournament, code: str | None) -> bool:
    return bool(code and tournament.code and hmac.compare_digest(code.encode(), tournament.code.encode()))


def check_code(service: Service, reader: Player | None, tournament_id: str, code: str) -> None:
    """The right code shows even a private tournament."""
    tournament = tournaments.load(service.redis, tournament_id)
    if not tournament or not has_code(tournament, code):
        visibility.tournament_for(service, reader, tournament_id)
        raise _wrong_code()


def enter(
    service: Service,
    caller: Player,
    tournament_id: str,
    people_only: bool,
    code: str | None = None,
    receipt: Receipt | None = None,
) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        if not (has_code(tournament, code) or visibility.may_see(service, caller, tournament)):
            raise visibility.no_such_tournament()
        check_not_finished(tournament)
        if people_only and (caller.bot or not tournament.plan.is_ladder):
            raise invalid("Only a person on a ladder can wait for another person.")
        entered = progress.find(caller.id)
        if not entered or (entered.withdrawn and tournament.plan.is_ladder):
            _check_welcome(service, tournament, progress, caller)
        if not entered:
            _check_entry(service, tournament, caller, code)
            tournaments.list_for(transaction, caller.id, tournament)
        if tournament.plan.is_ladder:
            ladders.enter(service, transaction, tournament, progress, caller, people_only)
        elif not entered:
            tournament = _admit(service, tournament, progress, Entrant(caller.id, caller.name, caller.bot))
        elif entered.withdrawn:  # otherwise it is a bot that has been restarted
            raise Refusal(ApiCode.TOURNAMENT_STARTED, "You have been withdrawn, and cannot enter again.")
        desk.number_namesakes(progress, entrant := entrant_of(progress, caller.id))
        if not entered:
            hosted.take_up_versions(service, [entrant])
            if tournament.status is Stage.RUNNING:
                hosted.fix_versions(transaction, tournament, [entrant])
        if tournament.status is Stage.RUNNING:
            schedule_director(service, transaction, tournament)
        return tournament

    update(service, tournament_id, decide, receipt)


def _forbidden(detail: str) -> Refusal:
    return Refusal(ApiCode.FORBIDDEN, detail)


def _wrong_code() -> Refusal:
    return Refusal(ApiCode.WRONG_CODE, "That is not this tournament's entry code.")


def _check_entry(service: Service, tournament: Tournament, caller: Player, code: str | None) -> None:
    """The organiser's own players and those who are invited need no code."""
    entry = tournament.admission.entry
    if (
        entry is Entry.OPEN
        or has_code(tournament, code)
        or tournament.organiser.id in (caller.id, payers.account_of(service, caller.id))
        or admissions.is_invited(service.redis, tournament.id, caller.id)
    ):
        return
    if entry is Entry.INVITATION:
        raise _forbidden("Only those whom the organiser has invited can enter this tournament.")
    if code:
        raise _wrong_code()
    raise Refusal(ApiCode.WRONG_CODE, "To enter, you need the code that the organiser gives out.")


def _check_welcome(service: Service, tournament: Tournament, progress: Progress, caller: Player) -> None:
    admission, account = tournament.admission, payers.account_of(service, caller.id)
    barred = any(admissions.is_barred(service.redis, tournament.id, each) for each in {caller.id, account})
    if barred and not admissions.is_invited(service.redis, tournament.id, caller.id):
        kind = "ladder" if tournament.plan.is_ladder else "tournament"
        raise _forbidden(f"The organiser has removed you from this {kind}.")
    if blocking.blocked_among(service, tournament.organiser.id, [caller.id]):
        raise Refusal(ApiCode.BLOCKED, f"{tournament.organiser.name} does not take your entry.")
    if not admission.admits.allows(caller.bot):
        raise _forbidden(f"This tournament is only for {admission.admits.who}.")
    if not program_for(service, caller, caller) and admission.admits is Admits.HOSTED:
        allowances.check_hosting(service)
        raise _forbidden("This tournament is only for hosted bots. Upload yours with `tripleword submit`.")
    if not caller.bot:
        check_unassisted(tournament.terms)
    if most := admission.max_per_account:
        # A place is not given back for a removal, or an app could send the same bot under a new name.
        held = {each for each, owner in places(service, tournament, progress).items() if owner == account}
        held |= set(admissions.barred_of(service.redis, tournament.id, account))
        if len(held - {caller.id}) >= most:
            raise _forbidden(f"One account may have {most} of this tournament's places, and yours has.")


def places(service: Service, tournament: Tournament, progress: Progress) -> dict[str, str]:
    """The account of each entrant that counts against `max_per_account`. To leave a ladder frees a place."""
    counted = [each for each in progress.entrants if not (each.withdrawn and tournament.plan.is_ladder)]
    return visibility.accounts_of(service, counted)


def _admit(service: Service, tournament: Tournament, progress: Progress, entrant: Entrant) -> Tournament:
    plan, entrants = tournament.plan, progress.entrants
    if plan.format is not Format.SWISS:
        check_open(tournament)
    elif progress.rounds_started == tournament.rounds:
        raise Refusal(ApiCode.TOURNAMENT_STARTED, "The last round has started.")
    if len(entrants) == plan.max_entrants:
        raise Refusal(ApiCode.TOURNAMENT_FULL, f"This tournament has room for only {len(entrants)} entrants.")
    if tournament.status is Stage.OPEN:
        entrants.insert(sum(not each.computer for each in entrants), entrant)
        return tournament
    desk.enter_late(plan, progress, entrant)
    plan = replace(plan, rounds=tournament.rounds)  # a larger field adds no round
    share = strangers.quota_share(service, tournament, Progress([entrant]))
    if not fits_share(service, tournament, plan.game_count(len(entrants)) - progress.games_played, share):
        raise Refusal(ApiCode.TOURNAMENT_FULL, "The organiser's quota has no room for more late entrants.")
    return replace(tournament, plan=plan)


def withdraw(service: Service, caller: Player, tournament_id: str, entrant_id: str) -> None:
    def decide(transaction: Transaction, tournament: Tournament, progress: Progress) -> Tournament:
        entrant, removal = entrant_of(progress, entrant_id), entrant_id != caller.id
        if removal:
            check_organiser(tournament, caller, "withdraw somebody else")
        check_not_finished(tournament)
        if removal and not entrant.withdrawn and not entrant.eliminated_in:
            notifying.removed(service, transaction, tournament, entrant)
        if removal and not entrant.computer and not entrant.removed:
            admissions.bar(transaction, tournament.id, entrant_id, payers.account_of(service, entrant_id))
            storage.charge(transaction, tournament.account, _BARRED_BYTES)
        if removal:
            admissions.uninvite(transaction, tournament.id, entrant_id)
        take_out(service, transaction, tournament, progress, entrant, removal)
        return tournament

    update(service, tournament_id, decide)


def take_out(
    service: Service,
    transaction: Transaction,
    tournament: Tournament,
    progress: Progress,
    entrant: Entrant,
    removal: bool,
) -> None:
    if tournament.plan.is_ladder:
        presence.leave_ladder(transaction, entrant.id, tournament.id)
    if tournament.status is Stage.OPEN:
        progress.entrants.remove(entrant)
        if removal or not admissions.is_invited(service.redis, tournament.id, entrant.id):
            tournaments.unlist_for(transaction, entrant.id, tournament)
    elif not entrant.eliminated_in:  # one who has been knocked out has finished
        desk.withdraw(progress, entrant)
        entrant.removed |= removal
        schedule_director(service, transaction, tournament)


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
