"""Reaching SQLite or PostgreSQL, without holding up an event loop and without waiting for ever."""

import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import cached_property, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import gevent
import gevent.monkey
import gevent.threadpool
import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects import postgresql, sqlite

from tripleword.rules.errors import invalid
from tripleword.store.archive import sqlite_file, tables
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.core.ids import new_id

T = TypeVar("T")
Work = Callable[[Connection], T]

_CONNECTIONS = 4  # for each process
_WAIT = 4  # seconds, for a connection or a lock
_MIGRATION_LOCK = 0x7472_6970


class Mode(Enum):
    READ = auto()  # of one moment
    WRITE = auto()
    MIGRATE = auto()


_SECONDS = {Mode.READ: 5, Mode.WRITE: 30, Mode.MIGRATE: 24 * 60 * 60}


# A game leaves Redis once its write has committed, so the commit must wait for the disk or for a standby.
_DURABLE = """
SELECT current_setting('fsync') = 'on' OR current_setting('synchronous_standby_names') <> '',
  CASE WHEN current_setting('synchronous_commit') IN ('off', 'local')
    THEN set_config('synchronous_commit', 'on', true) END
"""


class Identity(NamedTuple):
    id: str
    writes: int

    def is_met_by(self, found: "Identity | None") -> bool:
        """Whether that is the same archive, with at least as many writes."""
        return found is not None and found.id == self.id and found.writes >= self.writes


