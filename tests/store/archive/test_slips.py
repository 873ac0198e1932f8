"""An operator deletes, replaces or misconfigures the archive, and nothing is lost in silence."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from tests.store.archive.test_backups import backup_of
from tests.store.archive.test_faults import archive_health, history_of
from tests.store.archive.world import ME, assert_the_same, duel, finished_in_redis, read_all
from tests.support.backend import EMPTY
from tests.support.postgresql import PostgreSQL
from tests.support.remote import Remote
from tests.support.server import Server, eventually, failure, output
from tripleword.app import archiving
from tripleword.store.archive import tables
from tripleword.store.archive.database import Database, Mode, sqlite_url
from tripleword.store.core.errors import ArchiveUnavailable


def files_of(folder):
    return {
        path.name: path.read_bytes() for path in folder.glob("archive.sqlite*") if "-shm" not in path.name
    }


def crash_after(file, *statements):
    script = (
        "import os, sqlite3, sys; (c := sqlite3.connect(sys.argv[1])).executescript(sys.argv[2]); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, file, ";".join(statements)], check=True)


def leave_log(file, *statements):
    """As release 0.2 did when it stopped: the statements' writes are only in the write-ahead log."""
    crash_after(file, "PRAGMA journal_mode = WAL", *statements)
    assert file.with_name(f"{file.name}-wal").stat().st_size


def test_a_stop_leaves_one_whole_file_and_a_start_without_it_harms_nothing(tmp_path):
    server, file = Server(tmp_path), tmp_path / "data/archive.sqlite"
    with server:
        ada = Remote.sign_up(server.url)
        for _ in range(3):
            ada.post(f"{(game := ada.create(ME))}/resignations")
        eventually(lambda: ada.get("/health")["archive"]["backlog"] == 0)
    assert list(files_of(server.data_dir)) == [file.name]
    with closing(sqlite3.connect(file.rename(tmp_path / "aside"))) as alone:
        assert alone.execute("SELECT count(*) FROM games").fetchone() == (3,)
    with server:
        ada.call("GET", game).expect(503, "unavailable")
        eventually(lambda: ada.get("/health")["archive"]["status"] == "unavailable")
        assert "missing" in failure("backup", tmp_path / "backup", "--data-dir", server.data_dir)
    assert files_of(server.data_dir) == {} and "adopt-archive" in server.log.read_text()
    (tmp_path / "aside").rename(file)
    assert " 3 archived games" in output("backup", tmp_path / "backup", "--data-dir", server.data_dir)


@pytest.mark.parametrize("slip", ["deleted", "emptied", "overwritten", "replaced", "another"])
def test_a_file_that_changes_under_a_running_service_is_neither_read_nor_written(backend, tmp_path, slip):
    file, ada, bo = tmp_path / "archive.sqlite", backend.player(), backend.player("bo")
    duel(ada, bo)
    backend.archive()
    older = shutil.copy(file, tmp_path / "older")
    game = duel(ada, bo)
    backend.archive()
    whole = shutil.copy(file, tmp_path / "whole")
    assert ada.get(game)
    Database(sqlite_url(tmp_path / "another")).migrate(create=True)
    {
        "deleted": file.unlink,
        "emptied": lambda: file.write_bytes(b""),
        "overwritten": lambda: shutil.copyfile(older, file),
        "replaced": lambda: older.rename(file),
        "another": lambda: shutil.copyfile(tmp_path / "another", file),
    }[slip]()
    left = files_of(tmp_path)
    for path in (game, "/games", "/players/me/games.ndjson"):
        ada.call("GET", path).expect(503, "unavailable")
    later = duel(ada, bo)
    backend.skip_grace()
    archiving.archive(backend.service)
    assert archive_health(backend) == {"status": "unavailable", "backlog": 1, "stuck": 0}
    with pytest.raises(ArchiveUnavailable):
        backup_of(backend)
    assert files_of(tmp_path) == left
    whole.rename(file)
    backend.archive()
    assert archive_health(backend) == {"status": "ok", "backlog": 0, "stuck": 0}
    assert ada.get(game) and ada.get(later)


def test_a_copy_that_is_laid_over_the_file_during_a_write_is_left_as_it_is(backend, tmp_path):
    file, archive = tmp_path / "archive.sqlite", backend.service.archive
    archive.check()
    older = file.read_bytes()
    duel(backend.player(), backend.player("bo"))
    backend.archive()
    os.utime(file, (0, 0))
    with pytest.raises(ArchiveUnavailable, match="replaced"):
        archive.write(lambda connection, number: file.write_bytes(older))
    assert files_of(tmp_path) == {file.name: older}


