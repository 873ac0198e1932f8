"""`tripleword bot`."""

import logging
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import click

from tripleword_client.bots.runner import Runner
from tripleword_client.bots.strategies import open_strategy
from tripleword_client.cli.availability import availability_options, print_online_bots
from tripleword_client.cli.game_options import complete_level, game_options
from tripleword_client.cli.options import Connection, connection_options
from tripleword_client.cli.seek_options import seek_options
from tripleword_client.client import Client
from tripleword_client.errors import TriplewordError
from tripleword_client.models import Game
from tripleword_client.printable import PrintableFormatter, printable

_DEFAULT_LEVEL = "greedy"
_LONGEST_NAME = 32


@click.command("bot")
@click.argument("strategy", required=False, type=click.Path())
@click.option("--exec", "program", metavar="COMMAND", help="A program: CGP line in, move line out.")
@click.option("--siu", metavar="COMMAND", help="An engine that speaks SIU.")
@click.option(
    "--seconds",
    type=click.FloatRange(0.01, 3600),
    metavar="S",
    help="The most that an SIU engine thinks a move.  [default: a share of the clock, or else 1]",
)
@click.option("--level", metavar="LEVEL", shell_complete=complete_level, help="Play this built-in level.")
@click.option("--against", metavar="PLAYER_ID", help="Invite this player or bot.")
@click.option("--games", type=click.IntRange(1), metavar="N", help="How many games to play.  [default: 1]")
@click.option("--join", metavar="GAME", help="Take a seat in this game, and play it.")
@click.option("--invite", metavar="CODE", help="The invitation to the game that --join names.")
@click.option("--tournament", metavar="ID", help="Enter this tournament, and play it to its end.")
@click.option("--code", metavar="CODE", help="The entry code of the tournament, if it has one.")
@click.option("--list", "lists", is_flag=True, help="List the bots that are online, and play nothing.")
@availability_options
@click.option(
    "--threads", type=click.IntRange(1, 64), default=4, show_default=True, help="Turns thought about at once."
)
@seek_options
@game_options
@connection_options
def command(
    strategy: str | None,
    program: str | None,
    siu: str | None,
    seconds: float | None,
    level: str | None,
    against: str | None,
    games: int | None,
    join: str | None,
    invite: str | None,
    tournament: str | None,
    code: str | None,
    lists: bool,
    availability: dict[str, Any] | None,
    threads: int,
    seek: dict[str, Any] | None,
    settings: dict[str, Any],
    connection: Connection,
) -> None:
    """Run a bot.

    STRATEGY is a Python file or module with a function choose(game), or FILE:FUNCTION. Without it,
    --exec or --siu, the sample plays. With nothing else to do, the bot plays one game against greedy.
    """
    if lists:
        print_online_bots(connection.reader())
        return
    accept = availability is not None
    if sum(map(bool, (level, against, seek is not None, join, tournament))) > 1:
        raise click.UsageError("Choose one of --level, --against, --seek, --join and --tournament.")
    creates = bool(level or against or seek is not None) or not (join or tournament or accept)
    if (settings or games) and not creates:
        raise click.UsageError("--games and the settings of a game go with --level, --against or --seek.")
    if seconds and siu is None:
        raise click.UsageError("--seconds goes with --siu.")
    _log_to_stderr()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # so that the programs it started are ended too
    with open_strategy(strategy, program, siu, seconds) as chosen:
        client = connection.signed_in(bot=True, default_name=chosen.name[:_LONGEST_NAME])
        me = client.get_me()
        _check_not_hosted(client, me.name)
        click.echo(printable(f"{me.name} is player {me.id} on {client.url}"))
        with Runner(
            client,
            chosen.choose,
            accept=(lambda game: True) if accept else None,
            availability=availability if me.bot else None,
            on_end=lambda game: click.echo(_outcome(game)),
            threads=threads,
        ) as runner:
            if seek is not None:
                click.echo("Looking for an opponent. Ctrl-C stops.")
                _summarise(runner.seek(games or 1, **settings, **seek))
            elif creates:
                opponent = {"players": [against]} if against else level or _DEFAULT_LEVEL
                if against:
                    click.echo(printable(f"Inviting {against}. Each game starts when they accept it."))
                _summarise(runner.play(opponent, games or 1, at_once=threads, **settings))
            elif join:
                runner.join(join, invite=invite)
            elif tournament:
                _enter(runner, tournament, code, me.id)
            if accept:
                click.echo("Accepting invitations. Ctrl-C stops.")
                runner.run()


