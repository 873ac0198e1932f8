"""Rewriting stored games, to replace a name in them. The version stays and the revision rises."""

import zlib
from collections.abc import Callable, Sequence

from msgspec.structs import replace
from redis import Redis
from sqlalchemy import Connection

from tripleword.rules.events import Event
from tripleword.rules.game import Game
from tripleword.rules.history import replay
from tripleword.rules.renaming import next_revision
from tripleword.store.archive import games as archived
from tripleword.store.archive.binding import Archive
from tripleword.store.core.transaction import Conflict, Transaction
from tripleword.store.games import games

Edit = Callable[[Game, list[Event]], list[Event]]


def rewrite(
    redis: Redis, archive: Archive, transaction: Transaction, game_ids: Sequence[str], edit: Edit
) -> None:
    """Those in the archive change at once, and those in Redis when the transaction commits."""
    in_redis = games.load_many(redis, game_ids)
    for game in in_redis:
        if len(events := games.events(redis, game.id)) != game.version:  # it has moved on, or to the archive
            raise Conflict
        if revised := _revised(game, events, edit):
            games.overwrite(transaction, game, replay(revised), revised)
    if moved := list(set(game_ids) - {game.id for game in in_redis}):
        _rewrite_archived(archive, transaction, moved, edit)


def _rewrite_archived(archive: Archive, transaction: Transaction, game_ids: list[str], edit: Edit) -> None:
    def write(connection: Connection, number: int) -> None:
        changed = []
        for stored in archived.get(connection, game_ids):
            if revised := _revised(stored.game(), games.unpack_events(stored.events), edit):
                state, events = zlib.compress(games.pack(replay(revised))), games.pack_events(revised)
                changed.append(replace(stored, state=state, events=events))
        archived.overwrite(connection, changed)

    if archive.in_use():
        archive.rely_on(transaction, archive.write(write))  # or an older copy would bring the names back


def _revised(game: Game, events: list[Event], edit: Edit) -> list[Event] | None:
    edited = edit(game, events)
    return None if edited == events else next_revision(edited)
