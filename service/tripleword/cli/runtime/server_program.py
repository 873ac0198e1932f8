"""Finding a Redis or Valkey server to run, or installing one."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from filelock import FileLock
from platformdirs import user_cache_path

_INSTALLER = "py-rattler==0.30.0"
_INSTALL_VALKEY = """
import asyncio, sys
from rattler import VirtualPackage, install, solve

async def main():
    records = await solve(["conda-forge"], ["valkey-server"], virtual_packages=VirtualPackage.detect())
    await install(records, sys.argv[1], show_progress=False)

asyncio.run(main())
"""


def server_program() -> str:
    """From PATH, or else conda-forge's Valkey, installed once."""
    return shutil.which("valkey-server") or shutil.which("redis-server") or fetched_valkey()


def fetched_valkey() -> str:
    prefix = user_cache_path("tripleword", ensure_exists=True) / "valkey"
    with FileLock(prefix.with_suffix(".lock")):
        if not (prefix / "installed").exists():
            click.echo("No suitable Redis is on PATH. Installing Valkey from conda-forge, once.", err=True)
            _install_valkey(prefix)
            (prefix / "installed").touch()
    return str(prefix / "bin" / "valkey-server")


def _install_valkey(prefix: Path) -> None:
    """The conda installer is large and needed once, so it gets an environment that is then deleted."""
    with tempfile.TemporaryDirectory(dir=prefix.parent) as environment:
        python = Path(environment) / "bin" / "python"
        _run(sys.executable, "-m", "venv", environment)
        _run(python, "-m", "pip", "install", "--disable-pip-version-check", "--only-binary=:all:", _INSTALLER)
        _run(python, "-I", "-c", _INSTALL_VALKEY, prefix)


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        reason = done.stdout.strip().rpartition("\n")[2]
        raise click.ClickException(
            f"Valkey could not be installed ({reason}). Install valkey-server or redis-server, "
            "or give --redis-url."
        )
