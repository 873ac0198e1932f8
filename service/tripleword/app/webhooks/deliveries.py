"""What a sender is to send, and what follows from each attempt: a retry, or a hook switched off."""

import base64
import hmac
from email.utils import mktime_tz, parsedate_tz

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import quotas
from tripleword.app.service import Service
from tripleword.app.webhooks.hooks import stage_switch
from tripleword.rules.clock import MINUTE, SECOND
from tripleword.store import webhooks
from tripleword.store.core import schedule
from tripleword.store.core.schedule import Lease
from tripleword.store.core.transaction import retried
from tripleword.store.webhooks import Attempt, Delivery, EventType, Hook

TIMEOUT = 10  # seconds for a whole attempt
AT_ONCE = 8  # requests open to one hook
MAX_BACKLOG = 10_000
MAX_BACKLOG_WHEN_FULL = 100  # for an account that has used its storage quota
# Before each retry. They come to a little over a day.
PAUSES = (5 * SECOND, 30 * SECOND, *(each * MINUTE for each in (2, 10, 30, 60, 120, 240, 420, 600)))

_REST = SECOND  # for a hook whose last few attempts have all failed
_MAX_RETRY_AFTER = 60 * MINUTE
_MAX_HOOK_PAUSE = 5 * MINUTE  # since a hook's backlog is only checked after an attempt
_GONE = 410


class Answer(Struct, frozen=True):
    """What came of one request."""

    status: int | None
    error: str | None
    asked_wait: int = 0


def take(service: Service, most: int) -> list[Lease]:
    return schedule.take(service.redis, webhooks.SEND.queue, most, seconds=3 * TIMEOUT, per_flow=AT_ONCE)


def load(service: Service, lease: Lease) -> tuple[Hook, Delivery] | None:
    """What to send. With None, the hook has been switched off or deleted, and the task is finished."""
    owner, hook_id, delivery_id = lease.subject.split(":")
    if delivery := webhooks.load_delivery(service.redis, hook_id, delivery_id):
        for hook in webhooks.of_players(service.reads, [owner]):
            if hook.id == hook_id and not hook.disabled_reason:
                return hook, delivery
        transaction = service.transaction()  # its event came just as that happened
        webhooks.remove_delivery(transaction, hook_id, delivery)
        transaction.commit()
    schedule.finish(service.redis, lease)
    return None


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


def finish(service: Service, lease: Lease, hook: Hook, attempt: Attempt, asked_wait: int) -> None:
    """A test is tried once. Any other delivery that failed is tried again, unless its hook is given up on."""
    pause, reason = 0, None
    if attempt.error and attempt.type is not EventType.TEST:
        if attempt.status == _GONE:
            reason = "It answered 410 Gone."
        elif attempt.attempt > len(PAUSES):
            reason = f"A delivery failed for a day. The last time: {attempt.error}"
        else:
            pause = max(PAUSES[attempt.attempt - 1], asked_wait)
            attempt = replace(attempt, retry_at=attempt.at + attempt.milliseconds + pause)
    _record(service, hook, attempt, reason)
    if not pause:
        schedule.finish(service.redis, lease)
        return
    latest = webhooks.attempts(service.redis, hook.id)[:AT_ONCE]
    if asked_wait or sum(bool(each.error) for each in latest) == AT_ONCE:
        schedule.pause_flow(service.redis, lease, min(max(asked_wait, _REST), _MAX_HOOK_PAUSE) / SECOND)
    schedule.retry_later(service.redis, lease, pause / SECOND, counted=False)


@retried
def _record(service: Service, hook: Hook, attempt: Attempt, disabled_reason: str | None) -> None:
    transaction = service.transaction()
    held = webhooks.load_to_change(transaction, hook.owner)
    if not (delivery := webhooks.load_delivery(service.redis, hook.id, attempt.id)):
        return  # it was dropped meanwhile
    webhooks.record(transaction, hook.id, attempt)
    if attempt.retry_at:
        webhooks.write_delivery(transaction, hook.id, replace(delivery, failures=attempt.attempt))
    else:
        webhooks.remove_delivery(transaction, hook.id, delivery)
    if reason := disabled_reason or _too_far_behind(service, hook):
        stage_switch(transaction, held, hook, reason)
    transaction.commit()


def _too_far_behind(service: Service, hook: Hook) -> str | None:
    backlog = webhooks.backlog(service.redis, hook.id)
    if backlog > MAX_BACKLOG:
        return f"It fell more than {MAX_BACKLOG:,} deliveries behind."
    if backlog > MAX_BACKLOG_WHEN_FULL and quotas.is_full(service, hook.account):
        return f"It fell more than {MAX_BACKLOG_WHEN_FULL} deliveries behind, and your storage is full."
    return None
