"""Reports, the log and players as moderators are shown them. Names are looked up, as only ids are stored."""

from collections.abc import Iterable, Sequence

from tripleword.app import names, payers
from tripleword.app.moderation import reporting, restrictions, undoing, voiding
from tripleword.app.moderation.authority import Moderator, is_moderator
from tripleword.app.service import Service
from tripleword.presenters.games import Json, present_player
from tripleword.presenters.moderation import present_act, present_report
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.moderation.log import Act
from tripleword.store.moderation.reports import Report
from tripleword.store.moderation.sanctions import Kind
from tripleword.store.tournaments import tournaments


def reports(service: Service, found: Sequence[Report]) -> list[Json]:
    people = _people(
        service, (each for report in found for each in (report.reporter, *report.subject.accused))
    )
    games = {
        game.id: game
        for game in service.games.load_many([each.subject.game for each in found if each.subject.game])
    }

    def present(report: Report) -> Json:
        subject, game = report.subject, games.get(report.subject.game or "")
        tournament = tournaments.load(service.redis, subject.tournament) if subject.tournament else None
        title = game.terms.title if game else tournament.name if tournament else None
        return present_report(
            report, people, subject.quote or title, bool(game and reporting.opens_chat(report, game))
        )

    return list(map(present, found))


def acts(service: Service, by: Moderator, found: Sequence[Act]) -> list[Json]:
    people = _people(service, (each for act in found for each in (act.moderator, act.player) if each))
    return [present_act(act, people, not undoing.refusal_of(service, by, act)) for act in found]


def player(service: Service, player_id: str) -> Json:
    found, account = voiding.find_player(service, player_id), payers.account_of(service, player_id)
    manager = present_player(_people(service, [account])[account]) if account != player_id else None
    deleted = not players.load(service.redis, player_id)
    return {"player": present_player(found), "manager": manager, "deleted": deleted} | status(
        service, player_id
    )


def status(service: Service, player_id: str) -> Json:
    """The player is shown this too."""
    held = restrictions.on(service, player_id)
    return {"moderator": is_moderator(service, player_id)} | {kind.value: held.get(kind) for kind in Kind}


def _people(service: Service, player_ids: Iterable[str]) -> dict[str, Player]:
    ids = list(set(player_ids))
    found = zip(ids, players.load_many(service.redis, ids), strict=True)
    return {each: known or Player(each, names.DELETED) for each, known in found}
