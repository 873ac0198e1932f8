"""Real processes for tests: `tripleword serve`, or any other command of ours."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import requests

from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_archive import archive_url
from tripleword.cli.runtime.private_redis import private_url

COMMAND = str(Path(sys.executable).with_name("tripleword"))
OPERATOR_TOKEN = "the-operator-token"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


# Bound and never listening, so that connections are refused and no server of the tests can take it.
_unused = socket.socket()
_unused.bind(("127.0.0.1", 0))
CLOSED_PORT = _unused.getsockname()[1]


def eventually(condition, seconds=60):
    """Returns the condition's first true value. The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it did not happen"
        time.sleep(0.05)
    return value


def is_ready(url):
    try:
        return requests.get(f"{url}/v1/health", timeout=5).ok
    except requests.RequestException:
        return False


def environment(**variables):
    """A server makes no puzzles unless a test asks for them, since that takes a core for minutes."""
    variables = {"puzzle_stock": 0} | variables
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TRIPLEWORD_")}
    return kept | {f"TRIPLEWORD_{name.upper()}": str(value) for name, value in variables.items()}


def output(*arguments):
    """What a command prints as it succeeds."""
    return subprocess.check_output([COMMAND, *map(str, arguments)], env=environment(), text=True, timeout=120)


def failure(*arguments):
    """What a command says as it fails."""
    done = subprocess.run(
        [COMMAND, *map(str, arguments)], env=environment(), capture_output=True, text=True, timeout=120
    )
    assert done.returncode != 0 and "Traceback" not in done.stderr, done.stderr
    return done.stderr


class Server:
    """`tripleword serve` on a free port. Keyword arguments are its settings."""

    def __init__(self, folder, *flags, **settings):
        self.data_dir = Path(folder) / "data"
        self.log = Path(folder) / "serve.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.redis_url = settings.get("redis_url") or private_url(self.data_dir)
        self.archive_url = archive_url(settings.get("archive_url"), settings.get("redis_url"), self.data_dir)
        self.operator_token = OPERATOR_TOKEN
        self.command = [COMMAND, "serve", "--port", str(self.port), "--data-dir", str(self.data_dir), *flags]
        defaults = {"rate_limit": "off", "search_workers": 1, "operator_token": OPERATOR_TOKEN}
        self.environment = environment(**defaults | settings)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, env=self.environment, stdout=log, stderr=log)
        eventually(lambda: self.process.poll() is not None or is_ready(self.url), 180)
        assert self.process.poll() is None, self.log.read_text()

    def stop(self):
        self.process.terminate()
        self.process.wait(60)

    def service(self):
        """For reading what it has stored."""
        return Service(Settings(redis_url=self.redis_url, archive_url=self.archive_url))

    def children(self, word=""):
        """The processes that it started whose command line holds the word."""
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                if word in " ".join(child.cmdline()):
                    found.append(child)
            except psutil.Error:
                pass
        return found
