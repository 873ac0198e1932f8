"""`tripleword puzzles`: writes a seeded set of puzzles, and scores levels and bots on one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import IO

import click
import msgspec

from tripleword.cli.engine_options import progress_bar, threads_option, with_chooser
from tripleword.cli.tables import table_lines
from tripleword.engine.levels import LEVELS, MAX_SECONDS
from tripleword.engine.puzzles.finder import Finder
from tripleword.engine.puzzles.puzzle import RULES, Kind
from tripleword.engine.table import TableChooser
from tripleword.formats.text import printable
from tripleword.local.puzzle_sets import MAX_BYTES, Answer, Figure, Solver, ThemeScore, by_theme, read_set
from tripleword_client import TriplewordError
from tripleword_client.bots.sides import Side, read_sides


@click.group("puzzles")
def command() -> None:
    """Write a set of puzzles, or score bots on one. To solve puzzles yourself, use `puzzle`."""


@command.command("make")
@with_chooser
@click.option("--count", type=click.IntRange(1, 50_000), default=100, show_default=True, help="How many.")
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same set.")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice([kind.value for kind in Kind]),
    multiple=True,
    help="Only this kind. It may be repeated.",
)
@click.option("--output", "-o", type=click.File("wb"), default="-", help="The file.  [default: stdout]")
def make(chooser: TableChooser, count: int, seed: int, kinds: Sequence[str], output: IO[bytes]) -> None:
    """Write puzzles as JSON Lines, with their answers."""
    _check_rules(chooser)
    wanted = [kind for kind in Kind if kind in kinds or not kinds]
    with progress_bar() as bar:
        found = islice(Finder.of_table(chooser.table()).puzzles(seed, wanted), count)
        for puzzle in bar.track(found, count, description="Finding puzzles"):
            output.write(msgspec.json.encode(puzzle) + b"\n")
            output.flush()


@command.command("score")
@with_chooser
@click.argument("file", type=click.File("rb"))
@click.argument("names", metavar="[SIDE]...", nargs=-1)
@click.option("--exec", "programs", metavar="COMMAND", multiple=True, help="A program: CGP in, move out.")
@click.option("--siu", "engines", metavar="COMMAND", multiple=True, help="An engine that speaks SIU.")
@click.option(
    "--seconds", type=click.FloatRange(0.01, MAX_SECONDS), help="For expert or an SIU engine to think."
)
@click.option("--rollouts", type=click.IntRange(1, 10**9), help="Expert's work, which repeats exactly.")
@threads_option("How many puzzles are tried at once.")
@click.option(
    "--json", "as_json", is_flag=True, help="Write a line of JSON for each side, with every answer."
)
def score(
    chooser: TableChooser,
    file: IO[bytes],
    names: Sequence[str],
    programs: Sequence[str],
    engines: Sequence[str],
    seconds: float | None,
    rollouts: int | None,
    threads: int,
    as_json: bool,
) -> None:
    """Score each SIDE on the puzzles in FILE. A side is a level, or a Python file with choose(game)."""
    _check_rules(chooser)
    words = [*names, *(f"exec:{each}" for each in programs), *(f"siu:{each}" for each in engines)]
    if not words:
        raise click.UsageError("Name a level or a bot's file, or give --exec or --siu.")
    table, puzzles = read_set(file.read(MAX_BYTES + 1), chooser)
    try:
        sides = read_sides(words, LEVELS)
        if packed := next((side.name for side in sides if side.wasm), None):
            raise click.UsageError(f"{packed} is a packed bot. Give the file that it was packed from.")
        for side in sides:
            with progress_bar() as bar:
                task = bar.add_task("Scoring", total=len(puzzles))
                solver = Solver(replace(side, seconds=seconds, rollouts=rollouts), table, puzzles)
                answers = solver.answers(threads, lambda: bar.advance(task))  # noqa: B023
            themes = by_theme(puzzles, answers)
            if as_json:
                click.echo(msgspec.json.encode({"side": side.name, "themes": themes, "answers": answers}))
            else:
                click.echo("\n".join(_report(side, themes, answers)))
    except TriplewordError as error:
        raise click.ClickException(printable(str(error))) from None


def _check_rules(chooser: TableChooser) -> None:
    if chooser.options not in (None, RULES):
        raise click.UsageError("Puzzles are always played by tournament rules. Leave out --rules.")


def _report(side: Side, themes: Sequence[ThemeScore], answers: Sequence[Answer]) -> Iterator[str]:
    def shown(figure: Figure, form: str) -> tuple[str, str]:
        interval = "" if figure.low is None else f"({figure.low:{form}} to {figure.high:{form}})"
        return f"{figure.mean:{form}}", interval

    rows = [(side.name, "Puzzles", "Legal", "", "Right", "", "Points lost", "")]
    for each in themes:
        figures = (*shown(each.legal, ".0%"), *shown(each.right, ".0%"), *shown(each.points_lost, ".1f"))
        rows.append((each.theme, f"{each.puzzles:,}", *figures))
    yield from table_lines(rows, "<>><><><")
    if illegal := next((each for each in answers if each.problem), None):
        yield printable(
            f"The first answer that was not legal, to {illegal.puzzle}: {illegal.move} {illegal.problem}"
        )
    yield ""
