"""`tripleword lexicon`: the dictionaries of a running server."""

import re
from collections.abc import Container
from pathlib import Path
from typing import Any

import click

from tripleword.app.lexicons.catalogue import check_name
from tripleword.cli import define, train
from tripleword.cli.operator_client import as_operator, finish_upload
from tripleword.cli.tables import table_lines
from tripleword.formats import layouts, tile_sets, word_list
from tripleword.formats.free_lists import FREE_LISTS
from tripleword.formats.text import check_size, printable
from tripleword.formats.user_files import read_file, read_up_to
from tripleword.formats.word_list import Reason
from tripleword_client import DEFAULT_URL, Client
from tripleword_client.cli import commands

_WHY = {
    Reason.TITLE: "part of the title",
    Reason.NAME: "proper nouns",
    Reason.ABBREVIATION: "abbreviations",
    Reason.DUPLICATE: "duplicates",
    Reason.NOT_LETTERS: "not all letters",
    Reason.NO_TILES: "needing letters that the tiles lack",
    Reason.TOO_SHORT: "too short",
    Reason.TOO_LONG: "too long for the board",
    Reason.NOT_A_WORD: "forbidden, or not words by themselves",
}
_FILE = click.Path(exists=True, dir_okay=False)


@click.group("lexicon")
def command() -> None:
    """Add, list, define and remove a server's dictionaries, find a free one, or train the engine for one."""


command.add_command(define.command)
command.add_command(train.command, "train")
command.add_command(train.network_command, "train-network")


@command.command()
@click.argument("name")
@click.argument("file", type=_FILE)
@click.option("--tiles", default="english", show_default=True, metavar="NAME_OR_FILE", help="The tile set.")
@click.option("--board", default="standard", show_default=True, metavar="NAME_OR_FILE", help="The board.")
@click.option("--skip-names", is_flag=True, help="Leave out words that begin with a capital.")
@click.option("--skip-abbreviations", is_flag=True, help="Leave out words with a capital further on.")
@click.option(
    "--drop-accents/--keep-accents",
    default=None,
    help="Read É as E where no tile has the accent.  [default: as the language's players do]",
)
@click.option("--encoding", help="The file's, unless it is UTF-8, UTF-16 or Windows-1252.")
@click.option("--force", is_flag=True, help="Take the list even if the tiles cannot spell a tenth of it.")
@click.option("--values", type=_FILE, help="A file from `lexicon train`, for the computer to play by.")
@click.option(
    "--known-as", metavar="NAME", help="Its name in other programs, such as NWL23, for game records."
)
@click.option("--play", is_flag=True, help="Then start a game against the computer with it.")
@as_operator
def add(
    client: Client,
    name: str,
    file: str,
    tiles: str,
    board: str,
    values: str | None,
    play: bool,
    **import_options: Any,
) -> None:
    """Add the word list FILE as NAME, or replace the list of that name.

    FILE is text, a Hunspell .dic with its .aff beside it, or a .kwg. It may be in a .gz or a .zip. Games keep
    the list that they began with.
    """
    check_name(name)
    check_size(Path(file).stat().st_size, word_list.MAX_BYTES, "word list")
    rules = client.call("get_rules")
    known = {each["name"] for each in rules["tile_sets"]}, {each["name"] for each in rules["layouts"]}
    tiles = _name_or_upload(
        client, "put_tile_set", tiles, known[0], tile_sets.shipped_tile_sets(), tile_sets.MAX_BYTES
    )
    board = _name_or_upload(
        client, "put_layout", board, known[1], layouts.shipped_layouts(), layouts.MAX_BYTES
    )
    data = read_file(file, word_list.MAX_BYTES)
    upload = client.call("upload_lexicon", data, name=name, tile_set=tiles, layout=board, **import_options)
    click.echo(f"Compiling {name}...", err=True)
    upload = finish_upload(client, upload, file)
    click.echo(f"{name}: kept {upload['lexicon']['word_count']:,} words for the {tiles} tiles.")
    for skipped in upload["skipped"]:
        why, examples = _WHY.get(skipped["reason"], skipped["reason"]), ", ".join(skipped["examples"][:3])
        click.echo(printable(f"  skipped {skipped['count']:,} as {why}: {examples}"))
    for note in upload["notes"]:
        click.echo(printable(note), err=True)
    if tile_sets.language_of(tiles) == "german" and import_options["skip_names"]:
        click.echo("Every German noun begins with a capital, so --skip-names left them all out.", err=True)
    if values:
        client.call("put_lexicon_values", Path(values).read_bytes(), name=name)
    elif client.call("get_training", name=name)["status"] == "training":
        click.echo("The computer is learning it in the background. `tripleword lexicon list` shows how far.")
    if play:
        with commands.make_context(
            None, ["play", "--url", client.url, "--new", "--lexicon", name]
        ) as context:
            commands.invoke(context)
    else:
        where = "" if client.url == DEFAULT_URL else f" --url {client.url}"
        click.echo(f"Play with it: tripleword play --new --lexicon {name}{where}")


