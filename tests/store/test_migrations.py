"""`tests/released` opens whole folders. These are the cases that those do not hold."""

import pytest

from tests.support.server import failure
from tests.tournaments.events import organise
from tripleword.store import migrations
from tripleword.store.tournaments import tournaments


def test_a_result_that_waited_as_a_task_reaches_its_tournament(backend, monkeypatch):
    ada = backend.player()
    event, _ = organise(backend, ada, organiser=ada, computers=["greedy"], games_per_pairing=1)
    backend.work()
    [game] = ada.get("/me/games?status=playing")["items"]
    with monkeypatch.context() as patch:
        patch.setattr(tournaments, "post_outcome", lambda *_: None)
        ada.post(f"/games/{game['id']}/resignations")
    backend.work()
    assert ada.get(event)["status"] == "running"
    backend.redis.zadd("owed:quick", {f"quick:result:{game['id']}": 1})
    migrations.migrate(backend.redis)
    backend.work()
    assert (ada.get(event)["status"], backend.redis.zcard("owed:quick")) == ("over", 0)


def test_a_step_that_is_done_is_not_run_again_and_one_that_was_cut_short_is(backend, monkeypatch):
    ran = []

    def dying(redis):
        ran.append("second")
        if ran.count("second") == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(migrations, "_STEPS", [lambda redis: ran.append("first"), dying])
    with pytest.raises(KeyboardInterrupt):
        migrations.migrate(backend.redis)
    for _ in range(2):
        migrations.migrate(backend.redis)
    assert ran == ["first", "second", "second"]


def test_data_from_a_newer_release_is_refused_at_the_start(backend, redis_url):
    backend.redis.set(migrations.DONE, 999)
    assert "newer Tripleword" in failure("worker", "--redis-url", redis_url, "--allow-data-loss")
