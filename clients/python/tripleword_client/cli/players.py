"""`tripleword players`."""

from itertools import islice

import click

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.models import Profile
from tripleword_client.printable import printable

_LISTED = 50


@click.command("players")
@click.argument("text", metavar="[NAME]", required=False)
@click.option("--follow", metavar="PLAYER_ID", help="Add this player to those that you follow.")
@click.option("--unfollow", metavar="PLAYER_ID", help="Stop following this player.")
@connection_options
def command(text: str | None, follow: str | None, unfollow: str | None, connection: Connection) -> None:
    """Find players by name, or list those that you follow."""
    client = connection.reader()
    if not client.token and (follow or unfollow or not text):
        raise click.ClickException("You have no player on this server. `tripleword play` makes one.")
    for player_id, followed in ((follow, True), (unfollow, False)):
        if player_id:
            client.follow_player(player_id, followed)
    found = list(islice(client.search_players(text), _LISTED + 1) if text else client.list_follows())
    for profile in found[: _LISTED if text else None]:
        click.echo(printable(_describe(profile)))
    if not found:
        click.echo("Nobody has such a name." if text else "You follow nobody.")
    elif text and len(found) > _LISTED:
        click.echo("There are more. Type more of the name.")


def _describe(profile: Profile) -> str:
    """The name comes last, so that it cannot pass for the rest."""
    marks = {"bot": profile.bot, "online": profile.online, "followed": profile.followed}
    shown = ", ".join(mark for mark, holds in marks.items() if holds)
    return (
        f"{profile.id}  {profile.rating:>4}{'?' if profile.provisional else ' '}  {shown:<21}  {profile.name}"
    )
