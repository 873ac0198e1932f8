from typing import Any

from flask import Response

from tripleword.api.http.caller import caller, moderator, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import json_reply, page_reply, short_page
from tripleword.api.schemas import moderation as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.moderation import removing, reporting, showing
from tripleword.presenters.chat import present_message
from tripleword.presenters.moderation import present_own_report
from tripleword.rules.errors import Code
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page
from tripleword.store.moderation import reports
from tripleword.store.moderation.reports import Report

blueprint = Resource("reports", "Telling the moderators about something, and their queue.")


def _created(report: Report) -> Response:
    return json_reply(present_own_report(report), 201)


def _recall(report_id: str) -> Response:
    if not (report := reports.load(service().redis, report_id)):
        raise not_found("That report is no longer kept.")
    return _created(report)


def _reply(report: Report) -> Response:
    return json_reply(showing.reports(service(), [report])[0])


@blueprint.operation(
    "POST /reports",
    Access.PLAYER,
    needs=Scope.PLAY,
    at_most="30/hour",
    body=schemas.ReportRequestSchema,
    reply=schemas.OwnReportSchema,
    status=201,
    errors=[ApiCode.NOT_FOUND, Code.NOT_YOUR_SEAT],
    recall=_recall,
)
def create_report(body: reporting.ReportRequest) -> Response:
    """Report a player, a game, a message or a tournament

    Only moderators learn of it. If you play in the game, reporting it or one of its messages lets them read
    its chat.
    """
    return _created(reporting.create(service(), caller(), body, receipt()))


@blueprint.operation(
    "GET /reports", Access.MODERATOR, cost=20, query=schemas.ReportsQuery, reply=schemas.ReportPage
)
def list_reports(query: dict[str, Any]) -> Response:
    """List the reports that are open, or closed

    The newest come first. A moderator is not shown their own, nor those about any moderator, so a page may
    be short: the list ends where `next` is null.
    """
    page = reporting.queue(service(), moderator(), query["status"], query["cursor"], query["limit"])
    return page_reply(Page(showing.reports(service(), page.items), page.next))


@blueprint.operation("GET /reports/<report_id>", Access.MODERATOR, reply=schemas.ReportSchema)
def get_report(report_id: str) -> Response:
    """Look at a report"""
    return _reply(reporting.find(service(), moderator(), report_id))


@blueprint.operation(
    "PUT /reports/<report_id>/closure", Access.MODERATOR, body=schemas.NoteSchema, reply=schemas.ReportSchema
)
def close_report(report_id: str, body: dict[str, Any]) -> Response:
    """Close a report

    It leaves the queue, and is kept for 90 days. To open it again, undo this in the log.
    """
    return _reply(reporting.close(service(), moderator(), report_id, body["reason"]))


@blueprint.operation(
    "GET /reports/<report_id>/messages",
    Access.MODERATOR,
    cost=10,
    query=ShortListQuery,
    reply=schemas.ReportedChat,
)
def list_reported_messages(report_id: str, query: dict[str, int]) -> Response:
    """Read the chat of a reported game

    The report must be open, and from one of the game's players. That you have read it is logged.
    """
    return page_reply(
        short_page(reporting.read_chat(service(), moderator(), report_id), query), present_message
    )


@blueprint.operation(
    "DELETE /reports/<report_id>/messages/<int:number>",
    Access.MODERATOR,
    cost=10,
    query=schemas.RemovalQuery,
    status=204,
)
def remove_message(report_id: str, number: int, query: dict[str, Any]) -> None:
    """Remove a message from the chat of a reported game

    It cannot be undone.
    """
    removing.remove_message(service(), moderator(), report_id, number, query["reason"])
