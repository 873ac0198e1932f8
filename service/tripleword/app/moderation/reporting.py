"""Reports: making them, the moderators' queue, and the chat that one lets them read."""

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import accounts, payers, quotas, visibility
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import chat, reading
from tripleword.app.moderation import acts
from tripleword.app.moderation.authority import Moderator, objection
from tripleword.app.service import Service
from tripleword.app.worker.tasks import handles
from tripleword.rules.clock import DAY
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Game
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.paging import Page
from tripleword.store.core.schedule import QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games.messages import Message
from tripleword.store.moderation import reports
from tripleword.store.moderation.log import Act, Type
from tripleword.store.moderation.reports import Kind, Report, Status, Subject

MAX_OPEN = 20  # from an account
MAX_OPEN_MANAGED = 5  # from one of an app's players, who so leaves room for the others
KEPT_CLOSED = 90 * DAY

_EXPIRE = Task("expire-report", QueueName.BULK)


class ReportRequest(Struct, frozen=True):
    reason: str
    kind: Kind
    id: str


@retried
def create(service: Service, caller: Player, request: ReportRequest, receipt: Receipt | None) -> Report:
    account, transaction = payers.account_of(service, caller.id), service.transaction()
    report = Report(
        new_id(), service.now(), caller.id, account, request.reason, _subject(service, caller, request)
    )
    transaction.keep_receipt(receipt, report.id)
    for player_id in (caller.id, *(report.subject.accused if report.subject.quote else ())):
        players.expect_present(transaction, accounts.find(service, player_id))
    if service.settings.limited:
        limits = {caller.id: MAX_OPEN_MANAGED} | {account: quotas.allowance(service, account, MAX_OPEN)}
        for player_id, most in limits.items():
            whose = "You have" if player_id == caller.id else "Your app's players have"
            refusal = quotas.over_quota(
                f"{whose} {most} reports waiting for a moderator, which is the most allowed."
            )
            transaction.limit(most, ("ZCARD", reports.open_from(player_id)), refusal)
    reports.write(transaction, None, report)
    transaction.commit()
    return report


def _subject(service: Service, caller: Player, request: ReportRequest) -> Subject:
    """One can report only what one can see."""
    match request.kind:
        case Kind.PLAYER:
            player = accounts.find(service, request.id)
            subject = Subject(request.kind, (player.id,), quote=player.name)
        case Kind.GAME:
            game = reading.game_for(service, caller, request.id)
            return Subject(request.kind, tuple(sorted(people_of(game) - {caller.id})), game.id)
        case Kind.MESSAGE:
            game_id, _, number = request.id.partition(":")
            message = chat.find(service, caller, game_id, int(number))
            if not message.text:
                raise not_found("That message has been removed.")
            subject = Subject(request.kind, (message.player.id,), game_id, message.number, quote=message.text)
        case Kind.TOURNAMENT:
            tournament = visibility.tournament_for(service, caller, request.id)
            return Subject(request.kind, (tournament.organiser.id,), tournament=tournament.id)
    if subject.accused == (caller.id,):
        raise invalid("You cannot report yourself.")
    return subject


def people_of(game: Game) -> set[str]:
    """Its players, and whoever made or imported it."""
    return (game.player_ids | {game.terms.creator}) - {""}


def may_handle(service: Service, by: Moderator, report: Report) -> bool:
    """A moderator does not learn of a report about them or another moderator, nor judge their own."""
    return not objection(service, by, report.subject.accused, [report.reporter])


def queue(service: Service, by: Moderator, status: Status, cursor: str | None, limit: int) -> Page[Report]:
    page = reports.page(service.redis, reports.with_status(status), cursor, limit)
    return Page([each for each in page.items if may_handle(service, by, each)], page.next)


def find(service: Service, by: Moderator, report_id: str) -> Report:
    if (report := reports.load(service.redis, report_id)) and may_handle(service, by, report):
        return report
    raise not_found("There is no such report.")


@retried
def close(service: Service, by: Moderator, report_id: str, reason: str | None) -> Report:
    before, transaction = find(service, by, report_id), service.transaction()
    if before.status is Status.CLOSED:
        return before
    accused = before.subject.accused
    player = accused[0] if len(accused) == 1 else None
    about = {"report": report_id, "parties": accused, "reason": reason}
    act = acts.record(service, transaction, by, Type.CLOSE_REPORT, player=player, **about)
    reports.write(transaction, before, after := replace(before, closed_at=act.at))
    transaction.schedule(_EXPIRE, report_id, act.at + KEPT_CLOSED)
    transaction.commit()
    return after


def stage_reopening(service: Service, transaction: Transaction, by: Moderator, act: Act) -> bool:
    report = find(service, by, act.report or "")
    reports.write(transaction, report, replace(report, closed_at=None))
    transaction.cancel_timer(_EXPIRE, report.id)
    return report.closed_at == act.at


@handles(_EXPIRE)
@retried
def _expire(service: Service, report_id: str, attempt: int) -> None:
    if (report := reports.load(service.redis, report_id)) and report.status is Status.CLOSED:
        transaction = service.transaction()
        stage_deleting(transaction, report)
        transaction.commit()


def stage_deleting(transaction: Transaction, report: Report) -> None:
    reports.write(transaction, report, None)
    transaction.cancel_timer(_EXPIRE, report.id)


def opens_chat(report: Report, game: Game) -> bool:
    """Only a report from one who can read the chat does. Otherwise a second account would open any game's."""
    return report.status is Status.OPEN and bool(game.seats_of(report.reporter))


@retried
def read_chat(service: Service, by: Moderator, report_id: str) -> list[Message]:
    """Each moderator's first look is logged."""
    report = find(service, by, report_id)
    game = reported_game(service, report)
    if not reports.has_read(service.redis, report.id, reader := by.id or "operator"):
        transaction = service.transaction()
        reports.note_reader(transaction, report, reader)
        acts.record(
            service,
            transaction,
            by,
            Type.READ_CHAT,
            game=game.id,
            report=report.id,
            parties=report.subject.accused,
        )
        transaction.commit()
    return [each for each in chat.stored_messages(service, game) if each.text]


def reported_game(service: Service, report: Report) -> Game:
    """The game, if the report lets moderators read its chat."""
    if not (game := report.subject.game and service.games.load(report.subject.game)):
        raise not_found("This report is not of a game, or the game has been removed.")
    if not opens_chat(report, game):
        raise Refusal(
            ApiCode.FORBIDDEN,
            "A chat can be read only while a report from one of the game's players is open.",
        )
    return game
