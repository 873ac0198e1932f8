import gc
import itertools
import signal
from unittest.mock import patch

import pytest
import structlog
from hypothesis import HealthCheck, settings
from werkzeug.routing import Rule

from tests.support.backend import Backend
from tests.support.postgresql import PostgreSQL
from tests.support.server import OPERATOR_TOKEN, Server
from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.connection import connect

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell's background jobs ignore Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The default draws each traceback with its locals, which is slow.
_renderer = structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)
structlog.configure(processors=[*structlog.get_config()["processors"][:-1], _renderer])

_databases = itertools.cycle(range(1, 16))


def pytest_collection_finish():
    """Spares the garbage collector from going through every module and test again and again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _url_builders_compiled_once():
    """Compiling them is most of the work of making an app, and each `Backend` has an app of its own."""
    compile_builder, builders = Rule._compile_builder, {}

    def cached(rule, append_unknown):
        key = rule.rule, repr(rule.defaults), append_unknown
        if key not in builders:
            builders[key] = compile_builder(rule, append_unknown)
        return builders[key]

    with patch.object(Rule, "_compile_builder", cached):
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real `tripleword serve`, shared by the session, with `url`, `redis_url` and `operator_token`."""
    with Server(tmp_path_factory.mktemp("server"), allow_private_webhooks=1) as running:
        yield running


@pytest.fixture(scope="session")
def host(tmp_path_factory):
    """As `server`, with `--hosted-bots`."""
    with Server(tmp_path_factory.mktemp("host"), "--hosted-bots") as running:
        yield running


@pytest.fixture(scope="session")
def template_redis(tmp_path_factory):
    """A real Redis whose database 0 has the shipped lexicons and nothing else."""
    folder = tmp_path_factory.mktemp("redis")
    with private_redis(folder):
        url = private_url(folder)
        connect(url).config_set("appendonly", "no")
        Service(Settings(redis_url=url)).lexicons.install_shipped()
        yield url


@pytest.fixture
def redis_url(template_redis):
    """A database that holds only the shipped lexicons."""
    database, template = next(_databases), connect(template_redis)
    url = f"{template_redis}?db={database}"
    connect(url).flushdb()
    for key in template.scan_iter():
        template.copy(key, key, destination_db=database)
    return url


@pytest.fixture
def make_backend(redis_url):
    """Makes a `Backend` with other settings."""
    made = []

    def make(**changes):
        defaults = {"redis_url": redis_url, "rate_limit": "off", "operator_token": OPERATOR_TOKEN}
        defaults["allow_private_webhooks"] = True  # so that no made-up host is looked up
        defaults["puzzle_stock"] = 0
        made.append(Backend(Settings(**defaults | changes)))
        return made[-1]

    yield make
    for each in made:
        each.service.changes.close()
        each.service.archive.close()
        for sandbox in each.service.sandboxes.values():
            sandbox.close()


@pytest.fixture(scope="session")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def archive_url(request, tmp_path):
    """An empty archive of each kind."""
    if request.param == "sqlite":
        return sqlite_url(tmp_path / "archive.sqlite")
    return request.getfixturevalue("postgresql").new_database()


@pytest.fixture
def backend(make_backend):
    return make_backend()
