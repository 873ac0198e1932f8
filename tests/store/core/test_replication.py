from contextlib import ExitStack
from itertools import islice

import pytest

from tests.support.proxy import Proxy
from tests.support.redis_server import RedisServer
from tests.support.remote import Remote
from tests.support.server import Server, eventually, failure, output
from tripleword.cli.runtime.server_program import fetched_valkey
from tripleword.store.core import replication
from tripleword.store.core.connection import connect

AT_ONCE = "repl-diskless-sync-delay 0"


def has_replica(server):
    return connect(server.url).info("replication").get("slave0", {}).get("state") == "online"


def new_token(player, key):
    return player.call("POST", "/me/tokens", {}, {"Idempotency-Key": key})


def test_a_primary_that_is_cut_off_acknowledges_nothing_and_a_retry_acts_once_on_the_next(
    tmp_path, make_backend
):
    with ExitStack() as stack:
        primary = stack.enter_context(RedisServer(tmp_path / "primary", AT_ONCE))
        network = stack.enter_context(Proxy(primary.port, spared=b"the-service"))
        replica = stack.enter_context(
            RedisServer(tmp_path / "replica", f"replicaof 127.0.0.1 {network.port}")
        )
        eventually(lambda: has_replica(primary))
        watch = [f"sentinel monitor games 127.0.0.1 {network.port} 1"]
        sentinel = stack.enter_context(RedisServer(tmp_path / "sentinel", *watch, sentinel=True))
        eventually(lambda: connect(sentinel.url).sentinel_slaves("games"))
        url = f"redis+sentinel://127.0.0.1:{sentinel.port}/games?client_name=the-service"
        backend, other = make_backend(redis_url=url), make_backend(redis_url=url)
        ada = backend.player()
        ada_elsewhere = type(ada)(other, ada.id, ada.token)
        doomed = eventually(lambda: new_token(ada, "before").body.get("id"))
        replication.refresh(other.redis)

        network.cut = True
        assert "replica" in new_token(ada, "during").expect(503, "unavailable")["detail"]
        assert len(ada.get("/me/tokens")["items"]) == 3  # it stands on the old primary, with its receipt
        new_token(ada_elsewhere, "during").expect(503, "unavailable")
        ada.call("DELETE", f"/me/tokens/{doomed}").expect(503, "unavailable")
        connect(primary.url).client_kill_filter(_type="replica")  # as its time-out would, after a minute
        make_backend(redis_url=url).visitor.call("POST", "/players", {"name": "bob"}).expect(503)
        assert len(connect(primary.url).keys("token:*")) == 3

        connect(sentinel.url).sentinel_set("games", "down-after-milliseconds", 500)
        connect(sentinel.url).sentinel_set("games", "failover-timeout", 3000)
        made = eventually(lambda: new_token(ada, "during").body.get("id"))
        assert connect(replica.url).info("replication")["role"] == "master"
        assert connect(primary.url).info("replication")["role"] == "master"
        assert eventually(lambda: new_token(ada_elsewhere, "during").body.get("id")) == made
        assert [each["id"] for each in ada.get("/me/tokens")["items"]][1:] == [doomed, made]


@pytest.mark.parametrize("rights", ["+@all", "+@all -@dangerous"])
def test_writes_stop_while_the_replica_is_away_until_it_is_back_or_retired(tmp_path, make_backend, rights):
    with (
        RedisServer(tmp_path / "primary", AT_ONCE, f"user service on >secret ~* &* {rights}") as primary,
        RedisServer(tmp_path / "replica", f"replicaof 127.0.0.1 {primary.port}") as replica,
    ):
        backend = make_backend(redis_url=(url := primary.url.replace("//", "//service:secret@")))

        def sign_up():
            replication.refresh(backend.redis)
            return backend.visitor.call("POST", "/players", {"name": "ada"}).status

        eventually(lambda: has_replica(primary) and sign_up() == 201)
        assert connect(replica.url).keys("token:*")
        assert "still connected" in failure("retire-replicas", "--redis-url", url)
        replica.kill()
        assert sign_up() == 503
        replica.start()
        eventually(lambda: sign_up() == 201)
        replica.kill()
        assert sign_up() == 503
        assert "no longer wait" in output("retire-replicas", "--redis-url", url)
        assert sign_up() == 201


def test_with_no_replica_a_write_is_acknowledged_only_once_it_is_on_disk(tmp_path):
    """Left to itself, this server would sync up to a second after each reply."""
    config = ("appendonly yes", "appendfsync everysec", 'rename-command CONFIG ""')
    with (
        RedisServer(tmp_path / "redis", *config, program=fetched_valkey()) as redis,
        Server(tmp_path, redis_url=redis.url) as server,
    ):
        with connect(redis.url).monitor() as monitor:
            Remote.sign_up(server.url)
            write = next(
                each
                for each in monitor.listen()
                if "EVALSHA" in each["command"] and "token:" in each["command"]
            )
            same = (each for each in monitor.listen() if each["client_port"] == write["client_port"])
            assert [each["command"].split()[:3] for each in islice(same, 2)][1] == ["WAITAOF", "1", "0"]
        assert "appendfsync" in server.log.read_text()


def test_writes_stop_when_redis_stops_saving_them(tmp_path, make_backend):
    with RedisServer(tmp_path, "appendonly yes", "appendfsync always") as server:
        backend = make_backend(redis_url=server.url)
        replication.require_disk(backend.redis)
        backend.player()
        backend.redis.config_set("appendonly", "no")
        replication.refresh(backend.redis)
        assert "disk" in backend.visitor.call("POST", "/players", {"name": "bo"}).expect(503)["detail"]
        assert len(backend.redis.keys("token:*")) == 1
