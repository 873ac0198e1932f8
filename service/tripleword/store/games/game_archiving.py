"""Moving finished games from Redis to the archive.

A game is written to the archive, and only then dropped from Redis. A kill in between leaves it in both,
which readers allow for, and the next move finds its row already there.
"""

import zlib
from collections.abc import Sequence

from redis import Redis

from tripleword.store.accounts import storage
from tripleword.store.archive import games as archived
from tripleword.store.archive import long_lists, recent
from tripleword.store.archive.binding import Archive
from tripleword.store.archive.games import StoredGame
from tripleword.store.core import replication
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.games import deletions, games, listings, messages

# For each player, the latest of their versions whose game has left their list of recent changes.
ARCHIVED_VERSIONS = "archive:versions"


def move(redis: Redis, archive: Archive, game_ids: Sequence[str]) -> None:
    if not (stored := _read(redis, game_ids)):
        return
    replication.confirm(redis)  # a failover must not take back what the archive is given
    written = archive.write(lambda connection, number: archived.put(connection, number, stored))
    transaction = Transaction(redis)
    for each in stored:
        game = each.game()
        games.expect_unchanged(transaction, game)
        games.delete(transaction, game)
        if each.account:  # the charge stands, and the archive's row now says what it is
            storage.charge(transaction, each.account, each.charge)
        for player, version in each.versions.items():
            transaction.do("ZADD", ARCHIVED_VERSIONS, "GT", version, player)
    for game_id in messages.games_with_any(redis, [each.id for each in stored]):
        long_lists.move_at(transaction, messages.key(game_id), 0)
    archive.rely_on(transaction, written)
    recent.note_stored(transaction, written.writes, stored)
    try:
        transaction.commit()
    except Conflict:  # one has been moved or deleted meanwhile, and the rest are still due
        deletions.note_again(redis, [each.game() for each in stored])


def _read(redis: Redis, game_ids: Sequence[str]) -> list[StoredGame]:
    found = games.load_many(redis, game_ids)
    with redis.pipeline(transaction=False) as pipeline:
        for game in found:
            for player in sorted(game.player_ids):
                pipeline.zscore(listings.recently_changed(player), game.id)
            # Last, so that if the game is still there, so were the versions.
            pipeline.mget([games.key(game.id, part) for part in ("state", games.COMPRESSED_EVENTS, "charge")])
        replies = iter(pipeline.execute())
    stored = []
    for game in found:
        versions = {player: int(version) for player in sorted(game.player_ids) if (version := next(replies))}
        state, events, charge = next(replies)
        if state and events:
            account, size = storage.unpack_item(charge)
            stored.append(StoredGame(game.id, account, size, versions, zlib.compress(state), events))
    return stored
