"""The options that set up a game, for the commands that create one."""

import functools
import re
from collections.abc import Callable
from typing import Any

import click
from click.shell_completion import CompletionItem

from tripleword_client.cli.options import Connection, connection_of
from tripleword_client.client import Client
from tripleword_client.errors import TriplewordError
from tripleword_client.models import Clock
from tripleword_client.printable import printable

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}
_NUMBER = r"(\d{1,9}(?:\.\d+)?)"

Completer = Callable[[click.Context, click.Parameter, str], list[CompletionItem]]


def completer(offer: Callable[[Connection], dict[str, str]]) -> Completer:
    """Shell completion from the server, given as values with their descriptions."""

    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
        try:
            offered = offer(connection_of(context))
        except TriplewordError:
            return []
        return [
            CompletionItem(printable(value), help=printable(text))
            for value, text in offered.items()
            if value.startswith(typed)
        ]

    return complete


def _names(operation_id: str) -> Completer:
    def offer(connection: Connection) -> dict[str, str]:
        items = Client(connection.url, patience=0).call(operation_id)["items"]
        return {item["name"]: item.get("description", "") for item in items}

    return completer(offer)


complete_level = _names("list_levels")


def parse_clock(text: str) -> dict[str, float]:
    """`25` or `25+10` is minutes each and seconds added a turn; `30s/move` is a time for each move."""
    if match := re.fullmatch(rf"{_NUMBER}([smhd])/move", text):
        return {"move_seconds": float(match[1]) * _SECONDS[match[2]]}
    if match := re.fullmatch(rf"{_NUMBER}(?:\+{_NUMBER})?", text):
        return {"bank_seconds": 60 * float(match[1]), "increment_seconds": float(match[2] or 0)}
    raise ValueError("write 25 (minutes each), 10+5 (and 5 s more a turn), 30s/move or 3d/move")


def clock_text(clock: Clock | None) -> str:
    """As `parse_clock` reads it."""
    if clock and (move := clock.move_seconds):
        unit = next((unit for unit, size in reversed(_SECONDS.items()) if move % size == 0), "s")
        return f"{move / _SECONDS[unit]:g}{unit}/move"
    if clock and clock.bank_seconds:
        return f"{clock.bank_seconds / 60:g}+{clock.increment_seconds or 0:g}"
    return "no clock"


_OPTIONS = (
    click.option("--lexicon", metavar="NAME", shell_complete=_names("list_lexicons"), help="The dictionary."),
    click.option("--board", "layout", metavar="NAME", help="The board, if the server has several."),
    click.option(
        "--rules", type=click.Choice(["classic", "casual", "tournament"]), help="A preset of rules."
    ),
    click.option(
        "--challenge",
        type=click.Choice(["void", "single", "double", "five_point", "ten_point"]),
        help="The challenge rule, if not the preset's.",
    ),
    click.option(
        "--clock",
        type=parse_clock,
        metavar="TIME",
        help="25 (minutes each), 10+5 (and 5 s more a turn), 30s/move or 3d/move.",
    ),
    click.option(
        "--overtime", type=click.IntRange(0), metavar="MINUTES", help="Overtime, at 10 points a minute."
    ),
    click.option("--hints/--no-hints", "assistance", default=None, help="Allow hints and lists of moves."),
    click.option("--rated", is_flag=True, default=None, help="Count the game towards ratings."),
    click.option("--private", is_flag=True, default=None, help="Let nobody watch."),
    click.option("--seed", metavar="TEXT", help="Fix the order of the bag."),
    click.option("--position", metavar="CGP", help="Start from this position."),
)
_AS_GIVEN = ("lexicon", "layout", "assistance", "rated", "private", "seed", "position")


def game_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a `settings` argument, with the fields of a new game that were asked for."""

    @functools.wraps(command)
    def with_settings(
        *args: Any,
        rules: str | None,
        challenge: str | None,
        clock: dict[str, float] | None,
        overtime: int | None,
        **kwargs: Any,
    ) -> None:
        if overtime and "bank_seconds" not in (clock or {}):
            raise click.UsageError("--overtime goes with a bank of time, such as --clock 25.")
        settings = {name: kwargs.pop(name) for name in _AS_GIVEN}
        settings["rules"] = _given({"preset": rules, "challenge": challenge}) or None
        settings["clock"] = clock and clock | _given({"overtime_minutes": overtime})
        command(*args, settings=_given(settings), **kwargs)

    decorated: Callable[..., None] = with_settings
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated


def _given(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
