"""Stock generators take the spec with no warning, and their clients play a game."""

import os
import shutil
import subprocess
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

from tests.support.manual import ROOT
from tests.support.remote import Remote

HERE = Path(__file__).parent
SPEC = ROOT / "openapi.yaml"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0 and "warn" not in done.stdout.lower() and "⚠" not in done.stdout, done.stdout
    return done.stdout


def check_played(server, game_id):
    game = Remote(server.url).get(f"/games/{game_id}")
    assert game["status"] == "over" and game["seats"][0]["score"] > 100


def test_openapi_python_client(server, tmp_path, monkeypatch):
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    flags = ["--meta", "none", "--output-path", "generated", "--config", "config.yaml", "--fail-on-warning"]
    run(sys.executable, "-m", "openapi_python_client", "generate", "--path", SPEC, *flags, cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    package, models = import_module("generated"), import_module("generated.models")

    def call(operation, *path, client, **arguments):
        reply = import_module(f"generated.api.{operation}").sync(*path, client=client, **arguments)
        assert not isinstance(reply, models.Problem), reply.detail
        return reply

    token = call("players.create_player", client=package.Client(server.url), body=models.SignUp("ada")).token
    with package.AuthenticatedClient(server.url, token, timeout=60) as client:
        call = partial(call, client=client)
        seats = [models.SeatRequest(players=["me"]), models.SeatRequest(computer="greedy")]
        game = call("games.create_game", body=models.GameRequest(seats, seed="1"))
        while game.status != "over":
            if "pass" not in game.actions:
                game = call("games.get_game", game.id, after=game.version, wait=30)
            elif best := "move" in game.actions and call("actions.list_legal_moves", game.id, limit=1).items:
                game = call("actions.make_move", game.id, body=models.Move(play=best[0].play))
            else:
                game = call("actions.pass_turn", game.id, body=models.Pass(version=game.version))
        assert call("pictures.get_board_png", game.id).payload.read(4) == b"\x89PNG"
    check_played(server, game.id)


@pytest.mark.skipif(
    not ((HERE / "node_modules").exists() or os.environ.get("CI")),
    reason="needs `npm install --prefix tests/generated`",
)
def test_openapi_typescript(server, tmp_path):
    (tmp_path / "node_modules").symlink_to(HERE / "node_modules")
    shutil.copy(HERE / "play.mts", tmp_path)
    tools = HERE / "node_modules/.bin"
    run(tools / "openapi-typescript", SPEC, "--default-non-nullable=false", "-o", "api.d.ts", cwd=tmp_path)
    run(tools / "tsc", "--strict", "--skipLibCheck", "--module", "nodenext", "play.mts", cwd=tmp_path)
    script = f"import('./play.mjs').then(({{ play }}) => play('{server.url}')).then(console.log)"
    check_played(server, run("node", "-e", script, cwd=tmp_path).strip())
