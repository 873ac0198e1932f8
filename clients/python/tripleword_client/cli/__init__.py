"""The client's commands, and the options by which another command can find a server as they do."""

from importlib import import_module

import click

from tripleword_client.cli.options import Connection, connection_options

__all__ = ["Connection", "commands", "connection_options"]

# Each of these modules has a click command named `command`, and is imported only when that is used.
_MODULES = {
    "play": "tripleword_client.cli.play",
    "players": "tripleword_client.cli.players",
    "puzzle": "tripleword_client.cli.puzzle",
    "mcp": "tripleword_client.cli.mcp",
    "bot": "tripleword_client.cli.bot",
    "tournament": "tripleword_client.cli.tournament.commands",
    "pause": "tripleword_client.cli.pause",
    "my-data": "tripleword_client.cli.my_data",
    "versions": "tripleword_client.cli.versions",
    "logs": "tripleword_client.cli.logs",
    "export": "tripleword_client.cli.export",
    "report": "tripleword_client.cli.report",
    "moderate": "tripleword_client.cli.moderate",
    "verify": "tripleword_client.cli.verify",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(_MODULES[cmd_name]).command if cmd_name in _MODULES else None


commands = _Commands()
