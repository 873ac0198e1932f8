"""What the sender is to push (RFC 8030, encrypted by RFC 8291), and what follows from each attempt."""

import base64
import hmac

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from pywebpush import WebPusher

from tripleword.app.push import subscriptions, vapid, watching, wording
from tripleword.app.service import Service
from tripleword.app.webhooks import addresses
from tripleword.app.webhooks.deliveries import PAUSES, Answer
from tripleword.presenters.games import timestamp
from tripleword.rules.clock import DAY, SECOND
from tripleword.rules.game import Game
from tripleword.rules.timekeeping import turn_deadline
from tripleword.store import push
from tripleword.store.accounts import players
from tripleword.store.core import schedule
from tripleword.store.core.schedule import Lease
from tripleword.store.core.transaction import retried
from tripleword.store.push import Push, PushType, Subscription

MAX_BACKLOG = 250
# In characters. JSON takes at most 6 bytes for one, and a push may hold 3,993.
MAX_TITLE = 120
MAX_BODY = 400

_KEPT_FOR = 7 * DAY  # by the push service, while the device is off
_GONE = (404, 410)
_WORTH_RETRYING = (408, 429)  # and any 5xx, or no answer


class Request(Struct, frozen=True):
    subscription: Subscription
    push: Push
    headers: dict[str, str]
    body: bytes


def load(service: Service, lease: Lease) -> Request | None:
    """What to send. With None there is nothing, and the task has been finished or put off."""
    owner, subscription_id, push_id = lease.subject.split(":")
    if owed := push.load_push(service.redis, subscription_id, push_id):
        held = [each for each in push.of_players(service.reads, [owner]) if each.id == subscription_id]
        if held and not subscriptions.live(service, held):
            subscriptions.drop(service, held[0])
        elif held and push.backlog(service.redis, subscription_id) <= MAX_BACKLOG:
            seen = watching.has_seen(service, owner, owed)
            if seen is None:
                schedule.retry_later(service.redis, lease, watching.GRACE / SECOND, counted=False)
                return None
            if not seen and (request := _request(service, held[0], owed)):
                return request
        transaction = service.transaction()
        push.remove_push(transaction, subscription_id, owed)
        transaction.commit()
    schedule.finish(service.redis, lease)
    return None


def _request(service: Service, subscription: Subscription, owed: Push) -> Request | None:
    reader = players.load(service.redis, subscription.owner)
    game = service.games.load(owed.game) if owed.game else None
    if not reader or not (words := wording.words_for(service, reader, owed, game)):
        return None
    # A later push with the same tag takes this one's place: on the device, and by its topic on the way there.
    tag = f"{owed.game}:chat" if owed.type is PushType.MESSAGE else owed.game or owed.type
    topic = hmac.digest(subscription.auth.encode(), tag.encode(), "sha256")[:24]
    payload = {
        "type": owed.type,
        "title": _shortened(words.title, MAX_TITLE),
        "body": _shortened(words.body, MAX_BODY),
        "tag": tag,
        "at": timestamp(owed.at),
        "player": reader.id,
        "game": owed.game,
        "tournament": game and game.terms.tournament,
        "awaiting": wording.games_awaiting(service, reader.id),
    }
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    pusher = WebPusher({"endpoint": subscription.endpoint, "keys": keys})
    endpoint = addresses.parse(subscription.endpoint)
    headers = {
        "Authorization": vapid.authorization(service, endpoint, subscription.server),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_time_to_live(owed, game, service.now()) // SECOND),
        "Topic": base64.urlsafe_b64encode(topic).decode(),
        "Urgency": "normal" if owed.type is PushType.GAME_ENDED else "high",
        "User-Agent": "Tripleword",
    }
    return Request(subscription, owed, headers, pusher.encode(msgspec.json.encode(payload))["body"])


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def _time_to_live(owed: Push, game: Game | None, now: int) -> int:
    """A call to move is of no use once the time to move is up."""
    deadline = turn_deadline(game) if game and owed.type in (PushType.TURN, PushType.CLOCK_WARNING) else None
    return _KEPT_FOR if deadline is None else min(max(deadline - now, 0), _KEPT_FOR)


def finish(service: Service, lease: Lease, request: Request, answer: Answer) -> None:
    """A failure that may pass is tried again, as a webhook's is. A test is tried once."""
    owed, status = request.push, answer.status
    may_pass = status is None or status >= 500 or status in _WORTH_RETRYING
    again = may_pass and owed.type is not PushType.TEST and owed.failures < len(PAUSES)
    if status in _GONE:
        subscriptions.drop(service, request.subscription)
    else:
        _record(service, request, answer.error, again)
    if again:
        pause = max(PAUSES[owed.failures], answer.asked_wait)
        schedule.retry_later(service.redis, lease, pause / SECOND, counted=False)
    else:
        schedule.finish(service.redis, lease)


@retried
def _record(service: Service, request: Request, error: str | None, again: bool) -> None:
    transaction, subscription = service.transaction(), request.subscription
    push.load_to_change(transaction, subscription.owner)
    if not (owed := push.load_push(service.redis, subscription.id, request.push.id)):
        return  # it was dropped meanwhile
    push.set_error(transaction, subscription.id, error)
    if again:
        push.write_push(transaction, subscription.id, replace(owed, failures=owed.failures + 1))
    else:
        push.remove_push(transaction, subscription.id, owed)
    transaction.commit()
