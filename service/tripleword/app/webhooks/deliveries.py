"""What a sender is to send, and what follows from each attempt: a retry, or a hook switched off."""

import base64
import hmac
from collections.abc import Sequence
from email.utils import mktime_tz, parsedate_tz

from msgspec.structs import replace

from tripleword.app import quotas
from tripleword.app.service import Service
from tripleword.app.webhooks.hooks import stage_switch
from tripleword.rules.clock import MINUTE, SECOND
from tripleword.store import webhooks
from tripleword.store.core.transaction import Transaction, retrying
from tripleword.store.webhooks import Attempt, Delivery, EventType, Hook, Lease

TIMEOUT = 10  # seconds for a whole attempt
AT_ONCE = 8  # requests open to one hook
MAX_BACKLOG = 10_000
MAX_BACKLOG_WHEN_FULL = 100  # for an account that has used its storage quota
# Before each retry. They come to a little over a day.
PAUSES = (5 * SECOND, 30 * SECOND, *(each * MINUTE for each in (2, 10, 30, 60, 120, 240, 420, 600)))

_LEASE = 3 * TIMEOUT * SECOND
_REST = SECOND  # for a hook whose every request has just failed
_MAX_RETRY_AFTER = 60 * MINUTE
_GONE = 410


def take(service: Service, most: int) -> list[Lease]:
    now = service.now()
    return webhooks.lease(service.redis, now, now + _LEASE, most)


def due(service: Service, lease: Lease) -> list[tuple[Hook, Delivery]]:
    hook = _if_on(webhooks.of_players(service.reads, [lease.owner]), lease)
    found = webhooks.due(service.redis, lease.hook_id, service.now(), AT_ONCE) if hook else []
    return [(hook, delivery) for delivery in found if hook]


def headers(hook: Hook, delivery: Delivery, now: int) -> dict[str, str]:
    """As Standard Webhooks specifies."""
    key, timestamp = base64.b64decode(hook.secret.removeprefix("whsec_")), str(now // SECOND)
    signature = hmac.digest(key, f"{delivery.id}.{timestamp}.{delivery.body}".encode(), "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "Tripleword",
        "webhook-id": delivery.id,
        "webhook-timestamp": timestamp,
        "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
    }


def retry_after(header: str, now: int) -> int:
    """The wait that a Retry-After asks for, in seconds or by a date, as milliseconds."""
    try:
        date = parsedate_tz(header)
        wait = mktime_tz(date) * SECOND - now if date else float(header) * SECOND
    except (ValueError, OverflowError):
        return 0
    return round(max(0, min(wait, _MAX_RETRY_AFTER)))


def finish(service: Service, lease: Lease, tried: Sequence[tuple[Delivery, Attempt]]) -> None:
    def commit() -> None:
        transaction = service.transaction()
        held = webhooks.load_to_change(service.redis, transaction, lease.owner)
        if not (hook := _if_on(held, lease)):  # an event may have been owed as it was deleted
            webhooks.drop_backlog(transaction, lease.hook_id)
        else:
            # It may have been switched off and on again meanwhile, which dropped them.
            live = [each for each in tried if webhooks.is_owed(service.redis, hook.id, each[0].id)]
            reasons = [_record(transaction, hook, delivery, attempt) for delivery, attempt in live]
            settled = [each for each, attempt in live if not attempt.error or each.type is EventType.TEST]
            owed = webhooks.backlog_bytes(service.redis, hook.id) - sum(each.size for each in settled)
            webhooks.charge(transaction, hook, max(owed, 0))
            reasons.append(_too_far_behind(service, hook, len(settled)))
            if reason := next(filter(None, reasons), None):
                stage_switch(transaction, held, hook, reason)
        transaction.commit()

    retrying(commit)
    rests = tried and all(attempt.error for _, attempt in tried)
    pause = max([_REST if rests else 0, *(attempt.retry_after for _, attempt in tried)])
    webhooks.release(service.redis, lease, service.now() + pause)


def _too_far_behind(service: Service, hook: Hook, settled: int) -> str | None:
    backlog = webhooks.backlog(service.redis, hook.id) - settled
    if backlog > MAX_BACKLOG:
        return f"It fell more than {MAX_BACKLOG:,} deliveries behind."
    if backlog > MAX_BACKLOG_WHEN_FULL and quotas.is_full(service, hook.account):
        return f"It fell more than {MAX_BACKLOG_WHEN_FULL} deliveries behind, and your storage is full."
    return None


def _record(transaction: Transaction, hook: Hook, delivery: Delivery, attempt: Attempt) -> str | None:
    """Returns why the hook must be switched off, if it must. A test is tried once, and never does that."""
    reason = None
    if attempt.error and delivery.type is not EventType.TEST:
        if attempt.status == _GONE:
            reason = "It answered 410 Gone."
        elif delivery.failures == len(PAUSES):
            reason = f"A delivery failed for a day. The last time: {attempt.error}"
        else:
            pause = max(PAUSES[delivery.failures], attempt.retry_after)
            attempt = replace(attempt, retry_at=attempt.at + attempt.milliseconds + pause)
    if attempt.retry_at:
        webhooks.owe(transaction, hook, replace(delivery, failures=attempt.attempt), attempt.retry_at)
    else:
        webhooks.settle(transaction, hook.id, delivery)
    webhooks.record(transaction, hook.id, attempt)
    return reason


def _if_on(hooks: list[Hook], lease: Lease) -> Hook | None:
    return next((each for each in hooks if each.id == lease.hook_id and not each.disabled_reason), None)
