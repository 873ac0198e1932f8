"""The options that `tournament create` and `tournament edit` share."""

import functools
from typing import Any

import click

from tripleword_client.cli.game_options import complete_level
from tripleword_client.cli.tournament.desk import parse_time
from tripleword_client.cli.tournament.options import Command, play_options

_NONE = "none"  # takes a setting off


def _time_or_none(text: str) -> str:
    return text if text == _NONE else parse_time(text)


def _count_or_none(text: str) -> int | str:
    if text != _NONE and not (text.isdecimal() and int(text)):
        raise ValueError(f"write a number from 1, or {_NONE}")
    return text if text == _NONE else int(text)


def _count(flag: str, description: str, least: int = 1) -> Any:
    return click.option(flag, type=click.IntRange(least), metavar="N", help=description)


_OPTIONS = {
    "format": click.option(
        "--format",
        type=click.Choice(["round_robin", "swiss", "gauntlet", "knockout", "ladder"]),
        help="[default: round_robin]",
    ),
    "title": click.option("--title", metavar="TEXT", help="The tournament's name."),
    "description": click.option("--description", metavar="TEXT", help="What entrants should know."),
    "computers": click.option(
        "--computer",
        "computers",
        metavar="LEVEL",
        multiple=True,
        shell_complete=complete_level,
        help="Enter a level. Repeat for more.",
    ),
    "entry": click.option(
        "--entry", type=click.Choice(["open", "code", "invitation"]), help="How one gets in."
    ),
    "admits": click.option(
        "--admits", type=click.Choice(["anybody", "people", "bots", "hosted"]), help="Who may enter."
    ),
    "max_per_account": click.option(
        "--max-per-account", type=_count_or_none, metavar="N|none", help="Counts an app's players together."
    ),
    "visibility": click.option(
        "--visibility", type=click.Choice(["public", "unlisted", "private"]), help="Who can find and see it."
    ),
    "starts_at": click.option(
        "--starts-at", type=_time_or_none, metavar="TIME|none", help="Start by itself, such as at 19:30."
    ),
    "full_quota": click.option(
        "--full-quota/--half-quota", default=None, help="How much of your quotas strangers may use."
    ),
    "allow_analysis": click.option(
        "--analysis/--no-analysis",
        "allow_analysis",
        default=None,
        help="Allow entrants analyses and word search during their games.",
    ),
    "games_per_pairing": _count("--games-per-pairing", "[default: 2]"),
    "rounds": _count("--rounds", "For a Swiss."),
    "max_entrants": _count("--max-entrants", "Close the entries at this many.", 2),
    "max_timeouts": _count("--max-timeouts", "Losses on time in a row that withdraw."),
    "manual_rounds": click.option(
        "--manual-rounds/--no-manual-rounds", default=None, help="Each round waits for `start-round`."
    ),
    "keep_games": _count("--keep-games", "A ladder deletes all but its latest N games."),
}


def settings_options(command: Command) -> Command:
    """Gives a command a `settings` argument, with the fields of a tournament that were asked for."""

    @play_options
    @functools.wraps(command)
    def gathered(settings: dict[str, Any], **kwargs: Any) -> None:
        asked = settings | {name: kwargs.pop(name) for name in _OPTIONS}
        asked |= {"name": asked.pop("title"), "mirrored": asked["mirrored"] or None}
        given = {name: value for name, value in asked.items() if value not in (None, ())}
        taken_off = {name: None for name in ("starts_at", "max_per_account") if given.get(name) == _NONE}
        command(settings=given | taken_off, **kwargs)

    decorated: Command = gathered
    for option in reversed(_OPTIONS.values()):
        decorated = option(decorated)
    return decorated
