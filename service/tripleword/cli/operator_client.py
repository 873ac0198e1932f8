"""For the commands that call a running server with the operator's token."""

import functools
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from tripleword.cli.flags import DATA_DIR, OPERATOR_TOKEN_FILE, Decorator, flag, together
from tripleword.formats.text import printable
from tripleword_client import DEFAULT_URL, Client, TriplewordError, Unreachable

_server_flags: Decorator[Any] = together(
    flag("url", "The server.", default=DEFAULT_URL, metavar="URL"),
    flag("operator-token", "By default the one that `serve` keeps in its data folder.", metavar="TOKEN"),
    flag("data-dir", "That folder.", default=DATA_DIR, type=click.Path(path_type=Path)),
)


def as_operator(action: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options that find a server, and a `Client` as its first argument."""

    @functools.wraps(action)
    def run(url: str, operator_token: str | None, data_dir: Path, **rest: Any) -> None:
        url = url if "://" in url else f"http://{url}"
        kept = data_dir / OPERATOR_TOKEN_FILE
        if not operator_token and _is_local(url) and kept.is_file():
            operator_token = kept.read_text().strip()
        try:
            with Client(url, operator_token) as client:
                action(client, **rest)
        except Unreachable as error:
            advice = "Start a server with `tripleword serve`, or name another with --url."
            raise click.ClickException(f"{printable(str(error))} {advice}") from None
        except TriplewordError as error:
            lacks_token = getattr(error, "status", None) in (401, 403)
            advice = " Give --operator-token, or the --data-dir that `serve` uses." * lacks_token
            raise click.ClickException(printable(str(error)) + advice) from None

    flagged: Callable[..., None] = _server_flags(run)
    return flagged


def _is_local(url: str) -> bool:
    """This machine's token is never sent to another."""
    with suppress(ValueError):
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ip_address(host).is_loopback
    return False


def finish_upload(client: Client, upload: dict[str, Any], subject: str) -> dict[str, Any]:
    """Waits for its job. If that fails, the command ends with `subject` and the reason."""
    while upload["status"] == "queued":
        upload = client.call("get_upload", upload_id=upload["id"], wait=30)
    if upload["error"]:
        raise click.ClickException(printable(f"{subject}: {upload['error']}"))
    return upload
