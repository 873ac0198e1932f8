"""The lists that a game appears in. Each is a sorted set in order of age, so any page is as quick."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import compress

from redis import Redis

from tripleword.rules.errors import invalid
from tripleword.rules.game import Game, Status
from tripleword.store.accounts import players
from tripleword.store.core.paging import Page, paginate

ALL = "all"
MY_TURN = "turn"
CLOCKED = "games:clocked"

_PREFIX_WIDTH = 11
_BATCH = 500
_ENTRY = re.compile(rf"[0-9a-f]{{{_PREFIX_WIDTH}}}[0-9A-Za-z]+")


def public(selection: str) -> str:
    """`selection` is ALL or a status."""
    return f"games:{selection}"


def live(status: Status) -> str:
    """Unfinished games, the private ones too. For the service's own use."""
    return f"games:live:{status}"


def of_player(player_id: str, selection: str) -> str:
    """`selection` is ALL, MY_TURN or a status."""
    return players.key(player_id, f"games:{selection}")


def in_progress(player_id: str) -> str:
    """The unfinished games that a player has created or sat down at, which count against a quota."""
    return players.key(player_id, "games:live")


def costly(player_id: str) -> str:
    """The ids of those games in progress that keep a worker busy, which have a smaller quota."""
    return players.key(player_id, "games:demanding")


def barring_analysis(player_id: str) -> str:
    """The games in progress during which the player may not use the server's analyses."""
    return players.key(player_id, "games:barring-analysis")


def left_by(player_id: str) -> str:
    """The games that hold a player's name or metadata, though they gave up their seat or never had one."""
    return players.key(player_id, "games:left")


def recently_changed(player_id: str) -> str:
    """Game ids, under the player's version as of their last change."""
    return players.key(player_id, "games:changed")


def entry(game: Game) -> str:
    return time_prefix(game.created_at) + game.id


def time_prefix(time: int) -> str:
    return f"{min(max(time, 0), 16**_PREFIX_WIDTH - 1):0{_PREFIX_WIDTH}x}"


def game_id(entry: str) -> str:
    return entry[_PREFIX_WIDTH:]


def counted_against(game: Game) -> set[str]:
    """The players who have created an unfinished game or taken a seat at it."""
    if game.status is Status.OVER or game.terms.tournament:
        return set()
    return {game.terms.creator, *(seat.taken_by for seat in game.seats if seat.taken_by)}


def containing(game: Game) -> set[str]:
    """Every list that the game belongs in, besides those of `lobby`."""
    terms = game.terms
    keys = {of_player(player, selection) for player in game.player_ids for selection in (ALL, game.status)}
    if not terms.private and not terms.imported:
        keys |= {public(ALL), public(game.status)}
    if terms.imported:
        keys |= {of_player(terms.creator, ALL), of_player(terms.creator, game.status)}
    if game.status is not Status.OVER:
        keys.add(live(game.status))
    keys |= set(map(in_progress, counted_against(game)))
    if terms.bars_analysis and game.status is Status.PLAYING:
        keys |= set(map(barring_analysis, game.player_ids))
    if game.turn is not None:
        if game.window_ends is None:
            keys |= {of_player(player.id, MY_TURN) for player in game.seats[game.turn].players}
        if terms.clock:
            keys.add(CLOCKED)
    return keys


def check_cursor(cursor: str | None) -> None:
    if cursor and not _ENTRY.fullmatch(cursor):
        raise invalid("cursor: Not one that this list gave.")


def page(redis: Redis, key: str, cursor: str | None, limit: int) -> Page[str]:
    """Ids, newest first."""
    found = entries(redis, key, cursor, limit)
    return Page(list(map(game_id, found.items)), found.next)


def entries(
    redis: Redis,
    key: str,
    cursor: str | None,
    limit: int,
    shown: Callable[[list[str]], Iterable[bool]] | None = None,
) -> Page[str]:
    """Newest first. Those whose ids `shown` rejects count for nothing in the page or its cursor."""
    check_cursor(cursor)
    kept, count = list[str](), limit + 1
    while len(kept) <= limit:
        found = redis.zrevrangebylex(key, f"({cursor}" if cursor else "+", "-", 0, count)
        batch = [item.decode() for item in found if isinstance(item, bytes)]
        kept += compress(batch, shown(list(map(game_id, batch)))) if shown else batch
        if len(batch) < count:
            break
        cursor, count = batch[-1], _BATCH
    return paginate(kept, limit, str)


def size(redis: Redis, key: str) -> int:
    return redis.zcard(key)


def everything(redis: Redis, key: str) -> Iterator[str]:
    """Every game id in a list, which may change meanwhile."""
    cursor = None
    while True:
        found = page(redis, key, cursor, _BATCH)
        yield from found.items
        if (cursor := found.next) is None:
            return
