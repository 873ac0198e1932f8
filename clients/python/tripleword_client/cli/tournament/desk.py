"""The `tripleword tournament` commands for an event that is under way."""

import sys
from datetime import datetime
from functools import partial

import click
from rich.console import Console

from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.cli.tournament.arguments import entrant_id, id_argument
from tripleword_client.errors import ApiError
from tripleword_client.printable import printable
from tripleword_client.terminal import standings
from tripleword_client.tournament_models import Pairing, Tournament, Upcoming

_ROUND = click.IntRange(1)


def parse_time(text: str) -> str:
    """A time of day means today, and one with no offset is this machine's."""
    try:
        moment = datetime.fromisoformat(text if "-" in text else f"{datetime.now():%Y-%m-%d}T{text.zfill(5)}")
    except ValueError:
        raise ValueError("write 19:30, 2027-01-09T19:30 or 2027-01-09T19:30Z") from None
    if moment.astimezone() < datetime.now().astimezone():
        raise ValueError("that time has passed")
    return moment.astimezone().isoformat()


def _load(connection: Connection, tournament_id: str) -> Tournament:
    return connection.reader().call_as(Tournament, "get_tournament", tournament_id=tournament_id)


@click.command()
@id_argument
@connection_options
def pause(tournament_id: str, connection: Connection) -> None:
    """Hold the next round, or begin no more games."""
    connection.reader().call("pause_tournament", tournament_id=tournament_id)
    click.echo("Paused. Games that are being played go on.")


@click.command()
@id_argument
@connection_options
def resume(tournament_id: str, connection: Connection) -> None:
    """End a pause."""
    connection.reader().call("resume_tournament", tournament_id=tournament_id)
    click.echo("Resumed.")


@click.command("start-round")
@id_argument
@click.argument("round_", metavar="ROUND", type=_ROUND)
@click.option("--at", type=parse_time, metavar="TIME", help="Such as 19:30 or 2027-01-09T19:30.")
@click.option("--clear", is_flag=True, help="Take back the time that was set.")
@connection_options
def start_round(tournament_id: str, round_: int, at: str | None, clear: bool, connection: Connection) -> None:
    """Start a round, now or at a set time."""
    if at and clear:
        raise click.UsageError("Choose one of --at and --clear.")
    operation_id = "clear_round_start" if clear else "start_round"
    after = connection.reader().call_as(
        Tournament, operation_id, tournament_id=tournament_id, round=round_, at=at
    )
    when = "has no set time" if clear else f"starts at {standings.local_time(at)}" if at else "may start"
    waits = (
        " The tournament is paused."
        if after.paused
        else " The tournament has yet to be started." * (after.status == "open")
    )
    click.echo(f"Round {round_} {when}.{waits}")


@click.command()
@id_argument
@click.option("--round", "round_", type=_ROUND, metavar="N", help="[default: the latest]")
@connection_options
def pairings(tournament_id: str, round_: int | None, connection: Connection) -> None:
    """Show who meets whom in a round."""
    round_ = round_ or _load(connection, tournament_id).round or 1
    found = list(
        connection.reader().items(Pairing, "list_pairings", tournament_id=tournament_id, round=round_)
    )
    Console(highlight=False).print(
        standings.pairings(found) if found else f"Round {round_} has no pairings yet."
    )


@click.command()
@id_argument
@click.argument("first")
@click.argument("second", required=False)
@connection_options
def pair(tournament_id: str, first: str, second: str | None, connection: Connection) -> None:
    """Pair two entrants in the latest round, or give one the bye.

    Those whom they were to meet then meet each other.
    """
    tournament = _load(connection, tournament_id)
    entrants = [entrant_id(tournament, each) for each in (first, second) if each]
    round_ = max(tournament.round, 1)
    connection.reader().call("set_pairing", tournament_id=tournament_id, round=round_, entrants=entrants)
    click.echo(printable(f"Round {round_}: {first} {f'plays {second}' if second else 'has the bye'}."))


