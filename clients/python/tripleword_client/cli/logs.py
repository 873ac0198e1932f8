"""`tripleword logs`, for the author of a hosted bot."""

import json
from typing import Any

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.cli.versions import own_bot, own_items
from tripleword_client.printable import printable


@click.command("logs")
@click.argument("game", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print each turn as a line of JSON.")
@connection_options
def command(game: str | None, as_json: bool, connection: Connection) -> None:
    """Show what a bot that you have submitted printed and used in each turn.

    The GAME is by default its latest.
    """
    client = own_bot(connection)
    if not game:
        if not (latest := client.call("list_logged_games", player_id="me", limit=1)["items"]):
            raise click.ClickException(
                printable(f"The server has played no turn for {client.get_me().name}.")
            )
        game = latest[0]["game"]
    turns = own_items(client, "list_logged_turns", game_id=game)
    click.echo(printable(f"Game {game}"), err=as_json)
    for turn in turns:
        for line in [json.dumps(turn)] if as_json else _lines(turn):
            click.echo(printable(line))


def _lines(turn: dict[str, Any]) -> list[str]:
    did = f"passed ({turn['fault']})" if turn["fault"] else turn["move"]
    used = f"{turn['fuel']:,} fuel, {turn['memory'] / 2**20:.1f} MB{', text cut' * turn['cut']}"
    said = [*turn["log"].splitlines(), *(turn["error"] or "").splitlines()]
    return [f"{turn['version']:3}  {did:24}  {used}", *(f"       {line}" for line in said)]
