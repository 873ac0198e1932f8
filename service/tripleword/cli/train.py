"""`tripleword lexicon train` and `train-network`: learn what the computer plays by with a word list."""

import os
from importlib.util import find_spec
from pathlib import Path

import click
from filelock import FileLock, Timeout
from msgspec.structs import replace

from tripleword.cli.engine_options import progress_bar, threads_option, with_table
from tripleword.engine.core.cache_file import write_atomically
from tripleword.engine.learning.training import Trainer
from tripleword.engine.learning.values import write_values
from tripleword.engine.table import Table
from tripleword.rules.errors import invalid


def _writable(context: click.Context, parameter: click.Parameter, output: Path) -> Path:
    if not os.access(output.parent, os.W_OK):
        raise invalid(f"{output} cannot be written: its folder is missing or read-only.")
    return output


_output_option = click.option(
    "--output",
    "-o",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_writable,
    help="The file to write.",
)
_seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="The same seed gives the same games."
)


@click.command("train")
@with_table
@_output_option
@click.option(
    "--games", type=click.IntRange(1, 10**6), default=3000, show_default=True, help="More give finer values."
)
@click.option("--leaves-only", is_flag=True, help="Keep the terms for the bag and the board as they are.")
@_seed_option
@threads_option("How many games run at once.")
def command(table: Table, output: Path, games: int, leaves_only: bool, seed: int, threads: int) -> None:
    """Learn the values that strong and expert play by, from self-play."""
    with progress_bar() as bar:
        task = bar.add_task("Starting", total=games)
        trainer = Trainer(
            table.lexicon,
            table.layout,
            table.options,
            threads,
            seed,
            lambda stage, played: bar.update(task, description=stage, advance=played),
        )
        values = trainer.train(games, leaves_only)
    write_atomically(output, write_values(values))
    worth = sorted(((values.of_tile(tile), tile) for tile in table.lexicon.tile_set.counts), reverse=True)
    click.echo("A tile kept alone is worth: " + ", ".join(f"{tile} {points:+.1f}" for points, tile in worth))
    click.echo(f"Wrote {output}. Give it to --values.")


@click.command("train-network")
@with_table
@_output_option
@click.option(
    "--generations", type=click.IntRange(1, 1000), default=4, show_default=True, help="How many to try."
)
@click.option(
    "--games",
    type=click.IntRange(1, 10**5),
    default=8000,
    show_default=True,
    help="For each generation to learn from. Each takes about 34 KB of disk.",
)
@click.option(
    "--match-games",
    type=click.IntRange(2, 10**6),
    default=6000,
    show_default=True,
    help="For each generation's match against the best before it.",
)
@_seed_option
@threads_option("How many games run at once.")
def network_command(
    table: Table, output: Path, generations: int, games: int, match_games: int, seed: int, threads: int
) -> None:
    """Improve the network that sharp plays by, from self-play.

    The file also holds the values that the games were played by. The run keeps its games in the folder
    OUTPUT.training, so the same command goes on where it was stopped.
    """
    if not (find_spec("jax") and find_spec("optax")):
        raise invalid("Training a network needs JAX and Optax: pip install 'tripleword[train]'")
    from tripleword.engine.learning.network_training import NetworkTraining, Plan

    folder, plan = Path(f"{output}.training"), Plan(games=games, match_games=match_games, seed=seed)
    kept = 0
    try:
        with FileLock(folder / "lock", timeout=0), progress_bar() as bar:
            task = bar.add_task("Starting", total=games + match_games)
            training = NetworkTraining(
                table,
                plan,
                folder,
                threads,
                lambda stage, played: bar.update(task, description=stage, advance=played),
            )
            for generation in training.generations(generations):
                kept += generation.kept
                write_atomically(output, write_values(replace(table.lexicon.values, network=training.best)))
                verdict = "kept" if generation.kept else "dropped"
                bar.stop()
                click.echo(f"Generation {generation.number} wins {generation.score}, and is {verdict}.")
                bar.reset(task)
                bar.start()
    except Timeout:
        raise invalid(f"Another run is training in {folder}.") from None
    outcome = (
        "Give it to --values."
        if kept
        else "No generation won, so it holds the network that the run began with."
    )
    click.echo(f"Wrote {output}. {outcome}")
    click.echo(f"Raise --generations to go on, or delete {folder}.")
