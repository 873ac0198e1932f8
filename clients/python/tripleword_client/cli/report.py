"""`tripleword report`: telling a server's moderators about something."""

import click

from tripleword_client.cli.options import Connection, connection_options


@click.command("report")
@click.argument("kind", type=click.Choice(["player", "game", "message", "tournament"]))
@click.argument("subject_id", metavar="ID")
@click.argument("reason")
@connection_options
def command(connection: Connection, kind: str, subject_id: str, reason: str) -> None:
    """Report a player, a game, a message or a tournament to the moderators.

    A message's id is its game's, a colon and its number. Prints the report's id.
    """
    with connection.reader() as client:
        click.echo(client.create_report(reason, **{kind: subject_id}))
