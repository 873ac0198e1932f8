"""`tripleword tournament match`: which bot is stronger, with nothing to set up."""

import secrets
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

import click
import msgspec
from rich.console import Console
from rich.text import Text

from tripleword_client.bots.sides import Side, read_sides
from tripleword_client.bots.siu import UNTIMED_SECONDS
from tripleword_client.cli.options import signup_code_option
from tripleword_client.cli.tournament.options import Exports, export_options, play_options
from tripleword_client.cli.tournament.processes import stderr_relay
from tripleword_client.cli.tournament.served_match import served_match
from tripleword_client.client import Client
from tripleword_client.errors import INSTALL_FULL_PACKAGE, TriplewordError
from tripleword_client.printable import printable
from tripleword_client.terminal import standings
from tripleword_client.tournament_models import Row, Tournament

_GAMES = 400
_GAMES_WITH_SPRT = 10_000
_LONGEST_TITLE = 80


class Match(Protocol):
    """A match that has started, here or on a server."""

    def advance(self) -> object:
        """Waits a moment, and gives the tournament as it then is."""

    def stop(self) -> None: ...

    def read(self, operation_id: str) -> Any:
        """The reply to one of the operations that read a tournament."""


SidesOf = Callable[[Sequence[str]], list[Side]]  # from the names of the levels
# From the sides, the settings, the seed and whether records are wanted.
StartMatch = Callable[[SidesOf, dict[str, Any], str, bool], Match]


def _per_side(
    kind: Callable[..., float], context: click.Context, option: click.Parameter, text: str | None
) -> Any:
    """`1`, or `1,5`. A side that is left empty keeps its default."""
    return [kind(part, option, context) if part.strip() else None for part in (text or "").split(",")]


@click.command("match")
@click.argument("bot")
@click.argument("opponents", metavar="[OPPONENT]...", nargs=-1)
@click.option(
    "--games",
    type=click.IntRange(1),
    metavar="N",
    help=f"For each pair of sides.  [default: {_GAMES}; with --sprt, up to {_GAMES_WITH_SPRT}]",
)
@click.option("--seed", "match_seed", metavar="TEXT", help="The same seed gives the same games.")
@click.option(
    "--seconds",
    metavar="S[,S...]",
    callback=partial(_per_side, click.FloatRange(0.01, 3600)),
    help="The time to think a move: one for all sides, or one for each.",
)
@click.option(
    "--rollouts",
    metavar="N[,N...]",
    callback=partial(_per_side, click.IntRange(1, 10**9)),
    help="The work a move of a level that searches. Unlike --seconds, it repeats exactly.  [default: 2000]",
)
@click.option("--url", metavar="URL", help="Play on this server, as new players.")
@signup_code_option
@play_options
@export_options
def command(
    bot: str,
    opponents: tuple[str, ...],
    games: int | None,
    match_seed: str | None,
    seconds: list[float | None],
    rollouts: list[int | None],
    url: str | None,
    signup_code: str | None,
    settings: dict[str, Any],
    as_json: bool,
    exports: Exports,
) -> None:
    """Find out whether BOT is stronger than OPPONENT, and by how much.

    Each is a Python file or module with a function choose(game), FILE:FUNCTION, "exec:COMMAND" for a
    program that reads CGP, "siu:COMMAND" for an SIU engine, FILE.wasm for a hosted bot, "sample", or a
    built-in level. Only FILE.wasm runs in a sandbox: the others can do whatever you can on this machine.

    OPPONENT is greedy unless given, and three or more sides play a round robin. It needs no server, and uses
    every core. --lexicon may be a word list's file. Ctrl-C ends the match early, with the result so far.
    """
    for number in (signal.SIGTERM, signal.SIGHUP):  # so that what it started is ended too
        signal.signal(number, lambda *_: sys.exit(1))
    console = Console(stderr=True, highlight=False)

    def say(line: str) -> None:
        console.print(Text(printable(line)), soft_wrap=True)

    def sides_of(levels: Sequence[str]) -> list[Side]:
        sides = _with_budgets(read_sides([bot, *(opponents or ["greedy"])], levels), seconds, rollouts)
        settings["name"] = " v ".join(side.name for side in sides)[:_LONGEST_TITLE]
        # The default clock only catches a bot that hangs, and is not for an engine to use up.
        default = None if "clock" in settings else UNTIMED_SECONDS
        return [replace(side, seconds=side.seconds or default) if side.siu else side for side in sides]

    settings["games_per_pairing"] = games or (_GAMES_WITH_SPRT if settings["sprt"] else _GAMES)
    settings["format"] = "round_robin" if len(opponents) > 1 else "gauntlet"
    start = partial(_on_server, url, signup_code) if url else partial(_in_this_process, exports)
    try:
        with start(sides_of, settings, match_seed, say) as match:
            try:
                with suppress(KeyboardInterrupt):
                    states = (msgspec.convert(state, Tournament) for state in iter(match.advance, None))
                    standings.follow(console, states)
            finally:  # the games so far are worth having, whatever has happened
                match.stop()
                _report(match, as_json, exports)
    except TriplewordError as error:
        raise click.ClickException(printable(str(error))) from error


