"""Finding players by name: a sorted set with an entry for each of the first words of each name."""

import re
import unicodedata

from redis import Redis

from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.core.paging import Page, paginate_from
from tripleword.store.core.transaction import Transaction

_NAMES = "players:names"
_WORDS = 4  # at which a search may start
_LONGEST = 60  # characters of an entry, as a single character may decompose into many
_END = "\0"  # so that a whole name comes before the longer ones that begin with it


def add(transaction: Transaction, player: Player) -> None:
    for entry in _entries(player):
        transaction.do("ZADD", _NAMES, 0, entry)


def remove(transaction: Transaction, player: Player) -> None:
    transaction.do("ZREM", _NAMES, *_entries(player))


def search(redis: Redis, text: str, start: int, limit: int) -> Page[Player]:
    """Those with a word from which the name begins with the text, in alphabetical order from that word."""
    if not (prefix := _folded(text)[:_LONGEST].encode()):
        return Page([])
    first = redis.zlexcount(_NAMES, "-", b"(" + prefix) + start
    found = redis.zrange(_NAMES, first, first + limit)
    matching = [each.decode() for each in found if isinstance(each, bytes) and each.startswith(prefix)]
    page = paginate_from(start, matching, limit)
    named = players.load_many(redis, [entry.rpartition(_END)[2] for entry in page.items])
    # One who matches at two words is listed for the first of them.
    shown = [
        player
        for entry, player in zip(page.items, named, strict=True)
        if player and [each for each in _entries(player) if each.startswith(prefix.decode())][:1] == [entry]
    ]
    return Page(shown, page.next)


def _entries(player: Player) -> list[str]:
    name = _folded(player.name)
    starts = sorted({0, *(word.start() for word in re.finditer(r"[^\W_]+", name))})[:_WORDS]
    return [f"{name[start : start + _LONGEST]}{_END}{player.id}" for start in starts]


def _folded(text: str) -> str:
    """Without case, accents or repeated spaces."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).split())
