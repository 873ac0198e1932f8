"""Which Redis and archive a command uses."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click
from redis import RedisError

from tripleword.cli.runtime.private_redis import reach_store
from tripleword.store.archive.binding import Archive
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.connection import connect

FILE = "archive.sqlite"


def archive_url(given: str, redis_url: str | None, data_dir: Path) -> str:
    """A private Redis has SQLite beside it. An outside one has none, as other hosts could not read that."""
    return given or ("" if redis_url else sqlite_url(data_dir / FILE))


@contextmanager
def open_stores(
    given: str, redis_url: str | None, data_dir: Path, failure: str
) -> Iterator[tuple[str, Archive]]:
    """Redis's URL, and the archive. If either fails, the command ends with `failure` and the cause."""
    with reach_store(redis_url, data_dir) as url:
        try:
            with closing(Archive(connect(url), archive_url(given, redis_url, data_dir))) as archive:
                yield url, archive
        except RedisError as error:
            raise click.ClickException(f"{failure} {error}") from None