def _check_not_hosted(client: Client, name: str) -> None:
    with suppress(TriplewordError):  # an older server has no such routes
        if (
            client.call("list_versions", player_id="me", limit=1)["items"]
            and client.call("get_hosting")["enabled"]
        ):
            raise click.ClickException(
                printable(f"{name} has been submitted, so the server plays for it. Give another --name.")
            )


def _enter(runner: Runner, tournament_id: str, code: str | None, player_id: str) -> None:
    entered = runner.client.call("enter_tournament", tournament_id=tournament_id, code=code)
    waiting = " Waiting for its organiser to start it." * (entered["status"] == "open")
    try:
        click.echo(printable(f"Entered tournament {tournament_id}.{waiting}"))
        click.echo(_placing(runner.enter(tournament_id), player_id))
    except (KeyboardInterrupt, SystemExit):
        if entered["format"] == "ladder":
            click.echo("Finishing the games in hand. Ctrl-C stops at once, and loses them on time.")
            runner.take_break(tournament_id)
        raise


def _log_to_stderr() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(PrintableFormatter())
    logging.basicConfig(handlers=[handler])


def _share(game: Game) -> float:
    """1 for a win and a half for a tie."""
    winners = game.result.winners if game.result else ()
    return (1 if len(winners) == 1 else 0.5) if game.my_seats[0] in winners else 0


def _spread(game: Game) -> int:
    scores = [seat.score for seat in game.seats]
    return scores.pop(game.my_seats[0]) - max(scores, default=0)


def _outcome(game: Game) -> str:
    assert game.result is not None
    if reason := next((seat.declined for seat in game.seats if seat.declined), None):
        return printable(f"Game {game.id}: declined. {reason}")
    if not game.result.winners:
        return printable(f"Game {game.id}: no winner ({game.result.reason})")
    mine = game.seats[game.my_seats[0]]
    others = [seat for seat in game.seats if seat is not mine]
    dash = "-" if all(seat.score >= 0 for seat in game.seats) else " to "
    scores = dash.join(str(seat.score) for seat in (mine, *others))
    against = f" against {', '.join(seat.name for seat in others)}" if others else ""
    reason = "" if game.result.reason == "out" else f" ({game.result.reason})"
    verb = {1: "won", 0.5: "tied", 0: "lost"}[_share(game)]
    return printable(f"Game {game.id}: {verb} {scores}{against}{reason}")


def _summarise(games: Sequence[Game]) -> None:
    played = [game for game in games if game.result and game.result.winners]
    if len(played) > 1:
        spread = sum(map(_spread, played)) / len(played)
        click.echo(f"Won {sum(map(_share, played)):g} of {len(played)}, with a mean spread of {spread:+.1f}.")


def _placing(tournament: dict[str, Any], player_id: str) -> str:
    standings = tournament["standings"]
    for place, row in enumerate(standings, 1):
        if row["entrant"] == player_id and tournament["status"] == "over":
            record = f"won {row['wins']:g} of {row['games']}, spread {row['spread']:+}"
            record += ", withdrawn" * row["withdrawn"]
            return f"The tournament is over: place {place} of {len(standings)}, {record}."
    if tournament["status"] in ("open", "running"):
        kind = "ladder" if tournament["format"] == "ladder" else "tournament"
        return f"The bot has been withdrawn from the {kind}."
    return printable(f"The tournament is {tournament['status']}.")
