"""`tripleword pack`."""

import os
from pathlib import Path
from typing import Any

import click
import msgspec

from tripleword.engine.core.cache_file import write_atomically
from tripleword.engine.table import TableChooser
from tripleword.formats.text import printable
from tripleword.formats.user_files import default_cache_dir
from tripleword.rules.hosting import Limits
from tripleword.sandbox.packing import pack
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.trial import try_out
from tripleword_client.cli.hosting_options import hosting_options


def packed(source: str) -> Program:
    """Packs a Python file, or reads a component."""
    if source.endswith(".wasm"):
        return Program.from_file(source)
    _say(f"Packing {source}, which takes about half a minute.")
    return Program.of(pack(source))


def checked_program(source: str, limits: Limits, lexicon: str = "english") -> Program:
    """As `packed`, and tries it. It says on standard error what it does."""
    program = packed(source)
    table = TableChooser(lexicon).table()
    with Sandbox(default_cache_dir(), compile_threads=os.cpu_count() or 1) as sandbox:
        for tried in try_out(sandbox, program, limits, table.lexicon, table.lexicon_name):
            report = tried.report
            _say(report.log)
            if report.fault:
                _say(report.error or "")
                raise click.ClickException(f"{source} failed in the {tried.position}.")
            _say(
                f"In the {tried.position} it played {report.move}, with {report.fuel:,} of fuel"
                f" ({report.fuel / limits.fuel:.1%}) and {report.memory / 2**20:.1f} MB."
            )
    return program


def _say(text: str) -> None:
    for line in text.splitlines():
        click.echo(printable(line), err=True)


@click.command("pack")
@click.argument("source", metavar="FILE.py")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    metavar="FILE.wasm",
    help="Where to write it.  [default: beside FILE.py]",
)
@click.option("--lexicon", default="english", show_default=True, help="The word list to try it with.")
@hosting_options
def command(source: str, output: Path | None, lexicon: str, hosting: dict[str, Any]) -> None:
    """Make a Python bot into a program that a server can host, and try it on a few positions.

    FILE.py has a function choose(game), or is given as FILE.py:FUNCTION. The result can be a side of
    `tournament match`.
    """
    output = output or Path(source.partition(":")[0]).with_suffix(".wasm")
    if output.suffix != ".wasm":
        raise click.BadParameter("its name must end in .wasm", param_hint="--output")
    program = checked_program(source, msgspec.convert(hosting, Limits).checked(), lexicon)
    write_atomically(output, program.read())
    click.echo(printable(f"Wrote {output}, whose digest is {program.digest}."))