def test_no_tables_are_made_in_a_file_that_takes_the_archives_place_just_as_it_is_checked(
    backend, tmp_path, monkeypatch
):
    duel(backend.player(), backend.player("bo"))
    backend.archive()
    file, database = tmp_path / "archive.sqlite", backend.service.archive.database
    found = database.identity()
    monkeypatch.setattr(database, "identity", lambda: found)
    file.unlink()
    file.touch()
    with pytest.raises(ArchiveUnavailable, match="empty"):
        backend.service.archive.check()
    assert files_of(tmp_path) == {file.name: b""}


def test_a_process_that_has_been_writing_does_not_write_to_an_archive_that_was_rolled_back(either):
    archive = either.service.archive
    for _ in range(2):
        duel(either.player(), either.player("bo"))
        either.archive()
    archive.database.run(lambda each: each.execute(tables.identity.update().values(writes=1)), Mode.WRITE)
    with pytest.raises(ArchiveUnavailable, match="old copy"):
        archive.write(lambda connection, number: None)
    assert archive.database.identity().writes == 1


def test_no_tables_are_made_in_an_empty_database_where_the_archive_should_be(
    backend, make_backend, postgresql
):
    game = duel(backend.player(), backend.player("bo"))
    backend.archive()
    wrong = make_backend(archive_url=postgresql.new_database())
    wrong.visitor.call("GET", game).expect(503, "unavailable")
    wrong.archive()
    assert wrong.service.archive.database.run(lambda each: sa.inspect(each).get_table_names()) == []


def test_games_that_the_last_release_left_in_a_log_are_merged_into_the_file(backend, make_backend, tmp_path):
    ada, paths = history_of(backend)
    backend.archive()
    before, file = read_all([ada], paths), tmp_path / "archive.sqlite"
    backend.service.archive.close()
    with closing(sqlite3.connect(file)) as raw:
        statements = list(raw.iterdump())
    file.unlink()
    leave_log(file, *statements)
    assert file.stat().st_size == 4096
    backend.service.archive.check()
    assert_the_same(before, read_all([ada], paths))
    assert [path.name for path in tmp_path.glob("archive.sqlite*")] == [file.name]


def test_the_log_of_another_archive_is_never_merged_and_can_be_set_aside(backend, redis_url, tmp_path):
    game = duel(backend.player(), backend.player("bo"))
    backend.archive()
    backend.service.archive.close()
    leave_log(
        tmp_path / "archive.sqlite", "DELETE FROM games", "UPDATE identity SET id = 'empty', writes = 0"
    )
    left = files_of(tmp_path)
    backend.visitor.call("GET", game).expect(503, "unavailable")
    backend.archive()
    assert files_of(tmp_path) == left
    said = output(
        "adopt-archive", "--redis-url", redis_url, "--archive-url", backend.service.settings.archive_url
    )
    assert "another file's" in said and "nothing is missing" in said
    assert backend.visitor.get(game)


@pytest.mark.parametrize("replaced", [False, True])
def test_the_journal_of_a_crash_is_applied_to_its_own_file_and_no_other(
    backend, make_backend, tmp_path, replaced
):
    file, games, settings = tmp_path / "archive.sqlite", [], backend.service.settings
    for _ in range(2):
        older = file.read_bytes() if games else b""
        games.append(duel(backend.player(), backend.player("bo")))
        backend.archive()
    backend.service.archive.close()
    spilt = "INSERT INTO items VALUES ('spilt', 0, zeroblob(500000))"
    crash_after(
        file,
        "PRAGMA cache_size = 1",
        "BEGIN",
        "UPDATE identity SET writes = writes + 1",
        "DELETE FROM games",
        spilt,
    )
    if replaced:
        file.write_bytes(older)
    left, restarted = files_of(tmp_path), make_backend(archive_url=settings.archive_url)
    assert f"{file.name}-journal" in left
    if replaced:
        restarted.visitor.call("GET", games[0]).expect(503, "unavailable")
        assert files_of(tmp_path) == left
        said = output(
            "adopt-archive", "--yes", "--redis-url", settings.redis_url, "--archive-url", settings.archive_url
        )
        assert "another file's" in said and "Missing games: 1" in said
    assert [restarted.visitor.call("GET", game).status for game in games] == [200, 404 if replaced else 200]


