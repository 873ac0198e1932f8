"""What the engine's commands share: the choice of word list, board and rules, and positions on stdin."""

import functools
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tripleword.cli.file_options import cache_dir_option
from tripleword.engine.levels import LEVELS, MAX_CANDIDATES, MAX_SECONDS, MAX_THREADS
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.table import TableChooser
from tripleword.formats.cgp import MAX_LENGTH
from tripleword.formats.opcodes import parse_opcodes
from tripleword.rules.errors import Code, Refusal, invalid
from tripleword.rules.options import PRESETS
from tripleword.rules.seat_view import SeatView


def positions(chooser: TableChooser) -> Iterator[tuple[Lexicon, SeatView]]:
    """The mover's view of each CGP line on standard input, as soon as it comes."""
    stdin, table = sys.stdin.buffer, None
    if stdin.isatty():
        click.echo("Type one CGP position a line, and Ctrl-D to stop.", err=True)
    for number, line in enumerate(iter(lambda: stdin.readline(4 * MAX_LENGTH + 8), b""), 1):
        if text := line.decode("utf-8-sig", errors="replace").strip():
            try:
                table = chooser.table(parse_opcodes(text))
                view = table.view(text)
            except Refusal as refusal:
                if refusal.code in (Code.BAD_FILE, Code.TOO_LARGE):  # of a file that an option names
                    raise
                raise invalid(f"Line {number}: {refusal.detail}") from None
            yield table.lexicon, view
    if table is None:
        chooser.table()  # a wrong option is still reported


def with_chooser(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options that make a `TableChooser`, and passes that as its first argument."""

    @click.option("--lexicon", metavar="NAME_OR_FILE", help="The word list.  [default: english]")
    @click.option("--tiles", metavar="NAME_OR_FILE", help="The tile set.  [default: english]")
    @click.option("--board", metavar="NAME_OR_FILE", help="The board.  [default: standard]")
    @click.option("--rules", type=click.Choice(list(PRESETS)), help="The preset.  [default: classic]")
    @click.option(
        "--values",
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="A file from `lexicon train`, in place of the values that ship.",
    )
    @cache_dir_option
    @functools.wraps(command)
    def run(
        lexicon: str | None,
        tiles: str | None,
        board: str | None,
        rules: str | None,
        values: Path | None,
        cache_dir: Path,
        **rest: Any,
    ) -> None:
        options = PRESETS[rules] if rules else None
        command(TableChooser(lexicon, tiles, board, options, values, cache_dir), **rest)

    return run


def with_table(command: Callable[..., None]) -> Callable[..., None]:
    """As `with_chooser`, for a command that reads no positions. It is passed the one `Table`."""

    @functools.wraps(command)
    def run(chooser: TableChooser, **rest: Any) -> None:
        command(chooser.table(), **rest)

    return with_chooser(run)


def search_options(default_level: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The level that searches, and its budget."""
    option = functools.partial(click.option, show_default=True)
    options = [
        option("--level", type=click.Choice(list(LEVELS)), default=default_level, help="Whose view."),
        option("--seconds", type=click.FloatRange(0, MAX_SECONDS), help="How long expert may think."),
        option(
            "--rollouts",
            type=click.IntRange(1),
            help="A budget in work instead of time, which repeats exactly.",
        ),
        option("--threads", type=click.IntRange(1, MAX_THREADS), default=1, help="For expert."),
        option("--count", type=click.IntRange(1, MAX_CANDIDATES), default=10, help="Moves to list."),
        option("--seed", type=int, default=0, help="For the levels that use chance."),
    ]
    return lambda command: functools.reduce(lambda inner, add: add(inner), reversed(options), command)


def threads_option(help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    cores = min(os.cpu_count() or 1, MAX_THREADS)
    return click.option(
        "--threads", type=click.IntRange(1, MAX_THREADS), default=cores, help=f"{help}  [default: one a core]"
    )


def progress_bar() -> Progress:
    """On standard error, if that is a terminal."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
