"""`tripleword tournament`."""

from functools import partial
from itertools import islice
from typing import Any

import click
from rich.console import Console

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.cli.tournament import desk, match
from tripleword_client.cli.tournament.arguments import entrant_id, id_argument
from tripleword_client.cli.tournament.options import Exports, export_options
from tripleword_client.cli.tournament.settings import settings_options
from tripleword_client.client import DEFAULT_URL, Client
from tripleword_client.models import Player
from tripleword_client.printable import printable
from tripleword_client.terminal import standings
from tripleword_client.tournament_models import Row, Tournament

_WATCHING_PATIENCE = 3600  # seconds, so that a watch outlasts a restart of the server


@click.group("tournament")
def command() -> None:
    """Run, enter and follow tournaments, or match two bots."""


for each in (match.command, *desk.COMMANDS):
    command.add_command(each)


@command.command()
@settings_options
@click.option("--start", "starts", is_flag=True, help="Start at once, with the computers alone.")
@connection_options
def create(starts: bool, settings: dict[str, Any], connection: Connection) -> None:
    """Create a tournament, and print its id."""
    settings = {"format": "round_robin"} | settings
    if starts and len(settings.get("computers", ())) < 2 and settings["format"] != "ladder":
        raise click.UsageError("--start needs two entrants, so give --computer at least twice.")
    client = connection.signed_in()
    made = client.call_as(Tournament, "create_tournament", settings)
    click.echo(printable(made.id))
    if starts:
        client.call("start_tournament", tournament_id=made.id)
    where = made.id if client.url == DEFAULT_URL else f"{made.id} --url {client.url}"
    code = f" --code {made.code}" if made.code else ""
    steps = {
        "Invite": f"tripleword tournament invite {where} PLAYER_ID",
        "Enter a bot": f"tripleword bot BOT.py --tournament {where}{code}",
        "Enter yourself": f"tripleword tournament enter {where}{code}",
        "Start it": f"tripleword tournament start {where}",
        "Watch it": f"tripleword tournament watch {where}",
    }
    if made.admits == "hosted":
        steps["Enter a bot"] = f"tripleword submit BOT.py --tournament {where}{code}"
    shut_out = {"people": "Enter a bot", "bots": "Enter yourself", "hosted": "Enter yourself"}
    steps.pop(shut_out.get(made.admits, ""), None)
    done = () if not starts else ("Start",) if made.format == "ladder" else ("Start", "Enter")
    for purpose, line in steps.items():
        if purpose.startswith(done) or (purpose == "Invite" and made.entry != "invitation"):
            continue
        click.echo(printable(f"  {purpose:16}{line}"), err=True)


@command.command()
@id_argument
@settings_options
@click.option("--new-code", is_flag=True, help="Replace the entry code.")
@connection_options
def edit(tournament_id: str, new_code: bool, settings: dict[str, Any], connection: Connection) -> None:
    """Change a tournament that you organise, before it starts.

    What you leave out stays as it is.
    """
    if not (changes := settings | ({"new_code": True} if new_code else {})):
        raise click.UsageError("Give a setting to change.")
    edited = connection.reader().call_as(Tournament, "edit_tournament", changes, tournament_id=tournament_id)
    click.echo(printable(f"{edited.name} is changed.{_code_of(edited)}"))


def _code_of(tournament: Tournament) -> str:
    return f" Its entry code is {tournament.code}." if tournament.code else ""


@command.command()
@id_argument
@click.argument("player_ids", metavar="[PLAYER_ID]...", nargs=-1)
@click.option("--undo", is_flag=True, help="Take the invitations back. With `me`, decline yours.")
@connection_options
def invite(tournament_id: str, player_ids: tuple[str, ...], undo: bool, connection: Connection) -> None:
    """Invite players to a tournament that you organise.

    With no player, show its entry code and those who are invited.
    """
    client = connection.reader()
    for each in player_ids:
        client.call(
            "uninvite_entrant" if undo else "invite_entrant", tournament_id=tournament_id, player_id=each
        )
        click.echo(printable(f"{each} is {'not ' * undo}invited."))
    if not player_ids:
        invited = list(client.items(Player, "list_invited", tournament_id=tournament_id))
        tournament = client.call_as(Tournament, "get_tournament", tournament_id=tournament_id)
        click.echo(printable(f"{len(invited)} invited.{_code_of(tournament)}"))
        for player in invited:
            click.echo(printable(f"{player.id}  {player.name}"))


@command.command("list")
@click.option("--mine", is_flag=True, help="Those that you organise, have entered or are invited to.")
@click.option("--status", type=click.Choice(["open", "running", "over", "cancelled"]), help="Only these.")
@click.option("--limit", type=click.IntRange(1), default=20, show_default=True, metavar="N")
@connection_options
def list_(mine: bool, status: str | None, limit: int, connection: Connection) -> None:
    """List tournaments, newest first."""
    items = partial(connection.reader().items, Tournament)
    every = items("list_my_tournaments") if mine else items("list_tournaments", status=status)
    found = list(islice((each for each in every if status in (None, each.status)), limit))
    Console(highlight=False).print(standings.listing(found) if found else "There are none.")


