"""Whether a player is looking at a game, and so needs no push about it.

A player is looking while they keep a poll or a stream waiting on the game. The server cannot tell when a page
is closed in mid-wait. So a push is held for a moment, and dropped only if the page has asked again by then.
"""

from contextlib import suppress

from redis.exceptions import OutOfMemoryError

from tripleword.app.service import Service
from tripleword.rules.clock import SECOND
from tripleword.store import push
from tripleword.store.accounts.players import Grant, Scope
from tripleword.store.core.ids import is_id
from tripleword.store.push import Push, PushType

GRACE = 5 * SECOND  # for a page to ask again


def note(service: Service, grant: Grant | None, game_id: str, wait: float) -> bool:
    """Call this as a wait begins. Says whether it mattered.

    A token that only reads does not count, so that a display of somebody's games cannot silence their phone.
    """
    if not (wait and grant and not grant.bot and grant.scope.covers(Scope.PLAY)):
        return False
    if not is_id(game_id) or not push.of_players(service.reads, [grant.id]):
        return False
    with suppress(OutOfMemoryError):  # a full store can still be read
        push.set_watching(service.redis, grant.id, game_id, service.now(), round(wait * SECOND) + 2 * GRACE)
    return True


def has_seen(service: Service, player_id: str, owed: Push) -> bool | None:
    """None if it is too soon to say."""
    now = service.now()
    since = push.watching_since(service.redis, player_id, owed.game, now) if owed.game else None
    if since is None:
        return False
    if since > owed.at:
        return True
    # A warning changes nothing in the game, so the page asks again only when its wait is up.
    return None if owed.type is PushType.CLOCK_WARNING or now < owed.at + GRACE else False
