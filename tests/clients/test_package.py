"""The client as a package of its own, and the little that it shares with the service."""

import ast
import importlib
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import distribution
from pathlib import Path

import click
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packaging.requirements import Requirement

from tripleword import cli
from tripleword.formats import notation, text
from tripleword.formats.tile_sets import shipped_tile_sets
from tripleword_client.__main__ import FULL_PACKAGE_COMMANDS
from tripleword_client.cli import commands
from tripleword_client.notation import split_tiles
from tripleword_client.printable import printable

ROOT = Path(__file__).parents[2]
CLIENT, FULL = (
    tomllib.loads((folder / "pyproject.toml").read_text())["project"]
    for folder in (ROOT / "clients/python", ROOT)
)


def installed_with(requirements, extras=()):
    for requirement in map(Requirement, requirements):
        if not requirement.marker or any(
            requirement.marker.evaluate({"extra": each}) for each in ("", *extras)
        ):
            yield (found := distribution(requirement.name))
            yield from installed_with(found.requires or (), requirement.extras)


def build_client_alone(folder, extra=None):
    """The built package's command line, with only the dependencies that it declares."""
    source, site = folder / "source", folder / "site"
    shutil.copytree(ROOT / "clients/python", source, ignore=shutil.ignore_patterns("build", "*.egg-info"))
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    (wheel,) = folder.glob("*-py3-none-any.whl")
    shutil.unpack_archive(wheel, site, "zip")
    for each in installed_with([*CLIENT["dependencies"], *CLIENT["optional-dependencies"].get(extra, ())]):
        for name in {file.parts[0] for file in each.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(each.locate_file(name))
    module, function = CLIENT["scripts"]["tripleword"].split(":")
    script = f"import sys; sys.path.insert(0, {str(site)!r}); from {module} import {function}; {function}()"
    return [sys.executable, "-I", "-S", "-c", script]


@pytest.fixture(scope="module")
def client_alone(tmp_path_factory):
    command = build_client_alone(tmp_path_factory.mktemp("client"))
    return lambda *arguments: subprocess.run([*command, *arguments], capture_output=True, text=True)


def test_the_client_alone_has_its_commands_and_plays_a_game(client_alone, server):
    listed = client_alone("--help").stdout
    assert all(f"\n  {name} " in listed for name in ("play", "bot", "tournament", "verify"))
    played = client_alone("bot", "--level=beginner", "--url", server.url)
    assert "against beginner" in played.stdout, played.stderr


@pytest.mark.parametrize("line", ["serve --port=0", "tournament match sample"])
def test_a_command_that_needs_the_full_package_says_how_to_get_it(client_alone, line):
    result = client_alone(*line.split())
    assert result.returncode == 1 and "pip install ." in result.stderr and "Traceback" not in result.stderr


def test_an_assistant_without_the_extra_is_told_what_to_install(client_alone):
    assert "pip install mcp" in client_alone("mcp").stderr


def test_the_client_knows_the_name_of_every_command_of_the_full_package():
    context = click.Context(cli.main)
    assert set(cli.main.list_commands(context)) <= {*commands.list_commands(context), *FULL_PACKAGE_COMMANDS}


def test_the_clients_script_has_every_command_where_the_full_package_is_installed():
    arguments = [sys.executable, "-m", "tripleword_client", "moves", "--help"]
    assert "Usage: tripleword moves" in subprocess.check_output(arguments, text=True)


def test_the_full_package_has_the_clients_version_and_dependencies():
    assert CLIENT["version"] == FULL["version"]
    assert set(CLIENT["dependencies"]) <= set(FULL["dependencies"])


def test_the_service_uses_only_the_clients_public_names():
    for path in (ROOT / "service").rglob("*.py"):
        if path.parent.name == "guest":  # it is packed together with the client's own files
            continue
        source = path.read_text()
        for node in ast.walk(ast.parse(source)) if "tripleword_client" in source else ():
            if isinstance(node, ast.ImportFrom) and node.module.startswith("tripleword_client"):
                module = importlib.import_module(node.module)
                public = vars(module) if node.module.endswith(".models") else getattr(module, "__all__", ())
                assert {each.name for each in node.names} <= set(public), path


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(st.sampled_from("[]Ae? \n\x1b\x9b\u0301\u200d\u202e\u2028\xa0") | st.characters()))
def test_the_client_and_the_service_split_tiles_and_clean_text_alike(written):
    assert tuple(split_tiles(written)) == notation.split_tiles(written)
    catalan = shipped_tile_sets()["catalan"]
    bare = f"l·lNy{written}QU"
    assert tuple(split_tiles(bare, catalan.letters)) == notation.split_tiles(bare, catalan)
    assert printable(written) == text.printable(written)
