"""Blocking a player's invitations and messages. To block an app is to block the players that it manages."""

from collections.abc import Iterable

from tripleword.app import charges, payers, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.game import Game
from tripleword.rules.seats import Player
from tripleword.store.accounts import blocks, notifications, players

MAX_BLOCKS = 500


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
        transaction.commit()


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
    inviters = {game.terms.creator, *(seat.taken_by for seat in game.seats if seat.taken_by)}
    for player in {each for seat in game.seats for each in seat.players if each.id != game.terms.creator}:
        if blocked_among(service, player.id, inviters):
            raise Refusal(ApiCode.BLOCKED, f"{player.name} does not take this invitation.")
