"""Replacing a player's name, or the title of a tournament or an imported game."""

from tripleword.app import accounts
from tripleword.app.games import saving
from tripleword.app.moderation import acts
from tripleword.app.moderation.authority import Moderator, check_impartial
from tripleword.app.moderation.removing import check_tournament
from tripleword.app.names import in_games, in_tournaments, replacing, reserved
from tripleword.app.service import Service
from tripleword.app.tournaments import organising
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.moderation.log import Act, Type


@retried
def replace_name(service: Service, by: Moderator, player_id: str, name: str | None, reason: str) -> Act:
    """With no `name`, by a neutral one."""
    accounts.find(service, player_id)
    check_impartial(service, by, [player_id])
    if name:
        reserved.check(service, name)
    transaction, name = service.transaction(), name or f"player {player_id[:4]}"
    old = replacing.stage_name(service, transaction, player_id, name)
    act = acts.record(
        service,
        transaction,
        by,
        Type.REPLACE_NAME,
        player=player_id,
        reason=reason,
        old_text=old,
        new_text=name,
    )
    acts.tell(transaction, [player_id], act, f"Your name has been changed to {name}.")
    transaction.commit()
    return act


@retried
def replace_game_title(service: Service, by: Moderator, game_id: str, title: str | None, reason: str) -> Act:
    terms, transaction = saving.load(service, game_id).terms, service.transaction()
    creator, old, title = terms.creator, terms.title, title or "A game"
    check_impartial(service, by, [creator])
    act = acts.record(
        service,
        transaction,
        by,
        Type.REPLACE_TITLE,
        player=creator,
        game=game_id,
        reason=reason,
        old_text=old,
        new_text=title,
    )
    in_games.stage_title(service, transaction, game_id, title)
    acts.tell(transaction, [creator], act, f"The title of your game has been changed to {title}.")
    transaction.commit()
    return act


@retried
def replace_tournament_title(
    service: Service, by: Moderator, tournament_id: str, title: str | None, reason: str
) -> Act:
    tournament, progress = organising.load(service, tournament_id)
    check_tournament(service, by, tournament, progress)
    organiser = tournament.organiser.id
    transaction = service.transaction()
    old = in_tournaments.stage_title(service, transaction, tournament_id, title := title or "A tournament")
    act = acts.record(
        service,
        transaction,
        by,
        Type.REPLACE_TITLE,
        player=organiser,
        tournament=tournament_id,
        reason=reason,
        old_text=old,
        new_text=title,
    )
    acts.tell(transaction, [organiser], act, f"The title of your tournament has been changed to {title}.")
    transaction.commit()
    return act


def stage_undoing(service: Service, transaction: Transaction, by: Moderator, act: Act) -> bool:
    """False if the text is no longer as the act left it."""
    old = act.old_text or ""
    if act.tournament:
        tournament, progress = organising.load(service, act.tournament)
        check_tournament(service, by, tournament, progress)
        if stands := tournament.name == act.new_text:
            in_tournaments.stage_title(service, transaction, act.tournament, old, undoing=True)
    elif act.game:
        if stands := saving.load(service, act.game).terms.title == act.new_text:
            in_games.stage_title(service, transaction, act.game, act.old_text)
    elif stands := accounts.find(service, act.player or "").name == act.new_text:
        replacing.stage_name(service, transaction, act.player or "", old, undoing=True)
    return stands
