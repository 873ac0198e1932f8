"""A download that fails partway can be told from a whole one, even through a proxy that speaks HTTP/1.0."""

import json
import os
import shutil
import subprocess
import threading
from contextlib import contextmanager
from wsgiref.simple_server import make_server

import pytest
import requests
from click.testing import CliRunner

from tests.store.archive.world import duel
from tests.support.server import eventually, free_port, is_ready
from tests.tournaments.events import organise
from tripleword.app import history
from tripleword.app.tournaments import reading
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.worker import uptime
from tripleword_client import Client, Unreachable
from tripleword_client.cli import commands

_CONFIG = """
daemon off; master_process off; pid pid; events {{}}
http {{
    access_log off; client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; uwsgi_temp_path d;
    scgi_temp_path e;
    server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass http://127.0.0.1:{ours}; }} }}
}}
"""


@contextmanager
def behind_nginx(backend, folder):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not program and not os.environ.get("CI"):
        pytest.skip("nginx is not installed")
    server, port = make_server("127.0.0.1", 0, backend.app), free_port()
    threading.Thread(target=server.serve_forever, daemon=True).start()
    (folder / "nginx.conf").write_text(_CONFIG.format(port=port, ours=server.server_port))
    uptime.heartbeat(backend.redis, uptime.Role.WORKER, backend.service.now() + 10**6)
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as nginx:
        try:
            eventually(lambda: is_ready(f"http://127.0.0.1:{port}"))
            yield f"http://127.0.0.1:{port}"
        finally:
            nginx.terminate()
            server.shutdown()


def failing_after(count, function):
    def fail(*arguments):
        for number, each in enumerate(function(*arguments)):
            if number == count:
                raise ArchiveUnavailable("It has gone.")
            yield each

    return fail


def test_an_export_that_fails_partway_ends_in_half_a_line(backend, tmp_path, monkeypatch):
    ada, bo = backend.player(), backend.player("bo")
    for _ in range(3):
        duel(ada, bo)
    with behind_nginx(backend, tmp_path) as url:
        address, file = f"{url}/v1/players/{ada.id}/games.ndjson", tmp_path / "games.ndjson"
        export = ["export", ada.id, "--url", url, "-o", str(file)]
        assert CliRunner().invoke(commands, export).exit_code == 0
        assert [json.loads(line)["last"] for line in file.read_text().splitlines()] == [False, False, True]
        monkeypatch.setattr(history, "finished_games", failing_after(2, history.finished_games))
        whole, half = requests.get(address, timeout=30).text.split("\n")
        assert json.loads(whole)["last"] is False
        with pytest.raises(json.JSONDecodeError):
            json.loads(half)
        with pytest.raises(Unreachable, match="cut short"):
            list(Client(url, patience=0).export_games(ada.id))


def test_a_tournaments_results_come_whole_and_with_their_length_or_not_at_all(backend, monkeypatch):
    event, _ = organise(backend, computers=["greedy", "scrabbler"], games_per_pairing=4)
    backend.work()
    reply = backend.visitor.call("GET", f"{event}/games.csv")
    assert int(reply.headers["Content-Length"]) == len(reply.data) and len(reply.data.splitlines()) == 5
    monkeypatch.setattr(reading, "every_finished_game", failing_after(2, reading.every_finished_game))
    backend.visitor.call("GET", f"{event}/games.csv").expect(503, "unavailable")
