"""The options that say what a hosted bot may use for a move."""

import functools
from collections.abc import Callable
from typing import Any

import click

__all__ = ["hosting_options"]  # for the full package

Command = Callable[..., None]


def _amount(text: str) -> int:
    try:
        return int(float(text.replace(",", "")))
    except (ValueError, OverflowError):
        raise ValueError("write a number, such as 500000000 or 5e8") from None


def hosting_options(command: Command) -> Command:
    """Gives a command a `hosting` argument, with those of the API's fields that were given."""

    @click.option("--fuel", type=_amount, metavar="N", help="A hosted bot's work a move.  [default: 2e9]")
    @click.option("--memory", type=int, metavar="MB", help="A hosted bot's memory.  [default: 128]")
    @click.option(
        "--host-help",
        type=click.Choice(["words", "moves", "engine"]),
        help="The most that a hosted bot may ask the host.  [default: engine]",
    )
    @functools.wraps(command)
    def gathered(fuel: int | None, memory: int | None, host_help: str | None, **kwargs: Any) -> None:
        given = {"fuel": fuel, "memory_mb": memory, "help": host_help}
        command(hosting={name: value for name, value in given.items() if value is not None}, **kwargs)

    return gathered
