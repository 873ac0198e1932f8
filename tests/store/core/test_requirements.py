from contextlib import suppress

import pytest
from redis import RedisError, ResponseError

from tests.support.redis_server import RedisServer
from tests.support.server import eventually
from tripleword.cli.runtime.server_program import fetched_valkey
from tripleword.store.core import replication
from tripleword.store.core.connection import connect
from tripleword.store.core.errors import explain
from tripleword.store.core.requirements import ACL, Unsuitable, check

NO_CONFIG = 'rename-command CONFIG ""'
SAFE = ("appendonly yes", "appendfsync always")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), *SAFE) as running:
        yield running


def user(server, rights):
    connect(server.url).execute_command(
        "ACL", "SETUSER", "service", "reset", "on", ">secret", *rights.split()
    )
    return connect(server.url.replace("//", "//service:secret@"))


@pytest.mark.parametrize("rights", [ACL, f"{ACL} -info"])
def test_the_rights_that_it_asks_for_are_enough(server, rights):
    check(user(server, rights), allow_data_loss=False)


@pytest.mark.parametrize(
    ("rights", "named"),
    [
        ("resetchannels", "PUBLISH, SUBSCRIBE on the channel tripleword:changes"),
        ("-zadd -wait", "may not run WAIT, ZADD"),
        ("-@scripting", "eval"),
        ("resetkeys ~other:*", "GET"),
        ("resetpass >another", "invalid username-password"),
    ],
)
def test_a_missing_right_is_named(server, rights, named):
    with pytest.raises(Unsuitable, match=named):
        check(user(server, f"{ACL} {rights}"), allow_data_loss=True)


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        ("appendonly no", "appendonly yes"),
        ("appendfsync no", "appendfsync always"),
        ("maxmemory-policy allkeys-lru", "allkeys-lru"),
        ("maxmemory-policy volatile-ttl", "volatile-ttl"),
    ],
)
def test_a_setting_that_loses_games_is_named_unless_the_risk_is_accepted(tmp_path, setting, named):
    with RedisServer(tmp_path, *SAFE, setting) as server:
        with pytest.raises(Unsuitable, match=f"{named}.*--allow-data-loss"):
            check(connect(server.url), allow_data_loss=False)
        check(connect(server.url), allow_data_loss=True)


@pytest.mark.parametrize("setting", ["appendfsync everysec", "no-appendfsync-on-rewrite yes", NO_CONFIG])
def test_a_redis_that_may_sync_late_is_refused_unless_its_disk_can_be_waited_for(tmp_path, setting):
    with RedisServer(tmp_path / "new", *SAFE, setting, program=fetched_valkey()) as server:
        check(connect(server.url), allow_data_loss=False)
    with RedisServer(tmp_path / "old", *SAFE, setting, "user default on nopass ~* &* +@all") as server:
        with suppress(ResponseError):  # Redis 7.0 has no such command
            connect(server.url).execute_command("ACL", "SETUSER", "default", "-waitaof")
        with pytest.raises(Unsuitable, match="appendfsync always"):
            check(connect(server.url), allow_data_loss=False)


def test_a_replica_does_instead_of_a_disk_and_eviction_is_still_checked(tmp_path):
    with (
        RedisServer(tmp_path / "primary", "appendonly no", "repl-diskless-sync-delay 0") as primary,
        RedisServer(tmp_path / "replica", f"replicaof 127.0.0.1 {primary.port}"),
    ):
        redis = connect(primary.url)
        eventually(lambda: replication.has_replicas(redis))
        check(redis, allow_data_loss=False)
        redis.config_set("maxmemory-policy", "allkeys-lru")
        with pytest.raises(Unsuitable, match="allkeys-lru"):
            check(redis, allow_data_loss=False)


def test_a_right_that_is_taken_away_later_leaves_no_write_half_made(server, make_backend):
    user(server, f"{ACL} resetchannels")
    transaction = make_backend(redis_url=server.url.replace("//", "//service:secret@")).service.transaction()
    transaction.do("SET", "made", 1)
    transaction.announce("made")
    with pytest.raises(RedisError, match="channel") as failure:
        transaction.commit()
    assert not connect(server.url).exists("made") and "a right" in explain(failure.value, False)
