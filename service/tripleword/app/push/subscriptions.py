"""What a player does with push subscriptions. Each belongs to the token that made it, and ends with it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import payers, personal_data, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.push import notices
from tripleword.app.service import Service
from tripleword.app.webhooks import addresses, hooks
from tripleword.presenters.games import timestamp
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store import push
from tripleword.store.accounts import players
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.push import PushType, Subscription

MAX_PER_PLAYER = 20
MAX_PER_TOKEN = 10  # so that one frontend cannot take all the places


class Wanted(Struct, frozen=True):
    endpoint: str
    p256dh: str
    auth: str
    events: Sequence[PushType] | None


def live(service: Service, held: list[Subscription]) -> list[Subscription]:
    """Those whose tokens have been neither revoked nor outlived."""
    grants = players.by_digests(service.reads, [each.token_digest for each in held], service.now())
    return [each for each, grant in zip(held, grants, strict=True) if grant]


def subscribe(
    service: Service, grant: Grant, token: str, wanted: Wanted, server: str, receipt: Receipt | None
) -> Subscription:
    """One that the player already has at that endpoint is replaced, and keeps its id."""
    if grant.bot:
        raise Refusal(ApiCode.FORBIDDEN, "Pushes are for people. A bot can have a webhook.")
    account = payers.account_of(service, grant.id)
    _check_endpoint(service, account, wanted.endpoint)
    made = Subscription(
        id=new_id(),
        owner=grant.id,
        account=account,
        token_digest=players.token_digest(token),
        endpoint=wanted.endpoint,
        p256dh=wanted.p256dh,
        auth=wanted.auth,
        server=server,
        created_at=service.now(),
        events=None if wanted.events is None else tuple(dict.fromkeys(wanted.events)),
    )
    return _store(service, made, receipt)


def _check_endpoint(service: Service, account: str, endpoint: str) -> None:
    url = addresses.parse(endpoint, "endpoint")
    if ":" in (url.raw_host or ""):
        raise invalid("endpoint: Must not have an IPv6 address for its host.")
    if not service.settings.allow_private_webhooks:
        hooks.check_public(account, url, "endpoint")
        if url.scheme != "https":
            raise invalid("endpoint: Must be an https address.")


@retried
def _store(service: Service, made: Subscription, receipt: Receipt | None) -> Subscription:
    transaction = service.transaction()
    transaction.expect_exists(players.key(made.owner, "profile"))
    if not players.load(service.redis, made.owner):
        raise not_found("There is no such player.")
    held = push.load_to_change(transaction, made.owner)
    current = live(service, held)
    others = [each for each in current if each.endpoint != made.endpoint]
    if len(others) >= MAX_PER_PLAYER:
        raise quotas.over_quota(f"You have notifications on {MAX_PER_PLAYER} devices. Turn one off first.")
    if sum(each.token_digest == made.token_digest for each in others) >= MAX_PER_TOKEN:
        raise quotas.over_quota(f"This token has {MAX_PER_TOKEN} push subscriptions. Delete one first.")
    if same := next((each for each in current if each.endpoint == made.endpoint), None):
        made = replace(made, id=same.id, created_at=same.created_at)
    else:
        quotas.check_storage(service, transaction, made.owner)
    transaction.keep_receipt(receipt, made.id)
    push.write(transaction, made.owner, held, [*others, made])
    transaction.commit()
    return made


def visible(service: Service, grant: Grant, token: str) -> list[Subscription]:
    """A limited token knows only of those that it made."""
    digest, held = players.token_digest(token), live(service, push.of_players(service.reads, [grant.id]))
    return [each for each in held if grant.scope is Scope.FULL or each.token_digest == digest]


def find(service: Service, grant: Grant, token: str, subscription_id: str) -> Subscription:
    for each in visible(service, grant, token):
        if each.id == subscription_id:
            return each
    raise not_found("You have no such push subscription.")


@retried
def drop(service: Service, subscription: Subscription) -> None:
    transaction = service.transaction()
    held = push.load_to_change(transaction, subscription.owner)
    push.write(transaction, subscription.owner, held, [each for each in held if each.id != subscription.id])
    transaction.commit()


def send_test(service: Service, subscription: Subscription, receipt: Receipt | None) -> None:
    transaction = service.transaction()
    notices.owe(transaction, subscription, PushType.TEST, service.now())
    transaction.keep_receipt(receipt, "")
    transaction.commit()


def _forget(service: Service, transaction: Transaction, player_id: str) -> None:
    push.write(transaction, player_id, push.load_to_change(transaction, player_id), [])


def _export(service: Service, player: Player) -> Iterator[dict[str, object]]:
    """Of an endpoint only the host, as the rest is a secret."""
    for each in live(service, push.of_players(service.reads, [player.id])):
        host = addresses.parse(each.endpoint).host
        yield {
            "id": each.id,
            "service": host,
            "events": each.events,
            "created_at": timestamp(each.created_at),
        }


personal_data.declare("push_subscriptions", keys=["push-subscriptions"], export=_export, forget=_forget)
