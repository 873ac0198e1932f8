"""`tripleword selfplay`: a match between levels, with no server."""

from typing import IO

import click
import msgspec

from tripleword.cli.engine_options import progress_bar, threads_option, with_table
from tripleword.cli.tables import table_lines
from tripleword.engine.levels import LEVELS, MAX_SECONDS
from tripleword.engine.selfplay import Match, Report, Result
from tripleword.engine.table import Table
from tripleword.rules.position import MAX_SEATS


def _levels(context: click.Context, parameter: click.Parameter, text: str) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    if unknown := [name for name in names if name not in LEVELS]:
        raise click.BadParameter(f"There is no level {unknown[0]!r}. The levels are {', '.join(LEVELS)}.")
    if len(names) > MAX_SEATS:
        raise click.BadParameter(f"A game has at most {MAX_SEATS} seats.")
    return names


@click.command("selfplay")
@with_table
@click.option(
    "--games", type=click.IntRange(1, 10**7), default=100, show_default=True, help="How many to play."
)
@click.option(
    "--levels", default="strong,strong", show_default=True, callback=_levels, help="One for each seat."
)
@click.option("--seed", type=int, default=0, show_default=True, help="The same seed gives the same games.")
@threads_option("How many games run at once.")
@click.option("--seconds", type=click.FloatRange(0, MAX_SECONDS), help="How long expert may think a move.")
@click.option(
    "--rollouts",
    type=click.IntRange(1, 10**9),
    default=2000,
    show_default=True,
    help="Expert's work a move. Unlike --seconds, which overrides it, this repeats exactly.",
)
@click.option(
    "--data", type=click.File("wb", lazy=False), help="Save each turn and its game's outcome, as JSON Lines."
)
@click.option("--json", "as_json", is_flag=True, help="Write the result as JSON.")
def command(
    table: Table,
    games: int,
    levels: list[str],
    seed: int,
    threads: int,
    seconds: float | None,
    rollouts: int,
    data: IO[bytes] | None,
    as_json: bool,
) -> None:
    """Play computer levels against each other.

    Each bag is played once from each seat, so that luck cancels.
    """
    work = rollouts if seconds is None else None
    match = Match(table.lexicon, table.layout, table.options, levels, seed, seconds, work, bool(data))
    with progress_bar() as bar:
        task = bar.add_task("Playing", total=games)

        def finished(result: Result) -> None:
            bar.advance(task)
            if data:
                data.write(result.data)

        report = match.play(games, threads, finished)
    piped = data is not None and data.name == "<stdout>"  # then standard output holds nothing else
    if as_json:
        summary = {"games": games, "turns": report.turns, "seconds": round(report.seconds, 3)}
        click.echo(
            msgspec.json.encode(summary | {"wins": report.wins, "mean_scores": report.mean_scores}), err=piped
        )
    else:
        click.echo("\n".join(_standings(levels, report)), err=piped)
        click.echo(f"{games:,} games, {report.turns:,} turns, {report.seconds:.1f} s", err=piped)


def _standings(levels: list[str], report: Report) -> list[str]:
    rows = [("Level", "Wins", "Share", "Mean score")]
    for place, (name, wins, score) in enumerate(zip(levels, report.wins, report.mean_scores, strict=True)):
        margin = report.margin(place)
        share = f"{wins / len(report.results):.1%}" + ("" if margin is None else f" ± {margin:.1%}")
        rows.append((name, f"{wins:,.1f}", share, f"{score:.1f}"))
    return table_lines(rows, "<>>>")
