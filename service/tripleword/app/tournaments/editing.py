"""Changing a tournament's settings before it starts."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import charges, quotas
from tripleword.app.errors import ApiCode
from tripleword.app.games.results import schedule_director
from tripleword.app.games.terms import new_terms
from tripleword.app.service import Service
from tripleword.app.tournaments import entering, ladders, notifying, organising
from tripleword.app.tournaments.organising import TournamentRequest
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.hosting import Limits
from tripleword.rules.seating import check_unassisted
from tripleword.rules.seats import Player
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction
from tripleword.tournaments import desk
from tripleword.tournaments.admission import Admits, Entry, Visibility
from tripleword.tournaments.plan import Format, Plan
from tripleword.tournaments.progress import Progress
from tripleword.tournaments.tournament import Tournament

S = TypeVar("S", bound=Struct)
Changes = Mapping[str, Any]  # by the names that the API gives the settings


def with_changes(request: TournamentRequest, changes: Changes) -> TournamentRequest:
    admission = _changed(request.admission, changes)
    if (
        admission.visibility is Visibility.PRIVATE
        and admission.entry is Entry.OPEN
        and "entry" not in changes
    ):
        admission = replace(admission, entry=Entry.CODE)
    hosting = (
        _changed(request.hosting or Limits(), changes["hosting"]) if "hosting" in changes else request.hosting
    )
    plan = _changed(request.plan, changes)
    return replace(_changed(request, changes), plan=plan, admission=admission, hosting=hosting)


def _changed(settings: S, changes: Changes) -> S:
    return replace(
        settings, **{name: changes[name] for name in settings.__struct_fields__ if name in changes}
    )


def edit(service: Service, caller: Player, tournament_id: str, changes: Changes) -> None:
    def decide(transaction: Transaction, before: Tournament, progress: Progress) -> Tournament:
        organising.check_organiser(before, caller, "change it")
        if changes.keys() == {"full_quota"}:  # a ladder needs it long after its start
            organising.check_not_finished(before)
            schedule_director(service, transaction, before)
            return replace(before, full_quota=changes["full_quota"])
        organising.check_open(before)
        after = _edited(service, before, progress, changes)
        if before.title_replaced and after.name != before.name:
            raise Refusal(ApiCode.FORBIDDEN, "A moderator has replaced this tournament's name, so it stays.")
        _check_field(service, after, progress)
        if len(after.description) > len(before.description) or "keep_games" in changes:
            needed = (after.plan.keep_games or 0) * charges.TYPICAL_GAME
            quotas.check_storage(service, transaction, caller.id, needed)
        if (after.terms, after.plan, after.starts_at) != (before.terms, before.plan, before.starts_at):
            notifying.settings_changed(service, transaction, after, progress)
        organising.set_open_timer(service, transaction, after)
        return after

    organising.update(service, tournament_id, decide)


def _edited(service: Service, before: Tournament, progress: Progress, changes: Changes) -> Tournament:
    request = _request_of(service, before, progress)
    if changes.get("format", before.plan.format) is not before.plan.format:
        if Format.LADDER in (changes["format"], before.plan.format):
            raise invalid("A tournament cannot become a ladder, or stop being one. Create another.")
        request = replace(request, plan=replace(request.plan, rounds=None))
    if changes.get("lexicon", before.terms.lexicon) != before.terms.lexicon:
        request = replace(request, layout=None)  # the new word list's own
    request = with_changes(request, changes)
    plan = organising.checked_plan(service, request)
    reworded = changes.keys() & {"lexicon", "layout", "rules"}
    basis = replace(new_terms(service, "", request), seed=before.terms.seed) if reworded else before.terms
    if changes.keys() & {"computers", "format"}:
        _replace_computers(progress, request)
    code = None if changes.get("new_code") else before.code
    after = replace(
        before,
        name=request.name or before.name,
        description=request.description,
        plan=plan,
        terms=organising.terms_of(basis, before.id, request),
        admission=request.admission,
        code=(code or new_id()) if request.admission.entry is Entry.CODE else None,
        full_quota=request.full_quota,
        hosting=organising.hosting_of(service, request),
    )
    if "starts_at" in changes:
        organising.check_start_time(service, request.starts_at)
        after = replace(after, starts_at=request.starts_at, start_refused=None)
    if (plan.format, plan.rounds) != (before.plan.format, before.plan.rounds):
        after = _without_lost_rounds(after, progress)
    return after


def _request_of(service: Service, tournament: Tournament, progress: Progress) -> TournamentRequest:
    terms = tournament.terms
    return TournamentRequest(
        plan=_as_asked(service, tournament.plan),
        name=tournament.name,
        description=tournament.description,
        computers=[each.computer for each in progress.entrants if each.computer],
        lexicon=terms.lexicon_digest,
        layout=terms.layout,
        rules=terms.options,
        clock=terms.clock,
        rated=terms.rated,
        assistance=terms.assistance,
        assist_bots=terms.assist_bots,
        allow_analysis=not terms.bars_analysis,
        admission=tournament.admission,
        full_quota=tournament.full_quota,
        hosting=tournament.hosting,
    )


def _as_asked(service: Service, plan: Plan) -> Plan:
    """A `max_entrants` that is just what the limits allow is worked out again from the new settings."""
    unset = replace(plan, max_entrants=None)
    return unset if unset.checked(0, organising.max_games(service)) == plan else plan


def _replace_computers(progress: Progress, request: TournamentRequest) -> None:
    levels = Progress(organising.computers_of(request))
    if request.plan.is_ladder:
        ladders.set_up(levels)
    players = [each for each in progress.entrants if not each.computer]
    progress.entrants = levels.entrants + players if request.plan.is_ladder else players + levels.entrants
    for level in levels.entrants:
        desk.number_namesakes(progress, level)


def _without_lost_rounds(tournament: Tournament, progress: Progress) -> Tournament:
    last = tournament.rounds
    for entrant in progress.entrants:
        kept = [each for each in entrant.sits_out if last is None or each <= last]
        entrant.sits_out = kept if tournament.plan.format is Format.SWISS else []
    times = {each: at for each, at in tournament.start_times.items() if last is None or each <= last}
    return replace(tournament, start_times=times)


def _check_field(service: Service, tournament: Tournament, progress: Progress) -> None:
    """A change never drops an entrant. The organiser removes them first."""
    admission, entrants = tournament.admission, progress.entrants
    if len(entrants) > (most := tournament.plan.max_entrants or 0):
        raise invalid(f"There are {len(entrants)} entrants, and these settings have room for {most}.")
    for each in entrants:
        fits = each.program if admission.admits is Admits.HOSTED else admission.admits.allows(each.bot)
        if not each.computer and not fits:
            raise invalid(f"{each.name} has entered, so it cannot be only for {admission.admits.who}.")
    if any(each.is_person for each in entrants):
        check_unassisted(tournament.terms)
    if admission.max_per_account:
        held = max(Counter(entering.places(service, tournament, progress).values()).values(), default=0)
        if held > admission.max_per_account:
            raise invalid(f"One account already has {held} entrants. Remove some of them first.")
