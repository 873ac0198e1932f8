"""`tripleword backup`."""

import os
import tempfile
from pathlib import Path

import click

from tripleword.cli.flags import store_flags
from tripleword.cli.runtime.private_archive import open_stores
from tripleword.store.backups import back_up
from tripleword.store.core.connection import connect


@click.command("backup")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@store_flags
def command(file: Path, data_dir: Path, redis_url: str | None, archive_url: str) -> None:
    """Write everything that is stored to FILE. The service may be running."""
    if not redis_url and not (data_dir / "appendonlydir").exists():
        raise click.ClickException(
            f"{data_dir} holds no Tripleword data. Name the --data-dir or the --redis-url."
        )
    if not file.parent.is_dir():
        raise click.ClickException(f"There is no folder {file.parent}.")
    # An earlier backup of that name stays until this one is whole. Only its owner can read it: it has racks.
    stores = open_stores(archive_url, redis_url, data_dir, "No backup was made.")
    with stores as (url, archive), tempfile.TemporaryDirectory(dir=file.parent) as folder:
        partial = Path(folder) / file.name
        partial.touch(mode=0o600)
        with partial.open("wb") as output:
            copied = back_up(connect(url, protocol=3, socket_timeout=60), archive, output)
            output.flush()
            os.fsync(output.fileno())
        partial.replace(file)
    click.echo(f"Wrote {copied.keys:,} keys and {copied.archived_games:,} archived games to {file}.")
