"""Naming a tournament, and one of its entrants."""

import re

import click

from tripleword_client.cli.game_options import completer
from tripleword_client.cli.options import Connection
from tripleword_client.printable import printable
from tripleword_client.tournament_models import Tournament


def _recent(connection: Connection) -> dict[str, str]:
    return {each["id"]: each["name"] for each in connection.reader().call("list_tournaments")["items"]}


id_argument = click.argument("tournament_id", metavar="ID", shell_complete=completer(_recent))


def entrant_id(tournament: Tournament, entrant: str) -> str:
    """From `me`, an id or a name."""
    rows = tournament.standings
    # Anybody may take any name, so one never stands in for `me` or for an id.
    is_id = entrant == "me" or any(each.entrant == entrant for each in rows)
    numbered = re.compile(rf"{re.escape(entrant)}( \(\d+\))?")  # the server numbers those who share a name
    namesakes = [] if is_id else [each.entrant for each in rows if numbered.fullmatch(each.name)]
    if len(namesakes) > 1:
        raise click.ClickException(
            printable(f"Several entrants have that name. Give one of {', '.join(namesakes)}.")
        )
    return next(iter(namesakes), entrant)
