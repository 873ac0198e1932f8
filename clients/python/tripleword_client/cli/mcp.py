"""`tripleword mcp`."""

from importlib.util import find_spec

import click

from tripleword_client.cli.options import Connection, connection_options


@click.command("mcp")
@connection_options
def command(connection: Connection) -> None:
    """Let an assistant play, as a bot, through the Model Context Protocol.

    The assistant's host starts this command, and talks to it on standard input and output.
    """
    if not find_spec("mcp"):
        raise click.ClickException("This needs the MCP SDK. Install it with `pip install mcp`.")
    from tripleword_client.assistant.server import make_server
    from tripleword_client.assistant.tools import Tools

    make_server(Tools(lambda: connection.signed_in(bot=True, default_name="assistant"))).run()
