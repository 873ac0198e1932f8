"""`tripleword web`: the API under gunicorn.

Nothing that uses sockets is imported here: gevent must patch each web process before it imports the app.
"""

import errno
import gc
import os
import resource
import socket
import sys
import time
from contextlib import suppress
from typing import Any

import click
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter

from tripleword.app.settings import Settings
from tripleword.cli.flags import common_flags, outside_redis_flags, web_flags

CONNECTIONS = 25_000  # for each web process; a waiting poll holds one
# Seconds. After each system call the event loop may wait this long for a thread to hand back the GIL.
_SWITCH_INTERVAL = 0.0002
_YOUNG_OBJECTS = 10_000  # before a collection; Python's 700 are only a few requests in flight
_PORT_TIMEOUT = 3  # seconds, for the processes of a run that has just been killed to release the port


def listen(host: str, port: int) -> socket.socket:
    deadline = time.monotonic() + _PORT_TIMEOUT
    while True:
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise click.ClickException(
                    f"Cannot listen on {host}, port {port}: {error.strerror}."
                ) from None
            if time.monotonic() > deadline:
                raise click.ClickException(f"Port {port} is in use. Name another with --port.") from None
            time.sleep(0.2)


def gunicorn_options(descriptor: int, workers: int) -> dict[str, Any]:
    return {
        "bind": f"fd://{descriptor}",
        "workers": workers,
        "worker_class": "gevent",
        "worker_connections": CONNECTIONS,
        "keepalive": 20,
        "graceful_timeout": 5,
        "timeout": 120,
        "loglevel": "warning",
        "control_socket_disable": True,
    }


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self._settings = settings
        self._options = options | {"post_worker_init": self._start_periodic_work}
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        import gevent

        from tripleword.api.app import create_app
        from tripleword.api.http.load import loop_time
        from tripleword.app.logs import configure_logging
        from tripleword.app.service import Service
        from tripleword.store.core import replication

        configure_logging(self._settings.log_level)
        self._checked = False
        self._check_redis()
        self._service = Service(self._settings)
        if not self._settings.allow_data_loss and not self._settings.private_redis:
            replication.require_disk(self._service.redis)
        app = create_app(self._service)
        loop_time.start()
        gc.freeze()  # a full collection of all that has been imported would stall requests for 60 ms
        gc.set_threshold(_YOUNG_OBJECTS)
        gevent.config.track_greenlet_tree = False  # it keeps a copy of the stack for each connection
        sys.setswitchinterval(_SWITCH_INTERVAL)
        return app.wsgi_app

    def _check_redis(self) -> None:
        """Where Redis is not up yet, the process starts without it, and this is called until it is."""
        from tripleword.cli.runtime.redis_check import redis_passes

        try:
            self._checked = self._checked or redis_passes(self._settings)
        except click.ClickException as reason:
            reason.show()
            os._exit(Arbiter.WORKER_BOOT_ERROR)  # gunicorn stops, rather than start another process

    def _start_periodic_work(self, worker: Any) -> None:
        from tripleword.app.games import downtime
        from tripleword.app.worker.periodic import every
        from tripleword.store.core import replication
        from tripleword.store.worker.uptime import Role

        def heartbeat() -> None:
            replication.confirm(self._service.redis)  # time in which nobody can move is downtime
            downtime.heartbeat(self._service, Role.WEB)

        every(1, heartbeat)
        every(1, lambda: self._service.metrics.flush(self._service.redis))
        every(0.75, lambda: replication.refresh(self._service.redis))  # so that no move has to
        every(1, self._check_redis)
        every(0.1, lambda: self._drain(worker))

    def _drain(self, worker: Any) -> None:
        """After SIGTERM, answers the waiting polls at once, so that they do not delay the stop."""
        if not worker.alive:
            self._service.changes.close()


@click.command("web")
@outside_redis_flags
@web_flags
@common_flags
@click.option("--socket", "descriptor", type=int, hidden=True)
def command(host: str, port: int, web_workers: int, descriptor: int | None, **settings: Any) -> None:
    """Run the API alone, on an outside Redis."""
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 1000
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    if descriptor is None:
        descriptor = listen(host, port).detach()
    _Server(Settings(**settings), gunicorn_options(descriptor, web_workers)).run()