def identity_of(connection: Connection) -> Identity:
    return Identity(*connection.exec_driver_sql("SELECT id, writes FROM identity").one())


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def upsert(connection: Connection, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


class Database:
    def __init__(self, url: str) -> None:
        self._engine, self._file = _engine(url)

    def run(self, work: Work[T], mode: Mode = Mode.READ) -> T:
        """Runs `work` as one transaction. It may be on another thread, so it must not use Redis.

        A write that raises may still take effect.
        """
        with _failing_as_unavailable():
            if gevent.monkey.is_module_patched("socket"):
                return self._run_beside_event_loop(work, mode)
            if self._file:
                return self._connect_and_run(work, mode)
            # A server that has stalled enforces no timeout of its own.
            return self._threads.submit(self._connect_and_run, work, mode).result(_SECONDS[mode] + _WAIT)

    def inspect(self, work: Work[T]) -> T:
        """Reads an archive that may not be ours, and so applies no log or journal to its file."""
        with _failing_as_unavailable():
            crashed = bool(self._file and sqlite_file.crash_journal_of(self._file))
            if not crashed:
                with suppress(sqlite_file.HasLog):
                    return self.run(work)
            assert self._file
            with sqlite_file.read_only(self._file, alone=crashed) as connection:
                return work(connection)

    def identity(self) -> Identity | None:
        """None if there is no file, or there are no tables. Nothing is created or written."""
        with _failing_as_unavailable():
            return None if self._file and not self._file.exists() else self.inspect(_identity_if_any)

    def check_whole(self) -> None:
        if self._file:
            self.inspect(sqlite_file.check_whole)

    def set_aside_foreign_log(self, bound: Identity | None) -> Path | None:
        """Renames a log or a journal that was written for another file, and gives its new name."""
        if not (self._file and self._file.exists()):
            return None
        with _failing_as_unavailable():
            if stray := sqlite_file.crash_journal_of(self._file):
                if not bound or bound.is_met_by(self.identity()):
                    self.run(_revision)  # it is this file's own, so SQLite may undo the write
                    return None
            elif bound and self._is_hidden_by_log(self._file, bound.id):
                stray = sqlite_file.log_of(self._file)
            return stray and stray.rename(f"{stray}.{new_id()}")

    def _is_hidden_by_log(self, file: Path, archive_id: str) -> bool:
        """Whether the file is that archive, and its write-ahead log makes it seem otherwise."""
        if not sqlite_file.log_of(file).exists():
            return False
        with suppress(ArchiveUnavailable):
            if (seen := self.identity()) and seen.id == archive_id:
                return False
        with sqlite_file.read_only(file, alone=True) as connection:
            own = _identity_if_any(connection)
        return own is not None and own.id == archive_id

    def migrate(self, *, create: bool) -> None:
        """Creates the tables, or brings them up to date. Only with `create` is anything made from nothing."""
        with _failing_as_unavailable():
            if self._file and create and not self._file.exists():
                sqlite3.connect(self._file).close()
            try:
                revision = self.run(_revision)
            except sqlite_file.HasLog:
                assert self._file
                sqlite_file.merge_log(self._file, _WAIT)
                revision = self.run(_revision)
        if revision != tables.REVISION:
            self.run(partial(_migrate, create=create), Mode.MIGRATE)

    def close(self) -> None:
        self._engine.dispose()

    @cached_property
    def _threads(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(_CONNECTIONS)

    @cached_property
    def _native_threads(self) -> Any:
        return gevent.threadpool.ThreadPool(_CONNECTIONS)

    def _run_beside_event_loop(self, work: Work[T], mode: Mode) -> T:
        """psycopg yields to gevent by itself. SQLite cannot, so it is given a thread."""
        if not self._file:
            with gevent.Timeout(_SECONDS[mode] + 1, TimeoutError):
                return self._connect_and_run(work, mode)
        with self._engine.connect() as connection:  # here, as the pool's locks belong to the event loop
            outcome = self._native_threads.apply(_caught, [partial(self._transact, connection, work, mode)])
        if isinstance(outcome, Exception):
            raise outcome
        return outcome  # type: ignore[no-any-return]

    def _connect_and_run(self, work: Work[T], mode: Mode) -> T:
        with self._engine.connect() as connection:
            return self._transact(connection, work, mode)

    def _transact(self, connection: Connection, work: Work[T], mode: Mode) -> T:
        with connection.begin():
            if self._file and mode is not Mode.READ:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                with sqlite_file.unchanged(self._file):
                    return work(connection)
            elif self._file:
                connection.exec_driver_sql("BEGIN")
            else:
                level = "REPEATABLE READ, READ ONLY" if mode is Mode.READ else "READ COMMITTED"
                connection.exec_driver_sql(
                    f"SET TRANSACTION ISOLATION LEVEL {level};"
                    f"SET LOCAL statement_timeout = '{_SECONDS[mode]}s';"
                    f"SET LOCAL idle_in_transaction_session_timeout = '{_SECONDS[mode]}s'"
                )
                if mode is not Mode.READ and not connection.exec_driver_sql(_DURABLE).scalar():
                    raise ArchiveUnavailable("A crash would lose its games. Set fsync = on in PostgreSQL.")
            return work(connection)


@contextmanager
def _failing_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (
        sa.exc.DBAPIError,
        sa.exc.TimeoutError,
        sa.exc.InvalidRequestError,
        sqlite3.Error,
        OSError,
    ) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0] or "It does not answer."
        raise ArchiveUnavailable(cause) from error


def _caught(work: Callable[[], T]) -> T | Exception:
    """gevent would print the traceback of whatever a thread raises."""
    try:
        return work()
    except Exception as error:
        return error


def _engine(url: str) -> tuple[sa.Engine, Path | None]:
    """With SQLite's file."""
    pool = {"pool_size": _CONNECTIONS, "max_overflow": 0, "pool_timeout": _WAIT, "hide_parameters": True}
    with suppress(sa.exc.ArgumentError, ValueError):
        parsed = sa.make_url(url)
        if parsed.drivername == "sqlite" and (file := Path(parsed.database or "")).is_absolute():
            return sqlite_file.engine(file, _WAIT, **pool), file
        if parsed.drivername in ("postgresql", "postgres"):
            query = {"connect_timeout": str(_WAIT), "tcp_user_timeout": "10000", **parsed.query}
            query["client_encoding"] = "utf8"  # from a SQL_ASCII database, psycopg would give text as bytes
            try:
                engine = sa.create_engine(
                    parsed.set(drivername="postgresql+psycopg", query=query),
                    # A prepared plan could not tell a contestant with a million games from one with ten.
                    connect_args={"prepare_threshold": None},
                    pool_pre_ping=True,
                    **pool,
                )
            except ImportError:
                raise invalid("PostgreSQL needs its driver: pip install 'tripleword[postgresql]'") from None
            return engine, None
    raise invalid("The archive's URL must be postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:////PATH.")


def _identity_if_any(connection: Connection) -> Identity | None:
    return identity_of(connection) if sa.inspect(connection).has_table("identity") else None


def _revision(connection: Connection) -> str | None:
    if not sa.inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(sa.select(sa.column("version_num")).select_from(sa.table("alembic_version")))


def _migrate(connection: Connection, create: bool) -> None:
    from alembic import command, config, util  # here, as few runs need it

    if not create and not _identity_if_any(connection):
        raise ArchiveUnavailable("It has just been replaced by an empty database.")
    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", f"{__package__}:migrations")
    try:
        command.upgrade(settings, tables.REVISION)
    except util.CommandError:
        raise ArchiveUnavailable(
            "Its tables are those of a newer Tripleword, or of another program."
        ) from None
