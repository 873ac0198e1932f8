"""Redis servers on loopback ports, as an operator would run them."""

import subprocess

from tests.support.server import eventually, free_port
from tripleword.cli.runtime.private_redis import answers
from tripleword.cli.runtime.server_program import server_program


class RedisServer:
    """`config` is lines of redis.conf and `url` a template, both with {port} to fill in."""

    def __init__(self, folder, *config, url="redis://127.0.0.1:{port}", sentinel=False, program=None):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = url.format(port=self.port)
        lines = ["bind 127.0.0.1", "port {port}", f'dir "{folder}"', 'logfile "log"', *config]
        (folder / "conf").write_text("\n".join(lines).replace("{port}", str(self.port)) + "\n")
        self._command = [program or server_program(), folder / "conf", *(["--sentinel"] if sentinel else [])]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(self._command)
        eventually(lambda: self.process.poll() is not None or answers(self.url))
        assert self.process.poll() is None

    def kill(self):
        self.process.kill()
        self.process.wait()
