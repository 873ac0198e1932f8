"""`tripleword pause`."""

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.terminal.narration import pause_text


@click.command("pause")
@click.argument("days", type=click.IntRange(1), required=False)
@click.option("--end", is_flag=True, help="End your pause, and get back the days that have not begun.")
@connection_options
def command(days: int | None, end: bool, connection: Connection) -> None:
    """Stop your clock for some days, in all your games that are played by the day.

    Without DAYS, it shows how many you have left. Games in tournaments are not paused.
    """
    if days and end:
        raise click.UsageError("Give DAYS or --end, and not both.")
    client = connection.known()
    pause = client.pause_games(days) if days else client.resume_games() if end else client.get_pause()
    click.echo(pause_text(pause))
