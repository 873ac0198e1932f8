import hashlib
import io
import random

import pytest

from tests.support.backend import Caller
from tests.support.hosting import hosted, submit, turns, upload
from tests.support.programs import MALFORMED, greedy_bot
from tests.support.server import failure
from tripleword.app.hosting import upkeep, versions
from tripleword.store import backups
from tripleword.store.accounts import storage
from tripleword.store.archive import items
from tripleword.store.archive.database import sqlite_url
from tripleword.store.core.transaction import Transaction

PROGRAM = greedy_bot("one")
# With a custom section, so that it takes many of the archive's pieces.
LARGE = PROGRAM + b"\x00\x80\x80\x80\x01\x01x" + random.Random(0).randbytes(2**21 - 2)


def pieces(backend):
    found = backend.service.archive.read(lambda connection: items.following(connection, None, 1000))
    return [each for each in found if each.list.startswith("program:")]


def test_without_the_flag_the_refusal_names_it(make_backend):
    backend = make_backend()
    bot = backend.player("bot", bot=True)
    asked = bot.call("POST", "/tournaments", {"format": "swiss", "admits": "hosted"})
    for reply in (upload(bot, PROGRAM), asked):
        assert "--hosted-bots" in reply.expect(403, "hosting_off")["detail"]
    assert bot.get("/hosting")["enabled"] is False


def test_the_flag_needs_an_archive(redis_url):
    assert "--archive-url" in failure("worker", "--hosted-bots", "--redis-url", redis_url)


def test_each_upload_is_a_numbered_version_and_a_repeat_is_none(backend):
    bot, details = backend.player("bot", bot=True), {"author": "Ada", "source": "https://example.org/bot"}
    first = upload(bot, PROGRAM, **details).expect(202)
    assert first == first | details | {"number": 1, "digest": hashlib.sha256(PROGRAM).hexdigest()}
    assert upload(bot, PROGRAM, **details).expect(202) == first
    upload(bot, greedy_bot("two")).expect(429)
    assert backend.visitor.get(f"/players/{bot.id}/versions")["items"] == []
    backend.work()
    submit(bot, greedy_bot("two"), note="Better")
    listed = backend.visitor.get(f"/players/{bot.id}/versions")["items"]
    assert [(each["number"], each["note"]) for each in listed] == [(2, "Better"), (1, None)]


def test_what_is_no_program_costs_only_its_upload(backend):
    bot = hosted(backend)
    used = storage.stored(backend.redis, bot.id)
    for data in (b"", b"def choose(game): pass", b"\x7fELF" + bytes(100), b"\0asm\1\0\0\0"):
        upload(bot, data).expect(422, "bad_file")
    upload(bot, PROGRAM + bytes(40 * 2**20)).expect(413, "too_large")
    upload(bot, PROGRAM, source="javascript:alert(1)").expect(422, "invalid_request")
    upload(backend.player(), PROGRAM).expect(422, "invalid_request")
    failed = submit(bot, MALFORMED)
    assert (failed["number"], failed["status"]) == (2, "failed") and failed["error"]
    backend.visitor.call("GET", f"/players/{bot.id}/versions/2").expect(404)
    assert storage.stored(backend.redis, bot.id) == used
    game = backend.player().post("/games", seats=[{"players": ["me"]}, {"players": [bot.id]}])
    assert game["seats"][1]["program"]["version"] == 1


