"""The options that several of the tournament commands share."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from tripleword_client.cli.game_options import game_options
from tripleword_client.cli.hosting_options import hosting_options

Command = Callable[..., None]

_FOR_ONE_GAME = ("private", "seed", "position")
_EXPORTS = {
    "--csv": ("export_standings", "Save the standings as CSV."),
    "--games-csv": ("export_results", "Save every game's result as CSV."),
    "--gcg": ("export_records", "Save every game as GCG, in a zip."),
}


def parse_sprt(text: str) -> dict[str, float]:
    try:
        numbers = [float(part) for part in text.split(",")]
    except ValueError:
        numbers = []
    if len(numbers) not in (2, 4) or not all(abs(number) <= 1000 for number in numbers):
        raise ValueError("write ELO0,ELO1 such as 0,20, or ELO0,ELO1,ALPHA,BETA such as 0,20,0.05,0.05")
    return dict(zip(("elo0", "elo1", "alpha", "beta"), numbers, strict=False))


def play_options(command: Command) -> Command:
    """Gives a command a `settings` argument, with how its tournament's games are to be played."""

    @click.option(
        "--mirrored", is_flag=True, help="Play each bag from both seats. A bot that remembers can cheat."
    )
    @click.option(
        "--sprt", type=parse_sprt, metavar="ELO0,ELO1", help="Stop a match once one of two leads fits best."
    )
    @click.option("--games-at-once", type=click.IntRange(1), metavar="N", help="For each entrant.")
    @hosting_options
    @game_options
    @functools.wraps(command)
    def gathered(settings: dict[str, Any], **kwargs: Any) -> None:
        more = {name: kwargs.pop(name) for name in ("mirrored", "sprt", "games_at_once")}
        if hosting := kwargs.pop("hosting"):
            more["hosting"] = hosting
        command(settings=settings | more, **kwargs)

    @functools.wraps(gathered)
    def without_those_for_one_game(**kwargs: Any) -> None:
        gathered(**kwargs, **dict.fromkeys(_FOR_ONE_GAME))

    declared = vars(without_those_for_one_game)["__click_params__"]
    declared[:] = [option for option in declared if option.name not in _FOR_ONE_GAME]
    return without_those_for_one_game


@dataclass(frozen=True)
class Exports:
    """The files asked for, by the operation that makes each."""

    paths: dict[str, Path]

    @property
    def piped(self) -> bool:
        """Whether one of them takes standard output, which must then hold nothing else."""
        return Path("-") in self.paths.values()

    def save(self, export: Callable[[str], bytes]) -> None:
        for operation_id, path in self.paths.items():
            data = export(operation_id)
            with click.open_file(path, "wb") as file:
                file.write(data)


def _in_a_folder(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """Found out now, rather than after an hour's match."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {str(path.parent)!r}.")
    return path


def export_options(command: Command) -> Command:
    """Gives a command an `exports` argument."""

    @functools.wraps(command)
    def gathered(**kwargs: Any) -> None:
        paths = {operation: path for operation, _ in _EXPORTS.values() if (path := kwargs.pop(operation))}
        if list(paths.values()).count(Path("-")) + kwargs["as_json"] > 1:
            raise click.UsageError("Only one of --json and the files can go to standard output.")
        command(exports=Exports(paths), **kwargs)

    decorated: Command = gathered
    file = click.Path(dir_okay=False, writable=True, allow_dash=True, path_type=Path)
    for flag, (operation_id, description) in reversed(_EXPORTS.items()):
        decorated = click.option(flag, operation_id, type=file, callback=_in_a_folder, help=description)(
            decorated
        )
    return click.option("--json", "as_json", is_flag=True, help="Print the tournament as JSON.")(decorated)