def _with_budgets(sides: list[Side], seconds: list[float | None], rollouts: list[int | None]) -> list[Side]:
    for flag, values in (("--seconds", seconds), ("--rollouts", rollouts)):
        if len(values) not in (1, len(sides)):
            raise click.UsageError(f"{flag} takes one value, or one for each of the {len(sides)} sides.")
    return [
        replace(side, seconds=seconds[place % len(seconds)], rollouts=rollouts[place % len(rollouts)])
        for place, side in enumerate(sides)
    ]


@contextmanager
def _in_this_process(
    exports: Exports,
    sides_of: SidesOf,
    settings: dict[str, Any],
    seed: str | None,
    say: Callable[[str], None],
) -> Iterator[Match]:
    # The full package's `tripleword` command gives this, and the client's own has none.
    start: StartMatch | None = click.get_current_context().obj
    if not start:
        problem = "A match with no --url needs the full package, and only the client is installed."
        raise TriplewordError(f"{problem} {INSTALL_FULL_PACKAGE}")
    with ExitStack() as stack:

        def relayed(levels: Sequence[str]) -> list[Side]:
            return [
                side
                if side.level
                else replace(side, stderr=stack.enter_context(stderr_relay(side.name, say)))
                for side in sides_of(levels)
            ]

        chosen = secrets.token_hex(4) if seed is None else seed
        match = start(relayed, settings, chosen, "export_records" in exports.paths)
        stack.callback(match.stop)
        if seed is None:
            say(f"To play these games again, give --seed {chosen}")
        yield match


def _on_server(
    url: str,
    signup_code: str | None,
    sides_of: SidesOf,
    settings: dict[str, Any],
    seed: str | None,
    say: Callable[[str], None],
) -> AbstractContextManager[Match]:
    client = Client(url if "://" in url else f"http://{url}")
    client.signup_code = signup_code
    sides = sides_of([level.name for level in client.list_levels()])
    if seed is not None or any(side.rollouts or (side.seconds and not side.siu) for side in sides):
        raise click.UsageError(
            "A server chooses its own seeds and budgets. With --url, --seconds is for SIU engines only."
        )
    return served_match(client, sides, settings, say)


def _report(match: Match, as_json: bool, exports: Exports) -> None:
    tournament = standings.show(match.read("get_tournament"), as_json, exports.piped)
    if (
        not as_json
        and tournament.games_played
        and 2 < tournament.entrant_count <= standings.WIDEST_CROSSTABLE
    ):
        rows = msgspec.convert(match.read("get_crosstable")["items"], list[Row])
        standings.print_crosstable(rows, exports.piped)
    exports.save(match.read)
