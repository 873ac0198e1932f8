"""Undoing an entry of the log. That is logged too, and cannot itself be undone."""

from msgspec.structs import replace

from tripleword.app.errors import ApiCode
from tripleword.app.moderation import acts, appointing, reporting, rewording, sanctioning, voiding
from tripleword.app.moderation.authority import OPERATOR, Moderator, is_moderator, objection
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.store.accounts import players
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.moderation import log
from tripleword.store.moderation.log import Act, Type

_FINAL = (
    Type.REMOVE_MESSAGE,
    Type.REMOVE_GAME,
    Type.REMOVE_TOURNAMENT,
    Type.REMOVE_PLAYER,
    Type.READ_CHAT,
    Type.UNDO,
)


def refusal_of(service: Service, by: Moderator, act: Act) -> Refusal | None:
    """Why this moderator cannot undo it, whatever has happened since."""
    if act.moderator is None and by != OPERATOR:
        return Refusal(ApiCode.FORBIDDEN, "Only the operator can undo what the operator did.")
    if found := objection(service, by, [act.player] if act.player else [], act.parties):
        return Refusal(ApiCode.FORBIDDEN, found)
    if act.undone_by:
        return _cannot("That has been undone already.")
    return _cannot("That cannot be undone.") if act.type in _FINAL else None


@retried
def undo(service: Service, by: Moderator, act_id: str, reason: str | None, receipt: Receipt | None) -> Act:
    transaction = service.transaction()
    act = acts.find(service, by, act_id)
    log.expect_unchanged(transaction, act)
    if refusal := refusal_of(service, by, act):
        raise refusal
    if act.player and act.type is not Type.VOID_GAMES:  # which concerns their opponents too
        if not (player := players.load(service.redis, act.player)):
            raise _cannot("That player has since been deleted.")
        players.expect_present(transaction, player)
    about = {"player": act.player, "game": act.game, "tournament": act.tournament, "report": act.report}
    undoing = acts.record(
        service, transaction, by, Type.UNDO, undoes=act.id, parties=act.parties, reason=reason, **about
    )
    transaction.keep_receipt(receipt, undoing.id)
    if act.type is Type.VOID_GAMES:
        act = voiding.stage_undoing(transaction, act)
    elif not _stage(service, transaction, by, act):
        raise _cannot("That has been changed or has run out since, so there is nothing left to undo.")
    log.write(transaction, replace(act, undone_by=undoing.id))
    transaction.commit()
    return undoing


def _stage(service: Service, transaction: Transaction, by: Moderator, act: Act) -> bool:
    """False if things are no longer as the act left them."""
    match act.type:
        case Type.ADD_MODERATOR | Type.REMOVE_MODERATOR:
            named = act.type is Type.ADD_MODERATOR
            appointing.stage(service, transaction, act.player or "", not named)
            return is_moderator(service, act.player or "") == named
        case Type.CLOSE_REPORT:
            return reporting.stage_reopening(service, transaction, by, act)
        case Type.REPLACE_NAME | Type.REPLACE_TITLE:
            return rewording.stage_undoing(service, transaction, by, act)
        case _:
            return sanctioning.stage_undoing(service, transaction, by, act)


def _cannot(detail: str) -> Refusal:
    return Refusal(ApiCode.CANNOT_UNDO, detail)
