"""The archive that belongs to a Redis.

Before anything moves, Redis records the archive's id, and from then on the number of the archive's latest
write. Every read and write checks both. So a process that finds another archive, an older copy or none
answers 503, and never takes a missing game for one that did not exist. `adoption.py` is the way out.
"""

from collections.abc import Callable
from typing import TypeVar

from redis import Redis
from sqlalchemy import Connection

from tripleword.store.archive.database import Database, Identity, Mode, Work, identity_of
from tripleword.store.archive.tables import identity
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.transaction import Transaction

T = TypeVar("T")

# Its one member is the archive's id. The score is the number of the latest write that Redis relies on.
BINDING = "archive:binding"

_ADVICE = "Put the right archive in its place, or stop the service and run `tripleword adopt-archive`."


class Archive:
    def __init__(self, redis: Redis, url: str) -> None:
        self._redis = redis
        self._database = Database(url) if url else None
        self._checked = False

    @property
    def configured(self) -> bool:
        return self._database is not None

    @property
    def database(self) -> Database:
        """With no check that it is this Redis's."""
        if not self._database:
            raise ArchiveUnavailable("This Redis has an archive, and this process has no --archive-url.")
        return self._database

    def bound(self) -> Identity | None:
        """The archive that Redis relies on, if it has one yet."""
        for name, writes in self._redis.zrange(BINDING, 0, 0, withscores=True):  # type: ignore[str-unpack]
            assert isinstance(name, bytes)
            return Identity(name.decode(), int(writes))
        return None

    def in_use(self) -> bool:
        """Whether anything may have moved. Ask after reading Redis, as the first move may come between."""
        return self.bound() is not None

    def read(self, work: Work[T]) -> T | None:
        """None if nothing has moved."""
        return self._run(bound, work, Mode.READ) if (bound := self.bound()) else None

    def write(self, work: Callable[[Connection, int], object]) -> Identity:
        """`work` is given the write's number. Numbers rise in order of commit."""

        def numbered(connection: Connection) -> Identity:
            connection.execute(identity.update().values(writes=identity.c.writes + 1))
            written = identity_of(connection)
            work(connection, written.writes)
            return written

        return self._run(self.bound() or self._bind(), numbered, Mode.WRITE)

    def rely_on(self, transaction: Transaction, written: Identity) -> None:
        """For a transaction that drops from Redis what a write has dealt with. Backups go by this too."""
        transaction.expect_exists(BINDING)
        transaction.do("ZADD", BINDING, "GT", written.writes, written.id)

    def check(self) -> None:
        """Raises unless the archive answers, and is this Redis's or can become so.

        Only then is it created or brought up to date.
        """
        bound, found = self.bound(), self.database.identity()
        if bound:
            _verify(found, bound)
        elif found and found.writes:
            if self.in_use():  # the first move came between the two reads
                return self.check()
            raise ArchiveUnavailable(
                f"It is archive {found.id}, which holds the games of another Redis. If that Redis is lost, "
                "stop the service and run `tripleword adopt-archive`."
            )
        self.database.migrate(create=not bound)
        self._checked = True
        return None

    def close(self) -> None:
        if self._database:
            self._database.close()

    def _run(self, bound: Identity, work: Work[T], mode: Mode) -> T:
        """`bound` must have been read first, so that the right archive cannot seem to be behind."""

        def verified(connection: Connection) -> T:
            _verify(identity_of(connection), bound)
            return work(connection)

        if not self._checked:
            self.check()
        try:
            return self.database.run(verified, mode)
        except ArchiveUnavailable:
            self._checked = False
            raise

    def _bind(self) -> Identity:
        self.check()
        found, transaction = self.database.run(identity_of), Transaction(self._redis)
        transaction.limit(1, ("ZCARD", BINDING), ArchiveUnavailable("Another process is opening it."))
        transaction.do("ZADD", BINDING, 0, found.id)
        transaction.commit()
        return Identity(found.id, 0)


def _verify(found: Identity | None, bound: Identity) -> None:
    if bound.is_met_by(found):
        return
    if not found:
        fault = f"It is missing or empty, but the games are in archive {bound.id}."
    elif found.id != bound.id:
        fault = f"It is archive {found.id}, but the games are in archive {bound.id}."
    else:
        fault = f"It is an old copy of archive {found.id}, without the latest games."
    raise ArchiveUnavailable(f"{fault} {_ADVICE}")
