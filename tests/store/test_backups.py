import gzip
import io
import subprocess
import threading
from itertools import count
from pathlib import Path

import pytest
from redis import ResponseError

from tests.support.redis_server import RedisServer
from tests.support.server import COMMAND, environment, eventually
from tests.support.table import refused
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.rules.history import replay
from tripleword.store import backups
from tripleword.store.accounts import players
from tripleword.store.archive.binding import Archive
from tripleword.store.core.connection import connect
from tripleword.store.core.snapshot import snapshot
from tripleword.store.games import games, listings

ME = {"players": ["me"]}


@pytest.fixture
def empty(tmp_path):
    with private_redis(tmp_path / "empty"):
        yield connect(private_url(tmp_path / "empty"))


def backup_of(url):
    file = io.BytesIO()
    backups.back_up(connect(url, protocol=3), Archive(connect(url), ""), file)
    return file


def restore(redis, file):
    return backups.restore(redis, Archive(redis, ""), file).keys


def test_a_restored_folder_serves_the_same_and_goes_on(backend, make_backend, tmp_path):
    ada = backend.player()
    ada.create({"computer": "greedy"}, {"computer": "scrabbler"})
    backend.work()
    owed = ada.create(ME, {"computer": "greedy"}, position=f"{'/'.join(['15'] * 15)} / 0/0 0")
    ada.call("POST", f"{owed}/passes", {}, {"Idempotency-Key": "k"})
    backend.redis.zadd("long", {f"member {number}": number / 3 for number in range(1200)})
    file, folder = tmp_path / "backup.gz", tmp_path / "restored"
    for command in (
        ["backup", file, "--redis-url", backend.service.settings.redis_url],
        ["restore", file, "--data-dir", folder],
    ):
        subprocess.run([COMMAND, *command], env=environment(), check=True)
    assert file.stat().st_mode & 0o077 == 0
    with private_redis(folder):
        copy = make_backend(redis_url=private_url(folder))
        twin = type(ada)(copy, ada.id, ada.token)
        for path in ("/games", "/me/games", f"{owed}/events", "/lexicons"):
            assert twin.get(path) == ada.get(path)
        assert copy.redis.zrange("long", 0, -1, withscores=True) == backend.redis.zrange(
            "long", 0, -1, withscores=True
        )
        assert 0 < copy.redis.ttl(copy.redis.keys("receipt:*")[0]) <= 86_400
        copy.work()
        assert twin.get(owed)["turn"] == 0


def test_a_backup_is_of_one_moment_though_games_go_on(backend, empty):
    ada, stop = backend.player(), threading.Event()
    made = [ada.create(ME, rules={"scoreless_rounds": 100}) for _ in range(30)]
    backend.redis.mset({f"filler {number}": number for number in range(20_000)})

    def keep_passing():
        for game in made * 90:
            if not stop.is_set():
                ada.call("POST", f"{game}/passes")

    passing = threading.Thread(target=keep_passing)
    passing.start()
    file = backup_of(backend.service.settings.redis_url)
    stop.set()
    passing.join()
    restore(empty, file)
    copied = games.load_many(empty, list(listings.everything(empty, listings.public(listings.ALL))))
    assert len(copied) == 30
    for game in copied:
        assert replay(games.events(empty, game.id)) == game and games.head(empty, game.id) == games.Head.of(
            game
        )


def test_a_store_in_use_is_not_overwritten(backend):
    backend.player()
    with refused("invalid_request"):
        restore(backend.redis, backup_of(backend.service.settings.redis_url))


def test_a_damaged_backup_writes_nothing(empty, tmp_path):
    empty.mset({"a": 1, "b": 2})
    whole = backup_of(private_url(tmp_path / "empty")).getvalue()
    empty.flushall()
    header, first, _, trailer = gzip.decompress(whole).splitlines(keepends=True)
    for damaged in (
        b"",
        b"text",
        whole[:-9],
        gzip.compress(header + first),
        gzip.compress(header + first + trailer),
    ):
        with refused("bad_file"):
            restore(empty, io.BytesIO(damaged))
    assert empty.dbsize() == 0
    assert restore(empty, io.BytesIO(whole)) == 2


