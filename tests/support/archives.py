"""Copying and replacing an archive, as an operator would."""

import secrets
import shutil
import sqlite3
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import sqlalchemy as sa

from tests.support.server import eventually


def copy_of(backend):
    """The URL of a copy of its archive."""
    backend.service.archive.close()
    url = sa.make_url(backend.service.settings.archive_url)
    name = f"{url.database}_{secrets.token_hex(4)}"
    if url.drivername == "sqlite":
        shutil.copy(Path(url.database), name)
    else:
        with psycopg.connect(url.set(database="postgres").render_as_string(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {url.database}")
    return url.set(database=name).render_as_string()


class SqliteSlips:
    """Puts something else where a service's archive is, and then the archive back."""

    def __init__(self, file):
        self._file, self._aside, self._older = file, file.with_name("aside"), file.with_name("older")

    def keep_copy(self):
        with closing(sqlite3.connect(self._file)) as source, closing(sqlite3.connect(self._older)) as copy:
            source.backup(copy)

    @contextmanager
    def replaced_by(self, what):
        self._file.rename(self._aside)
        if what == "older":
            shutil.copy(self._older, self._file)
        elif what == "empty":
            self._file.touch()
        yield
        assert what != "nothing" or not self._file.exists()
        assert what != "empty" or not self._file.stat().st_size
        self._aside.rename(self._file)


class PostgreSQLSlips:
    def __init__(self, postgresql, url):
        self._postgresql, self._name = postgresql, sa.make_url(url).database

    def keep_copy(self):
        self._rename(self._name, "aside")
        self._run("CREATE DATABASE older TEMPLATE aside", "CREATE DATABASE empty")
        self._rename("aside", self._name)

    @contextmanager
    def replaced_by(self, what):
        self._rename(self._name, "aside")
        if what != "nothing":
            self._rename(what, self._name)
        yield
        if what != "nothing":
            self._rename(self._name, what)
        self._rename("aside", self._name)

    def _rename(self, old, new):
        self._run(
            f"ALTER DATABASE {old} ALLOW_CONNECTIONS false",
            f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{old}'",
        )

        def attempt():  # one that was connecting just then is not yet listed
            with suppress(psycopg.errors.ObjectInUse):
                return self._run(f"ALTER DATABASE {old} RENAME TO {new}") or True
            self._run(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{old}'")
            return False

        eventually(attempt)
        self._run(f"ALTER DATABASE {new} ALLOW_CONNECTIONS true")

    def _run(self, *statements):
        with psycopg.connect(self._postgresql.url("postgres"), autocommit=True) as connection:
            connection.execute("SET synchronous_commit = on")  # or a later crash could undo a renaming
            for statement in statements:
                connection.execute(statement)
