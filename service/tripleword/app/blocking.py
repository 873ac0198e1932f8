"""Keeping a player out of one's games and chat. To block an app is to block the players that it manages."""

from collections.abc import Iterable
from functools import partial

from tripleword.app import charges, payers, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.app.worker.tasks import ORGANISER_BLOCKED
from tripleword.rules import seating
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player, SeatKind
from tripleword.store.accounts import blocks, notifications, players
from tripleword.store.core.schedule import Flow
from tripleword.store.games import games, invitations, listings

MAX_BLOCKS = 500

_LATEST_WAITING = 200  # of a player's games, in which a new block looks for the other


def block(service: Service, caller: Player, player_id: str) -> None:
    if player_id == caller.id:
        raise invalid("You cannot block yourself.")
    if not players.load(service.redis, player_id):
        raise not_found("There is no such player.")
    blocked, transaction = blocks.blocked_by(service.redis, caller.id), service.transaction()
    if player_id not in blocked:
        refusal = quotas.over_quota(f"You have blocked {MAX_BLOCKS} players, which is the most allowed.")
        charges.charge_entries(service, transaction, caller.id, "blocks", len(blocked), len(blocked) + 1)
        blocks.block(transaction, caller.id, player_id, service.now(), MAX_BLOCKS, refusal)
        notifications.raise_version(transaction, [caller.id])
        transaction.schedule(ORGANISER_BLOCKED, caller.id, flow=Flow(payers.account_of(service, caller.id)))
        transaction.commit()
    _clear_waiting_games(service, caller, player_id)  # on a repeat too, in case the first was cut short


def _clear_waiting_games(service: Service, caller: Player, blocked_id: str) -> None:
    """Declines the blocked player's invitations, and takes them out of the caller's own waiting games."""
    senders = {blocked_id, payers.account_of(service, blocked_id)}
    ids = {each for sender in senders for each in invitations.games_from(service.redis, caller.id, sender)}
    waiting = listings.of_player(caller.id, Status.WAITING)
    ids.update(listings.page(service.redis, waiting, None, _LATEST_WAITING).items)
    for game_id in ids:
        game = games.load(service.redis, game_id)
        others = {game.terms.creator, *game.player_ids} - {caller.id} if game else set()
        if blocked := {each for each in others if blocked_id in (each, payers.account_of(service, each))}:
            saving.update(service, game_id, partial(_separate, caller, blocked))


def _separate(caller: Player, blocked: set[str], stored: Game, change: Change) -> Change:
    is_own, is_from_blocked = stored.terms.creator == caller.id, bool(blocked & _inviters(stored))
    for index, seat in enumerate(stored.seats):
        for player in seat.players:
            is_invited = player.id == caller.id != seat.taken_by
            leaves = player.id in blocked if is_own else is_invited and is_from_blocked
            if leaves and change.game.status is Status.WAITING:
                change = seating.leave(change, player, index)
    return change


def unblock(service: Service, caller: Player, player_id: str) -> None:
    blocked, transaction = blocks.blocked_by(service.redis, caller.id), service.transaction()
    if player_id in blocked:
        charges.charge_entries(service, transaction, caller.id, "blocks", len(blocked), len(blocked) - 1)
        blocks.unblock(transaction, caller.id, player_id)
        notifications.raise_version(transaction, [caller.id])
        transaction.commit()


def blocked_among(service: Service, player_id: str, others: Iterable[str]) -> set[str]:
    blocked = set(blocks.blocked_by(service.redis, player_id))
    return {each for each in others if blocked and {each, payers.account_of(service, each)} & blocked} - {
        player_id
    }


def check_invitations(service: Service, game: Game) -> None:
    """Refuses a new game that is for a player who has blocked its creator, or anybody already seated."""
    for player in {each for seat in game.seats for each in seat.players if each.id != game.terms.creator}:
        if blocked_among(service, player.id, _inviters(game)):
            raise Refusal(ApiCode.BLOCKED, f"{player.name} does not take this invitation.")


def check_seats(service: Service, before: Game, after: Game, player: Player) -> None:
    """The block of anybody in the game closes an open seat. Only the creator's closes a seat by code."""
    taken = {old.kind for old, new in zip(before.seats, after.seats, strict=True) if new.taken != old.taken}
    hosts = _inviters(before) if SeatKind.OPEN in taken else {before.terms.creator}
    if taken - {SeatKind.RESERVED} and any(blocked_among(service, host, [player.id]) for host in hosts):
        raise Refusal(ApiCode.BLOCKED, "This game is not open to you.")


def _inviters(game: Game) -> set[str]:
    return {game.terms.creator, *(seat.taken_by for seat in game.seats if seat.taken_by)}
