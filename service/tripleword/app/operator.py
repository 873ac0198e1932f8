"""What the operator can see and change of accounts' storage and of failed tasks."""

from msgspec import Struct

from tripleword.app import accounts, payers, quotas
from tripleword.app.errors import not_found
from tripleword.app.service import Service
from tripleword.store.accounts import players, receipts, storage
from tripleword.store.core.paging import Page
from tripleword.store.games import listings
from tripleword.store.worker import dead_letters
from tripleword.store.worker.dead_letters import DeadLetter


class Usage(Struct, frozen=True):
    account: str
    name: str | None
    stored_bytes: int
    quota_bytes: int | None
    receipt_bytes: int
    unfinished_games: int


def usage(service: Service, player_id: str) -> Usage:
    """A managed player's is its own part, and tells nothing of its app."""
    redis, player = service.redis, players.load(service.redis, player_id)
    is_managed = payers.account_of(service, player_id) != player_id
    return Usage(
        player_id,
        player.name if player else None,
        (storage.stored_by_managed if is_managed else storage.stored)(redis, player_id),
        None if is_managed else quotas.storage_quota(service, player_id),
        receipts.size(redis, player_id),
        listings.size(redis, listings.in_progress(player_id)),
    )


def heaviest(service: Service, start: int, limit: int) -> Page[Usage]:
    page = storage.heaviest(service.redis, start, limit)
    return Page([usage(service, account) for account in page.items], page.next)


def set_quota(service: Service, player_id: str, size: int | None) -> Usage:
    account = payers.account_of(service, accounts.find(service, player_id).id)
    transaction = service.transaction()
    storage.set_quota(transaction, account, size)
    transaction.commit()
    return usage(service, account)


def retry_task(service: Service, name: str) -> None:
    transaction = service.transaction()
    dead_letters.retry(transaction, _dead_letter(service, name))
    transaction.commit()


def discard_task(service: Service, name: str) -> None:
    transaction = service.transaction()
    dead_letters.discard(transaction, _dead_letter(service, name))
    transaction.commit()


def _dead_letter(service: Service, name: str) -> DeadLetter:
    if letter := dead_letters.load(service.redis, name):
        return letter
    raise not_found("There is no such failed task.")
