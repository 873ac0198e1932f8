"""Signing up, tokens, and the renaming and removal of a player."""

import base64
import hmac
import math
import secrets

from tripleword.app import charges, names, payers, personal_data, quotas
from tripleword.app.errors import not_found
from tripleword.app.games import saving
from tripleword.app.names import reserved
from tripleword.app.service import Service
from tripleword.app.tournaments.removals import PLAYER_REMOVED
from tripleword.app.worker.tasks import handles
from tripleword.rules import seating
from tripleword.rules.clock import MINUTE
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.rules.seats import Player
from tripleword.store.accounts import directory, managed, notifications, players, ratings, renamings
from tripleword.store.accounts.players import TokenTerms
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.schedule import Flow, QueueName, Task
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import listings

MAX_TOKENS = 20

_UNSEAT = Task("unseat", QueueName.QUICK)
_REMOVE_MANAGED = Task("unmanage", QueueName.BULK)
_REMOVAL_BATCH = 100


def register(service: Service, name: str, bot: bool) -> tuple[Player, str]:
    player, token = Player(new_id(), name, bot), derive_token(secrets.token_hex(), "")
    transaction = service.transaction()
    players.add(transaction, player)
    directory.add(transaction, player)
    players.add_token(transaction, player, token, service.now(), TokenTerms())
    transaction.commit()
    return player, token


def find(service: Service, player_id: str) -> Player:
    if player := players.load(service.redis, player_id):
        return player
    raise not_found("There is no such player.")


def derive_token(secret: str, nonce: str) -> str:
    digest = hmac.digest(secret.encode(), nonce.encode(), "sha256")
    return "tw_" + base64.b32encode(digest[:20]).decode().lower()


@retried
def add_token(
    service: Service,
    player_id: str,
    current: str,
    terms: TokenTerms,
    receipt: Receipt | None = None,
    make_room: bool = False,
) -> str:
    """The new token derives from the caller's `current` one, so a repeat is answered with neither stored."""
    nonce, transaction = secrets.token_hex(), service.transaction()
    token = derive_token(current, nonce)
    transaction.keep_receipt(receipt, nonce)
    stage_token(service, transaction, player_id, token, terms, make_room)
    transaction.commit()
    return token


def stage_token(
    service: Service, transaction: Transaction, player_id: str, token: str, terms: TokenTerms, make_room: bool
) -> None:
    """The player's own tokens and those granted to other frontends each have a limit to themselves.

    With `make_room`, a player who has as many as allowed loses the one that expires first, or the oldest.
    A recovery code goes last.
    """
    player, now = find(service, player_id), service.now()
    players.expect_present(transaction, player)
    held = players.tokens_to_change(service.redis, transaction, player_id)
    live = [each for each in held if not each.has_expired(now)]
    alike = [each for each in live if bool(each.client) == bool(terms.client)]
    if len(alike) >= MAX_TOKENS and not make_room:
        raise quotas.over_quota(f"You have {MAX_TOKENS} sign-in codes (tokens). Revoke one first.")
    alike.sort(key=lambda each: (each.recovery, each.expires_at or math.inf))
    kept = set(live) - set(alike[: 1 - MAX_TOKENS])
    for record in set(held) - kept:
        players.revoke_token(transaction, player_id, record)
    charges.charge_entries(service, transaction, player_id, "tokens", len(held), len(kept) + 1)
    players.add_token(transaction, player, token, now, terms)


def issue_token(service: Service, player_id: str) -> str:
    """For a player who has lost their tokens, and so cannot revoke one to make room."""
    return add_token(service, player_id, secrets.token_hex(), TokenTerms(), make_room=True)


def revoke_token(service: Service, player_id: str, token_id: str) -> None:
    held = players.tokens(service.redis, player_id)
    if not (record := next((each for each in held if each.id == token_id), None)):
        raise not_found("There is no such token.")
    transaction = service.transaction()
    players.revoke_token(transaction, player_id, record)
    charges.charge_entries(service, transaction, player_id, "tokens", len(held), len(held) - 1)
    transaction.commit()


