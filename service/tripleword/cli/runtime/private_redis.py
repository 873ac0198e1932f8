"""A Redis of our own, on a unix socket in the data folder."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import click
import structlog
from filelock import FileLock, Timeout
from redis import RedisError
from redis.exceptions import BusyLoadingError, ResponseError

from tripleword.cli.runtime.disk_space import can_write, reserve
from tripleword.cli.runtime.server_program import fetched_valkey, server_program
from tripleword.cli.runtime.supervisor import Child, stop
from tripleword.store.core.connection import connect
from tripleword.store.core.requirements import describe_failure

_MAX_SOCKET_PATH = 100  # the system's limit is a few bytes more
_PAUSE_BELOW = 2**20  # bytes free
_RESUME_ABOVE = 2 * _PAUSE_BELOW
_RESERVE = 4 * 2**20  # for what Redis writes between the disk filling up and the next check

# With `appendfsync always`, Redis exits when it cannot write, if only to record that a key has expired.
# Asking for a replica that it does not have makes it refuse every client's write, and serve reads.
# The order matters: no write is accepted unless it will be synced.
_READ_ONLY = {"min-replicas-to-write": "1", "appendfsync": "everysec"}
_WRITABLE = {"appendfsync": "always", "min-replicas-to-write": "0"}

log = structlog.get_logger()


class PrivateRedis(Child):
    """It is read-only for as long as its disk is full."""

    def __init__(self, data_dir: Path, command: list[str]) -> None:
        self._data_dir = data_dir
        self._client = connect(private_url(data_dir))
        self._read_only = False
        super().__init__("redis", command)

    def arguments(self) -> list[str]:
        self._note(read_only=not can_write(self._data_dir, _PAUSE_BELOW))
        options = {
            "port": 0,
            "unixsocket": _socket_path(self._data_dir),
            "unixsocketperm": 700,
            "dir": self._data_dir,
            "logfile": self._data_dir / "redis.log",
            "appendonly": "yes",
            "aof-use-rdb-preamble": "no",  # plain commands, which every Redis and Valkey can load
            "save": "",
            **(_READ_ONLY if self._read_only else _WRITABLE),
        }
        return [word for name, value in options.items() for word in (f"--{name}", str(value))]

    def check(self) -> None:
        super().check()
        with suppress(FileNotFoundError):  # Redis replaces these as it compacts them
            for path in self._data_dir.glob("appendonlydir/*.incr.aof"):
                reserve(path, _RESERVE)
        free = shutil.disk_usage(self._data_dir).free
        with suppress(RedisError):  # it is starting, and the next check tries again
            if not self._read_only and free < _PAUSE_BELOW:
                self._configure(read_only=True)
            elif self._read_only and free > _RESUME_ABOVE and can_write(self._data_dir, _RESUME_ABOVE):
                self._client.ping()  # fails until Redis has written what it had to hold back
                self._configure(read_only=False)

    def _configure(self, read_only: bool) -> None:
        for name, value in (_READ_ONLY if read_only else _WRITABLE).items():
            self._client.config_set(name, value)
        self._note(read_only)

    def _note(self, read_only: bool) -> None:
        if read_only and not self._read_only:
            log.error("the disk is full: writes are refused until there is room", folder=str(self._data_dir))
        elif self._read_only and not read_only:
            log.warning("the disk has room again: writes are accepted", folder=str(self._data_dir))
        self._read_only = read_only


def private_url(data_dir: Path) -> str:
    return f"unix://{quote(str(_socket_path(data_dir)))}"


@contextmanager
def private_redis(data_dir: Path) -> Iterator[Child]:
    """Locks the folder, and runs a server on it that is ready for commands."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(data_dir / "lock", timeout=0))
        except Timeout:
            raise click.ClickException(
                f"Another Tripleword is using {data_dir}. Stop it, or name another --data-dir."
            ) from None
        _stop_leftover(private_url(data_dir))
        try:
            server = stack.enter_context(_running(data_dir, [server_program()]))
        except click.ClickException:
            if not any(data_dir.glob("appendonlydir/*.base.rdb")):
                raise
            _rewrite_snapshot(data_dir)
            server = stack.enter_context(_running(data_dir, [server_program()]))
        yield server


@contextmanager
def reach_store(redis_url: str | None, data_dir: Path) -> Iterator[str]:
    """The URL given; else that of the server running on the folder; else of a temporary one."""
    if redis_url:
        check_reachable(redis_url)
        yield redis_url
    elif answers(private_url(data_dir)):
        yield private_url(data_dir)
    else:
        with private_redis(data_dir):
            yield private_url(data_dir)


def answers(url: str) -> bool:
    try:
        _probe(url)
    except RedisError:
        return False
    return True


def check_reachable(url: str) -> None:
    while True:
        try:
            return _probe(url)
        except BusyLoadingError:
            time.sleep(0.2)
        except RedisError as error:
            raise click.ClickException(describe_failure(error)) from None


def _probe(url: str) -> None:
    try:
        with connect(url) as client:
            client.ping()
    except ResponseError as error:
        if "MISCONF" not in str(error):  # a Redis that cannot save refuses PING, but can be read
            raise


@contextmanager
def _running(data_dir: Path, command: list[str]) -> Iterator[Child]:
    server, path = PrivateRedis(data_dir, command), data_dir / "redis.log"
    try:
        while not answers(private_url(data_dir)):
            if server.has_exited():
                last = path.read_text(errors="replace").splitlines()[-3:] if path.exists() else []
                raise click.ClickException("\n".join([f"Redis would not start. The end of {path}:", *last]))
            time.sleep(0.05)
        yield server
    finally:
        stop([server])


def _rewrite_snapshot(data_dir: Path) -> None:
    """Valkey turns a binary snapshot, which release 0.1 allowed, into commands that any server loads."""
    click.echo("Rewriting the data folder's snapshot in a form that every server reads, once.", err=True)
    command = [fetched_valkey(), "--rdb-version-check", "relaxed"]  # so that it reads Redis 8's too
    with _running(data_dir, command), connect(private_url(data_dir)) as redis:
        redis.bgrewriteaof()
        while redis.info("persistence")["aof_rewrite_in_progress"]:
            time.sleep(0.05)


def _socket_path(data_dir: Path) -> Path:
    path = data_dir.resolve() / "redis.sock"
    if len(os.fsencode(path)) <= _MAX_SOCKET_PATH:
        return path
    folder = Path(tempfile.gettempdir()) / f"tripleword-{os.getuid()}"
    folder.mkdir(mode=0o700, exist_ok=True)
    if folder.lstat().st_uid != os.getuid():
        raise click.ClickException(f"{folder} belongs to another user. Name a shorter --data-dir.")
    return folder / f"{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}.sock"


def _stop_leftover(url: str) -> None:
    """A server on our socket, while we have the lock, was left by a supervisor that was killed."""
    while answers(url):
        with suppress(RedisError):
            connect(url).shutdown()
        time.sleep(0.1)