def _name_or_upload(
    client: Client, operation: str, given: str, known: Container[str], shipped: Container[str], limit: int
) -> str:
    """A file is added to the server under its own name, unless that would hide one that ships."""
    if given in known or not Path(given).is_file():
        return given
    name = re.sub(r"[^A-Za-z0-9_.-]+", "-", Path(given).stem).strip("-_.")[:40] or "own"
    name += "-own" * (name in shipped)
    client.call(operation, read_up_to(given, limit), name=name)
    return name


@command.command("list")
@as_operator
def list_lexicons(client: Client) -> None:
    """List the dictionaries."""
    rows = [("NAME", "WORDS", "TILES", "BOARD", "TRAINING")] + [
        (
            each["name"],
            f"{each['word_count']:,}",
            each["tile_set"]["name"],
            each["layout"]["name"],
            _training(client.call("get_training", name=each["name"])),
        )
        for each in client.call("list_lexicons")["items"]
    ]
    click.echo("\n".join(table_lines(rows, "<><<<")))


def _training(training: dict[str, Any]) -> str:
    if training["status"] == "training":
        return f"{training['progress']:.0%} done"
    won = "" if training["win_share"] is None else f" (won {training['win_share']:.1%})"
    return "" if training["status"] == "none" else str(training["status"]).replace("_", " ") + won


@command.command()
@click.argument(
    "language", required=False, type=click.Choice(list(tile_sets.shipped_tile_sets())), metavar="[LANGUAGE]"
)
def languages(language: str | None) -> None:
    """List the tile sets that ship, and where a free word list can be had for each.

    With LANGUAGE, show the commands that add its list. This needs no server.
    """
    if language:
        click.echo(_how_to_add(language))
        return
    rows = [("TILE SET", "TILES", "DEBIAN PACKAGE", "LICENCE")]
    for name, tile_set in tile_sets.shipped_tile_sets().items():
        free, ships = FREE_LISTS.get(name), tile_sets.language_of(name) == "english"
        package = free.package + " (stems)" * free.stems_only if free else "(ships)" if ships else "-"
        rows.append((name, str(tile_set.total), package, free.licence if free else "permissive" * ships))
    click.echo("\n".join(table_lines(rows, "<><<")))
    click.echo("For the commands that add one: tripleword lexicon languages NAME")


def _how_to_add(language: str) -> str:
    if tile_sets.language_of(language) == "english":
        return "The lists english and common ship with Tripleword."
    if not (free := FREE_LISTS.get(language)):
        return (
            "# No free list is known here. With your own:\n"
            f"tripleword lexicon add {language} FILE --tiles {language}"
        )
    lines = [f"# Licence: {free.licence}." + " It lists only stems." * free.stems_only]
    if free.expansion:
        lines += [
            f"apt-get install {free.package} hunspell hunspell-tools",
            f"{free.expansion} > {language}.txt",
        ]
    else:
        lines.append(f"apt-get install {free.package}")
    path = f"{language}.txt" if free.expansion else free.path
    return "\n".join([*lines, f"tripleword lexicon add {language} {path} --tiles {language} {free.flags}"])


@command.command()
@click.argument("name")
@as_operator
def remove(client: Client, name: str) -> None:
    """Remove a dictionary. The games that use it go on as before."""
    client.call("remove_lexicon", name=name)
    click.echo(f"Removed {name}.")