@retried
def rename(service: Service, player_id: str, name: str) -> Player:
    """Games and tournaments keep the name that a player had when they were seated or entered."""
    transaction = service.transaction()
    renamed = stage_chosen_name(service, transaction, find(service, player_id), name)
    transaction.commit()
    return renamed


def stage_chosen_name(service: Service, transaction: Transaction, player: Player, name: str) -> Player:
    """For a name that the player or their app asks for."""
    if name != player.name:
        reserved.check(service, name, player.id)
    return stage_renaming(service, transaction, player, name)


def stage_renaming(service: Service, transaction: Transaction, player: Player, name: str) -> Player:
    renamed = Player(player.id, name, player.bot)
    players.rename(service.redis, transaction, player, renamed)
    if payers.account_of(service, player.id) == player.id:  # an app's users are not listed
        directory.remove(transaction, player)
        directory.add(transaction, renamed)
    ratings.rename(transaction, player.id, name)
    notifications.raise_version(transaction, [player.id])
    return renamed


@retried
def remove(service: Service, player_id: str) -> None:
    transaction = service.transaction()
    stage_removal(service, transaction, player_id, by_operator=False)
    transaction.commit()


def stage_removal(service: Service, transaction: Transaction, player_id: str, by_operator: bool) -> None:
    """The player's tokens stop working at once. Tasks see to their games and to the players they manage."""
    players.expect_present(transaction, find(service, player_id))
    for record in players.tokens_to_change(service.redis, transaction, player_id):
        players.revoke_token(transaction, player_id, record)
    for kind in charges.ENTRY_BYTES:
        charges.charge_entries(service, transaction, player_id, kind, 0, 0)
    flow = Flow(payers.account_of(service, player_id))
    for found in managed.load_many(service.redis, [player_id]):
        managed.write(transaction, player_id, found.management, None)
    if flow.account == player_id:
        transaction.schedule(_REMOVE_MANAGED, player_id, flow=flow)
    personal_data.forget_all(service, transaction, player_id)
    transaction.schedule(_UNSEAT, player_id, flow=flow)
    # This wakes every tournament, so all the removals that players ask for in one minute share it.
    at = None if by_operator else (service.now() // MINUTE + 1) * MINUTE
    transaction.schedule(PLAYER_REMOVED, "all", at)


@handles(_REMOVE_MANAGED)
def _remove_managed(service: Service, manager_id: str, attempt: int) -> None:
    page = managed.page(service.redis, manager_id, None, None, _REMOVAL_BATCH)
    for found in page.items:
        remove(service, found.player.id)
    transaction = service.transaction()
    managed.delete_feed(transaction, manager_id)
    if page.next:
        transaction.schedule(_REMOVE_MANAGED, manager_id, flow=Flow(manager_id))
    transaction.commit()


@handles(_UNSEAT)
def _unseat(service: Service, player_id: str, attempt: int) -> None:
    def decide(stored: Game, change: Change) -> Change:
        if change.game.status is Status.WAITING and stored.terms.creator == player_id:
            return seating.cancel(change)
        for seat in stored.seats_of(player_id):
            if change.game.status is Status.WAITING:
                change = seating.leave(change, Player(player_id, names.DELETED), seat)
            elif not any(players.load(service.redis, mate.id) for mate in stored.seats[seat].players):
                change = saving.forfeit(change, seat)
        return change

    transaction = service.transaction()
    for record in players.tokens(service.redis, player_id):  # one may have been added during the removal
        players.revoke_token(transaction, player_id, record)
    transaction.commit()
    seated = (listings.of_player(player_id, status) for status in (Status.WAITING, Status.PLAYING))
    for listing in (listings.in_progress(player_id), *seated):
        for game_id in listings.everything(service.redis, listing):
            saving.update(service, game_id, decide)
    transaction = service.transaction()
    stage_erasing(service, transaction, player_id)
    transaction.commit()


def stage_erasing(service: Service, transaction: Transaction, player_id: str) -> None:
    """Has a deleted player's name and words taken out of all that stays. See `names/replacing.py`."""
    flow = Flow(payers.account_of(service, player_id))
    renamings.write(transaction, player_id, renamings.Renaming(names.DELETED, flow, erases=True))
