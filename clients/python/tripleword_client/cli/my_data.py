"""`tripleword my-data`."""

from pathlib import Path

import click

from tripleword_client.cli.export import write_lines
from tripleword_client.cli.options import Connection, connection_options


@click.command("my-data")
@click.option(
    "--output", "-o", type=click.Path(path_type=Path), help="The file to write. By default, standard output."
)
@connection_options
def command(output: Path | None, connection: Connection) -> None:
    """Download all that the server holds on you, as JSON."""
    try:
        write_lines(connection.known().download_my_data(), output)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"Cannot write {output or 'the data'}: {error.strerror}.") from None
    if output:
        click.echo(f"Wrote your data to {output}.", err=True)
