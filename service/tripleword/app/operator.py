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


def usage(service: Service, account: str) -> Usage:
    redis, player = service.redis, players.load(service.redis, account)
    return Usage(
        account,
        player.name if player else None,
        storage.stored(redis, account),
        quotas.storage_quota(service, account),
        receipts.size(redis, account),
        listings.size(redis, listings.in_progress(account)),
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
