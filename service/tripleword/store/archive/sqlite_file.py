"""A SQLite archive, which an operator may copy, move, delete or replace at any time.

It has a rollback journal, so that every committed game is in the one file. A write-ahead log would keep the
latest games in a second file, and SQLite lays that log over whichever database it finds beside it.
Release 0.2 used such a log, so a file that has one is only read until it is known to be the right archive.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tripleword.store.core.errors import ArchiveUnavailable

# Redis drops a game as soon as it is committed here. On macOS, only `fullfsync` reaches the disk itself.
# With no `cache_spill`, a write locks readers out only while it commits.
# `secure_delete` overwrites what is deleted, such as the name of a player who has left.
_PRAGMAS = ("synchronous = EXTRA", "fullfsync = ON", "cache_spill = OFF", "secure_delete = ON")


class HasLog(ArchiveUnavailable):
    def __init__(self) -> None:
        super().__init__("It has a write-ahead log, which has yet to be merged into it.")


class _Connection(sqlite3.Connection):
    inode: tuple[int, int] | None


def engine(path: Path, seconds: float, **pool: Any) -> sa.Engine:
    """It never creates the file, and never goes on using one that has been deleted or replaced."""

    def check(connection: _Connection, *_: object) -> None:
        if connection.inode != _inode(path):
            raise sa.exc.DisconnectionError  # the pool then connects again

    made = sa.create_engine(
        "sqlite://", creator=partial(_connect, path, seconds), poolclass=sa.QueuePool, **pool
    )
    sa.event.listen(made, "checkout", check)
    return made


@contextmanager
def unchanged(path: Path) -> Iterator[None]:
    """For a transaction's work. Its commit would mix its pages into a file that was copied over ours."""
    before = path.stat()
    yield
    after = path.stat()
    if (before.st_ino, before.st_mtime_ns) != (after.st_ino, after.st_mtime_ns):
        raise ArchiveUnavailable("Its file was replaced during a write.")


@contextmanager
def read_only(path: Path, *, alone: bool) -> Iterator[sa.Connection]:
    """With `alone`, it reads the file as it stands, and ignores any log or journal beside it."""
    uri = f"{path.as_uri()}?mode=ro{'&immutable=1' if alone else ''}"
    connect = partial(sqlite3.connect, uri, uri=True)
    with sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool).connect() as connection:
        if alone:  # SQLite then accepts a file that a crash left shorter than its header says
            connection.exec_driver_sql("PRAGMA writable_schema = ON")
        yield connection


def log_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-wal")


def crash_journal_of(path: Path) -> Path | None:
    """The journal of a write that a crash cut short. SQLite would apply it to any file that it finds."""
    if (journal := Path(f"{path.resolve()}-journal")).exists():
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as raw:
                raw.execute("PRAGMA schema_version")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK:
                return journal
    return None


def merge_log(path: Path, seconds: float) -> None:
    """The log of another copy of the file would corrupt this one, so the result is checked first."""
    if log_of(path).exists() and log_of(path).stat().st_size:
        with read_only(path, alone=False) as connection:
            check_whole(connection)
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", seconds, uri=True)) as raw:
        for pragma in (*_PRAGMAS, "journal_mode = DELETE"):
            raw.execute(f"PRAGMA {pragma}")


def check_whole(connection: sa.Connection) -> None:
    if (found := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
        raise ArchiveUnavailable(f"Its file is damaged: {found.splitlines()[-1]}")


def _connect(path: Path, seconds: float) -> _Connection:
    if (inode := _inode(path)) is None:
        raise ArchiveUnavailable(f"There is no file {path}.")
    if log_of(path).exists():
        raise HasLog
    options: dict[str, Any] = {"uri": True, "isolation_level": None, "check_same_thread": False}
    connection = sqlite3.connect(f"{path.as_uri()}?mode=rw", seconds, factory=_Connection, **options)
    connection.inode = inode
    try:
        if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            raise HasLog
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
    except Exception:
        connection.close()
        raise
    return connection


def _inode(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino
