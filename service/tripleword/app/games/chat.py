"""Chat among a game's players. It is kept beside the game, and never changes the game's version."""

from collections import Counter
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from tripleword.app import blocking, charges, quotas
from tripleword.app.errors import not_found
from tripleword.app.games import reading
from tripleword.app.push import notices as pushes
from tripleword.app.service import Service
from tripleword.app.webhooks import notices
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import blocks, notifications, storage
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction, retried
from tripleword.store.games import games, messages
from tripleword.store.games.messages import Message
from tripleword.store.push import PushType

MAX_LENGTH = 500
MAX_EACH = 200  # from one player in one game
MAX_IN_GAME = 800
OPEN_AFTER_END = 60 * MINUTE


class Chat(Struct, frozen=True):
    """Some of a game's messages, without those that the reader has muted or blocked."""

    messages: list[Message]
    last: int  # the number of the latest that was looked at, shown or not
    more: bool
    muted: bool


def stored_messages(service: Service, game: Game, after: int = 0) -> list[Message]:
    return messages.load(service.redis, service.archive, game.id, after)


def is_open(game: Game, now: int) -> bool:
    return game.status is not Status.OVER or now < game.updated_at + OPEN_AFTER_END


def game_of(service: Service, caller: Player, game_id: str) -> Game:
    game = reading.game_for(service, caller, game_id)
    if not game.seats_of(caller.id):
        raise Refusal(Code.NOT_YOUR_SEAT, "A game's chat is for its players.")
    return game


@retried
def send(service: Service, caller: Player, game_id: str, text: str, receipt: Receipt | None) -> Message:
    game, now, transaction = game_of(service, caller, game_id), service.now(), service.transaction()
    if not is_open(game, now):
        raise Refusal(Code.GAME_OVER, "The chat closed an hour after the game ended.")
    earlier = stored_messages(service, game)
    if len(earlier) >= MAX_IN_GAME or sum(each.player.id == caller.id for each in earlier) >= MAX_EACH:
        raise quotas.over_quota(
            f"A game takes {MAX_EACH} messages from each player, and {MAX_IN_GAME} in all."
        )
    message = Message(len(earlier) + 1, caller, text, now)
    transaction.keep_receipt(receipt, f"{game.id} {message.number}")
    quotas.check_storage(service, transaction, caller.id)
    messages.add(transaction, game, message)
    storage.charge(transaction, caller.id, message.size)
    others = game.player_ids - {caller.id}
    readers = [each for each in others if _shown(service, each, game, [message])]
    notices.message_sent(service, transaction, game, message, readers)
    pushes.tell(service, transaction, PushType.MESSAGE, game, now, readers)
    transaction.commit()
    return message


def find(service: Service, caller: Player, game_id: str, number: int) -> Message:
    for message in stored_messages(service, game_of(service, caller, game_id), number - 1):
        return message
    raise not_found("There is no such message.")


def erase(service: Service, transaction: Transaction, game_id: str, number: int) -> None:
    """Its text is gone and it is no longer listed. The other messages keep their numbers."""
    blank = partial(replace, text="")
    messages.rewrite(service.redis, service.archive, transaction, [game_id], blank, number - 1, number)


def read(service: Service, caller: Player, game: Game, after: int, limit: int = MAX_IN_GAME) -> Chat:
    """Nothing, for one who has left the game."""
    found = stored_messages(service, game, after) if game.seats_of(caller.id) else []
    page = found[:limit]
    return Chat(
        _shown(service, caller.id, game, page) if page else [],
        page[-1].number if page else after,
        len(found) > limit,
        blocks.has_muted(service.redis, caller.id, game.id),
    )


def wait_for_news(
    service: Service, caller: Player, game: Game, after: int, version: int | None, seconds: float
) -> Game:
    """The game, once it has a message past `after`, or is past `version` if one is given, or time is up."""

    def has_news() -> bool:
        latest = reading.game_for(service, caller, game.id)
        moved_on = version is not None and latest.version > version
        return moved_on or not latest.seats_of(caller.id) or bool(stored_messages(service, latest, after))

    if seconds:
        service.changes.wait_for(games.topic(game.id), has_news, bool, seconds)
    return game_of(service, caller, game.id)


def set_muted(service: Service, caller: Player, game_id: str, muted: bool) -> None:
    game, transaction = game_of(service, caller, game_id), service.transaction()
    if muted == blocks.has_muted(service.redis, caller.id, game.id):
        return
    count = blocks.mute_count(service.redis, caller.id)
    charges.charge_entries(service, transaction, caller.id, "mutes", count, count + (1 if muted else -1))
    if muted:
        blocks.mute(transaction, caller.id, game.id, service.now())
    else:
        blocks.unmute(transaction, caller.id, game.id)
    notifications.raise_version(transaction, [caller.id])
    transaction.commit()


def refund(service: Service, transaction: Transaction, game: Game) -> None:
    """Gives back what a game's messages were charged, as they are deleted."""
    sizes = Counter[str]()
    for message in stored_messages(service, game):
        sizes[message.player.id] += message.size
    for sender, size in sizes.items():
        storage.charge(transaction, sender, -size)


def _shown(service: Service, reader_id: str, game: Game, found: list[Message]) -> list[Message]:
    found = [each for each in found if each.text]
    if blocks.has_muted(service.redis, reader_id, game.id):
        return [each for each in found if each.player.id == reader_id]
    hidden = blocking.blocked_among(service, reader_id, {each.player.id for each in found})
    return [each for each in found if each.player.id not in hidden]
