"""Writing the log. An act and its entry are committed together, so nothing is done unrecorded."""

from typing import Any

from tripleword.app import quotas
from tripleword.app.errors import not_found
from tripleword.app.moderation.authority import Moderator, objection
from tripleword.app.service import Service
from tripleword.rules.clock import MINUTE
from tripleword.store.accounts import notifications
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.moderation import log
from tripleword.store.moderation.log import Act

MAX_AN_HOUR = 200  # for a moderator, which bounds the harm that a stolen token can do


def record(service: Service, transaction: Transaction, by: Moderator, kind: log.Type, **details: Any) -> Act:
    act = Act(id=new_id(), type=kind, at=service.now(), moderator=by.id, **details)
    if by.id and service.settings.limited:
        refusal = quotas.over_quota(f"A moderator may act {MAX_AN_HOUR} times in an hour.")
        log.limit(service.redis, transaction, by.id, act.at - 60 * MINUTE, MAX_AN_HOUR, refusal)
    log.add(transaction, act)
    return act


def find(service: Service, by: Moderator, act_id: str) -> Act:
    if (act := log.load(service.redis, act_id)) and may_see(service, by, act):
        return act
    raise not_found("The log has no such entry.")


def may_see(service: Service, by: Moderator, act: Act) -> bool:
    """What was done about a report is hidden from the moderators that the report is hidden from."""
    return not (act.report and objection(service, by, list(filter(None, (act.player, *act.parties)))))


def tell(transaction: Transaction, player_ids: list[str], act: Act, news: str) -> None:
    """Notifies those whom it was done to. They are not told who did it."""
    subject = notifications.Subject(text=f"{news} The reason: {act.reason}" if act.reason else news)
    notifications.add(transaction, player_ids, notifications.Type.MODERATION, subject, act.at)