@click.command("sit-out")
@id_argument
@click.argument("entrant")
@click.argument("round_", metavar="ROUND", type=_ROUND)
@click.option("--undo", is_flag=True, help="Put the entrant back into the round.")
@connection_options
def sit_out(tournament_id: str, entrant: str, round_: int, undo: bool, connection: Connection) -> None:
    """Let an entrant miss a Swiss round, which counts as lost."""
    connection.reader().call(
        "return_to_round" if undo else "sit_out_round",
        tournament_id=tournament_id,
        round=round_,
        entrant_id=entrant_id(_load(connection, tournament_id), entrant),
    )
    click.echo(printable(f"{entrant} {'plays' if undo else 'sits out'} round {round_}."))


@click.command()
@id_argument
@click.argument("game")
@click.option("--winner", metavar="ENTRANT", help="By id or by name.")
@click.option("--tie", is_flag=True, help="Count it as a tie.")
@click.option("--spread", type=click.IntRange(0), metavar="N", help="The winner's margin.  [default: 50]")
@click.option("--reason", required=True, metavar="TEXT", help="Everybody will see it.")
@connection_options
def result(
    tournament_id: str,
    game: str,
    winner: str | None,
    tie: bool,
    spread: int | None,
    reason: str,
    connection: Connection,
) -> None:
    """Correct a result, or award a game.

    GAME is a game's id, or for one that has not begun what `pairings` shows. At a terminal, it asks
    before it replaces a result.
    """
    if bool(winner) == tie:
        raise click.UsageError("Choose one of --winner and --tie.")
    ruling: dict[str, object] = {
        "winner": winner and entrant_id(_load(connection, tournament_id), winner),
        "spread": spread,
        "reason": reason,
    }
    send = partial(connection.reader().call, "set_result", tournament_id=tournament_id, game=game)
    try:
        send(ruling | ({"seen": {"ended": False}} if sys.stdin.isatty() else {}))
    except ApiError as refusal:
        if refusal.code != "stale_version":
            raise
        click.confirm(printable(f"{refusal.detail} Replace that result?"), abort=True)
        send(ruling)
    click.echo(printable(f"Game {game} counts as {f'a win for {winner}' if winner else 'a tie'}."))


@click.command()
@id_argument
@click.argument("text", required=False)
@click.option("--take-down", is_flag=True, help="Take down the announcement that is on show.")
@connection_options
def announce(tournament_id: str, text: str | None, take_down: bool, connection: Connection) -> None:
    """Say something to all entrants."""
    if (text is not None) == take_down:
        raise click.UsageError("Give either TEXT or --take-down.")
    call = partial(connection.reader().call, tournament_id=tournament_id)
    if not take_down:
        call("announce", text=text)
        click.echo("Announced.")
    elif (shown := _load(connection, tournament_id).announcement) and shown["text"]:
        call("take_down_announcement", announcement_id=shown["id"])
        click.echo(printable(f"Taken down: {shown['text']}"))
    else:
        click.echo("No announcement is on show.")


@click.command("next")
@id_argument
@click.argument("entrant", default="me")
@connection_options
def next_(tournament_id: str, entrant: str, connection: Connection) -> None:
    """Show whom you play next, and when."""
    who = entrant_id(_load(connection, tournament_id), entrant)
    found = connection.reader().call_as(
        Upcoming, "get_next_game", tournament_id=tournament_id, entrant_id=who
    )
    opponent = found.opponent["name"] if found.opponent else ""
    what = {
        "playing": f"playing {opponent} now, in game {found.game}",
        "paired": f"to play {opponent}",
        "finished": "no games left",
        "unpaired": "not paired yet",
    }.get(found.status, found.status.replace("_", " "))
    when = f" It starts at {standings.local_time(found.starts_at)}." if found.starts_at else ""
    click.echo(printable(f"{f'Round {found.round}' if found.round else 'Next'}: {what}.{when}"))


COMMANDS = (pause, resume, start_round, pairings, pair, sit_out, result, announce, next_)
