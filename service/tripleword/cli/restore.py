"""`tripleword restore`."""

from pathlib import Path

import click

from tripleword.cli.flags import store_flags
from tripleword.cli.runtime.private_archive import open_stores
from tripleword.store.backups import restore
from tripleword.store.core.connection import connect


@click.command("restore")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@store_flags
def command(file: Path, data_dir: Path, redis_url: str | None, archive_url: str) -> None:
    """Fill a new data folder, or an empty Redis and archive, from a backup."""
    stores = open_stores(archive_url, redis_url, data_dir, "The restore stopped, and can be run again.")
    with file.open("rb") as source, stores as (url, archive):
        copied = restore(connect(url), archive, source)
    click.echo(f"Restored {copied.keys:,} keys and {copied.archived_games:,} archived games.")
