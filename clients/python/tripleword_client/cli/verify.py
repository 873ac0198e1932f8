"""`tripleword verify`. The full package has its own, which is built on this and also replays hosted bots."""

from collections.abc import Sequence

import click

from tripleword_client import seed_hashes
from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.client import Client
from tripleword_client.errors import INSTALL_FULL_PACKAGE
from tripleword_client.fairness import Audit, Unfair, verify
from tripleword_client.models import Event, Game
from tripleword_client.printable import printable

__all__ = ["check_draws", "does_not_verify", "hash_option", "say_draws"]  # for the full package

hash_option = click.option(
    "--hash", "published", metavar="HEX", help="The seed_hash that you saw during the game."
)


@click.command("verify")
@click.argument("game_id", metavar="GAME")
@hash_option
@connection_options
def command(game_id: str, published: str | None, connection: Connection) -> None:
    """Check that a finished game's tiles were drawn fairly.

    Every draw is worked out again from the game's seed, and the seed is checked against the hash that
    was published at the start. The exit status is 0 only if all of it agrees.
    """
    client = connection.reader()
    game = client.get_game(game_id)
    say_draws(client, game, check_draws(client, game, client.list_events(game.id), published), published)
    if any(seat.program for seat in game.seats):
        click.echo(f"Replaying its hosted bots needs the full package. {INSTALL_FULL_PACKAGE}")


def check_draws(client: Client, game: Game, events: Sequence[Event], published: str | None) -> Audit:
    try:
        return verify(game, events, published or seed_hashes.load(client.url, game.id))
    except Unfair as error:
        raise does_not_verify(game, error) from error


def does_not_verify(game: Game, error: Unfair) -> click.ClickException:
    return click.ClickException(printable(f"Game {game.id} does NOT verify. {error}"))


def say_draws(client: Client, game: Game, audit: Audit, published: str | None) -> None:
    click.echo(printable(f"Game {game.id} verifies: all {audit.draws} draws follow from seed {game.seed}."))
    if not audit.committed:
        click.echo("The seed was chosen, not random, and no hash was published. Its chooser knew the bag.")
    elif published := published or seed_hashes.load(client.url, game.id):
        click.echo(printable(f"The seed matches the hash seen during the game, {published}."))
    else:
        click.echo(printable(f"The seed matches the hash that the server shows now, {game.seed_hash}."))
        click.echo("If you noted the hash during the game, compare it, or give it with --hash.")
