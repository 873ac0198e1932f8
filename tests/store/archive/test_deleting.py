"""Retention and the removal of a player reach the archive."""

import pytest
import sqlalchemy as sa

from tests.store.archive.world import duel
from tripleword.app import accounts, retention
from tripleword.store.accounts import ratings
from tripleword.store.archive import long_lists, tables
from tripleword.store.core.transaction import Transaction

DAY = 24 * 60 * 60


def rows(backend):
    def read(connection):
        kept = set(tables.metadata.tables.values()) - {tables.identity}
        return {table.name: set(map(repr, connection.execute(sa.select(table)))) for table in kept}

    return backend.service.archive.read(read)


def test_an_old_game_leaves_no_row_no_key_and_no_charge(make_backend, archive_url):
    backend = make_backend(archive_url=archive_url, retention_days=7)
    ada, bo = backend.player(), backend.player("bo")
    old = [duel(ada, bo), duel(bo, ada, private=True)]
    ada.post(f"{old[0]}/messages", text="Thanks")
    backend.archive()
    charged = ada.get("/me/usage")["stored_bytes"]
    backend.wait(6 * DAY)
    recent = duel(ada, bo)
    backend.archive()
    backend.wait(DAY + 10)
    expected = ada.get("/me/usage")["stored_bytes"] - charged
    retention.schedule_pruning(backend.service)
    backend.work()
    assert [f"/games/{each['id']}" for each in ada.get("/me/games")["items"]] == [recent]
    assert (ada.get("/me/usage")["stored_bytes"], bo.get("/me/usage")["stored_bytes"]) == (expected, 0)
    assert ada.get("/players/me/record")["total"]["games"] == 1
    for game in old:
        ada.call("GET", game).expect(404)
        name = game.removeprefix("/games/")
        assert name not in str(rows(backend)) and backend.redis.keys(f"*{name}*") == []
    backend.wait(7 * DAY)
    retention.schedule_pruning(backend.service)
    backend.work()
    assert not any(rows(backend).values())


def test_a_removed_player_takes_their_rating_history_even_if_the_archive_is_down(make_backend, postgresql):
    backend = make_backend(archive_url=postgresql.new_database())
    ada, bo = backend.player(), backend.player("bo")
    game = duel(ada, bo, rated=True)
    backend.archive()
    assert len(rows(backend)["items"]) == 2
    with postgresql.stopped():
        backend.operator.call("DELETE", f"/players/{ada.id}").expect(204)
        backend.archive()
    for path in (
        f"/ratings/{ada.id}/history",
        f"/players/{ada.id}/record",
        f"/players/{ada.id}/games.ndjson",
    ):
        bo.call("GET", path).expect(404)
    backend.archive()
    [kept] = rows(backend)["items"]
    assert kept.startswith(f"('rating:{{{bo.id}}}") and bo.get(game)


def before_each_commit(monkeypatch, act):
    """Has `act` run between the reads and the commit of every other transaction."""
    commit = Transaction.commit

    def interrupted(transaction):
        with monkeypatch.context() as patch:
            patch.setattr(Transaction, "commit", commit)
            act()
        commit(transaction)

    monkeypatch.setattr(Transaction, "commit", interrupted)


def test_players_who_keep_being_removed_do_not_hold_up_retention(make_backend, monkeypatch):
    backend = make_backend(retention_days=7)
    service, game = backend.service, duel(backend.player(), backend.player("bo"))
    backend.wait(8 * DAY)
    retention.schedule_pruning(service)
    before_each_commit(
        monkeypatch, lambda: accounts.remove(service, accounts.register(service, "x", False)[0].id)
    )
    retention._prune(service, "all", 1)
    backend.visitor.call("GET", game).expect(404)


@pytest.mark.parametrize("its_owner", [False, True])
def test_only_its_own_deletion_stops_a_list_from_moving(backend, monkeypatch, its_owner):
    service, ada = backend.service, backend.player()
    duel(ada, backend.player("bo"), rated=True)
    backend.work()
    service.archive.write(lambda connection, number: None)  # the first write makes a commit of its own
    removed, history = ada if its_owner else backend.player("cy"), ratings.history_key(ada.id)
    before_each_commit(monkeypatch, lambda: accounts.remove(service, removed.id))
    long_lists.move_due(backend.redis, service.archive, service.now())
    moved = [] if its_owner else [long_lists.archived_key(history).encode()]
    assert backend.redis.keys(f"{history}*") == moved
