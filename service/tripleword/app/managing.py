"""An app and its users: the players that a player manages, on its own account."""

import secrets

from tripleword.app import accounts, payers, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.games import reading
from tripleword.app.moderation import restrictions
from tripleword.app.names import reserved
from tripleword.app.service import Service
from tripleword.rules.errors import Refusal
from tripleword.rules.game import Game
from tripleword.rules.seats import Player
from tripleword.rules.view import View, audience, view_of
from tripleword.store.accounts import managed, players
from tripleword.store.accounts.managed import Managed, Management
from tripleword.store.accounts.players import TokenTerms
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import retried
from tripleword.store.moderation.sanctions import Kind


@retried
def create(
    service: Service, app: Player, secret: str, name: str, bot: bool, metadata: str, receipt: Receipt | None
) -> tuple[Managed, str]:
    """The player and its token, which derives from the app's own `secret` as in `accounts.add_token`."""
    if payers.account_of(service, app.id) != app.id:
        raise Refusal(ApiCode.FORBIDDEN, "A player that is managed cannot manage others.")
    reserved.check(service, name)
    player, nonce, now = Player(new_id(), name, bot), secrets.token_hex(), service.now()
    token, record = accounts.derive_token(secret, nonce), Management(app.id, now, metadata)
    transaction = service.transaction()
    transaction.keep_receipt(receipt, f"{player.id} {nonce}")
    players.expect_present(transaction, accounts.find(service, app.id))
    quotas.check_storage(service, transaction, app.id)
    players.add(transaction, player)
    players.add_token(transaction, player, token, now, TokenTerms())
    managed.add(transaction, player.id, record)
    transaction.commit()
    return Managed(player, record), token


def find(service: Service, app: Player, player_id: str) -> Managed:
    for found in managed.load_many(service.redis, [player_id]):
        if found.management.manager == app.id:
            return found
    raise not_found("You manage no such player.")


@retried
def update(service: Service, app: Player, player_id: str, name: str | None, metadata: str | None) -> Managed:
    found, transaction = find(service, app, player_id), service.transaction()
    before = found.management
    if metadata is not None:
        if len(metadata) > len(before.metadata):
            quotas.check_storage(service, transaction, app.id)
        managed.write(transaction, player_id, before, Management(app.id, before.created_at, metadata))
    if name not in (None, found.player.name):
        restrictions.check(service, player_id, [Kind.MUTE])
    if name is not None:
        accounts.stage_chosen_name(service, transaction, found.player, name)
    transaction.commit()
    return find(service, app, player_id)


def wait_for_changes(
    service: Service, app: Player, after: int | None, wait: float, cursor: int | None, limit: int
) -> tuple[Page[View], int]:
    """As `reading.wait_for_changes`, for the games of the app's players, with no racks but the app's own."""

    def is_readable(game: Game) -> bool:
        readers = audience(game)
        return readers is None or any(payers.account_of(service, each) == app.id for each in readers)

    page, version = reading.wait_for_changes(service, managed.feed_id(app.id), after, wait, cursor, limit)
    shown = filter(is_readable, page.items)
    views = [view_of(game, app.id, metadata=payers.metadata_for(service, app.id, game)) for game in shown]
    return Page(views, page.next), version