def test_a_program_is_its_authors_alone_until_it_is_published(make_host, archive_url):
    backend = make_host(archive_url=archive_url)
    app, stranger = backend.player("app"), backend.player()
    made = app.post("/me/players", name="bot", bot=True)
    bot, path = Caller(backend, made["id"], made["token"]), f"/players/{made['id']}"
    stranger.call("PUT", f"{path}/program", LARGE).expect(403)
    app.call("PUT", f"{path}/program", LARGE).expect(202)
    backend.work()
    reading = Caller(backend, token=bot.post("/me/tokens", scope="read")["token"])
    for caller in (stranger, backend.visitor, reading):
        caller.call("GET", f"{path}/versions/1/program").expect(403)
    stranger.call("PATCH", f"{path}/versions/1", {"published": True}).expect(403)
    stranger.call("DELETE", f"{path}/versions/1").expect(403)
    assert bot.call("GET", f"{path}/versions/1/program").data == LARGE
    app.call("PATCH", f"{path}/versions/1", {"published": True}).expect(200)
    assert backend.visitor.call("GET", f"{path}/versions/1/program").data == LARGE
    assert backend.redis.keys("program:*") and not any(
        backend.redis.memory_usage(key) > 10_000 for key in backend.redis.keys("p[lr]*")
    )


def test_another_host_plays_a_program_from_a_restored_backup(make_host, tmp_path):
    first, file = make_host(), io.BytesIO()
    bot = hosted(first, program=LARGE)
    backups.back_up(first.redis, first.service.archive, file)
    first.redis.flushdb()
    second = make_host(archive_url=sqlite_url(tmp_path / "new.sqlite"), cache_dir=str(tmp_path / "cache"))
    backups.restore(second.redis, second.service.archive, file)
    bot = Caller(second, bot.id, bot.token)
    game = bot.create({"players": ["me"]}, {"computer": "greedy"})
    second.work()
    assert bot.get(game)["status"] == "over" and {each["fault"] for each in turns(bot, game)} == {None}


def test_versions_count_against_the_account(make_host, monkeypatch):
    backend = make_host(rate_limit="on", storage_quota=2)
    bot = hosted(backend)
    assert "storage quota" in upload(bot, LARGE).expect(429)["detail"]
    monkeypatch.setattr(versions, "MAX_VERSIONS", 1)
    assert "Delete one" in upload(bot, PROGRAM).expect(429)["detail"]
    assert bot.get("/hosting")["cpu_seconds"] >= 0 < bot.get("/hosting")["cpu_quota"]


def test_a_deleted_version_plays_out_its_games_and_then_goes(backend):
    bot, ada = hosted(backend), backend.player()
    submit(bot, PROGRAM)
    game = ada.create({"players": ["me"]}, {"players": [bot.id]})
    bot.call("DELETE", "/players/me/versions/2").expect(204)
    backend.archive()
    assert len(pieces(backend)) == 2
    later = ada.get(ada.create({"players": ["me"]}, {"players": [bot.id]}))
    assert [each["seats"][1]["program"]["version"] for each in (ada.get(game), later)] == [2, 1]
    ada.post(f"{game}/resignations")
    backend.wait(upkeep.RECHECK / 1000)
    backend.archive()
    assert len(pieces(backend)) == 1
    assert submit(bot, PROGRAM)["number"] == 3


def test_a_program_whose_upload_was_cut_short_is_dropped(backend, monkeypatch):
    bot = backend.player("bot", bot=True)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Transaction, "expect_exists", lambda *_: exit())  # just after the archive's write
        versions.upload(backend.service, bot.id, PROGRAM, versions.Details())
    assert len(pieces(backend)) == 1
    backend.wait(upkeep.RECHECK / 1000)
    backend.archive()
    assert pieces(backend) == []


def test_programs_and_logs_go_with_their_bot(backend):
    bot = hosted(backend)
    bot.create({"players": ["me"]}, {"computer": "greedy"})
    backend.work()
    held = bot.get("/me/data")
    assert (held["bot_versions"][0]["number"], held["bot_logs"][0]["turns"][0]["log"].strip()) == (1, "bot")
    bot.call("DELETE", "/me").expect(204)
    backend.archive()
    assert pieces(backend) == backend.redis.keys("program:*") == backend.redis.keys("player:*:log*") == []
    assert backend.visitor.get("/bots")["items"] == []
