"""A hosted bot's versions.

player:{ID}:versions    all that it has, in one value, which guards every change
player:{ID}:hosted      the one that plays its new games
player:{ID}:fixed       the number that each tournament has fixed, by tournament
"""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct, field
from redis import Redis

from tripleword.rules.seats import Hosted
from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction

KEYS = ("versions", "hosted", "fixed")


class VersionStatus(StrEnum):
    COMPILING = "compiling"
    READY = "ready"
    FAILED = "failed"


class Details(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What its author says of a version."""

    author: str | None = None
    note: str | None = None
    source: str | None = None
    published: bool = False


class Version(Struct, frozen=True, kw_only=True, omit_defaults=True):
    number: int
    digest: str
    size: int
    upload: str  # with the digest, this names its program in the archive
    created_at: int
    details: Details
    status: VersionStatus = VersionStatus.COMPILING
    error: str | None = None
    deleted: bool = False  # it is kept out of sight until no game needs it


class Versions(Struct):
    kept: list[Version] = field(default_factory=list)  # oldest first
    latest: int = 0  # a number is never given twice

    @property
    def shown(self) -> list[Version]:
        return [each for each in self.kept if not each.deleted]

    @property
    def current(self) -> Version | None:
        return next((each for each in reversed(self.shown) if each.status is VersionStatus.READY), None)

    def find(self, number: int) -> Version | None:
        return next((each for each in self.kept if each.number == number), None)

    def put(self, version: Version) -> None:
        self.kept = [version if each.number == version.number else each for each in self.kept]


_versions = Codec[Versions](Versions)
_hosted = Codec[Hosted](Hosted)


def topic(player_id: str) -> str:
    return players.key(player_id, "versions")


def load(redis: Redis, player_id: str, guard: Transaction | None = None) -> Versions:
    """The transaction, if one is given, commits only if they are still the same."""
    name = topic(player_id)
    return _versions.unpack_optional(guard.read(name) if guard else redis.get(name)) or Versions()


def write(transaction: Transaction, player_id: str, versions: Versions) -> None:
    transaction.do("SET", topic(player_id), _versions.pack(versions))
    if now := versions.current:
        transaction.do("SET", players.key(player_id, "hosted"), _hosted.pack(Hosted(now.digest, now.number)))
    else:
        transaction.do("DEL", players.key(player_id, "hosted"))
    transaction.announce(topic(player_id))


def current(redis: Redis, player_ids: Sequence[str]) -> dict[str, Hosted]:
    """Of those that have a version ready."""
    found = redis.mget([players.key(each, "hosted") for each in player_ids]) if player_ids else []
    return {each: _hosted.unpack(data) for each, data in zip(player_ids, found, strict=True) if data}


def fix(transaction: Transaction, player_id: str, tournament_id: str, number: int) -> None:
    transaction.do("HSET", players.key(player_id, "fixed"), tournament_id, number)


def fixed_by(redis: Redis, player_id: str, number: int) -> list[str]:
    """The tournaments that have fixed a version, finished or not."""
    found = redis.hgetall(players.key(player_id, "fixed")).items()
    return [name.decode() for name, each in found if isinstance(name, bytes) and int(each) == number]
