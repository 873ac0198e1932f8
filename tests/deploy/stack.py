"""The services of `compose.yaml`, each with the settings that it has there, as processes on loopback."""

import re
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psutil
import requests
import yaml

from tests.support.manual import text
from tests.support.redis_server import RedisServer
from tests.support.server import CLOSED_PORT, environment, eventually, free_port

PASSWORD = "0f3a9c"
# These come before the shipped Caddyfile. With them, Caddy signs its own certificate and tells nobody.
_LOOPBACK_ONLY = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http_port}
    https_port {https_port}
    local_certs
    skip_install_trust
    ocsp_stapling off
}}
"""


def services(**variables):
    """As Compose reads them, with these variables in `.env`."""

    def value(match):
        name, default = match.groups()
        return str(variables[name] if default is None else variables.get(name, default))

    source = re.sub(r"\$\{(\w+)(?::-([^}]*)|:\?[^}]*)?\}", value, text("deploy/compose.yaml"))
    return yaml.safe_load(source)["services"]


def image_environment():
    return dict(re.findall(r"(TRIPLEWORD_\w+)=(\S+)", text("Dockerfile")))


def valkey(folder, service):
    _, *words = service["command"]
    lines = [
        f'{name.removeprefix("--")} "{value}"' for name, value in zip(words[::2], words[1::2], strict=True)
    ]
    return RedisServer(folder, *lines, url=f"redis://:{PASSWORD}@127.0.0.1:{{port}}")


class Caddy:
    def __init__(self, folder):
        self.folder, self.port, self.http_port = folder, free_port(), free_port()
        self.url = f"https://localhost:{self.port}"
        self.authority = str(folder / "caddy/pki/authorities/local/root.crt")

    @contextmanager
    def running(self, service):
        program = shutil.which("caddy")
        assert program, "Caddy is not installed"
        self.folder.mkdir()
        options = _LOOPBACK_ONLY.format(http_port=self.http_port, https_port=self.port)
        (self.folder / "Caddyfile").write_text(options + text("deploy/Caddyfile"))
        variables = environment() | {name: str(value) for name, value in service["environment"].items()}
        variables |= dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(self.folder))
        variables |= {"HTTPS_PROXY": f"http://127.0.0.1:{CLOSED_PORT}", "NO_PROXY": ""}
        with (self.folder / "log").open("wb") as log:
            self._process = subprocess.Popen([program, "run"], cwd=self.folder, env=variables, stderr=log)
        try:
            eventually(self._answers)
            yield self
        finally:
            self._process.kill()
            self._process.wait()

    def _answers(self):
        assert self._process.poll() is None, (self.folder / "log").read_text()
        with suppress(OSError):
            return requests.get(f"{self.url}/v1/health", verify=self.authority, timeout=30).ok

    def addresses(self):
        """Those of both ends of each of its sockets."""
        sockets = psutil.Process(self._process.pid).net_connections()
        return {end.ip for each in sockets for end in (each.laddr, each.raddr) if end}
