"""Kills during a move, and an archive that is away, full or the wrong one."""

import shutil
from contextlib import suppress
from itertools import count

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.store.archive.world import ME, assert_the_same, duel, finished_in_redis, read_all
from tests.support.backend import Caller
from tests.support.disk import filled, small_disk
from tests.support.server import failure
from tests.tournaments.events import everything, organise
from tripleword.app import archiving
from tripleword.store.archive import tables
from tripleword.store.archive.database import Database, Mode, sqlite_url
from tripleword.store.core.transaction import Transaction
from tripleword.store.games import game_archiving
from tripleword.store.worker import uptime


class Killed(BaseException):
    pass


def archive_health(backend):
    uptime.heartbeat(backend.redis, uptime.Role.WORKER, backend.service.now())
    return backend.visitor.get("/health")["archive"]


def history_of(backend):
    """A player with a rated game, a chat and a tournament, and the paths that show them."""
    ada = backend.player()
    game = duel(ada, backend.player("bo"), rated=True)
    ada.post(f"{game}/messages", text="Thanks")
    event, _ = organise(backend, ada, organiser=ada, computers=["greedy"], games_per_pairing=1)
    backend.work()
    while playing := ada.get("/me/games?status=playing")["items"]:
        ada.post(f"/games/{playing[0]['id']}/resignations")
        backend.work()
    paths = ["/games?limit=1", "/me/games?changed=true", "/me/usage", "/players/me/record", game]
    return ada, [*paths, f"{game}/messages", "/ratings/me/history", f"{event}/games", f"{event}/pairings"]


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_kill_at_any_write_of_a_move_loses_nothing_and_doubles_nothing(either, monkeypatch, when):
    """Each try gets one write further, in either store, and dies just before it or just after."""
    ada, paths = history_of(either)
    before = read_all([ada], paths)
    either.skip_grace()

    def dying(function, is_write=lambda *_: True):
        def call(*arguments):
            is_last = is_write(*arguments) and next(writes) == allowed
            if is_last and when == "before":
                raise Killed
            result = function(*arguments)
            if is_last:
                raise Killed
            return result

        return call

    for allowed in range(8):
        with monkeypatch.context() as patch, suppress(Killed):
            writes = count()
            patch.setattr(Transaction, "commit", dying(Transaction.commit))
            patch.setattr(Database, "run", dying(Database.run, lambda *given: Mode.WRITE in given))
            archiving.archive(either.service)
        assert allowed or finished_in_redis(either)
        assert_the_same(before, read_all([ada], paths))
    assert finished_in_redis(either) == [] and not either.redis.exists("archive:lists", "archive:tournaments")


def test_two_workers_that_move_the_same_game_charge_and_count_it_once(backend, monkeypatch):
    ada, paths = history_of(backend)
    before, service = read_all([ada], paths), backend.service
    ids = [each["id"] for each in ada.get("/me/games")["items"]]

    def write_after_the_other(work):
        monkeypatch.undo()
        game_archiving.move(service.redis, service.archive, ids[:1])
        return service.archive.write(work)

    monkeypatch.setattr(service.archive, "write", write_after_the_other)
    game_archiving.move(service.redis, service.archive, ids)
    assert_the_same(before, read_all([ada], paths))
    backend.archive()
    assert_the_same(before, read_all([ada], paths))


def test_a_rated_game_waits_in_redis_until_it_has_been_rated(backend):
    ada = backend.player()
    duel(ada, backend.player("bo"), rated=True)
    backend.skip_grace()
    archiving.archive(backend.service)
    assert finished_in_redis(backend)
    backend.archive()
    assert (finished_in_redis(backend), ada.get("/ratings/me")["games"]) == ([], 1)


def play_on(backend, ada):
    """A whole rated game with chat, as a client plays it. Returns its path."""
    version, bo = ada.get("/me/games?status=playing")["version"], backend.player("bo")
    game = ada.create(ME, {"players": [bo.id]}, rated=True)
    bo.post(f"{game}/seats")
    bo.post(f"{game}/messages", text="Hello")
    bo.post(f"{game}/resignations")
    backend.archive()
    assert ada.get(f"/me/games?changed=true&after={version}")["items"][0]["status"] == "over"
    assert ada.get(f"{game}/messages")["items"] and ada.get(f"{game}/events")["items"]
    return game


