"""An organiser's invitations. One lets a player see the tournament and enter it, and lifts a removal."""

from tripleword.app import blocking, payers, personal_data, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.service import Service
from tripleword.app.tournaments import notifying
from tripleword.app.tournaments.organising import check_not_finished, check_organiser, load
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications, players, storage
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.tournaments import admissions, tournaments
from tripleword.tournaments.plan import MAX_ENTRANTS
from tripleword.tournaments.tournament import Tournament

QUOTA_A_DAY = 5  # from one account to one player

_BYTES = 200

personal_data.declare("tournament_invitations", keys=["tournament-invitations:*"])  # counts, which expire


@retried
def invite(service: Service, caller: Player, tournament_id: str, player_id: str) -> None:
    tournament, progress = load(service, tournament_id)
    check_organiser(tournament, caller, "invite players")
    check_not_finished(tournament)
    if not (player := players.load(service.redis, player_id)):
        raise not_found("There is no such player.")
    if not tournament.admission.admits.allows(player.bot):
        raise invalid(f"This tournament is only for {tournament.admission.admits.who}.")
    if blocking.blocked_among(service, player_id, [caller.id]):
        raise Refusal(ApiCode.BLOCKED, f"{player.name} does not take this invitation.")
    if blocking.blocked_among(service, caller.id, [player_id]):
        raise invalid(f"You have blocked {player.name}, which keeps them out. Unblock them first.")
    invited = admissions.invited(service.redis, tournament_id)
    if player_id in invited:
        return
    if len(invited) >= MAX_ENTRANTS:
        raise quotas.over_quota(f"A tournament may have {MAX_ENTRANTS:,} invitations.")
    transaction, account = service.transaction(), payers.account_of(service, player_id)
    players.expect_present(transaction, player)
    if service.settings.limited and account != tournament.account:
        refusal = quotas.over_quota(f"You have invited {player.name} to {QUOTA_A_DAY} tournaments in a day.")
        admissions.count_invitation(transaction, player_id, tournament.account, QUOTA_A_DAY, refusal)
    quotas.check_storage(service, transaction, caller.id)
    admissions.invite(transaction, tournament_id, player_id, service.now())
    admissions.unbar(transaction, tournament_id, player_id, account)
    tournaments.list_for(transaction, player_id, tournament)
    if tournament.plan.is_ladder and (entrant := progress.find(player_id)):
        entrant.removed = False
    notifying.invited(service, transaction, tournament, player)
    _charge(transaction, tournament, len(invited) + 1)
    tournaments.write(transaction, tournament, tournament, progress)
    transaction.commit()


@retried
def uninvite(service: Service, caller: Player, tournament_id: str, player_id: str) -> None:
    """The organiser takes it back, or the player declines. One who has entered stays."""
    tournament, progress = load(service, tournament_id)
    if player_id != caller.id:
        check_organiser(tournament, caller, "take an invitation back")
    if player_id not in (invited := admissions.invited(service.redis, tournament_id)):
        return
    transaction = service.transaction()
    admissions.uninvite(transaction, tournament_id, player_id)
    if not progress.find(player_id):
        tournaments.unlist_for(transaction, player_id, tournament)
    notifications.raise_version(transaction, [player_id])
    _charge(transaction, tournament, len(invited) - 1)
    if tournament.finished:
        tournaments.expect_unchanged(transaction, tournament)
    else:
        tournaments.write(transaction, tournament, tournament, progress)
    transaction.commit()


def _charge(transaction: Transaction, tournament: Tournament, count: int) -> None:
    item = tournaments.key(tournament.id, "invited:charge")
    storage.charge_item(transaction, tournament.organiser.id, count * _BYTES, item)
