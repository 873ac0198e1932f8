"""A game's chat: a list that only grows, in which a message's number is its place, from 1."""

from collections.abc import Callable, Sequence
from itertools import compress

from msgspec import Struct
from redis import Redis

from tripleword.rules.game import Game, Status
from tripleword.rules.seats import Player
from tripleword.store.accounts import notifications, storage
from tripleword.store.archive import long_lists
from tripleword.store.archive.binding import Archive
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import games

_OVERHEAD = 150


class Message(Struct, frozen=True):
    number: int
    player: Player
    text: str  # empty once it has been erased
    at: int

    @property
    def size(self) -> int:
        """About how many bytes it takes, which its sender's account is charged."""
        return len(self.text.encode()) + len(self.player.name.encode()) + _OVERHEAD


_message = Codec[Message](Message)


def key(game_id: str) -> str:
    return games.key(game_id, "messages")


def load(redis: Redis, archive: Archive, game_id: str, after: int = 0) -> list[Message]:
    return list(map(_message.unpack, long_lists.read(redis, archive, key(game_id), after)))


def count(redis: Redis, game_id: str) -> int:
    return long_lists.length(redis, key(game_id))


def games_with_any(redis: Redis, game_ids: Sequence[str]) -> list[str]:
    """Those that have messages in Redis."""
    with redis.pipeline(transaction=False) as pipeline:
        for game_id in game_ids:
            pipeline.exists(key(game_id))
        return list(compress(game_ids, pipeline.execute()))


def add(transaction: Transaction, game: Game, message: Message) -> None:
    """The transaction commits only if no other message has taken its number."""
    long_lists.expect_shorter(transaction, key(game.id), message.number)
    transaction.do("RPUSH", key(game.id), _message.pack(message))
    if game.status is Status.OVER:  # earlier ones move with the game
        long_lists.move_at(transaction, key(game.id), message.at)
    transaction.announce(games.topic(game.id))
    people, subject = notifications.people_in(game), notifications.Subject.of_game(game)
    notifications.add(transaction, people, notifications.Type.MESSAGE, subject, message.at)


def rewrite(
    redis: Redis,
    archive: Archive,
    transaction: Transaction,
    game_ids: Sequence[str],
    change: Callable[[Message], Message],
    *positions: int,
) -> None:
    """As `long_lists.rewrite`. Each sender is charged, or given back, the difference."""

    def change_stored(data: bytes) -> bytes:
        message = _message.unpack(data)
        return data if (new := change(message)) == message else _message.pack(new)

    keys = list(map(key, game_ids))
    for pair in long_lists.rewrite(redis, archive, transaction, keys, change_stored, *positions):
        before, after = map(_message.unpack, pair)
        storage.charge(transaction, before.player.id, after.size - before.size)


def delete(archive: Archive, transaction: Transaction, game_id: str) -> None:
    long_lists.delete(archive, transaction, key(game_id))
