"""Processes that have nothing in common but a Redis, and perhaps an archive."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import trustme

from tests.support.redis_server import RedisServer
from tests.support.remote import Remote
from tests.support.server import (
    COMMAND,
    OPERATOR_TOKEN,
    Server,
    environment,
    eventually,
    failure,
    free_port,
    is_ready,
)
from tripleword.store.core.connection import connect

ME = {"players": ["me"]}
ROOT = Path(__file__).parents[3]


@contextmanager
def running(command, cwd, variables):
    cwd.mkdir(exist_ok=True)
    process = subprocess.Popen(command, cwd=cwd, env=variables)
    try:
        yield process
    finally:
        process.terminate()
        process.wait(60)


def test_two_web_processes_and_two_workers_serve_the_same_games_lexicons_and_tournaments(
    tmp_path, redis_url, postgresql
):
    ports, archive_url = [free_port(), free_port()], postgresql.new_database()
    commands = [["web", "--port", str(port)] for port in ports] + [
        ["worker", "--queue", "quick"],
        ["worker", "--queue", "quick", "--queue", "slow", "--queue", "bulk"],
    ]
    with ExitStack() as stack:
        for number, command in enumerate(commands):
            host = tmp_path / f"host{number}"
            settings = environment(
                redis_url=redis_url,
                archive_url=archive_url,
                cache_dir=host,
                operator_token=OPERATOR_TOKEN,
                allow_data_loss=1,
            )
            stack.enter_context(running([COMMAND, *command], host, settings))
        east, west = (f"http://127.0.0.1:{port}" for port in ports)
        eventually(lambda: is_ready(east) and is_ready(west), 180)
        words = tmp_path / "words.txt"
        words.write_text("\n".join(first + second for first in "abcdefghijklmnoprstuy" for second in "aeiou"))
        add = [COMMAND, "lexicon", "add", "pairs", words, "--url", east]
        subprocess.run(add, env=environment(operator_token=OPERATOR_TOKEN), check=True, timeout=120)

        here = Remote.sign_up(east)
        there = Remote(west, here.id, here.token)
        game = here.create(ME, {"computer": "greedy"}, lexicon="pairs", seed=1)
        finished = there.play_greedily(game)
        assert finished == here.get(game) and all(seat["score"] > 0 for seat in finished["seats"])

        made = here.post(
            "/tournaments", format="round_robin", computers=["greedy", "scrabbler"], games_per_pairing=4
        )
        tournament = f"/tournaments/{made['id']}"
        there.post(f"{tournament}/start")
        eventually(lambda: here.get(tournament)["status"] == "over", 120)
        assert here.get(tournament) == there.get(tournament) and there.get(tournament)["games_played"] == 4

        eventually(lambda: here.get("/health")["archive"] == {"status": "ok", "backlog": 0, "stuck": 0})
        assert here.get(game) == there.get(game) == finished and len(there.get("/games")["items"]) == 5
        with postgresql.stalled(), ThreadPoolExecutor() as pool:
            stalled = pool.submit(here.call, "GET", game)
            assert here.post(f"{here.create(ME)}/resignations")["status"] == "over" and not stalled.done()
            stalled.result().expect(503, "unavailable")
        assert here.get(game) == finished


def test_the_procfile_runs_behind_a_router_on_a_redis_with_a_self_signed_certificate(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    config = [
        "port 0",
        "tls-port {port}",
        "tls-auth-clients no",
        "requirepass p@ss",
        "appendonly yes",
        "appendfsync always",
        *(f"tls-{part}-file {tmp_path}/server.pem" for part in ("cert", "key")),
    ]
    url = f"rediss://:p%40ss@127.0.0.1:{{port}}?ssl_ca_certs={tmp_path}/ca.pem"
    with RedisServer(tmp_path / "redis", *config, url=url) as redis:
        port, programs = free_port(), Path(sys.executable).parent
        given, _, options = redis.url.partition("?")
        assert "--redis-options ssl_ca_certs=FILE" in failure("worker", "--redis-url", given)
        variables = environment(search_workers=1, redis_options=options) | {
            "REDIS_URL": given,
            "PATH": f"{programs}:{os.environ['PATH']}",
        }
        with running([programs / "honcho", "start", "--port", str(port)], ROOT, variables):
            eventually(lambda: is_ready(f"http://127.0.0.1:{port}"), 180)
            ada = Remote.sign_up(f"http://127.0.0.1:{port}")
            assert (
                ada.play_greedily(ada.create(ME, {"computer": "greedy"}, seed=3))["result"]["reason"] == "out"
            )
            for visitor in ("192.0.2.1", "192.0.2.2"):
                Remote(f"http://127.0.0.2:{port}").call(
                    "POST", "/players", {"name": "bo"}, {"X-Forwarded-For": visitor}
                )
                assert connect(redis.url).keys(f"LIMITS*{visitor}*")


def test_a_game_goes_on_after_a_failover_under_sentinel(tmp_path):
    with ExitStack() as stack:
        primary = stack.enter_context(RedisServer(tmp_path / "primary", "repl-diskless-sync-delay 0"))
        replica = stack.enter_context(
            RedisServer(tmp_path / "replica", f"replicaof 127.0.0.1 {primary.port}")
        )
        eventually(lambda: connect(replica.url).info("replication")["master_link_status"] == "up")
        watch = [
            f"sentinel monitor games 127.0.0.1 {primary.port} 1",
            "sentinel down-after-milliseconds games 2000",
        ]
        sentinel = stack.enter_context(
            RedisServer(tmp_path / "sentinel", *watch, "sentinel failover-timeout games 3000", sentinel=True)
        )
        server = stack.enter_context(
            Server(
                tmp_path, "--allow-data-loss", redis_url=f"redis+sentinel://127.0.0.1:{sentinel.port}/games"
            )
        )
        ada = Remote.sign_up(server.url)
        game = ada.create(ME, {"computer": "greedy"}, seed=3)
        eventually(lambda: "pass" in ada.get(game)["actions"])
        before = ada.get(game)
        written = connect(primary.url).info("replication")["master_repl_offset"]
        eventually(lambda: connect(replica.url).info("replication")["master_repl_offset"] >= written)
        primary.kill()
        ada.call("GET", game).expect(503, "unavailable")
        eventually(lambda: ada.call("GET", game).status == 200)
        assert ada.get(game) == before
        assert ada.play_greedily(game)["result"]["reason"] == "out"


@pytest.mark.parametrize("command", [["web", "--port", 0], ["worker"]], ids=["web", "worker"])
def test_nothing_starts_on_a_redis_that_would_lose_games(redis_url, command):
    assert "Set appendonly yes" in failure(*command, "--redis-url", redis_url)
