"""A backup holds both stores as of one moment, and fills any kind of archive."""

import io
import subprocess

import pytest

from tests.store.archive.test_faults import history_of
from tests.store.archive.world import assert_the_same, duel, finished_in_redis, read_all
from tests.support.backend import Caller
from tests.support.server import COMMAND, environment
from tests.support.table import refused
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.store import backups
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.connection import connect
from tripleword.store.core.errors import ArchiveUnavailable


@pytest.fixture
def empty_redis(tmp_path):
    with private_redis(tmp_path / "empty"):
        yield private_url(tmp_path / "empty")


def backup_of(backend):
    file = io.BytesIO()
    backups.back_up(connect(backend.service.settings.redis_url, protocol=3), backend.service.archive, file)
    return file


def restore(backend, file):
    return backups.restore(backend.redis, backend.service.archive, file)


def read_copy(copy, player, paths):
    copy.service.skew = player.backend.service.skew
    return read_all([Caller(copy, player.id, player.token)], paths)


def test_the_commands_move_a_service_from_postgresql_to_a_data_folder(make_backend, postgresql, tmp_path):
    backend = make_backend(archive_url=postgresql.new_database())
    ada, paths = history_of(backend)
    backend.archive()
    duel(ada, backend.player())
    file, folder, settings = tmp_path / "backup", tmp_path / "restored", backend.service.settings
    for command in (
        ["backup", file, "--redis-url", settings.redis_url, "--archive-url", settings.archive_url],
        ["restore", file, "--data-dir", folder],
    ):
        said = subprocess.check_output([COMMAND, *command], env=environment(), text=True)
        assert " archived games" in said and " 0 archived" not in said
    with private_redis(folder):
        copy = make_backend(redis_url=private_url(folder), archive_url=sqlite_url(folder / "archive.sqlite"))
        assert_the_same(read_all([ada], paths), read_copy(copy, ada, paths))


@pytest.mark.parametrize("moved", ["before the snapshot", "after the snapshot"])
def test_what_moves_during_a_backup_is_in_it_once(
    backend, make_backend, empty_redis, postgresql, monkeypatch, moved
):
    bo = backend.player()
    duel(bo, backend.player())
    backend.archive()
    ada, paths = history_of(backend)
    before, snapshot = read_all([ada], paths), backups.snapshot

    def snapshot_beside_a_move(*arguments):
        if moved == "before the snapshot":
            backend.archive()
        yield from snapshot(*arguments)
        duel(ada, bo, rated=True)  # too late for the backup, though the archive has it when it is read
        backend.archive()

    monkeypatch.setattr(backups, "snapshot", snapshot_beside_a_move)
    copy = make_backend(redis_url=empty_redis, archive_url=postgresql.new_database())
    restore(copy, backup_of(backend))
    assert_the_same(before, read_copy(copy, ada, paths))
    copy.archive()
    assert finished_in_redis(copy) == []
    assert_the_same(before, read_copy(copy, ada, paths))


def test_no_backup_or_restore_leaves_the_archive_out(backend, make_backend, empty_redis):
    duel(backend.player(), backend.player())
    backend.archive()
    with pytest.raises(ArchiveUnavailable, match="no --archive-url"):
        backup_of(make_backend())
    file = backup_of(backend)
    with refused("invalid_request"):
        restore(make_backend(redis_url=empty_redis), file)
    with pytest.raises(ArchiveUnavailable, match="games of another Redis"):
        restore(make_backend(redis_url=empty_redis, archive_url=backend.service.settings.archive_url), file)
    assert connect(empty_redis).dbsize() == 0


def test_a_restore_says_how_many_archived_games_it_copied(backend, make_backend, empty_redis, tmp_path):
    ada, bo = backend.player(), backend.player("bo")
    duel(ada, bo), duel(bo, ada)
    backend.archive()
    copy = make_backend(redis_url=empty_redis, archive_url=sqlite_url(tmp_path / "copy.sqlite"))
    assert restore(copy, backup_of(backend)).archived_games == 2
