"""The lobby: the public games that wait with a seat open to anyone.

Each combination of its filters has a list of its own, so a filter passes over nothing, and a version of its
own, so a change wakes only those whom it concerns.

games:open[:FILTERS]            a list, as in `listings`
version:games:open[:FILTERS]    its version, which is also the topic of its changes
player:{ID}:places              an account's places in the lobby, as `CREATOR:GAME`
"""

from itertools import product

from msgspec import Struct
from redis import Redis

from tripleword.rules.clock import Speed, speed_of
from tripleword.rules.game import Game, Status
from tripleword.rules.seats import SeatKind
from tripleword.store.accounts import players
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings


class LobbyFilter(Struct, frozen=True):
    lexicon: str | None = None
    speed: Speed | None = None
    rated: bool | None = None

    @property
    def listing(self) -> str:
        if self == LobbyFilter():
            return "games:open"
        rated = "" if self.rated is None else int(self.rated)
        return f"games:open:{self.speed or ''}:{rated}:{self.lexicon or ''}"

    @property
    def topic(self) -> str:
        return f"version:{self.listing}"


def version(redis: Redis, wanted: LobbyFilter) -> int:
    return int(redis.get(wanted.topic) or 0)


def game_changed(transaction: Transaction, before: Game | None, game: Game) -> None:
    listed = _is_listed(game)
    if not (listed or (before and _is_listed(before))):
        return
    terms, entry = game.terms, listings.entry(game)
    for choice in product(
        (None, terms.lexicon), (None, speed_of(terms.clock)), (None, (before or game).rated)
    ):
        wanted = LobbyFilter(*choice)
        if listed:
            transaction.do("ZADD", wanted.listing, 0, entry)
        else:
            transaction.do("ZREM", wanted.listing, entry)
        transaction.do("INCR", wanted.topic)
        transaction.announce(wanted.topic)


def _is_listed(game: Game) -> bool:
    is_public = game.status is Status.WAITING and not game.terms.private
    return is_public and any(seat.kind is SeatKind.OPEN and not seat.taken for seat in game.seats)


def holds_place(game: Game) -> bool:
    """Even while its open seats are taken, as one may be left again. A private seek holds one too."""
    is_offered = game.status is Status.WAITING and (not game.terms.private or game.terms.seek is not None)
    return is_offered and any(seat.kind is SeatKind.OPEN for seat in game.seats)


def take_place(transaction: Transaction, account: str, game: Game) -> None:
    transaction.do("ZADD", _places_key(account), 0, f"{game.terms.creator}:{game.id}")


def free_place(transaction: Transaction, account: str, game: Game) -> None:
    transaction.do("ZREM", _places_key(account), f"{game.terms.creator}:{game.id}")


def limit_places(
    transaction: Transaction, account: str, creator: str | None, most: int, refusal: Exception
) -> None:
    """Those of one of an account's players, or with None of them all."""
    bounds = (f"({creator}:", f"({creator}:~") if creator else ("-", "+")
    transaction.limit(most, ("ZLEXCOUNT", _places_key(account), *bounds), refusal)


def _places_key(account: str) -> str:
    return players.key(account, "places")
