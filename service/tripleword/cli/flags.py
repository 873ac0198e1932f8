"""The flags that `serve`, `web` and `worker` share. Each is also a TRIPLEWORD_* variable."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import click
from platformdirs import user_data_path

from tripleword.app.settings import PREFIX, Settings

DATA_DIR = user_data_path("tripleword")
OPERATOR_TOKEN_FILE = "operator-token"

F = TypeVar("F", bound=Callable[..., Any])
Decorator = Callable[[F], F]


def flag(name: str, help: str, **options: Any) -> Decorator[F]:
    options.setdefault("envvar", PREFIX + name.upper().replace("-", "_"))
    return click.option(f"--{name}", help=help, show_envvar=True, show_default=True, **options)


def _setting(name: str, help: str, **options: Any) -> Decorator[F]:
    """The flag for a field of `Settings`, which has its default."""
    return flag(name, help, default=getattr(Settings, name.replace("-", "_")), **options)


def together(*decorators: Decorator[Any]) -> Decorator[F]:
    def apply(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return apply


def _check_rate_limit(context: click.Context, parameter: click.Parameter, value: str) -> str:
    if value not in ("on", "off"):
        from limits import parse  # not before it is needed: it imports ssl, which gevent must patch first

        try:
            parse(value)
        except ValueError:
            raise click.BadParameter("give on, off, or a rate such as 600/minute.") from None
    return value


def _as_origin(context: click.Context, parameter: click.Parameter, value: str) -> str:
    """Spelt as browsers spell it, since passkeys compare the two."""
    try:
        url = urlsplit(value.strip().lower())
        usual_port = url.port == {"http": 80, "https": 443}[url.scheme]
        if url.hostname and not (url.path.strip("/") or url.query or url.fragment or "@" in url.netloc):
            host = url.netloc.rpartition(":")[0] if usual_port else url.netloc
            return f"{url.scheme}://{host.encode('idna').decode()}"
    except (KeyError, ValueError):
        pass
    if value:
        raise click.BadParameter("give an address with no path, such as https://play.example.")
    return ""


def _keep_redis_options(context: click.Context, parameter: click.Parameter, value: str | None) -> None:
    context.meta["redis_options"] = value


def _add_redis_options(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    options = context.meta["redis_options"]
    return f"{url}{'&' if '?' in url else '?'}{options}" if url and options else url


def _redis_flags(help: str, **options: Any) -> Decorator[Any]:
    return together(
        flag("redis-url", help, callback=_add_redis_options, **options),
        flag(
            "redis-options",
            "Added to the query of a Redis URL that a platform sets, such as ssl_ca_certs=FILE.",
            callback=_keep_redis_options,
            is_eager=True,
            expose_value=False,
        ),
    )


store_flags: Decorator[Any] = together(
    flag(
        "data-dir",
        "Where the private Redis and the archive keep their data.",
        type=click.Path(file_okay=False, resolve_path=True, path_type=Path),
        default=DATA_DIR,
    ),
    _redis_flags("Use this Redis rather than a private one."),
    _setting("archive-url", "Keep finished games in this PostgreSQL. A private Redis otherwise has SQLite."),
)
outside_redis_url_flags = _redis_flags(
    "The Redis to use.", default=Settings.redis_url, envvar=[PREFIX + "REDIS_URL", "REDIS_URL"]
)
outside_redis_flags: Decorator[Any] = together(
    outside_redis_url_flags,
    _setting("archive-url", "Keep finished games in this PostgreSQL, rather than in Redis."),
    flag("private-redis", "Set by `serve` for the processes that it starts.", is_flag=True, hidden=True),
)
common_flags: Decorator[Any] = together(
    flag("allow-data-loss", "Run on a Redis that evicts keys or could lose writes.", is_flag=True),
    flag("allow-private-webhooks", "Let webhooks and pushes go to private addresses.", is_flag=True),
    flag("hosted-bots", "Run the programs that bots' authors submit, in a sandbox.", is_flag=True),
    _setting(
        "public-url", "Where players reach the server, such as https://play.example.", callback=_as_origin
    ),
    _setting("cache-dir", "Where compiled lexicons and programs are kept."),
    _setting("rate-limit", "on, off, or a rate such as 600/minute.", callback=_check_rate_limit),
    _setting("storage-quota", "Megabytes that one account may keep.", type=click.IntRange(1)),
    _setting(
        "puzzle-stock", "Puzzles to make for each word list; 0 makes none.", type=click.IntRange(0, 5000)
    ),
    _setting(
        "log-level",
        "info adds a line for each request.",
        type=click.Choice(["debug", "info", "warning", "error"]),
    ),
)
web_flags: Decorator[Any] = together(
    flag("host", "The address to listen on.", default="127.0.0.1"),
    flag("port", "0 takes any free port.", type=click.IntRange(0, 65535), default=8000),
    flag("web-workers", "Web processes.", type=click.IntRange(1, 64), default=1),
    _setting("proxies", "How many proxies stand in front.", type=click.IntRange(0, 8)),
    _setting("registration", "Who may sign up.", type=click.Choice(["open", "closed"])),
    _setting("signup-code", "An invitation code that new players must give."),
    _setting("operator-token", "The token for the operator's routes."),
)
worker_flags: Decorator[Any] = together(
    flag(
        "search-workers",
        "Workers for slow searches and bulk jobs, beside the one for quick jobs.",
        type=click.IntRange(1, 64),
        default=min(os.cpu_count() or 1, 4),
    ),
    _setting("search-threads", "Threads for each slow search.", type=click.IntRange(1, 64)),
    _setting(
        "retention-days",
        "Delete finished games after this many days; 0 keeps them.",
        type=click.IntRange(0, 36500),
    ),
)
