"""What the deployment files must agree on with each other and with the product."""

import re
import subprocess
import tomllib
from urllib.parse import urlsplit

import pytest

from tests.deploy import stack
from tests.support.manual import text
from tests.support.server import COMMAND
from tripleword.cli import define, serve

SERVICES = stack.services(TRIPLEWORD_PUBLIC_URL="https://play.example", DATABASE_PASSWORD=stack.PASSWORD)


@pytest.mark.parametrize(
    "file", ["Dockerfile", "deploy/compose.yaml", "deploy/tripleword.service", "docs/operators/deploying.md"]
)
def test_every_variable_is_one_that_a_command_reads(file):
    known = {flag.envvar for command in (serve.command, define.command) for flag in command.params}
    assert set() < set(re.findall(r"TRIPLEWORD_[A-Z_]+", text(file))) <= known


def test_the_archives_url_names_the_database_that_is_set_up():
    url = urlsplit(SERVICES["tripleword"]["environment"]["TRIPLEWORD_ARCHIVE_URL"])
    made = SERVICES[url.hostname]["environment"]
    assert (url.username, url.password, url.path[1:]) == tuple(
        made[f"POSTGRES_{part}"] for part in ("USER", "PASSWORD", "DB")
    )


def test_only_caddy_can_be_reached_from_outside():
    assert [port for each in SERVICES.values() for port in each.get("ports", ())] == ["127.0.0.1:8000:8000"]
    assert [name for name, each in SERVICES.items() if "network_mode" in each] == ["caddy"]


def test_the_image_is_given_every_package():
    given = tuple(re.findall(r"^!(.*)", text(".dockerignore"), re.MULTILINE))
    folders = tomllib.loads(text("pyproject.toml"))["tool"]["setuptools"]["package-dir"].values()
    assert [folder for folder in folders if not folder.startswith(given)] == []


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "tripleword.service"
    unit.write_text(text("deploy/tripleword.service").replace("/opt/tripleword/bin/tripleword", COMMAND))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True, timeout=60)
    assert done.returncode == 0 and unit.name not in done.stderr, done.stderr
