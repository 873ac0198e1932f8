"""`tripleword words`: anagrams, and the words that match a pattern."""

from pathlib import Path

import click

from tripleword.app.lexicons.words import pattern_of, rack_of
from tripleword.cli.file_options import cache_dir_option
from tripleword.engine.lexicon import WordOrder
from tripleword.engine.table import TableChooser

_PAGE = 100_000


@click.command("words")
@click.argument("rack", required=False)
@click.option("--pattern", help="? is any one tile, and * any run of tiles.")
@click.option("--shorter", is_flag=True, help="Also list the words that leave tiles of the rack unused.")
@click.option(
    "--order",
    type=click.Choice([order.value for order in WordOrder]),
    default=WordOrder.LONGEST.value,
    show_default=True,
    help="probability is longest first, and then by the chance of drawing the word.",
)
@click.option("--limit", type=click.IntRange(1), help="List only this many.  [default: all]")
@click.option("--lexicon", metavar="NAME_OR_FILE", help="The word list.  [default: english]")
@click.option("--tiles", metavar="NAME_OR_FILE", help="The tile set.  [default: english]")
@cache_dir_option
def command(
    rack: str | None,
    pattern: str | None,
    shorter: bool,
    order: str,
    limit: int | None,
    lexicon: str | None,
    tiles: str | None,
    cache_dir: Path,
) -> None:
    """List the words that RACK spells, one a line. ? is a blank.

    This needs no server. Quote a ? or a *, which the shell would take for a file name.
    """
    if not (rack or pattern):
        raise click.UsageError("Give a rack, a --pattern or both.")
    words = TableChooser(lexicon, tiles, cache_dir=cache_dir).table().lexicon
    wanted = pattern_of(pattern, words.tile_set) if pattern else None
    held = rack_of(rack.replace(" ", ""), words.tile_set) if rack else None
    listed, last = 0, None
    while page := words.search(
        wanted,
        held,
        min(_PAGE, limit - listed) if limit else _PAGE,
        not shorter,
        order=WordOrder(order),
        after=last,
    ):
        click.echo("\n".join(page))
        listed, last = listed + len(page), page[-1]
    if not listed:
        click.echo("No word.", err=True)
