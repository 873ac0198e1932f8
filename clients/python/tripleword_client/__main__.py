"""The `tripleword` command of the client's own package."""

import errno
import io
import os
import sys
from importlib.util import find_spec
from typing import Any

import click

from tripleword_client.cli import commands
from tripleword_client.errors import INSTALL_FULL_PACKAGE

FULL_PACKAGE_COMMANDS = frozenset(
    [
        "adopt-archive",
        "analyze",
        "backup",
        "engine",
        "gcg",
        "lexicon",
        "moves",
        "openapi",
        "pack",
        "puzzles",
        "restore",
        "retire-replicas",
        "review",
        "selfplay",
        "serve",
        "submit",
        "web",
        "words",
        "worker",
    ]
)


class _ClientOnly(click.CommandCollection):
    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] in FULL_PACKAGE_COMMANDS and not ctx.resilient_parsing:
            problem = f"`tripleword {args[0]}` needs the full package, and only the client is installed."
            raise click.ClickException(f"{problem} {INSTALL_FULL_PACKAGE}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when the reader has gone
                raise
            raise click.ClickException(str(error)) from None


@click.group(
    cls=_ClientOnly,
    sources=[commands],
    epilog=f"The server and the engine are in the full package. {INSTALL_FULL_PACKAGE}",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tripleword-client")
def client_only() -> None:
    """Play, and run bots and tournaments, on a Tripleword server."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name or a tile may be outside the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")


def main() -> None:
    # Both packages install a `tripleword` script, so this one may have replaced the full package's.
    if find_spec("tripleword"):
        os.execv(sys.executable, [sys.executable, "-P", "-m", "tripleword", *sys.argv[1:]])
    client_only(prog_name="tripleword")


if __name__ == "__main__":
    main()
