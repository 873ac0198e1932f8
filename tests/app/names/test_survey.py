import json

import pytest

from tests.app.names.traces import NAME, WORDS, import_own_record, leave_traces, places_of, replace_name
from tests.support.archives import copy_of
from tests.tournaments.events import everything, organise, resign_all
from tripleword.store import migrations
from tripleword.store.accounts import ratings
from tripleword.store.archive import adoption


def as_release_0_2_kept_it(backend, player):
    """With no list of the games that were left, and with names in rating histories."""
    redis = backend.redis
    redis.delete(*redis.keys("player:*:games:left"), *redis.keys("player:*:tournaments"))
    for key in redis.keys("rating:*:history"):
        redis.lset(
            key,
            0,
            redis.lindex(key, 0).replace(f'"{player.id}",""'.encode(), f'"{player.id}","{NAME}"'.encode()),
        )


def upgrade(backend):
    backend.redis.set(migrations.DONE, 4)
    migrations.migrate(backend.redis)


@pytest.mark.parametrize("archived", [False, True])
def test_an_upgrade_erases_the_players_that_an_earlier_release_deleted(backend, archived):
    xyzzy, bo = leave_traces(backend)
    import_own_record(xyzzy)
    as_release_0_2_kept_it(backend, xyzzy)
    assert ratings.history_key(bo.id) in places_of(backend, NAME)
    if archived:
        backend.archive()
    xyzzy.call("DELETE", "/me").expect(204)
    backend.work(limit=1)
    backend.redis.delete(f"player:{{{xyzzy.id}}}:renaming")  # that release went no further
    backend.work()
    assert places_of(backend, NAME) and places_of(backend, WORDS)

    upgrade(backend)
    backend.work()
    assert places_of(backend, NAME) == places_of(backend, WORDS) == set()
    assert bo.get("/ratings/me/history")["items"][0]["opponents"][0]["name"] == "deleted player"


def test_a_name_that_is_replaced_during_the_survey_leaves_no_copy_either(backend):
    xyzzy, _ = leave_traces(backend)
    as_release_0_2_kept_it(backend, xyzzy)
    upgrade(backend)
    replace_name(backend, xyzzy, "Quuxy")
    backend.work()
    assert places_of(backend, NAME) == {f"player:{{{xyzzy.id}}}:replaced-names"}


def test_an_upgrade_keeps_the_results_that_an_organiser_had_corrected(backend):
    _, bo = leave_traces(backend)
    [event] = everything(bo, "/tournaments")
    path, prefix = f"/tournaments/{event['id']}/games", f"tournament:{{{event['id']}}}"
    before, stored = bo.get(path), backend.redis.lindex(f"{prefix}:games:all", 0)
    [(line_id, correction)] = backend.redis.hgetall(f"{prefix}:corrections").items()
    named = json.loads(correction)
    named[1][3] = json.loads(stored)[1][3]
    backend.redis.hdel(f"{prefix}:corrections", line_id)
    backend.redis.hset(f"{prefix}:corrections", stored, json.dumps(named, separators=(",", ":")))
    for _ in range(2):
        upgrade(backend)
        assert bo.get(path) == before and backend.redis.hgetall(f"{prefix}:corrections") == {
            line_id: correction
        }


def test_an_older_archive_that_is_adopted_loses_the_names_of_players_deleted_since(backend, make_backend):
    xyzzy, _ = leave_traces(backend)
    backend.archive()
    older = copy_of(backend)
    xyzzy.call("DELETE", "/me").expect(204)
    backend.archive()
    restored = make_backend(archive_url=older)
    archive = restored.service.archive
    adoption.adopt(restored.redis, archive, adoption.compare(restored.redis, archive))
    assert places_of(restored, NAME)
    restored.work()
    assert places_of(restored, NAME) == places_of(restored, WORDS) == set()


def test_an_upgrade_finds_a_deleted_player_who_had_lost_their_place_on_a_ladder(backend):
    xyzzy, bo = backend.player(NAME), backend.player("bo")
    ladder, _ = organise(backend, xyzzy, bo, format="ladder", max_entrants=2)
    backend.work()
    resign_all(backend, bo)
    xyzzy.call("DELETE", f"{ladder}/entrants/me").expect(200)
    backend.player("cy").post(f"{ladder}/entrants")
    assert NAME not in str(bo.get(ladder)) and NAME in bo.get(f"{ladder}/games")["items"][0]["names"]
    backend.redis.delete(f"player:{{{xyzzy.id}}}:tournaments")
    xyzzy.call("DELETE", "/me").expect(204)
    backend.work()
    assert NAME in bo.get(f"{ladder}/games")["items"][0]["names"]
    upgrade(backend)
    backend.work()
    assert places_of(backend, NAME) == set()
