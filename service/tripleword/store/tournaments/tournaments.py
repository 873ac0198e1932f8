"""Tournaments. One version guards the settings, the progress and the standings, which change together.

A game's outcome waits in an inbox until it is counted, so that games ending at once never contend.
"""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings
from tripleword.tournaments import standings
from tripleword.tournaments.progress import Entrant, Outcome, Progress
from tripleword.tournaments.tournament import Announcement, Stage, Tournament

ANNOUNCEMENTS_KEPT = 200
FINISHED = "archive:tournaments"  # those that have something to move to the archive, by when they ended

_DAY = 24 * 60 * 60


class Deal(Struct, frozen=True, array_like=True):
    """A game that a batch is to play."""

    game: str
    seed: str
    levels: tuple[str, ...]


class Usage(Struct, frozen=True):
    """What an account has going, for the quotas."""

    unfinished: int
    running: int
    games_today: int


_tournament = Codec[Tournament](Tournament)
_progress = Codec[Progress](Progress)
_table = Codec[list[Entrant]](list[Entrant])
_outcome = Codec[Outcome](Outcome)
_announcement = Codec[Announcement](Announcement)
_batch = Codec[list[Deal]](list[Deal])
unpack, unpack_progress, pack_progress = _tournament.unpack, _progress.unpack, _progress.pack


def topic(tournament_id: str) -> str:
    return f"tournament:{tournament_id}"


def key(tournament_id: str, part: str) -> str:
    return f"tournament:{{{tournament_id}}}:{part}"


def _listing(status: Stage | None) -> str:
    return f"tournaments:{status or 'all'}"


def version(redis: Redis, tournament_id: str) -> int:
    """0 if there is no such tournament."""
    return int(redis.get(key(tournament_id, "version")) or 0)


def load(redis: Redis, tournament_id: str) -> Tournament | None:
    return _tournament.unpack_optional(redis.get(key(tournament_id, "state")))


def with_table(redis: Redis, tournament_id: str) -> tuple[Tournament, list[Entrant]] | None:
    state, table = redis.mget(key(tournament_id, "state"), key(tournament_id, "table"))
    return (_tournament.unpack(state), _table.unpack(table)) if state and table else None


def _unlisted(status: Stage) -> str:
    """For the service's own use."""
    return f"tournaments:unlisted:{status}"


def of_player(player_id: str) -> str:
    return players.key(player_id, "tournaments")


def _entry(tournament: Tournament) -> str:
    return listings.time_prefix(tournament.created_at) + tournament.id


def page(redis: Redis, status: Stage | None, cursor: str | None, limit: int) -> Page[Tournament]:
    """Of the public ones."""
    return _page(redis, _listing(status), cursor, limit)


def page_of_player(redis: Redis, player_id: str, cursor: str | None, limit: int) -> Page[Tournament]:
    """Of those that a player organises, has entered or is invited to."""
    return _page(redis, of_player(player_id), cursor, limit)


def _page(redis: Redis, listing: str, cursor: str | None, limit: int) -> Page[Tournament]:
    ids = listings.page(redis, listing, cursor, limit)
    found = redis.mget([key(each, "state") for each in ids.items]) if ids.items else []
    return Page([_tournament.unpack(data) for data in found if data], ids.next)


def list_for(transaction: Transaction, player_id: str, tournament: Tournament) -> None:
    transaction.do("ZADD", of_player(player_id), 0, _entry(tournament))


def unlist_for(transaction: Transaction, player_id: str, tournament: Tournament) -> None:
    if player_id != tournament.organiser.id:
        transaction.do("ZREM", of_player(player_id), _entry(tournament))


def ids_of_player(redis: Redis, player_id: str) -> Iterator[str]:
    return listings.everything(redis, of_player(player_id))


def everything(redis: Redis, status: Stage) -> Iterator[Tournament]:
    """Public or not."""
    ids = chain(listings.everything(redis, _listing(status)), listings.everything(redis, _unlisted(status)))
    return filter(None, (load(redis, each) for each in ids))


def expect_unchanged(transaction: Transaction, tournament: Tournament) -> None:
    transaction.expect(key(tournament.id, "version"), str(tournament.version))


def write(
    transaction: Transaction, before: Tournament | None, after: Tournament, progress: Progress
) -> Tournament:
    """Adds the next version to the transaction, which then commits only if `before` is still the latest."""
    after = after.next_version(progress)
    transaction.expect(key(after.id, "version"), str(before.version) if before else None)
    transaction.do("SET", key(after.id, "version"), after.version)
    transaction.do("SET", key(after.id, "state"), _tournament.pack(after))
    transaction.do("SET", key(after.id, "progress"), _progress.pack(progress))
    transaction.do("SET", key(after.id, "table"), _table.pack(standings.table(progress)))
    _update_listings(transaction, before, after)
    if after.in_play != bool(before and before.in_play):
        transaction.do("INCR" if after.in_play else "DECR", _usage_keys(after.account)[1])
    if after.finished and not after.in_play:
        transaction.do("ZADD", FINISHED, after.ended_at or 0, after.id)
    if before and after.games_played > before.games_played:
        today = _usage_keys(after.account)[-1]
        transaction.do("SET", today, 0, "EX", _DAY, "NX")
        transaction.do("INCRBY", today, after.games_played - before.games_played)
    transaction.announce(topic(after.id))
    return after


