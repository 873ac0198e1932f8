"""`samples/valkey-9.tar.xz` is a data folder in which Valkey 9.1 took a snapshot after `fill`.

To make one with the server on PATH: python -m tests.cli.runtime.test_snapshots FILE
"""

import sys
import tarfile
import tempfile
from pathlib import Path

import click
import pytest

from tests.support.server import eventually
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store.core.connection import connect
from tripleword.store.core.snapshot import snapshot

SAMPLE = Path(__file__).parent / "samples/valkey-9.tar.xz"
NUMBERS = [0, 127, 128, -1, -4096, 4095, 30_000, -(2**20), 2**30, -(2**40)]


def fill(redis):
    """Every encoding that a key of ours can have."""
    redis.mset(
        {f"number {each}": each for each in NUMBERS} | {"long": "abc" * 9000, "bytes": bytes(range(256))}
    )
    redis.set("expiring", 1, pxat=2**42)
    for size in (3, 700):
        members = [f"member {number}" for number in range(size)]
        redis.hset(f"hash {size}", mapping=dict.fromkeys(members, "value"))
        redis.rpush(f"list {size}", *members * 5)
        redis.sadd(f"set {size}", *members)
        redis.zadd(f"sorted set {size}", {member: at / 4 for at, member in enumerate(members)})
    redis.sadd("integers", *NUMBERS)
    redis.sadd("mixed " * 9, "word", "a" * 64, "ab" * 20, *NUMBERS)
    redis.xadd("rq:results", {"type": "failed"}, id="1-1")


def contents(folder):
    entries = snapshot(connect(private_url(folder), protocol=3), ())
    return {
        key: (kind, sorted(words) if kind in ("set", "hash") else words, expires_at)
        for key, kind, words, expires_at in entries
    }


def rewrite(redis):
    redis.bgrewriteaof()
    eventually(lambda: not redis.info("persistence")["aof_rewrite_in_progress"])


@pytest.fixture
def folder(tmp_path):
    with tarfile.open(SAMPLE) as archive:
        archive.extractall(tmp_path / "old", filter="data")
    return tmp_path / "old"


def test_a_folder_from_valkey_9_opens_whole_under_any_server(folder, tmp_path):
    [base] = folder.glob("appendonlydir/*.base.rdb")
    assert base.read_bytes().startswith(b"VALKEY")
    with private_redis(folder), private_redis(tmp_path / "new"):
        expected = connect(private_url(tmp_path / "new"))
        fill(expected)
        expected.set("after the snapshot", 1)
        assert contents(folder) == contents(tmp_path / "new")
        assert connect(private_url(folder)).xrange("rq:results") == expected.xrange("rq:results")


def test_a_damaged_snapshot_is_left_as_it_is(folder):
    [base] = folder.glob("appendonlydir/*.base.rdb")
    base.write_bytes(damaged := base.read_bytes().replace(b"member 699", b"member 6X9"))
    with pytest.raises(click.ClickException, match="would not start"), private_redis(folder):
        pass
    assert base.read_bytes() == damaged


def test_a_new_folder_holds_only_plain_commands(tmp_path):
    with private_redis(tmp_path):
        fill(redis := connect(private_url(tmp_path)))
        rewrite(redis)
    [base] = tmp_path.glob("appendonlydir/*.base.*")
    assert base.read_bytes().startswith(b"*")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as made:
        with private_redis(Path(made)):
            fill(client := connect(private_url(Path(made))))
            client.config_set("aof-use-rdb-preamble", "yes")
            rewrite(client)
            client.set("after the snapshot", 1)
        with tarfile.open(sys.argv[1], "w:xz") as output:
            output.add(Path(made) / "appendonlydir", "appendonlydir")
