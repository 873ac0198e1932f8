"""Reports, and their lists. Each list is a sorted set in order of age.

moderation:report:{ID}               a report, and at :readers the moderators who have read its chat
moderation:reports:STATUS            the queue, and those that have been closed
player:{ID}:reports:open             the open ones that a player, or the players that it manages, made
player:{ID}:reports:all              those that hold the player's words or name
"""

from enum import StrEnum

from msgspec import Struct
from redis import Redis

from tripleword.store.accounts import players
from tripleword.store.core.codec import Codec
from tripleword.store.core.paging import Page
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import listings


class Kind(StrEnum):
    PLAYER = "player"
    GAME = "game"
    MESSAGE = "message"
    TOURNAMENT = "tournament"


class Status(StrEnum):
    OPEN = "open"
    CLOSED = "closed"


class Subject(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    accused: tuple[str, ...]  # the player, the sender, the organiser, or a game's players but the reporter
    game: str | None = None
    message: int | None = None
    tournament: str | None = None
    quote: str | None = None  # the player's name or the message, as it was when it was reported


class Report(Struct, frozen=True, omit_defaults=True):
    id: str
    at: int
    reporter: str
    account: str  # the reporter's
    reason: str
    subject: Subject
    closed_at: int | None = None

    @property
    def status(self) -> Status:
        return Status.OPEN if self.closed_at is None else Status.CLOSED


_report = Codec[Report](Report)


def _key(report_id: str) -> str:
    return f"moderation:report:{{{report_id}}}"


def _readers_key(report_id: str) -> str:
    return f"{_key(report_id)}:readers"


def with_status(status: Status) -> str:
    return f"moderation:reports:{status}"


def open_from(player_id: str) -> str:
    return players.key(player_id, "reports:open")


def personal_to(player_id: str) -> str:
    return players.key(player_id, "reports:all")


def _listings(report: Report) -> set[str]:
    subject = report.subject
    quoted = subject.accused if subject.quote is not None else ()
    found = {with_status(report.status), *map(personal_to, (report.reporter, *quoted))}
    if report.status is Status.OPEN:
        found |= {open_from(report.reporter), open_from(report.account)}
    return found


def load(redis: Redis, report_id: str) -> Report | None:
    return _report.unpack_optional(redis.get(_key(report_id)))


def page(redis: Redis, listing: str, cursor: str | None, limit: int) -> Page[Report]:
    """Newest first."""
    ids = listings.page(redis, listing, cursor, limit)
    found = redis.mget(list(map(_key, ids.items))) if ids.items else []
    return Page([_report.unpack(data) for data in found if data], ids.next)


def write(transaction: Transaction, before: Report | None, after: Report | None) -> None:
    """Commits only if the report is still as `before`. With no `after`, it is deleted."""
    if before:
        transaction.expect_value(_key(before.id), _report, before)
        transaction.do("DEL", _key(before.id), _readers_key(before.id))
        for listing in _listings(before):
            transaction.do("ZREM", listing, _entry(before))
    if after:
        transaction.do("SET", _key(after.id), _report.pack(after))
        for listing in _listings(after):
            transaction.do("ZADD", listing, 0, _entry(after))


def _entry(report: Report) -> str:
    return listings.time_prefix(report.at) + report.id


def has_read(redis: Redis, report_id: str, reader: str) -> bool:
    return bool(redis.sismember(_readers_key(report_id), reader))


def note_reader(transaction: Transaction, report: Report, reader: str) -> None:
    transaction.expect_value(_key(report.id), _report, report)
    transaction.do("SADD", _readers_key(report.id), reader)
