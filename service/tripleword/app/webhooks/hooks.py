"""What a player does with webhooks."""

import base64
import secrets
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace
from yarl import URL

from tripleword.app import payers, quotas
from tripleword.app.errors import not_found
from tripleword.app.service import Service
from tripleword.app.threads import in_thread
from tripleword.app.webhooks import addresses, notices
from tripleword.rules.errors import invalid
from tripleword.rules.seats import Player
from tripleword.store import webhooks
from tripleword.store.accounts import players
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.webhooks import EventType, Hook

MAX_PER_PLAYER = 5
MAX_PER_ACCOUNT = 20
# Accounts at once, in each web process. A slow name server holds a thread that listing moves also needs.
MAX_LOOK_UPS = 4

_looking_up = Counter[str]()


@retried
def create(
    service: Service,
    caller: Player,
    url: str,
    events: Sequence[EventType] | None,
    managed: bool,
    receipt: Receipt | None,
) -> Hook:
    account, parsed = payers.account_of(service, caller.id), addresses.parse(url)
    if not service.settings.allow_private_webhooks:
        check_public(account, parsed, "url")
    hook = Hook(
        id=new_id(),
        owner=caller.id,
        account=account,
        url=url,
        secret="whsec_" + base64.b64encode(secrets.token_bytes(33)).decode(),
        created_at=service.now(),
        events=None if events is None else tuple(dict.fromkeys(events)),
        managed=managed,
    )
    transaction = service.transaction()
    transaction.keep_receipt(receipt, hook.id)
    if not (owner := players.load(service.redis, caller.id)):
        raise not_found("There is no such player.")
    players.expect_present(transaction, owner)
    held = webhooks.load_to_change(transaction, caller.id)
    if len(held) >= MAX_PER_PLAYER:
        raise quotas.over_quota(f"You have {MAX_PER_PLAYER} webhooks. Delete one first.")
    if service.settings.limited:
        most = quotas.allowance(service, account, MAX_PER_ACCOUNT)
        refusal = quotas.over_quota(f"Your account has {most} webhooks, which is the most allowed.")
        webhooks.limit(transaction, account, most, refusal)
    quotas.check_storage(service, transaction, account)
    webhooks.write(transaction, caller.id, [*held, hook])
    webhooks.reset(transaction, hook)
    transaction.commit()
    return hook


def check_public(account: str, url: URL, field: str) -> None:
    if account not in _looking_up and len(_looking_up) >= MAX_LOOK_UPS:
        raise quotas.over_quota("Too many addresses are being checked. Try again in a moment.")
    _looking_up[account] += 1
    try:
        if not in_thread(f"look-up for {account}", lambda: addresses.has_public_host(url)):
            raise invalid(
                f"{field}: {addresses.NOT_PUBLIC} A server can allow others with --allow-private-webhooks."
            )
    finally:
        _looking_up.subtract([account])
        if not _looking_up[account]:
            del _looking_up[account]


def find(service: Service, caller: Player, hook_id: str) -> Hook:
    return _pick(webhooks.of_players(service.reads, [caller.id]), hook_id)


@retried
def switch(service: Service, caller: Player, hook_id: str, enabled: bool) -> Hook:
    transaction = service.transaction()
    held = webhooks.load_to_change(transaction, caller.id)
    reason = None if enabled else "You switched it off."
    changed = stage_switch(transaction, held, _pick(held, hook_id), reason)
    transaction.commit()
    return changed


def stage_switch(transaction: Transaction, held: list[Hook], hook: Hook, reason: str | None) -> Hook:
    """Switches one of a player's hooks off for a reason, which drops what it is owed; or with none, on."""
    changed = replace(hook, disabled_reason=reason)
    webhooks.write(transaction, hook.owner, [changed if each.id == hook.id else each for each in held])
    if reason:
        webhooks.reset(transaction, hook)
    return changed


@retried
def delete(service: Service, caller: Player, hook_id: str) -> None:
    transaction = service.transaction()
    held = webhooks.load_to_change(transaction, caller.id)
    webhooks.delete(transaction, _pick(held, hook_id))
    webhooks.write(transaction, caller.id, [each for each in held if each.id != hook_id])
    transaction.commit()


def stage_deleting_all(transaction: Transaction, player_id: str) -> None:
    for hook in webhooks.load_to_change(transaction, player_id):
        webhooks.delete(transaction, hook)
    webhooks.write(transaction, player_id, [])


def send_test(service: Service, caller: Player, hook_id: str, receipt: Receipt | None) -> str:
    """Returns the delivery's id."""
    hook, transaction, now = find(service, caller, hook_id), service.transaction(), service.now()
    if hook.disabled_reason:
        raise invalid("This webhook is switched off. Switch it on first.")
    delivery_id = notices.owe(transaction, hook, EventType.TEST, now, {"webhook_id": hook.id})
    transaction.keep_receipt(receipt, delivery_id)
    transaction.commit()
    return delivery_id


def _pick(hooks: list[Hook], hook_id: str) -> Hook:
    if found := next((each for each in hooks if each.id == hook_id), None):
        return found
    raise not_found("You have no such webhook.")
