"""What moderation holds on a player: for their download, and to be forgotten when they are deleted."""

from collections.abc import Iterator

from msgspec.structs import replace

from tripleword.app import payers, personal_data
from tripleword.app.moderation import reporting
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.presenters.games import Json
from tripleword.presenters.moderation import present_own_act, present_own_report
from tripleword.rules.seats import Player
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import listings
from tripleword.store.moderation import log, moderators, reports, sanctions
from tripleword.store.moderation.log import Type

_FORGET = Task("forget-moderation", QueueName.BULK)


def _own_reports(service: Service, player: Player) -> Iterator[Json]:
    """Not those about the player, whose words would tell who made them."""
    for report_id in listings.everything(service.redis, reports.personal_to(player.id)):
        if (report := reports.load(service.redis, report_id)) and report.reporter == player.id:
            yield present_own_report(report)


def _acts_about(service: Service, player: Player) -> Iterator[Json]:
    for act_id in listings.everything(service.redis, log.about(player.id)):
        act = log.load(service.redis, act_id)
        if act and (act.type is Type.REMOVE_MESSAGE or not act.report):
            yield present_own_act(act)


def _stage_forgetting(service: Service, transaction: Transaction, player_id: str) -> None:
    moderators.remove(transaction, player_id)
    for kind in sanctions.Kind:
        sanctions.write(transaction, player_id, kind, None)
    transaction.schedule(_FORGET, player_id, flow=Flow(payers.account_of(service, player_id)))


@handles(_FORGET)
@retried
def _forget(service: Service, player_id: str, attempt: int) -> None:
    """The log keeps who did what and when, without the words. So does an open report about the player."""
    for report_id in listings.everything(service.redis, reports.personal_to(player_id)):
        if report := reports.load(service.redis, report_id):
            transaction = service.transaction()
            if report.status is reports.Status.OPEN and report.reporter != player_id:
                unquoted = replace(report, subject=replace(report.subject, quote=None))
                reports.write(transaction, report, unquoted)
            else:
                reporting.stage_deleting(transaction, report)
            transaction.commit()
    for act_id in listings.everything(service.redis, log.about(player_id)):
        transaction = service.transaction()
        if act := log.load_to_change(transaction, act_id):
            blank = replace(
                act, reason=None, old_text=None, new_text=None, old_sanction=None, new_sanction=None
            )
            log.write(transaction, blank)
            transaction.commit()
    transaction = service.transaction()
    transaction.do("UNLINK", log.about(player_id))
    transaction.commit()


personal_data.declare("reports", keys=["reports:*"], export=_own_reports)
personal_data.declare(
    "moderation",
    keys=["sanction:*", "voids", "moderation:by", "moderation:about*"],
    export=_acts_about,
    forget=_stage_forgetting,
)