def test_a_write_to_sqlite_waits_for_the_disk_itself(backend):
    backend.service.archive.check()

    def read(connection):
        return [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("synchronous", "fullfsync")
        ]

    assert backend.service.archive.database.run(read, Mode.WRITE) == [3, 1]


def test_a_crash_of_postgresql_loses_no_game_whatever_its_settings(make_backend):
    with PostgreSQL("synchronous_commit=off", "wal_writer_delay=10s") as postgresql:
        backend = make_backend(archive_url=postgresql.new_database())
        games = []
        for _ in range(3):
            games.append(duel(backend.player(), backend.player("bo")))
            backend.archive()
        assert finished_in_redis(backend) == []
        postgresql.crash()
        assert all(map(backend.visitor.get, games))
        backend.service.archive.close()


def test_games_stay_in_redis_where_postgresql_never_syncs(make_backend):
    with PostgreSQL("fsync=off") as postgresql:
        backend = make_backend(archive_url=postgresql.new_database())
        duel(backend.player(), backend.player("bo"))
        backend.archive()
        assert archive_health(backend) == {"status": "unavailable", "backlog": 1, "stuck": 0}
        backend.service.archive.close()


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_or_play_moves_whatever_the_encoding_of_the_database(make_backend, postgresql, encoding):
    backend = make_backend(archive_url=postgresql.new_database(encoding))
    assert backend.operator.call("PUT", "/lexicons/pl?tile_set=polish", "łoś\n".encode()).status < 300
    backend.work()
    ada, lukasz = backend.player("Zoë"), backend.player("Łukasz")
    duel(ada, lukasz)
    game = ada.create(ME, lexicon="pl", position=f"{EMPTY} ŁOŚAAAA 0 0")
    ada.post(f"{game}/moves", play="8H ŁOŚ")
    ada.post(f"{game}/resignations")
    paths = ["/players/me/record", "/me/games?lexicon=pl", "/me/games?opponent=Ł", "/me/games?lexicon=Ł"]
    before = read_all([ada, lukasz], paths := [*paths, game, "/games/Ł"])
    backend.archive()
    assert archive_health(backend) == {"status": "ok", "backlog": 0, "stuck": 0}
    assert_the_same(before, read_all([ada, lukasz], paths))


def test_a_postgresql_archive_of_the_last_release_keeps_its_names_and_plays(make_backend, postgresql):
    backend = make_backend(archive_url=postgresql.new_database("LATIN1"))
    ada, bo = backend.player("Zoë \\x41"), backend.player("bo")
    duel(ada, bo)
    backend.archive()
    before = read_all([bo], paths := ["/players/me/record", "/me/games?lexicon=english"])
    columns = [("tallies", "name"), ("listings", "play"), ("listings", "lexicon")]
    back = [
        f"ALTER TABLE {table} ALTER {name} TYPE text USING convert_from({name}, 'UTF8')"
        for table, name in columns
    ]
    statements = ";".join([*back, "UPDATE alembic_version SET version_num = '1'"])
    backend.service.archive.database.run(lambda each: each.exec_driver_sql(statements), Mode.WRITE)
    backend.service.archive.check()
    assert_the_same(before, read_all([bo], paths))


@pytest.mark.parametrize("fault", ["refused by the database", "unreadable"])
def test_one_bad_game_holds_up_no_other_and_moves_once_it_can(either, fault):
    ada, bo = either.player(), either.player("bo")
    ids = [duel(ada, bo).rpartition("/")[2] for _ in range(3)]
    either.service.archive.check()
    database, key = either.service.archive.database, f"game:{{{ids[1]}}}:archive"
    events = either.redis.get(key)
    if fault == "unreadable":
        either.redis.set(key, "not compressed")
    else:
        clash = tables.changes.insert().values(player=ada.id, game=ids[1])
        version = int(either.redis.zscore(f"player:{{{ada.id}}}:games:changed", ids[1]))
        database.run(lambda each: each.execute(clash.values(version=version)), Mode.WRITE)
    either.archive()
    assert finished_in_redis(either) == [key.encode()]
    assert archive_health(either) == {"status": "degraded", "backlog": 1, "stuck": 1}
    assert b"tripleword_archive_stuck 1.0" in either.operator.call("GET", "/metrics").data
    either.redis.set(key, events)
    database.run(lambda each: each.execute(tables.changes.delete().filter_by(game=ids[1])), Mode.WRITE)
    either.wait(30)
    either.archive()
    assert archive_health(either) == {"status": "ok", "backlog": 0, "stuck": 0}
