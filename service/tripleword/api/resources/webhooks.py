from functools import partial
from typing import Any

import msgspec

from tripleword.api.http.caller import caller, service
from tripleword.api.http.idempotency import receipt
from tripleword.api.http.operation import Access, Resource
from tripleword.api.http.replies import short_page
from tripleword.api.schemas import webhooks as schemas
from tripleword.api.schemas.base import ShortListQuery
from tripleword.app.webhooks import hooks
from tripleword.store import webhooks
from tripleword.store.accounts.players import Scope
from tripleword.store.core.paging import Page
from tripleword.store.webhooks import Attempt, Hook

blueprint = Resource("webhooks", "Events that the server sends to you, signed by Standard Webhooks.")

# Even reading here takes a full token.
_operation = partial(blueprint.operation, access=Access.PLAYER, needs=Scope.FULL)


def _present(hook: Hook) -> dict[str, Any]:
    """Only `NewWebhookSchema` lets the secret through."""
    pending = webhooks.backlog(service().redis, hook.id)
    return msgspec.structs.asdict(hook) | {"enabled": not hook.disabled_reason, "pending": pending}


@_operation(
    "POST /me/webhooks",
    body=schemas.WebhookRequestSchema,
    reply=schemas.NewWebhookSchema,
    status=201,
    recall=lambda hook_id: _present(hooks.find(service(), caller(), hook_id)),
)
def create_webhook(body: dict[str, Any]) -> dict[str, Any]:
    """Add a webhook

    Each delivery is a POST of `{"type", "timestamp", "data"}`, to be answered with a 2xx within 10 seconds.
    One that fails is retried for a day, and then the webhook is switched off.
    """
    return _present(
        hooks.create(service(), caller(), body["url"], body.get("events"), body["managed"], receipt())
    )


@_operation("GET /me/webhooks", query=ShortListQuery, reply=schemas.WebhookPage)
def list_webhooks(query: dict[str, int]) -> Page[dict[str, Any]]:
    """List your webhooks"""
    return short_page(list(map(_present, webhooks.of_players(service().reads, [caller().id]))), query)


@_operation("GET /me/webhooks/<webhook_id>", reply=schemas.WebhookSchema)
def get_webhook(webhook_id: str) -> dict[str, Any]:
    """Look at a webhook"""
    return _present(hooks.find(service(), caller(), webhook_id))


@_operation("PATCH /me/webhooks/<webhook_id>", body=schemas.WebhookUpdateSchema, reply=schemas.WebhookSchema)
def update_webhook(webhook_id: str, body: dict[str, Any]) -> dict[str, Any]:
    """Switch a webhook on or off"""
    return _present(hooks.switch(service(), caller(), webhook_id, body["enabled"]))


@_operation("DELETE /me/webhooks/<webhook_id>", while_suspended=True, status=204)
def delete_webhook(webhook_id: str) -> None:
    """Delete a webhook"""
    hooks.delete(service(), caller(), webhook_id)


@_operation(
    "POST /me/webhooks/<webhook_id>/tests",
    at_most="10/minute",
    reply=schemas.WebhookTestSchema,
    status=202,
    recall=lambda delivery_id: {"id": delivery_id},
)
def test_webhook(webhook_id: str) -> dict[str, str]:
    """Send a webhook a `webhook.test` event

    It is tried once, and what came of it is listed with the deliveries.
    """
    return {"id": hooks.send_test(service(), caller(), webhook_id, receipt())}


@_operation("GET /me/webhooks/<webhook_id>/deliveries", query=ShortListQuery, reply=schemas.DeliveryPage)
def list_deliveries(webhook_id: str, query: dict[str, int]) -> Page[Attempt]:
    """List a webhook's last 50 attempts, the latest first"""
    hook = hooks.find(service(), caller(), webhook_id)
    return short_page(webhooks.attempts(service().redis, hook.id), query)
