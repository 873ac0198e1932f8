"""What a person should be told, wherever they are. Most entries only name a subject, which is read afresh.

player:{ID}:notifications         a version, which rises whenever the answer may have changed
player:{ID}:notifications:TYPE    the latest subjects of one type, by time
"""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace
from redis import Redis

from tripleword.rules.clock import DAY
from tripleword.rules.game import Game, Status
from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.transaction import Transaction

# Of each type. The oldest of whichever account has most makes room, so a flood pushes out only its own.
KEPT = 10
LIFETIME = DAY


class Type(StrEnum):
    """The most urgent first."""

    GAME_STARTED = "game_started"
    CLOCK_WARNING = "clock_warning"
    MODERATION = "moderation"
    RULING = "ruling"
    ANNOUNCEMENT = "announcement"
    REMATCH = "rematch"
    INVITATION = "invitation"
    TOURNAMENT_INVITATION = "tournament_invitation"
    MESSAGE = "message"
    WARNING = "warning"


class Subject(Struct, frozen=True, omit_defaults=True):
    game: str | None = None
    tournament: str | None = None
    text: str | None = None  # of a ruling or a warning
    sender: str | None = None  # the player who caused it. With none, its tournament counts as an account

    @classmethod
    def of_game(cls, game: Game) -> "Subject":
        return cls(game.id, sender=game.terms.creator)


class Entry(Struct, frozen=True):
    type: Type
    subject: Subject
    at: int


_OFFERS = (Type.REMATCH, Type.INVITATION)
_OF_GAMES = (*_OFFERS, Type.GAME_STARTED, Type.CLOCK_WARNING, Type.MESSAGE)

PARTS = [f"notifications:{kind}" for kind in Type]  # of a player's keys

_subject = Codec[Subject](Subject)


def version_key(player_id: str) -> str:
    """Also the topic on which changes are announced."""
    return players.key(player_id, "notifications")


def version(redis: Redis, player_id: str) -> int:
    return int(redis.get(version_key(player_id)) or 0)


def load(redis: Redis, player_id: str, now: int) -> list[Entry]:
    """By type, and then the latest first."""
    with redis.pipeline(transaction=False) as pipeline:
        for kind in Type:
            pipeline.zrevrangebyscore(_key(player_id, kind), "+inf", now - LIFETIME, withscores=True)
        found = zip(Type, pipeline.execute(), strict=True)
    return [Entry(kind, _subject.unpack(data), int(at)) for kind, entries in found for data, at in entries]


def add(transaction: Transaction, player_ids: Iterable[str], kind: Type, subject: Subject, at: int) -> None:
    for player_id in player_ids:
        key = _key(player_id, kind)
        transaction.do("ZADD", key, at, _subject.pack(subject))
        transaction.do("TRIM_FAIRLY", key, KEPT)
        transaction.do("PEXPIRE", key, LIFETIME)
        raise_version(transaction, [player_id])


def reword_rulings(
    redis: Redis,
    transaction: Transaction,
    player_ids: Sequence[str],
    tournament_id: str,
    reword: Callable[[str], str],
) -> None:
    with redis.pipeline(transaction=False) as pipeline:
        for player_id in player_ids:
            pipeline.zrange(_key(player_id, Type.RULING), 0, -1, withscores=True)
        found = zip(player_ids, pipeline.execute(), strict=True)
    for player_id, data, at in ((player_id, *entry) for player_id, entries in found for entry in entries):
        subject = _subject.unpack(data)
        if subject.tournament == tournament_id and subject.text:
            transaction.do("ZREM", _key(player_id, Type.RULING), data)
            add(transaction, [player_id], Type.RULING, replace(subject, text=reword(subject.text)), int(at))


def raise_version(transaction: Transaction, player_ids: Iterable[str]) -> None:
    for key in map(version_key, player_ids):
        transaction.do("INCR", key)
        transaction.do("PEXPIRE", key, LIFETIME)
        transaction.announce(key)


def people_in(game: Game) -> set[str]:
    """Bots follow their games instead."""
    return {each.id for seat in game.seats for each in seat.players if each.id and not each.bot}


def game_changed(transaction: Transaction, before: Game | None, game: Game, at: int) -> None:
    if before and before.status is Status.PLAYING is game.status:
        return
    people, subject = people_in(game), Subject.of_game(game)
    others = people if before or game.terms.tournament else people - {game.terms.creator}
    if game.status is Status.PLAYING:
        add(transaction, others, Type.GAME_STARTED, subject, at)
    elif game.status is Status.WAITING and not before:
        add(transaction, others, Type.REMATCH if game.terms.rematch_of else Type.INVITATION, subject, at)
    if before or game.terms.rematch_of:
        raise_version(transaction, people | people_in(before or game))
    if before:
        forget_game(transaction, people_in(before) - people, game)
    if before and before.status is not game.status:
        past = _OFFERS if before.status is Status.WAITING else [Type.GAME_STARTED]
        forget_game(transaction, people, game, past)


def forget_game(
    transaction: Transaction, player_ids: Iterable[str], game: Game, kinds: Sequence[Type] = _OF_GAMES
) -> None:
    for player_id in player_ids:
        for kind in kinds:
            transaction.do("ZREM", _key(player_id, kind), _subject.pack(Subject.of_game(game)))


def _key(player_id: str, kind: Type) -> str:
    return players.key(player_id, f"notifications:{kind}")
