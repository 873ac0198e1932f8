"""The options that the client commands share."""

import functools
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import click

from tripleword_client.client import DEFAULT_URL, Client
from tripleword_client.errors import ApiError, TriplewordError, Unreachable
from tripleword_client.identity import recall, sign_in
from tripleword_client.printable import printable


@dataclass(frozen=True)
class Connection:
    """What --url, --token, --name and --signup-code said."""

    url: str
    token: str | None
    name: str | None
    signup_code: str | None = None

    def signed_in(self, *, bot: bool = False, default_name: str | None = None) -> Client:
        """A client for the player given or remembered, who is signed up if new."""
        client = Client(self.url, self.token)
        client.signup_code = self.signup_code
        while True:
            try:
                sign_in(client, self.name or default_name, bot=bot, exact=bool(self.name))
                return client
            except ApiError as error:
                if error.code != "signup_code_needed" or not sys.stdin.isatty():
                    raise
                click.echo(printable(str(error)), err=True)
                client.signup_code = click.prompt("Sign-up code", err=True)

    def known(self) -> Client:
        """A client for the player given or remembered. Nobody is signed up."""
        if not (client := self.reader()).token:
            raise click.ClickException("You have no such player on this server.")
        return client

    def reader(self) -> Client:
        """A client for reading: as the player given or remembered, else as nobody."""
        client = Client(self.url, self.token)
        if not self.token and not recall(client, self.name):
            recall(client, self.name, bot=True)
        return client


def connection_of(context: click.Context) -> Connection:
    """For shell completion, which runs before the command does."""
    url, token, name = (context.params.get(each) for each in ("url", "token", "name"))
    return _connection(url or DEFAULT_URL, token, name)


def _connection(url: str, token: str | None, name: str | None, signup_code: str | None = None) -> Connection:
    return Connection(url if "://" in url else f"http://{url}", token, name, signup_code)


signup_code_option = click.option(
    "--signup-code",
    envvar="TRIPLEWORD_SIGNUP_CODE",
    show_envvar=True,
    metavar="CODE",
    help="For a server that takes new players by invitation.",
)


def connection_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command a `connection` argument, and shows the library's errors without a traceback."""

    @click.option(
        "--url",
        envvar="TRIPLEWORD_URL",
        default=DEFAULT_URL,
        show_default=True,
        show_envvar=True,
        metavar="URL",
        help="The server.",
    )
    @click.option(
        "--token",
        envvar="TRIPLEWORD_TOKEN",
        show_envvar=True,
        metavar="TOKEN",
        help="Act as the player with this token, instead of a remembered one.",
    )
    @click.option("--name", metavar="NAME", help="The name to play under. Its token is remembered.")
    @signup_code_option
    @functools.wraps(command)
    def connected(
        *args: Any, url: str, token: str | None, name: str | None, signup_code: str | None, **kwargs: Any
    ) -> None:
        try:
            command(*args, connection=_connection(url, token, name, signup_code), **kwargs)
        except Unreachable as error:
            advice = "Start a server with `tripleword serve`, or name another with --url."
            raise click.ClickException(f"{printable(str(error))} {advice}") from error
        except TriplewordError as error:
            needs_code = isinstance(error, ApiError) and error.code == "signup_code_needed"
            raise click.ClickException(
                printable(str(error)) + " Give it with --signup-code." * needs_code
            ) from error

    return connected
