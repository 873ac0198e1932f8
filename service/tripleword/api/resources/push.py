from functools import partial
from typing import Any

import msgspec

from tripleword.api.http.caller import grant, public_url, service, token
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.schemas import push as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.app.push import subscriptions, vapid
from tripleword.app.push.subscriptions import Wanted
from tripleword.store import push
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.core.paging import Page
from tripleword.store.push import Subscription

blueprint = Resource("push", "Web Push: notifications for a browser whose page is closed.")

_operation = partial(blueprint.operation, access=Access.PLAYER, needs=Scope.PLAY, while_suspended=True)


def _holder() -> tuple[Grant, str]:
    held, secret = grant(), token()
    assert held and secret
    return held, secret


def _find(subscription_id: str) -> Subscription:
    return subscriptions.find(service(), *_holder(), subscription_id)


def _present(subscription: Subscription) -> dict[str, Any]:
    """The schema leaves the keys out."""
    error = push.last_error(service().redis, subscription.id)
    return msgspec.structs.asdict(subscription) | {"last_error": error}


@blueprint.operation("GET /push-key", Access.PUBLIC, reply=schemas.PushKeySchema)
def get_push_key() -> dict[str, str]:
    """Get the server's public VAPID key, to subscribe with"""
    return {"key": vapid.public_key(service())}


@_operation(
    "POST /me/push-subscriptions",
    at_most="30/minute",
    body=schemas.PushSubscriptionRequestSchema,
    reply=schemas.PushSubscriptionSchema,
    status=201,
    recall=lambda subscription_id: _present(_find(subscription_id)),
)
def create_push_subscription(body: Wanted) -> dict[str, Any]:
    """Have notifications pushed to a browser

    Send its `PushSubscription` as `toJSON` gives it. To change `events`, send it again. It ends when this
    token is revoked or expires. Each push is JSON with a `title`, a `body` and a `tag` to show; its `type`
    and `at`; the ids of its `player`, `game` and `tournament`; and `awaiting`, the number of games that
    await the player.
    """
    return _present(subscriptions.subscribe(service(), *_holder(), body, public_url(), receipt()))


@blueprint.operation(
    "GET /me/push-subscriptions",
    Access.PLAYER,
    cost=3,
    query=ShortListQuery,
    reply=schemas.PushSubscriptionPage,
)
def list_push_subscriptions(query: dict[str, int]) -> Page[dict[str, Any]]:
    """List your push subscriptions

    A limited token is shown only those that it made.
    """
    return short_page(list(map(_present, subscriptions.visible(service(), *_holder()))), query)


@_operation("DELETE /me/push-subscriptions/<subscription_id>", status=204)
def delete_push_subscription(subscription_id: str) -> None:
    """End a push subscription"""
    subscriptions.drop(service(), _find(subscription_id))


@_operation("POST /me/push-subscriptions/<subscription_id>/tests", at_most="10/minute", status=202)
def test_push_subscription(subscription_id: str) -> None:
    """Send a subscription a push of the type `test`

    It is tried once. If it fails, the subscription's `last_error` says why.
    """
    subscriptions.send_test(service(), _find(subscription_id), receipt())
