"""An account gets room back by deleting what concerns nobody else."""

import pytest

from tests.api.resources.test_managed import user_of
from tests.app.test_quotas import MATCH, allow, imported, race, used
from tests.store.archive.test_deleting import before_each_commit, rows
from tests.store.archive.world import duel
from tests.support.backend import Caller
from tripleword.app import archiving, retention
from tripleword.store.archive.database import sqlite_url
from tripleword.store.games import deletions

ME, GREEDY = {"players": ["me"]}, {"computer": "greedy"}


@pytest.fixture
def backend(make_backend, tmp_path):
    return make_backend(
        rate_limit="on", retention_days=7, archive_url=sqlite_url(tmp_path / "archive.sqlite")
    )


def resigned(player, *seats, **settings):
    game = player.create(ME, *seats, **settings)
    player.post(f"{game}/resignations")
    return game


def delete(player, game):
    return player.call("DELETE", f"/me{game}")


def test_an_import_is_private_unless_it_is_asked_not_to_be(backend):
    ada = backend.player()
    game = imported(ada)
    for reader in (backend.visitor, backend.player()):
        assert {reader.call("GET", game + part).status for part in ("", "/gcg", "/board.txt")} == {404}
    shared = ada.call("POST", "/imports?private=false", ada.call("GET", f"{game}/gcg").data).expect(201)
    assert backend.visitor.get(f"/games/{shared['id']}")


@pytest.mark.parametrize("archived", [False, True])
def test_a_full_account_gets_all_its_room_back(backend, archived):
    ada = backend.player()
    unanswered = ada.create(ME, {"players": [backend.player().id]})
    ada.call("DELETE", unanswered).expect(200)
    games = [unanswered, imported(ada), resigned(ada, GREEDY), resigned(ada, ME)]
    ada.post(f"{games[-1]}/messages", text="A note to myself")
    backend.archive() if archived else backend.work()
    allow(ada, used(ada))
    assert ada.refused("/games", seats=[ME]) == "rate_limited"
    for game in games:
        delete(ada, game).expect(204)
        ada.call("GET", game).expect(404)
        delete(ada, game).expect(404)
    assert used(ada) == 0 and not ada.get("/me/games")["items"]
    backend.archive()
    assert not any((rows(backend) or {}).values())
    ada.create(ME)


def test_a_game_that_concerns_others_or_a_rating_is_kept(backend):
    ada, bo = backend.player(), backend.player("bo")
    tournament = f"/tournaments/{ada.post('/tournaments', **MATCH, games_per_pairing=2)['id']}"
    ada.post(f"{tournament}/start")
    backend.work()
    kept = [
        duel(ada, bo),
        resigned(ada, GREEDY, rated=True),
        resigned(bo, GREEDY),
        "/games/" + ada.get(f"{tournament}/games")["items"][0]["game"],
        team := ada.create({"players": ["me", bo.id]}, GREEDY),
    ]
    bo.post(f"{team}/resignations")
    for _ in ("in Redis", "in the archive"):
        for game in kept:
            delete(ada, game).expect(403, "forbidden")
        backend.archive()
    delete(ada, imported(bo)).expect(404)
    delete(ada, ada.create(ME)).expect(409, "game_not_over")
    limited = Caller(backend, token=ada.post("/me/tokens", scope="play")["token"])
    delete(limited, imported(ada)).expect(403, "forbidden")


def test_an_app_deletes_its_users_games_but_they_not_each_others(backend):
    app = backend.player()
    bob, eve = user_of(app), user_of(app)
    shared, private = duel(bob, eve), imported(bob)
    assert [delete(each, shared).status for each in (bob, eve, app)] == [403, 403, 204]
    delete(app, private).expect(204)
    assert used(bob) == 0


def test_deletions_that_race_refund_once(backend, monkeypatch):
    ada = backend.player()
    imported(ada)
    expected, game = used(ada), imported(ada)
    backend.archive()
    assert race(monkeypatch, lambda _: delete(ada, game)) == {204: 1, 404: 7}
    assert used(ada) == expected


def test_a_game_that_is_deleted_while_it_moves_to_the_archive_stays_deleted(backend, monkeypatch):
    ada, archive = backend.player(), backend.service.archive
    game, write = imported(ada), archive.write

    def write_too_late(work):
        monkeypatch.undo()
        delete(ada, game).expect(204)
        deletions.purge(backend.redis, archive)
        return write(work)

    backend.skip_grace()
    monkeypatch.setattr(archive, "write", write_too_late)
    archiving.archive(backend.service)
    ada.call("GET", game).expect(404)
    backend.archive()
    assert not any(rows(backend).values())


def test_an_account_that_keeps_deleting_does_not_hold_up_retention(backend, monkeypatch):
    ada = backend.player()
    old = resigned(ada)
    backend.archive()
    backend.wait(8 * 24 * 60 * 60)
    before_each_commit(monkeypatch, lambda: delete(ada, imported(ada)).expect(204))
    retention._prune(backend.service, "all", 1)
    ada.call("GET", old).expect(404)


def test_a_deleted_rematch_can_be_played_again_once_it_is_purged(backend):
    ada = backend.player()
    game = resigned(ada, ME)
    for _ in range(2):
        rematch = "/games/" + ada.post(f"{game}/rematch")["id"]
        ada.post(f"{rematch}/resignations")
        backend.archive()
        delete(ada, rematch).expect(204)
        assert ada.refused(f"{game}/rematch") == "unavailable"
        backend.archive()
