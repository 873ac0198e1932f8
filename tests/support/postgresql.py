"""A real PostgreSQL, on a unix socket in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.support.server import eventually


def _program(name):
    """Debian keeps these off PATH."""
    found = shutil.which(name) or max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=None)
    assert found, "PostgreSQL is not installed"
    return str(found)


def _is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


class PostgreSQL:
    def __init__(self, *settings):
        self._settings = [word for each in settings for word in ("-c", each)]
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        self._numbers = count()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="postgresql-"))  # pytest's own are closed to other users
        if self._user:
            shutil.chown(self.folder, self._user)
        options = ["--no-sync", "--auth=trust", "--username=tripleword", "--encoding=UTF8", "--no-locale"]
        assert self._run("initdb", *options).wait() == 0, (self.folder / "log").read_text()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, name, *arguments):
        with (self.folder / "log").open("ab") as log:
            command = [_program(name), "-D", self.folder / "data", *arguments]
            return subprocess.Popen(command, user=self._user, cwd=self.folder, stdout=log, stderr=log)

    def start(self):
        self._process = self._run("postgres", "-k", self.folder, "-c", "listen_addresses=", *self._settings)
        eventually(self._answers)

    def stop(self):
        self._process.send_signal(signal.SIGINT)
        self._process.wait(60)

    def crash(self):
        """Kills every process, so that what was not yet written is lost, and starts again."""
        server = psutil.Process(self._process.pid)
        server.suspend()
        processes = [*server.children(), server]
        for each in processes:
            with suppress(psutil.NoSuchProcess):
                each.kill()
        self._process.wait()
        eventually(lambda: not any(map(_is_alive, processes)))
        self.start()

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def stalled(self):
        server = psutil.Process(self._process.pid)
        server.suspend()
        processes = [*server.children(), server]
        try:
            for each in processes:
                each.suspend()
            yield
        finally:
            for each in processes:
                each.resume()

    def url(self, database):
        return f"postgresql://tripleword@/{database}?host={self.folder}"

    def new_database(self, encoding="UTF8"):
        name = f"archive{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self.url(name)

    def _answers(self):
        assert self._process.poll() is None, (self.folder / "log").read_text()
        with suppress(psycopg.OperationalError), psycopg.connect(self.url("postgres")):
            return True
