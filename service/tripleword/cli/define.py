"""`tripleword lexicon define`."""

from pathlib import Path
from typing import Any

import click

from tripleword.cli.flags import Decorator, flag
from tripleword.cli.operator_client import as_operator, finish_upload
from tripleword.formats import word_list
from tripleword.formats.definitions import write_definitions
from tripleword.formats.text import check_size, printable
from tripleword.formats.tile_sets import language_of
from tripleword.formats.wordnet import DEBIAN_FOLDER, read_wordnet
from tripleword_client import Client

_wordnet_flag: Decorator[Any] = flag(
    "wordnet", "WordNet's folder.", type=click.Path(file_okay=False, path_type=Path), default=DEBIAN_FOLDER
)


@click.command("define")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@_wordnet_flag
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Use these in place of WordNet: a word, a tab and its meaning on each line.",
)
@click.option("--credit", help="Whose they are. It is shown with each definition from --file.")
@click.option("--remove", is_flag=True, help="Remove the definitions that were added.")
@as_operator
def command(
    client: Client, names: tuple[str, ...], wordnet: Path, file: Path | None, credit: str | None, remove: bool
) -> None:
    """Add WordNet's definitions to the lists NAME, or to every English list.

    They replace any that were added before. A word that its list already defines keeps that definition.
    """
    if (file or remove) and not names:
        raise click.UsageError("Name the lists that --file or --remove is for.")
    if (file and remove) or (credit and not file):
        raise click.UsageError("--credit goes with --file, and --remove with neither.")
    lists = [client.call("get_lexicon", name=name) for name in names] or [
        each
        for each in client.call("list_lexicons")["items"]
        if language_of(each["tile_set"]["name"]) == "english"
    ]
    if remove:
        for each in lists:
            client.call("remove_definitions", name=each["name"])
            click.echo(f"{each['name']}: removed the definitions that were added.")
        return
    client.call("get_status")  # a wrong token is better found before a large upload
    if file:
        check_size(file.stat().st_size, word_list.MAX_BYTES, "file of definitions")
        data = file.read_bytes()
    else:
        click.echo("Reading WordNet...", err=True)
        definitions, credit = read_wordnet(wordnet)
        data = write_definitions(definitions)
    added = [_add(client, each, data, credit) for each in lists]
    if credit and any(added):
        click.echo(printable(f"Credit: {credit}"))
    if not all(added):
        raise SystemExit(1)


def _add(client: Client, lexicon: dict[str, Any], data: bytes, credit: str | None) -> bool:
    """A list that gets none is reported, and does not keep the others from theirs."""
    name = lexicon["name"]
    try:
        finish_upload(client, client.call("upload_definitions", data, name=name, credit=credit), name)
    except click.ClickException as failure:
        failure.show()
        return False
    count = client.call("get_added_definitions", name=name)["count"]
    click.echo(f"{name}: defined {count:,} of {lexicon['word_count']:,} words.")
    return True