def test_thousands_of_writes_between_two_reads_are_all_in_the_snapshot(redis_url):
    redis = connect(redis_url)
    redis.flushdb()
    redis.set("first", 1)
    entries = snapshot(connect(redis_url, protocol=3), ())
    assert next(entries).key == b"first"
    for number in range(3000):
        redis.set(f"later {number}", number)
    assert {entry.key for entry in entries} == {b"later %d" % number for number in range(3000)}


def test_keys_that_are_made_moved_and_deleted_during_a_backup_are_as_of_one_moment(redis_url, empty):
    """Each write moves a token to a new key and counts the move, so any two moments differ."""
    redis, stop = connect(redis_url), threading.Event()
    redis.flushdb()
    redis.mset({f"filler {number}": number for number in range(3000)})
    redis.zadd("index", {f"filler {number}": number for number in range(6000)})
    redis.hset("large", mapping=dict.fromkeys(range(6000), "value"))

    def keep_moving(mover):
        for step in count(1):
            with redis.pipeline() as move:
                move.delete(f"token {mover} {step - 1}").set(f"token {mover} {step}", 1)
                move.zadd("index", {f"{mover} {step}": step})
                move.set(f"receipt {mover} {step}", 1).hset("steps", mover, step).execute()
            if stop.is_set():
                return

    movers = [threading.Thread(target=keep_moving, args=[mover]) for mover in "abc"]
    for mover in movers:
        mover.start()
    try:
        eventually(lambda: redis.hlen("steps") == 3)
        files = [backup_of(redis_url) for _ in range(4)]
    finally:
        stop.set()
        for mover in movers:
            mover.join()
    for file in files:
        empty.flushall()
        restore(empty, file)
        steps = empty.hgetall("steps")
        assert set(empty.keys("token *")) == {b"token %s %s" % each for each in steps.items()}
        assert len(empty.keys("receipt *")) == sum(map(int, steps.values())) == empty.zcard("index") - 6000
        assert empty.hlen("large") == 6000 and empty.zscore("index", "filler 77") == 77
    assert redis.keys("*index") == [b"index"]


@pytest.mark.parametrize("trouble", ["none", "out of memory", "cannot save"])
def test_a_backup_needs_no_dangerous_right_no_write_and_no_redis_of_its_own(tmp_path, empty, trouble):
    with RedisServer(tmp_path / "shared", "user backup on >secret ~* +@all -@dangerous") as server:
        redis = connect(server.url)
        redis.hset("ours", "field", "value")
        redis.xadd("another program's stream", {"a": 1})
        redis.set("another program's count", 1)
        if trouble == "out of memory":
            redis.config_set("maxmemory", 1)
        if trouble == "cannot save":
            (tmp_path / "shared/dump.rdb").mkdir()
            redis.bgsave()
            eventually(lambda: redis.info("persistence")["rdb_last_bgsave_status"] == "err")
        if trouble != "none":
            with pytest.raises(ResponseError):
                redis.set("refused", 1)
        file = tmp_path / "backup"
        url = server.url.replace("//", "//backup:secret@")
        subprocess.run([COMMAND, "backup", file, "--redis-url", url], env=environment(), check=True)
    empty.set("another program's count", 2)
    restore(empty, io.BytesIO(file.read_bytes()))
    assert (empty.hgetall("ours"), empty.get("another program's count")) == ({b"field": b"value"}, b"2")


def test_a_restore_that_was_cut_short_can_be_run_again(backend, empty, monkeypatch):
    ada = backend.player()
    file = backup_of(backend.service.settings.redis_url)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("tripleword.store.migrations.migrate", lambda _: 1 / 0)
        restore(empty, file)
    empty.delete(*empty.keys("token:*"))
    assert restore(empty, file) == empty.dbsize() - empty.exists("migrations")
    assert players.load(empty, ada.id) and empty.keys("token:*")


def test_a_backup_from_before_the_archive_is_restored_without_one(empty, make_backend, tmp_path):
    with (Path(__file__).parents[1] / "released/15c0157/games.backup").open("rb") as file:
        restore(empty, file)
    visitor = make_backend(redis_url=private_url(tmp_path / "empty")).visitor
    finished = visitor.get("/games?status=over")["items"]
    assert finished
    for game in finished:
        assert replay(games.events(empty, game["id"])) == games.load(empty, game["id"])
