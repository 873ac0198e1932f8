"""The options by which `tripleword play` and `tripleword bot` seek an opponent."""

import functools
from collections.abc import Callable
from typing import Any

import click

_RATING = click.IntRange(0)
_OPTIONS = (
    click.option("--seek", is_flag=True, help="Be paired with a stranger who seeks the same settings."),
    click.option("--min-rating", type=_RATING, metavar="N", help="Seek nobody rated below this."),
    click.option("--max-rating", type=_RATING, metavar="N", help="Seek nobody rated above this."),
    click.option(
        "--bots/--no-bots",
        default=None,
        help="Whether a seek may find a bot.  [default: only if you are one]",
    ),
)


def seek_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a `seek` argument: what it asks of an opponent, or None if it does not seek."""

    @functools.wraps(command)
    def gathered(seek: bool, **kwargs: Any) -> None:
        names = ("min_rating", "max_rating", "bots")
        given = {name: value for name in names if (value := kwargs.pop(name)) is not None}
        if given and not seek:
            raise click.UsageError("--min-rating, --max-rating and --bots go with --seek.")
        command(seek=given if seek else None, **kwargs)

    decorated: Callable[..., None] = gathered
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
