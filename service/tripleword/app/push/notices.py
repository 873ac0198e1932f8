"""The pushes that subscriptions are owed, each added to the transaction of its cause."""

from collections.abc import Collection

from tripleword.app.service import Service
from tripleword.app.webhooks.notices import game_notices
from tripleword.rules import events as ev
from tripleword.rules.game import Game, Status
from tripleword.rules.history import Change
from tripleword.store import push
from tripleword.store.accounts.notifications import people_in
from tripleword.store.core.ids import new_id
from tripleword.store.core.transaction import Transaction
from tripleword.store.push import Push, PushType, Subscription
from tripleword.store.webhooks import EventType

_TYPES = {
    EventType.INVITATION: PushType.INVITATION,
    EventType.GAME_STARTED: PushType.GAME_STARTED,
    EventType.TURN: PushType.TURN,
    EventType.GAME_ENDED: PushType.GAME_ENDED,
}
_ACTIONS = ev.Moved | ev.Exchanged | ev.Passed | ev.Challenged | ev.Resigned


def owe(
    transaction: Transaction, subscription: Subscription, kind: PushType, at: int, game: Game | None = None
) -> None:
    made = Push(new_id(), kind, at, game.id, game.version) if game else Push(new_id(), kind, at)
    push.add_push(transaction, subscription, made)


def tell(
    service: Service, transaction: Transaction, kind: PushType, game: Game, at: int, readers: Collection[str]
) -> None:
    for subscription in push.of_players(service.reads, list(people_in(game) & set(readers))):
        if subscription.wants(kind):
            owe(transaction, subscription, kind, at, game)


def game_changed(service: Service, transaction: Transaction, before: Game | None, change: Change) -> None:
    """One change makes at most one push for a device, and none for the player who made the change."""
    game = change.game
    if game.status is Status.OVER and not (before and before.status is Status.PLAYING):
        return  # an import, or a game that never began
    if not (subscriptions := push.of_players(service.reads, list(people_in(game)))):
        return
    notices = [(_TYPES[kind], who) for kind, who, _ in game_notices(before, change) if kind in _TYPES]
    actors = _actors(before, change)
    for subscription in (each for each in subscriptions if each.owner not in actors):
        for kind, concerned in notices:
            if subscription.owner in concerned and subscription.wants(kind):
                owe(transaction, subscription, kind, change.at, game)
                break


def _actors(before: Game | None, change: Change) -> set[str]:
    """Those whose request this is. An event does not say which of a team acted, so they are all told."""
    game = change.game
    found = set() if before or game.terms.tournament else {game.terms.creator}
    for event in change.events:
        if isinstance(event, ev.Joined) and before:
            found.add(event.player.id)
        elif isinstance(event, _ACTIONS) and len(players := game.seats[event.seat].players) == 1:
            found.add(players[0].id)
    return found
