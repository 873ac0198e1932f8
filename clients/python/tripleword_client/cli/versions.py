"""`tripleword versions`, for the author of a hosted bot."""

from typing import Any

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.client import Client
from tripleword_client.identity import recall
from tripleword_client.printable import printable

_NUMBER = click.IntRange(1)


def own_bot(connection: Connection) -> Client:
    client = Client(connection.url, connection.token)
    if not client.token and not recall(client, connection.name, bot=True):
        raise click.ClickException("No such bot is remembered here. Give its --name or its --token.")
    return client


def own_items(client: Client, operation_id: str, **arguments: Any) -> list[dict[str, Any]]:
    return list(client.items(dict, operation_id, player_id="me", **arguments))


@click.command("versions")
@click.option("--publish", type=_NUMBER, metavar="N", help="Let anybody download this version.")
@click.option("--unpublish", type=_NUMBER, metavar="N", help="Stop that.")
@click.option("--delete", type=_NUMBER, metavar="N", help="Delete this version.")
@connection_options
def command(publish: int | None, unpublish: int | None, delete: int | None, connection: Connection) -> None:
    """List, publish or delete the versions of a bot that you have submitted."""
    client = own_bot(connection)
    for number, published in ((publish, True), (unpublish, False)):
        if number:
            client.call("edit_version", player_id="me", number=number, published=published)
    if delete:
        client.call("delete_version", player_id="me", number=delete)
    found = own_items(client, "list_versions")
    click.echo(printable(f"{client.get_me().name} {'is hosted' if found else 'has no versions'}."))
    for each in found:
        state = f"{each['status']}{', published' * each['published']}"
        facts = f"{each['number']:3}  {each['created_at'][:10]}  {each['digest'][:12]}  {state}"
        click.echo(printable(f"{facts}  {each['error'] or each['note'] or ''}".rstrip()))
