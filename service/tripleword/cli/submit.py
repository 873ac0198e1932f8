"""`tripleword submit`."""

from pathlib import Path
from typing import Any

import click
import msgspec

from tripleword.cli.pack import checked_program, packed
from tripleword.formats.text import printable
from tripleword.rules.hosting import Limits
from tripleword_client import Client
from tripleword_client.cli import Connection, connection_options
from tripleword_client.identity import recall

_LONGEST_NAME = 32


@click.command("submit")
@click.argument("file", metavar="FILE")
@click.option("--tournament", metavar="ID", help="Enter this tournament or ladder.")
@click.option("--code", metavar="CODE", help="Its entry code, if it has one.")
@click.option("--author", metavar="NAME", help="Who wrote it.")
@click.option("--note", metavar="TEXT", help="What is new in this version.")
@click.option("--source", metavar="URL", help="A link to its source.")
@click.option("--publish", "published", is_flag=True, help="Let anybody download the program.")
@click.option("--no-trial", is_flag=True, help="Upload it without trying it here first.")
@connection_options
def command(
    file: str,
    tournament: str | None,
    code: str | None,
    no_trial: bool,
    connection: Connection,
    **details: Any,
) -> None:
    """Upload a bot, for the server to run.

    FILE is a Python file with a function choose(game), FILE.py:FUNCTION, or a .wasm component. It becomes
    the next version of the bot that --name gives, which is by default the file's name.
    """
    if code and not tournament:
        raise click.UsageError("--code goes with --tournament.")
    name = connection.name or Path(file.partition(":")[0]).stem[:_LONGEST_NAME]
    limits = _limits(connection, name, tournament, code)  # first, as packing takes a while
    program = packed(file) if no_trial else checked_program(file, limits)
    client = connection.signed_in(bot=True, default_name=name)
    me = client.get_me()
    version = client.call("upload_program", program.read(), player_id="me", **details)
    click.echo(f"Uploaded version {version['number']}. The server is compiling it.", err=True)
    while version["status"] == "compiling":
        version = client.call("get_version", player_id="me", number=version["number"], wait=20)
    if version["status"] != "ready":
        raise click.ClickException(printable(f"Version {version['number']} failed. {version['error']}"))
    click.echo(printable(f"Version {version['number']} of {me.name} is ready: {client.url}/players/{me.id}"))
    if tournament:
        _enter(client, me.id, version["number"], tournament, code)


def _limits(connection: Connection, name: str, tournament_id: str | None, code: str | None) -> Limits:
    """Those that it will play under."""
    client = Client(connection.url, connection.token)
    if not client.token:
        recall(client, name, bot=True)
    hosting = client.call("get_hosting")
    if not hosting["enabled"]:
        raise click.ClickException("This server hosts no bots. Its operator can start it with --hosted-bots.")
    stated = None
    if tournament_id:
        found = client.call(
            "check_entry_code" if code else "get_tournament", tournament_id=tournament_id, code=code
        )
        stated = found["hosting"]
    return msgspec.convert(stated or hosting["limits"], Limits)


def _enter(client: Client, bot_id: str, number: int, tournament_id: str, code: str | None) -> None:
    entered = client.call("enter_tournament", tournament_id=tournament_id, code=code)
    click.echo(printable(f"It is entered in {entered['name']}, and plays with this machine off."))
    program = next(row["program"] for row in entered["standings"] if row["entrant"] == bot_id)
    if (
        entered["status"] == "running"
        and entered["format"] != "ladder"
        and (program or {}).get("version") != number
    ):
        fixed = (
            f"version {program['version']} plays on" if program else "you must go on running the bot yourself"
        )
        click.echo(printable(f"That tournament had started, so {fixed} in it."))
