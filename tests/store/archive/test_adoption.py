"""`tripleword adopt-archive` keeps every game that survives, and says what is missing."""

import shutil
import time

import pytest
from click.testing import CliRunner

from tests.store.archive.test_backups import backup_of
from tests.store.archive.test_faults import archive_health, history_of
from tests.store.archive.world import duel, read_all
from tests.support.archives import copy_of
from tests.tournaments.events import everything
from tripleword.app.games.deleting import delete_game
from tripleword.cli import adopt_archive
from tripleword.store.archive import recent
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.errors import ArchiveUnavailable
from tripleword.store.worker import uptime


def adopt(backend, *flags, answer="y"):
    settings = backend.service.settings
    backend.redis.delete("uptime:marks")
    stores = ["--redis-url", settings.redis_url, "--archive-url", settings.archive_url]
    return CliRunner().invoke(adopt_archive.command, [*stores, *flags], input=answer, catch_exceptions=False)


def moved_to(backend, make_backend, url):
    """The same Redis, with that archive."""
    other = make_backend(archive_url=url)
    other.service.skew = backend.service.skew
    return other


def through(backend, player):
    return type(player)(backend, player.id, player.token)


def test_an_older_copy_is_adopted_and_its_missing_games_are_named_and_refunded(either, make_backend):
    ada, bo = either.player(), either.player("bo")
    kept, deleted = duel(ada, bo, rated=True), duel(bo, ada)
    either.archive()
    copy, used = copy_of(either), ada.get("/me/usage")["stored_bytes"]
    lost = duel(ada, bo)
    transaction = either.service.transaction()
    delete_game(either.service, transaction, either.service.games.load(deleted.rpartition("/")[2]))
    transaction.commit()
    either.archive()
    older = moved_to(either, make_backend, copy)

    assert adopt(older, answer="n").exit_code == 1
    older.visitor.call("GET", kept).expect(503, "unavailable")
    said = adopt(older).output
    assert f"Missing games: 1\n  {lost.rpartition('/')[2]}\n" in said and "may be missing" not in said
    assert "holds 2 games" in said and "deleted again: 1" in said

    ada = through(older, ada)
    assert ada.get("/me/usage")["stored_bytes"] == used
    new = duel(ada, through(older, bo))
    older.archive()
    assert [f"/games/{each['id']}" for each in everything(ada, "/me/games")] == [new, kept]
    assert archive_health(older) == {"status": "ok", "backlog": 0, "stuck": 0}
    either.visitor.call("GET", kept).expect(503, "unavailable")  # the other copy lacks the new game
    assert "nothing is missing" in adopt(older).output


def test_a_copy_from_before_a_deletion_does_not_bring_the_game_back(backend, make_backend):
    game = duel(backend.player(), backend.player("bo"))
    backend.archive()
    copy, transaction = copy_of(backend), backend.service.transaction()
    delete_game(backend.service, transaction, backend.service.games.load(game.rpartition("/")[2]))
    transaction.commit()
    backend.archive()
    older = moved_to(backend, make_backend, copy)
    older.visitor.call("GET", game).expect(503, "unavailable")
    assert "No game is missing" in adopt(older).output
    older.visitor.call("GET", game).expect(404, "not_found")


def test_an_archive_whose_redis_was_lost_is_adopted_whole(either, make_backend):
    history_of(either)
    either.archive()
    games = everything(either.visitor, "/games")
    paths = [f"/games/{each['id']}{part}" for each in games for part in ("", "/events", "/gcg", "/board.svg")]
    either.redis.delete(*(key for key in either.redis.scan_iter() if not key.startswith(b"lexicon")))
    fresh = moved_to(either, make_backend, either.service.settings.archive_url)
    with pytest.raises(ArchiveUnavailable, match="adopt-archive"):
        backup_of(fresh)
    assert "holds 2 games" in adopt(fresh).output
    assert everything(fresh.visitor, "/games") == games
    assert {status for status, *_ in read_all([fresh.visitor], paths).values()} == {200}
    duel(fresh.player(), fresh.player("bo"), rated=True)
    fresh.archive()
    assert len(everything(fresh.visitor, "/games")) == 3
    assert archive_health(fresh) == {"status": "ok", "backlog": 0, "stuck": 0}


def test_with_no_copy_an_empty_archive_is_begun_only_when_asked_for(backend, tmp_path):
    ada, paths = history_of(backend)
    backend.archive()
    (tmp_path / "archive.sqlite").unlink()
    assert "give --empty" in adopt(backend).output and not (tmp_path / "archive.sqlite").exists()
    said = adopt(backend, "--empty", "--yes", answer="").output
    assert "Missing games: 2" in said and "chat messages: 1" in said and "rating histories: 2" in said
    assert {status for status, *_ in read_all([ada], paths).values()} == {200, 404}
    assert ada.get("/ratings/me")["games"] == 1
    backend.archive()
    assert archive_health(backend)["status"] == "ok"


def test_a_rating_history_is_read_past_the_entries_that_were_lost(backend, make_backend):
    ada = backend.player()
    first = duel(ada, backend.player(), rated=True)
    backend.archive()
    copy = copy_of(backend)
    for _ in range(3):
        duel(ada, backend.player(), rated=True)
    backend.archive()
    adopt(older := moved_to(backend, make_backend, copy))
    last = duel(ada := through(older, ada), older.player(), rated=True)
    older.archive()
    assert [f"/games/{each['game']}" for each in everything(ada, "/ratings/me/history", 1)] == [last, first]


def test_it_says_when_more_may_be_missing_than_it_can_name(backend, make_backend, monkeypatch):
    monkeypatch.setattr(recent, "KEPT", 2)
    ada, bo = backend.player(), backend.player("bo")
    duel(ada, bo)
    backend.archive()
    copy = copy_of(backend)
    for _ in range(4):
        duel(ada, bo)
        backend.archive()
    assert "may be missing too" in adopt(moved_to(backend, make_backend, copy)).output


def test_a_damaged_file_is_not_adopted(backend, make_backend, tmp_path):
    for _ in range(2):
        damaged = (
            shutil.copy(tmp_path / "archive.sqlite", tmp_path / "old")
            if backend.service.archive.bound()
            else None
        )
        duel(backend.player(), backend.player("bo"))
        backend.archive()
    damaged.write_bytes(damaged.read_bytes()[:-8192] + bytes(8192))
    result = adopt(moved_to(backend, make_backend, sqlite_url(damaged)))
    assert result.exit_code == 1 and "not adopted" in result.output


def test_nothing_is_adopted_under_a_running_service(backend, monkeypatch):
    monkeypatch.setattr(uptime, "GAP", 10)
    uptime.heartbeat(backend.redis, uptime.Role.WEB, int(time.time() + 600) * 1000)
    stores = [
        "--redis-url",
        backend.service.settings.redis_url,
        "--archive-url",
        backend.service.settings.archive_url,
    ]
    assert "Stop it" in CliRunner().invoke(adopt_archive.command, stores).output
