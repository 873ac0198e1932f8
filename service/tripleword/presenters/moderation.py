"""Reports and the moderators' log as JSON. A player is never told who reported or judged them."""

from collections.abc import Mapping

from tripleword.presenters.games import Json, present_player, timestamp
from tripleword.rules.seats import Player
from tripleword.store.moderation.log import Act
from tripleword.store.moderation.reports import Kind, Report


def present_own_report(report: Report) -> Json:
    subject = report.subject
    return {
        "id": report.id,
        "at": timestamp(report.at),
        "status": report.status,
        "reason": report.reason,
        "type": subject.kind,
        "player": subject.accused[0] if subject.kind in (Kind.PLAYER, Kind.MESSAGE) else None,
        "game": subject.game,
        "message": f"{subject.game}:{subject.message}" if subject.message else None,
        "tournament": subject.tournament,
    }


def present_report(report: Report, people: Mapping[str, Player], text: str | None, chat: bool) -> Json:
    return present_own_report(report) | {
        "reporter": present_player(people[report.reporter]),
        "accused": [present_player(people[each]) for each in report.subject.accused],
        "text": text,
        "chat": chat,
    }


def present_own_act(act: Act) -> Json:
    return {
        "id": act.id,
        "type": act.type,
        "at": timestamp(act.at),
        "reason": act.reason,
        "until": timestamp(act.new_sanction.until) if act.new_sanction else None,
        "game": act.game,
        "tournament": act.tournament,
        "old_text": act.old_text,
        "new_text": act.new_text,
        "undoes": act.undoes,
        "undone_by": act.undone_by,
    }


def present_act(act: Act, people: Mapping[str, Player], undoable: bool) -> Json:
    voiding = act.voiding
    return present_own_act(act) | {
        "moderator": present_player(people[act.moderator]) if act.moderator else None,
        "player": present_player(people[act.player]) if act.player else None,
        "report": act.report,
        "voiding": voiding and {"games": voiding.games, "finished": not voiding.left},
        "undoable": undoable,
    }