def _listings_of(tournament: Tournament) -> set[str]:
    if tournament.is_listed:
        return {_listing(None), _listing(tournament.status)}
    return {_unlisted(tournament.status)}


def _update_listings(transaction: Transaction, before: Tournament | None, after: Tournament) -> None:
    old, new = _listings_of(before) if before else set(), _listings_of(after)
    for listing in old - new:
        transaction.do("ZREM", listing, _entry(after))
    for listing in new - old:
        transaction.do("ZADD", listing, 0, _entry(after))
    if not before:
        list_for(transaction, after.organiser.id, after)
    if not before or after.finished != before.finished:
        transaction.do("DECR" if before else "INCR", _usage_keys(after.account)[0])


def _usage_keys(account: str) -> list[str]:
    return [players.key(account, f"tournaments:{part}") for part in Usage.__struct_fields__]


def usage(redis: Redis, transaction: Transaction, account: str) -> Usage:
    """Reads an account's usage, and makes the transaction depend on its counts of tournaments."""
    keys = _usage_keys(account)
    values = redis.mget(keys)
    for name, value in zip(keys[:2], values, strict=False):
        transaction.expect(name, value)
    return Usage(*(int(value or 0) for value in values))


def games_today(redis: Redis, account: str) -> int:
    return int(redis.get(_usage_keys(account)[-1]) or 0)


def post_outcome(transaction: Transaction, tournament_id: str, game_id: str, outcome: Outcome) -> None:
    transaction.do("HSET", key(tournament_id, "inbox"), game_id, _outcome.pack(outcome))


def take_outcomes(redis: Redis, transaction: Transaction, tournament_id: str) -> list[tuple[str, Outcome]]:
    """The inbox, earliest first. They leave it when the transaction commits."""
    name = key(tournament_id, "inbox")
    inbox = {_text(game): _outcome.unpack(data) for game, data in redis.hgetall(name).items()}
    for game_id in inbox:
        transaction.do("HDEL", name, game_id)
    return sorted(inbox.items(), key=lambda item: item[1].at)


def _text(value: bytes | str) -> str:
    return value.decode() if isinstance(value, bytes) else value


def add_announcement(transaction: Transaction, tournament_id: str, announcement: Announcement) -> None:
    transaction.do("LPUSH", key(tournament_id, "announcements"), _announcement.pack(announcement))
    transaction.do("LTRIM", key(tournament_id, "announcements"), 0, ANNOUNCEMENTS_KEPT - 1)


def set_announcement(
    transaction: Transaction, tournament_id: str, index: int, announcement: Announcement
) -> None:
    """As `remove_announcement`, but it puts another in that place."""
    transaction.do("LSET", key(tournament_id, "announcements"), index, _announcement.pack(announcement))


def remove_announcement(transaction: Transaction, tournament_id: str, index: int) -> None:
    """By its place in `announcements`, so the transaction must depend on the tournament's version."""
    transaction.do("LSET", key(tournament_id, "announcements"), index, "removed")
    transaction.do("LREM", key(tournament_id, "announcements"), 1, "removed")


def delete_announcements(transaction: Transaction, tournament_id: str) -> None:
    transaction.do("DEL", key(tournament_id, "announcements"))


def announcements(redis: Redis, tournament_id: str, most: int = ANNOUNCEMENTS_KEPT) -> list[Announcement]:
    """Newest first."""
    return list(map(_announcement.unpack, redis.lrange(key(tournament_id, "announcements"), 0, most - 1)))


def batch(redis: Redis, tournament_id: str, batch_id: str) -> list[Deal]:
    return _batch.unpack_optional(redis.get(key(tournament_id, f"batch:{batch_id}"))) or []


def expect_batch(transaction: Transaction, tournament_id: str, batch_id: str, deals: list[Deal]) -> None:
    transaction.expect_value(key(tournament_id, f"batch:{batch_id}"), _batch, deals)


def put_batch(transaction: Transaction, tournament_id: str, batch_id: str, deals: list[Deal]) -> None:
    """Sets what a batch has left to play. With nothing left, it is gone."""
    name = key(tournament_id, f"batch:{batch_id}")
    if deals:
        transaction.do("SET", name, _batch.pack(deals))
    else:
        transaction.do("DEL", name)