@command.command()
@id_argument
@click.option("--wait", is_flag=True, help="On a ladder, stay online until your game begins.")
@click.option("--people-only", is_flag=True, default=None, help="The same, but wait for another person.")
@click.option("--code", metavar="CODE", help="The entry code, if it has one.")
@connection_options
def enter(
    tournament_id: str, code: str | None, wait: bool, people_only: bool | None, connection: Connection
) -> None:
    """Enter a tournament yourself.

    On a ladder this says that you are ready for one game, so repeat it for each.
    A bot enters with `tripleword bot --tournament ID`.
    """
    client = connection.signed_in()
    entered = client.call_as(
        Tournament, "enter_tournament", tournament_id=tournament_id, people_only=people_only, code=code
    )
    click.echo(printable(f"{client.get_me().name} is entered in {entered.name}."))
    if entered.keep_games:
        click.echo(f"It keeps only its latest {entered.keep_games:,} games, so export any that you want.")
    if not entered.is_ladder:
        click.echo(
            "Its games start by themselves, with the clock running. `tripleword play` opens the latest."
        )
    elif wait or people_only:
        click.echo("Waiting for an opponent. Ctrl-C takes a break.")
        click.echo(_await_ladder_game(client, entered))
    else:
        click.echo(
            "For a minute you are ready for one game. `tripleword play` opens it; --wait waits longer."
        )


def _await_ladder_game(client: Client, ladder: Tournament) -> str:
    """A person is paired only while they are online, which waiting on the ladder keeps them."""
    me = client.get_me().id
    try:
        while not ladder.finished and any(row.entrant == me and row.ready for row in ladder.standings):
            ladder = client.call_as(
                Tournament, "get_tournament", tournament_id=ladder.id, after=ladder.version, wait=20
            )
    except KeyboardInterrupt:
        client.call("take_break", tournament_id=ladder.id)
    game = client.call("get_next_game", tournament_id=ladder.id, entrant_id="me")["game"]
    if not game:
        return "You were not paired. Enter again when you are ready."
    return printable(f"Your game has begun, and its clock is running: tripleword play {game}")


@command.command()
@id_argument
@connection_options
def start(tournament_id: str, connection: Connection) -> None:
    """Start a tournament that you organise."""
    started = connection.reader().call_as(Tournament, "start_tournament", tournament_id=tournament_id)
    click.echo(printable(f"{started.name} has started, with {started.entrant_count} entrants."))


@command.command()
@id_argument
@connection_options
def watch(tournament_id: str, connection: Connection) -> None:
    """Follow the standings until the end."""
    console, client = Console(highlight=False), connection.reader()
    client.patience = _WATCHING_PATIENCE
    console.print(standings.summary(standings.follow(console, standings.poll(client, tournament_id))))


@command.command()
@id_argument
@export_options
@connection_options
def report(tournament_id: str, as_json: bool, exports: Exports, connection: Connection) -> None:
    """Show the standings, and save the results.

    A field of 3 to 20 also gets its crosstable.
    """
    client = connection.reader()
    tournament = standings.show(
        client.call("get_tournament", tournament_id=tournament_id), as_json, exports.piped
    )
    if (
        not as_json
        and tournament.games_played
        and 2 < tournament.entrant_count <= standings.WIDEST_CROSSTABLE
    ):
        rows = list(client.items(Row, "get_crosstable", tournament_id=tournament_id))
        standings.print_crosstable(rows, exports.piped)
    exports.save(lambda operation_id: client.call(operation_id, tournament_id=tournament_id))


@command.command()
@id_argument
@click.argument("entrant", default="me")
@connection_options
def withdraw(tournament_id: str, entrant: str, connection: Connection) -> None:
    """Withdraw yourself, or the bot that --name gives.

    The organiser may withdraw any ENTRANT, by id or by name.
    """
    client = connection.reader()
    tournament = client.call_as(Tournament, "get_tournament", tournament_id=tournament_id)
    client.call("withdraw_entrant", tournament_id=tournament_id, entrant_id=entrant_id(tournament, entrant))
    click.echo("Withdrawn.")


@command.command("break")
@id_argument
@connection_options
def break_(tournament_id: str, connection: Connection) -> None:
    """Get no more games from a ladder until you enter again."""
    connection.reader().call("take_break", tournament_id=tournament_id)
    click.echo("You are on a break. Games in hand go on.")


@command.command()
@id_argument
@connection_options
def cancel(tournament_id: str, connection: Connection) -> None:
    """Cancel a tournament that you organise."""
    cancelled = connection.reader().call_as(Tournament, "cancel_tournament", tournament_id=tournament_id)
    click.echo(printable(f"{cancelled.name} is cancelled, after {cancelled.games_played} games."))
    if cancelled.games_playing:
        click.echo("Its rated games that are under way are played out.")
