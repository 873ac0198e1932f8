"""The `tripleword` command. A subcommand's module is imported only when it is used."""

import errno
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from tripleword.rules.errors import Refusal

# Each of these modules has a click command named `command`.
_MODULES = {
    "serve": "tripleword.cli.serve",
    "web": "tripleword.cli.web",
    "worker": "tripleword.cli.worker",
    "moves": "tripleword.cli.moves",
    "analyze": "tripleword.cli.analyze",
    "engine": "tripleword.cli.engine",
    "selfplay": "tripleword.cli.selfplay",
    "pack": "tripleword.cli.pack",
    "puzzles": "tripleword.cli.puzzles",
    "review": "tripleword.cli.review",
    "gcg": "tripleword.cli.gcg",
    "words": "tripleword.cli.words",
    "lexicon": "tripleword.cli.lexicon",
    "submit": "tripleword.cli.submit",
    "verify": "tripleword.cli.verify",
    "backup": "tripleword.cli.backup",
    "restore": "tripleword.cli.restore",
    "adopt-archive": "tripleword.cli.adopt_archive",
    "retire-replicas": "tripleword.cli.retire_replicas",
    "openapi": "tripleword.cli.openapi",
}


def _client_commands() -> click.Group:
    from tripleword_client.cli import commands  # here, so that the other commands start without it

    return commands


def _local_match(*arguments: Any) -> Any:
    """The client's `tournament match` is handed this, since it cannot import the engine."""
    from tripleword.local.match import LocalMatch

    return LocalMatch(*arguments)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({*_MODULES, *_client_commands().list_commands(ctx)})

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULES:
            return _client_commands().get_command(ctx, cmd_name)
        command: click.Command = import_module(_MODULES[cmd_name]).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            raise click.ClickException(refusal.detail) from None
        except OSError as error:
            if error.errno == errno.EPIPE:  # click ends quietly when the reader has gone
                raise
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "obj": _local_match})
@click.version_option(package_name="tripleword")
def main() -> None:
    """A Scrabble server, its engine and its clients."""
    # The subcommand has been imported. A full collection of all that would make a search overrun by 50 ms.
    gc.freeze()
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name or a tile may be outside the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
