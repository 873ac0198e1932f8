"""`tripleword adopt-archive`."""

import time
from pathlib import Path

import click
from redis import Redis

from tripleword.cli.flags import store_flags
from tripleword.cli.runtime.private_archive import open_stores
from tripleword.store.archive import adoption, recent
from tripleword.store.archive.adoption import Comparison
from tripleword.store.archive.binding import Archive
from tripleword.store.core.connection import connect
from tripleword.store.worker import uptime

_ITEMS = {
    "program": "pieces of hosted bots' programs",
    "game": "chat messages",
    "rating": "entries of rating histories",
    "tournament": "tournament records",
}


@click.command("adopt-archive")
@store_flags
@click.option("--empty", is_flag=True, help="Where there is no archive at all, begin a new one.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def command(data_dir: Path, redis_url: str | None, archive_url: str, empty: bool, yes: bool) -> None:
    """Go on with an older copy of the archive, or with one whose Redis was lost.

    It says what is missing, and asks before it changes anything. Stop the service first.
    """
    if redis_url and not archive_url:
        raise click.UsageError("Name the archive with --archive-url.")
    if not redis_url and not data_dir.is_dir():
        raise click.ClickException(f"There is no folder {data_dir}. Name the --data-dir or the --redis-url.")
    with open_stores(archive_url, redis_url, data_dir, "The archive was not adopted.") as (url, archive):
        _adopt(connect(url), archive, empty, yes)


def _adopt(redis: Redis, archive: Archive, empty: bool, yes: bool) -> None:
    _require_stopped(redis)
    bound = archive.bound()
    if moved := archive.database.set_aside_foreign_log(bound):
        click.echo(f"SQLite's log beside the archive was another file's. It is now {moved}.")
    found = archive.database.identity()
    if bound and bound.is_met_by(found):
        click.echo("This is the right archive, and nothing is missing. Start the service.")
        return
    if not bound and not (found and found.writes):
        raise click.ClickException(
            "There is nothing to adopt: no game is in that archive, or has left that Redis."
        )
    if not found and not empty:
        raise click.ClickException(
            "There is no archive there. Put back the latest copy that you have, and run this again. "
            "If there is no copy, give --empty."
        )
    comparison = adoption.compare(redis, archive)
    click.echo("\n".join(_report(comparison)))
    if not yes:
        click.confirm("Adopt it?", abort=True)
        _require_stopped(redis)
    adoption.adopt(redis, archive, comparison)
    click.echo("Adopted. Start the service.")


def _require_stopped(redis: Redis) -> None:
    """A service that has just stopped seems to be up for a few seconds."""
    deadline = time.monotonic() + 3 * uptime.GAP / 1000
    while any(uptime.is_up(redis, role, time.time_ns() // 1_000_000) for role in uptime.Role):
        if time.monotonic() > deadline:
            raise click.ClickException("The service is running. Stop it, and run this again.")
        time.sleep(0.2)


def _report(comparison: Comparison) -> list[str]:
    bound, found, missing = comparison.bound, comparison.found, comparison.missing_games
    lines = [f"The archive holds {comparison.games:,} games, and all of them are kept."] if found else []
    if not bound:
        return [
            *lines,
            "This Redis knows nothing of them. Their players, ratings, tournaments and chat were in the "
            "Redis that is lost, as were any games in progress. Only a backup brings those back.",
            "If another service still uses this archive, adopting it takes it from that service.",
        ]
    if found and found.id != bound.id:
        lines.append("It is not the archive that this Redis has been using. Is it the one that you meant?")
    if missing:
        lines += [f"Missing games: {len(missing):,}", *(f"  {game.id}" for game in missing)]
    if comparison.may_lack_more:
        lines.append(f"Earlier games may be missing too. Redis names at most the latest {recent.KEPT:,}.")
    elif not missing:
        lines.append("No game is missing.")
    lines += (
        f"Missing {_ITEMS.get(kind, kind)}: {count:,}" for kind, count in comparison.missing_items.items()
    )
    if comparison.deleted_games:
        lines.append(f"Games deleted since, which will be deleted again: {len(comparison.deleted_games):,}")
    return [*lines, "If a later copy may turn up, wait for it: the two cannot be merged afterwards."]
