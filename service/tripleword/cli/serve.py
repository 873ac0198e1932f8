"""`tripleword serve`: Redis, the API and the workers, under one supervisor."""

import secrets
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import click
import requests
from redis import RedisError

from tripleword.app.lexicons import definitions
from tripleword.app.lexicons.catalogue import check_name
from tripleword.app.logs import configure_logging
from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.cli.flags import OPERATOR_TOKEN_FILE, common_flags, flag, store_flags, web_flags, worker_flags
from tripleword.cli.runtime import private_archive
from tripleword.cli.runtime.private_redis import check_reachable, private_redis, private_url
from tripleword.cli.runtime.redis_check import check_redis
from tripleword.cli.runtime.supervisor import Child, exit_on_signals, own_command, stop, supervise
from tripleword.cli.web import listen
from tripleword.cli.worker import start_workers
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword.formats.word_list import read_word_list
from tripleword.formats.wordnet import read_wordnet
from tripleword.rules.errors import Refusal
from tripleword.store.core.errors import ArchiveUnavailable

_DEFAULT_URL = "http://127.0.0.1:8000"


def _named_files(
    context: click.Context, parameter: click.Parameter, values: tuple[str, ...]
) -> dict[str, Path]:
    found = {}
    for value in values:
        name, _, file = value.partition("=")
        if not file:
            raise click.BadParameter(f"write it as NAME=FILE, not {value!r}.")
        check_name(name)
        found[name] = Path(file).expanduser()
        if not found[name].is_file():
            raise click.BadParameter(f"there is no file {file!r}.")
    return found


@click.command("serve")
@store_flags
@flag(
    "lexicon",
    "Add a word list for the English tiles.",
    metavar="NAME=FILE",
    multiple=True,
    callback=_named_files,
)
@flag(
    "wordnet",
    "Add the definitions in this folder to each English list that has had none added.",
    type=click.Path(file_okay=False, path_type=Path),
)
@web_flags
@worker_flags
@common_flags
def command(
    data_dir: Path,
    redis_url: str | None,
    archive_url: str,
    lexicon: dict[str, Path],
    wordnet: Path | None,
    host: str,
    port: int,
    web_workers: int,
    search_workers: int,
    operator_token: str,
    **given: Any,
) -> None:
    """Run everything: Redis, the API, the browser client and the computer players."""
    exit_on_signals()
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, port))
        configure_logging(given["log_level"])
        if redis_url:
            check_reachable(redis_url)
        children = [] if redis_url else [stack.enter_context(private_redis(data_dir))]
        settings = Settings(
            redis_url=redis_url or private_url(data_dir),
            archive_url=private_archive.archive_url(archive_url, redis_url, data_dir),
            operator_token=operator_token or _operator_token(data_dir),
            private_redis=not redis_url,
            **given,
        )
        check_redis(settings)
        service = Service(settings)
        _install_lexicons(service, lexicon)
        if wordnet:
            _add_definitions(service, wordnet)
        _check_archive(service)
        web = own_command("web", "--socket", listener.fileno(), "--web-workers", web_workers)
        started = [Child("web", web, settings.to_environment(), pass_fds=[listener.fileno()])]
        stack.callback(stop, started)
        started += start_workers(settings, search_workers)
        url = _url(*listener.getsockname()[:2])
        supervise(children + started, until=lambda: _is_ready(url))
        _print_welcome(url, None if redis_url else data_dir)
        supervise(children + started)


def _operator_token(data_dir: Path) -> str:
    path = data_dir / OPERATOR_TOKEN_FILE
    if not path.exists() or not path.read_text().strip():
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(f"{secrets.token_hex(20)}\n")
    return path.read_text().strip()


def _install_lexicons(service: Service, files: dict[str, Path]) -> None:
    for name, path in files.items():
        try:
            word_list = read_word_list(path.read_bytes(), shipped_tile_sets()["english"])
        except Refusal as refusal:
            raise click.ClickException(f"{path}: {refusal.detail}") from None
        service.lexicons.install(name, word_list)
        skipped = "".join(f", skipped {each.count:,} ({each.reason})" for each in word_list.skipped)
        click.echo(f"{name}: kept {len(word_list.words):,} words{skipped}.")
    service.lexicons.install_shipped()


def _add_definitions(service: Service, wordnet: Path) -> None:
    if names := definitions.lacking_english(service):
        given, credit = read_wordnet(wordnet)
        for name in names:
            transaction = service.transaction()
            try:
                definitions.stage(service, transaction, name, given, credit)
                transaction.commit()
                click.echo(f"{name}: added definitions. {credit}")
            except (Refusal, RedisError) as reason:  # games can be played without them
                click.echo(f"Warning: {name} got no definitions. {reason}", err=True)


def _check_archive(service: Service) -> None:
    """Before the other processes start, so that one alone brings it up to date. Games go on without it."""
    if service.archive.configured or service.archive.in_use():
        try:
            service.archive.check()
        except ArchiveUnavailable as error:
            click.echo(f"Warning: finished games cannot be read. {error}", err=True)
        service.archive.close()


def _url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_ready(url: str) -> bool:
    with requests.Session() as session:
        session.trust_env = False  # a proxy could not reach this machine's own address
        try:
            return session.get(f"{url}/v1/health", timeout=2).ok
        except requests.RequestException:
            return False


def _print_welcome(url: str, data_dir: Path | None) -> None:
    program = Path(sys.argv[0]) if Path(sys.argv[0]).name == "tripleword" else Path("tripleword")
    program = program.relative_to(Path.cwd()) if program.is_relative_to(Path.cwd()) else program
    where = "" if url == _DEFAULT_URL else f" --url {url}"
    click.echo(
        f"Tripleword is ready at {url}\n\n"
        f"  Play in a browser    {url}\n"
        f"  Play in a terminal   {program} play{where}\n"
        f"  Run the sample bot   {program} bot{where}\n"
        f"  Read the API         {url}/docs\n\n"
        + (f"Games are kept in {data_dir}. " if data_dir else "")
        + "Ctrl-C stops everything."
    )
