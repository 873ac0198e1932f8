"""Looking at games, as the caller is allowed to."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct

from tripleword.app import visibility
from tripleword.app.errors import not_found
from tripleword.app.games import saving
from tripleword.app.service import Service
from tripleword.app.threads import PYTHON, in_thread
from tripleword.rules.errors import Code, Refusal
from tripleword.rules.events import Event
from tripleword.rules.game import Game
from tripleword.rules.history import replay
from tripleword.rules.seats import Player
from tripleword.rules.view import View, redact_event, visible_seats
from tripleword.store.accounts import players
from tripleword.store.core.paging import Page
from tripleword.store.games import feeds, games, listings
from tripleword.store.games.filters import GameFilter

T = TypeVar("T")

_QUICK_TO_REPLAY = 100  # events


class Log(Struct, frozen=True):
    """A game, and some of its events with what the reader may not see taken out."""

    game: Game
    events: list[Event]


def id_of(reader: Player | None) -> str | None:
    return reader.id if reader else None


def is_readable(game: Game, reader: Player | None) -> bool:
    return games.Head.of(game).admits(id_of(reader))


def check_readable(game: Game, reader: Player | None) -> None:
    if not is_readable(game, reader):
        raise saving.no_such_game()


def check_rack_visible(view: View, seat: int) -> None:
    if seat >= len(view.game.seats):
        raise not_found(f"This game has no seat {seat}.")
    if seat not in view.visible:
        raise Refusal(Code.NOT_YOUR_SEAT, "That rack is hidden until the game is over.")


def game_for(service: Service, reader: Player | None, game_id: str) -> Game:
    """The whole game, secrets included, if the reader may know that it exists."""
    game = saving.load(service, game_id)
    if not (is_readable(game, reader) or visibility.shows_games(service, reader, game.terms.tournament)):
        raise saving.no_such_game()
    return game


def wait_for_game(
    service: Service, reader: Player | None, game_id: str, after: int | None, wait: float
) -> Game:
    """As `game_for`, once the game is past a version or the time is up."""
    if after is None or not wait:
        return game_for(service, reader, game_id)

    def version() -> int:
        head = service.games.head(game_id)
        if not head or not head.admits(id_of(reader)):
            return game_for(service, reader, game_id).version
        return head.version

    # Thousands may be waiting, so each holds a number rather than a game.
    service.changes.wait_for(games.topic(game_id), version, lambda latest: latest > after, wait)
    return game_for(service, reader, game_id)


def game_at(service: Service, game: Game, version: int) -> Game:
    if not 1 <= version <= game.version:
        raise not_found(f"This game has versions 1 to {game.version}.")
    if version == game.version:
        return game
    events = service.games.events(game.id)[:version]
    return replaying(events, lambda: replay(events))


def replaying(events: Sequence[Event], work: Callable[[], T]) -> T:
    """Work that goes through a long game's events runs on a thread."""
    return in_thread(PYTHON, work) if len(events) > _QUICK_TO_REPLAY else work()


def log_of(service: Service, reader: Player | None, game: Game, after: int = 0) -> Log:
    visible = visible_seats(game, id_of(reader))
    events = service.games.events(game.id, after) if after < game.version else []
    return Log(game, [redact_event(event, visible) for event in events if event.version <= game.version])


def list_games(
    service: Service,
    reader: Player | None,
    wanted: GameFilter,
    selection: str,
    cursor: str | None,
    limit: int,
) -> Page[Game]:
    page = service.games.search(wanted, selection, id_of(reader), cursor, limit)
    found = service.games.load_many(list(map(listings.game_id, page.items)))
    return Page([game for game in found if is_readable(game, reader)], page.next)


def wait_for_changes(
    service: Service, feed_id: str, after: int | None, wait: float, cursor: int | None, limit: int
) -> tuple[Page[Game], int]:
    """The games that have changed since `cursor` or `after`, once there are any, and the next `after`."""
    since = cursor or after or 0
    feed = service.changes.wait_for(
        players.topic(feed_id),
        lambda: feeds.read(service.redis, feed_id, since, limit + 1),
        lambda found: after is None or found.version > after,
        wait,
    )
    page = service.games.changed(feed_id, feed, since, limit)
    # A caller who ignores `next` and only passes the version on still misses nothing.
    return page, int(page.next) if page.next else feed.version


def wait_for_player(service: Service, reader: Player, after: int | None, wait: float) -> int:
    """The reader's version, once it is past `after` or the time is up."""
    return service.changes.wait_for(
        players.topic(reader.id),
        lambda: players.version(service.redis, reader.id),
        lambda version: after is None or version > after,
        wait,
    )