def test_while_the_archive_is_down_games_go_on_and_what_needs_it_gets_503(make_backend, postgresql):
    backend = make_backend(archive_url=postgresql.new_database())
    ada, paths = history_of(backend)
    backend.archive()
    assert archive_health(backend) == {"status": "ok", "backlog": 0, "stuck": 0}
    with postgresql.stopped():
        game = play_on(backend, ada)
        downloads = ["/players/me/games.ndjson", *(f"{paths[-2]}.{kind}" for kind in ("csv", "zip"))]
        for path in {*paths, *downloads, "/games/none"} - {"/me/usage"}:
            reply = ada.call("GET", path)
            assert "archive" in reply.expect(503, "unavailable")["detail"] and reply.headers["Retry-After"]
            assert str(postgresql.folder) not in reply.body["detail"]
        assert archive_health(backend) == {"status": "unavailable", "backlog": 1, "stuck": 0}
        metrics = backend.operator.call("GET", "/metrics").data
        assert b"tripleword_archive_up 0.0" in metrics and b"tripleword_archive_backlog 1.0" in metrics
    backend.archive()
    assert archive_health(backend) == {"status": "ok", "backlog": 0, "stuck": 0}
    assert ada.get(game)["status"] == "over" and backend.operator.get("/failed-tasks")["items"] == []


def test_an_archive_that_stalls_gets_503_rather_than_no_answer(make_backend, postgresql, monkeypatch):
    backend = make_backend(archive_url=postgresql.new_database())
    ada = backend.player()
    game = duel(ada, backend.player("bo"))
    backend.archive()
    with postgresql.stalled(), monkeypatch.context() as patch:
        patch.setattr("tripleword.store.archive.database._WAIT", -4.8)
        ada.call("GET", game).expect(503, "unavailable")
    assert ada.get(game)


def test_on_a_full_disk_finished_games_wait_and_archived_ones_are_read(make_backend, tmp_path):
    with small_disk(tmp_path / "disk", 8) as mounted:
        if not mounted:
            pytest.skip("cannot mount a file system")
        backend = make_backend(archive_url=sqlite_url(tmp_path / "disk/archive.sqlite"))
        ada, paths = history_of(backend)
        backend.archive()
        with filled(tmp_path / "disk"):
            play_on(backend, ada)
            assert archive_health(backend) == {"status": "unavailable", "backlog": 1, "stuck": 0}
            before = read_all([ada], paths)
            assert {status for status, *_ in before.values()} == {200}
        backend.archive()
        assert archive_health(backend) == {"status": "ok", "backlog": 0, "stuck": 0}
        assert_the_same(before, read_all([ada], paths))


@pytest.mark.parametrize("given", ["none", "another", "an old copy"])
def test_a_process_with_the_wrong_archive_gives_503_and_moves_nothing(backend, make_backend, tmp_path, given):
    ada, bo = backend.player(), backend.player("bo")
    duel(ada, bo)
    backend.archive()
    if given == "an old copy":
        backend.service.archive.close()
        shutil.copy(tmp_path / "archive.sqlite", tmp_path / "other.sqlite")
    game = duel(ada, bo)
    backend.archive()
    wrong = make_backend(archive_url="" if given == "none" else sqlite_url(tmp_path / "other.sqlite"))
    wrong.service.skew = backend.service.skew
    for path in (game, "/games"):
        wrong.visitor.call("GET", path).expect(503, "unavailable")
    play_on(wrong, Caller(wrong, ada.id, ada.token))
    assert archive_health(wrong) == {"status": "unavailable", "backlog": 1, "stuck": 0}


def test_the_archive_of_another_redis_is_neither_read_nor_written(backend, make_backend):
    duel(backend.player(), backend.player("bo"))
    backend.archive()
    backend.redis.delete(*backend.redis.keys("archive:*"))
    fresh = make_backend(archive_url=backend.service.settings.archive_url)
    game = duel(fresh.player(), fresh.player("bo"))
    fresh.archive()
    assert [f"/games/{each['id']}" for each in everything(fresh.visitor, "/games")] == [game]
    assert archive_health(fresh) == {"status": "unavailable", "backlog": 1, "stuck": 0}


def test_with_no_archive_games_stay_in_redis(make_backend):
    backend = make_backend()
    play_on(backend, backend.player())
    assert archive_health(backend) == {"status": "none", "backlog": 1, "stuck": 0}


def test_the_migrations_make_the_tables_that_the_code_uses(archive_url):
    database = Database(archive_url)
    database.migrate(create=True)
    assert (
        database.run(lambda each: compare_metadata(MigrationContext.configure(each), tables.metadata)) == []
    )
    database.close()


def test_the_archive_of_a_newer_release_is_left_alone(backend, make_backend):
    game = duel(backend.player(), backend.player("bo"))
    backend.archive()
    url = backend.service.settings.archive_url
    Database(url).run(
        lambda each: each.execute(sa.text("UPDATE alembic_version SET version_num = 99")), Mode.WRITE
    )
    make_backend(archive_url=url).visitor.call("GET", game).expect(503, "unavailable")


def test_a_url_that_is_no_archive_is_refused_at_the_start_without_its_password(redis_url):
    said = failure("worker", "--redis-url", redis_url, "--archive-url", "mysql://me:secret@/games")
    assert "must be postgresql://" in said and "secret" not in said
