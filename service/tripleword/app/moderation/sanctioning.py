"""Muting and suspending a player, and lifting that."""

from functools import partial

from tripleword.app import accounts
from tripleword.app.errors import ApiCode
from tripleword.app.games import saving
from tripleword.app.moderation import acts, restrictions
from tripleword.app.moderation.authority import OPERATOR, Moderator, check_impartial
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules import seating
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player
from tripleword.store.accounts import managed, notifications, players
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import listings
from tripleword.store.moderation import sanctions
from tripleword.store.moderation.log import Act, Type
from tripleword.store.moderation.sanctions import Kind, Sanction

_IMPOSING = {Kind.SUSPENSION: Type.SUSPEND, Kind.MUTE: Type.MUTE}
_LIFTING = {Kind.SUSPENSION: Type.LIFT_SUSPENSION, Kind.MUTE: Type.LIFT_MUTE}

# The subject is the player's id. For an app's players it is that, a dash, and the cursor of a page of them.
_LEAVE_LOBBY = Task("suspend", QueueName.QUICK)
_MANAGED_LEAVE_LOBBY = Task("suspend-managed", QueueName.BULK)
_BATCH = 50


@retried
def impose(
    service: Service, by: Moderator, player_id: str, kind: Kind, reason: str, until: int | None
) -> Act:
    """It takes the place of any of that kind that the player has."""
    now, transaction = service.now(), service.transaction()
    new = Sanction(kind, player_id, reason, now, until, by.id)
    old = stage(service, transaction, by, player_id, kind, new)
    if not new.stands(now):
        raise invalid("until: That time has passed.")
    details = {"player": player_id, "reason": reason, "old_sanction": old, "new_sanction": new}
    act = acts.record(service, transaction, by, _IMPOSING[kind], **details)
    transaction.commit()
    return act


@retried
def lift(service: Service, by: Moderator, player_id: str, kind: Kind) -> None:
    transaction = service.transaction()
    if old := stage(service, transaction, by, player_id, kind, None):
        acts.record(service, transaction, by, _LIFTING[kind], player=player_id, old_sanction=old)
        transaction.commit()
    elif restrictions.on(service, player_id, [kind]):
        raise invalid(f"That {kind} is of the app that manages this player, so lift it there.")


def stage_undoing(service: Service, transaction: Transaction, by: Moderator, act: Act) -> bool:
    """False if the player's sanction is no longer as the act left it."""
    either = act.new_sanction or act.old_sanction
    assert either is not None
    return stage(service, transaction, by, either.player, either.kind, act.old_sanction) == act.new_sanction


def stage(
    service: Service,
    transaction: Transaction,
    by: Moderator,
    player_id: str,
    kind: Kind,
    new: Sanction | None,
) -> Sanction | None:
    """Returns the one that was in force."""
    players.expect_present(transaction, accounts.find(service, player_id))
    check_impartial(service, by, [player_id])
    old = sanctions.load_to_change(transaction, player_id, kind, service.now())
    if old and old.moderator is None and by != OPERATOR:
        raise Refusal(
            ApiCode.FORBIDDEN, f"That {kind} is the operator's, so only the operator can change it."
        )
    sanctions.write(transaction, player_id, kind, new)
    notifications.raise_version(transaction, [player_id])
    if new and kind is Kind.SUSPENSION:
        transaction.schedule(_LEAVE_LOBBY, player_id, flow=Flow(player_id))
        transaction.schedule(_MANAGED_LEAVE_LOBBY, f"{player_id}-", flow=Flow(player_id))
    return old


@handles(_MANAGED_LEAVE_LOBBY)
def _managed_leave_lobby(service: Service, subject: str, attempt: int) -> None:
    app_id, _, cursor = subject.partition("-")
    page, transaction = (
        managed.page(service.redis, app_id, None, cursor or None, _BATCH),
        service.transaction(),
    )
    for found in page.items:
        _leave_lobby(service, found.player.id, attempt)
        notifications.raise_version(transaction, [found.player.id])
    if page.next:
        transaction.schedule(_MANAGED_LEAVE_LOBBY, f"{app_id}-{page.next}", flow=Flow(app_id))
    transaction.commit()


@handles(_LEAVE_LOBBY)
def _leave_lobby(service: Service, player_id: str, attempt: int) -> None:
    """Takes a suspended player out of the games that have not started."""
    player = players.load(service.redis, player_id)
    if not player or not restrictions.on(service, player_id, [Kind.SUSPENSION]):
        return
    for listing in (listings.in_progress(player_id), listings.of_player(player_id, Status.WAITING)):
        for game_id in listings.everything(service.redis, listing):
            saving.update(service, game_id, partial(_leave, player))


def _leave(player: Player, stored: Game, change: Change) -> Change:
    if change.game.status is Status.WAITING and stored.terms.creator == player.id:
        return seating.cancel(change)
    for seat in stored.seats_of(player.id):
        if change.game.status is Status.WAITING:
            change = seating.leave(change, player, seat)
    return change
