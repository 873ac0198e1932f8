"""`tripleword export`."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import msgspec
from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.errors import TriplewordError


@click.command("export")
@click.argument("player", default="me")
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path),
    help="The file to write, or with --gcg the folder. By default, lines go to standard output.",
)
@click.option("--gcg", is_flag=True, help="Write a GCG file for each game.")
@click.option("--opponent", metavar="PLAYER", help="Only games against this id, or computer:LEVEL.")
@click.option("--outcome", type=click.Choice(["win", "loss", "tie"]), help="Only games with this outcome.")
@click.option("--lexicon", metavar="NAME", help="Only games with this word list.")
@click.option("--tournament", metavar="ID", help="Only games of this tournament.")
@click.option("--rated/--unrated", default=None, help="Only rated games, or only the others.")
@click.option("--since", metavar="DATE", help="Only games created then or later, such as 2027-01-09.")
@click.option("--until", metavar="DATE", help="Only games created before then.")
@connection_options
def command(player: str, output: Path | None, gcg: bool, connection: Connection, **filters: Any) -> None:
    """Download a player's finished games, with their moves, as a line of JSON each.

    PLAYER is an id or computer:LEVEL. By default it is you.
    """
    if gcg and not output:
        raise click.UsageError("--gcg needs a folder: name it with --output.")
    client = connection.reader()
    if player == "me" and not client.token:
        raise click.UsageError("No player is remembered for this server. Name a PLAYER, or give --token.")
    console = Console(stderr=True)
    columns = SpinnerColumn(), TextColumn("{task.completed:,.0f} games"), TimeElapsedColumn()
    is_shown = console.is_terminal and (output is not None or not sys.stdout.isatty())
    with Progress(
        *columns, console=console, disable=not is_shown, transient=True, redirect_stdout=False
    ) as progress:
        games = progress.track(client.export_games(player, gcg=gcg, **filters))
        try:
            count = (
                _write_records(games, output) if gcg and output else write_lines(map(_line, games), output)
            )
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"Cannot write {output or 'the games'}: {error.strerror}.") from None
    click.echo(f"Wrote {count:,} game{'s' * (count != 1)}{f' to {output}' if output else ''}.", err=True)


def _line(game: dict[str, Any]) -> bytes:
    return msgspec.json.encode(game) + b"\n"


def write_lines(lines: Iterable[bytes], path: Path | None) -> int:
    """An earlier file of that name stays until this one is whole."""
    partial = (
        path.with_name(f"{path.name}.partial") if path and (path.is_file() or not path.exists()) else None
    )
    count = 0
    try:
        with click.open_file(partial or path or "-", "wb") as file:
            for line in lines:
                file.write(line)
                count += 1
        if partial and path:
            partial.replace(path)
    finally:
        if partial:
            partial.unlink(missing_ok=True)
    return count


def _write_records(games: Iterable[dict[str, Any]], folder: Path) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    count = 0
    for game in games:
        if not re.fullmatch(r"[A-Za-z0-9]+", game["id"]):
            raise TriplewordError(f"The server gave a game the id {game['id']!r}, which cannot name a file.")
        (folder / f"{game['id']}.gcg").write_bytes(game["gcg"].encode())
        count += 1
    return count
