import pytest

from tests.app.push.test_watching import look
from tests.app.webhooks.conftest import receive  # noqa: F401
from tripleword.store import migrations
from tripleword.store.core.schedule import TIMERS

HOUR = 3600


def after(backend, hours, device):
    backend.wait(hours * HOUR)
    backend.work()
    return device.news("body")


def listed(player):
    return [
        each["about"] for each in player.get("/me/notifications")["items"] if each["type"] == "clock_warning"
    ]


@pytest.mark.parametrize(
    ("clock", "hours", "left"),
    [
        ({"move_seconds": 72 * HOUR}, 60, "11 hours"),
        ({"move_seconds": 24 * HOUR}, 18, "5 hours"),
        ({"bank_seconds": HOUR}, 0.75, "minutes"),
    ],
)
def test_the_seat_on_turn_is_warned_once_in_the_last_part_of_a_long_clock(backend, phone, clock, hours, left):
    _, ada, bob = backend.table("A", "B", clock=clock)
    hers, his = phone(ada), phone(bob)
    assert after(backend, hours - 0.1, hers) == listed(ada) == []
    [warning] = after(backend, 0.1, hers)
    assert warning.startswith("It is your turn against p1. You have over") and left in warning
    assert after(backend, 0.1, hers) == his.news("type") == listed(bob) == [] and listed(ada) == ["p1"]


def test_a_webhook_is_warned_too_and_so_is_the_next_turn(backend, phone, receive):  # noqa: F811
    game, ada, bob = backend.table("A", "B", clock={"move_seconds": 24 * HOUR})
    receiver, device = receive(), phone(ada, events=["clock_warning"])
    ada.post("/me/webhooks", url=receiver.url, events=["game.clock_warning"])
    assert after(backend, 23, device)
    [data] = receiver.events("game.clock_warning")
    assert (data["seat"], data["player_ids"]) == (0, [ada.id])
    assert data["turn_deadline"][:19] == ada.get(game)["turn_deadline"][:19]
    version = ada.get("/me/notifications")["version"]
    ada.post(f"{game}/passes")
    assert listed(ada) == [] and ada.get("/me/notifications")["version"] > version
    bob.post(f"{game}/passes")
    assert after(backend, 17, device) == listed(ada) == [] and after(backend, 1, device)


@pytest.mark.parametrize("clock", [None, {"bank_seconds": 25 * 60}])
def test_a_short_clock_or_none_sets_no_timer(backend, clock):
    backend.table("A", "B", **({"clock": clock} if clock else {}))
    assert not list(backend.redis.zscan_iter(TIMERS, "*warning*"))


def test_a_game_that_ends_leaves_no_timer(backend):
    game, ada, _ = backend.table("A", "B", clock={"move_seconds": 24 * HOUR})
    assert list(backend.redis.zscan_iter(TIMERS, "*warning*"))
    ada.post(f"{game}/resignations")
    assert not list(backend.redis.zscan_iter(TIMERS, "*warning*"))


def test_a_warning_waits_to_see_whether_the_page_is_still_open(backend, phone):
    game, ada, _ = backend.table("A", "B", clock={"move_seconds": 24 * HOUR})
    device = phone(ada)
    backend.wait(18 * HOUR)
    look(ada, game)
    assert after(backend, 0, device) == [] and after(backend, 0.1, device)


def test_a_turn_that_began_before_the_upgrade_is_warned(backend, phone):
    _, ada, _ = backend.table("A", "B", clock={"move_seconds": 24 * HOUR})
    device = phone(ada)
    backend.redis.zrem(TIMERS, *dict(backend.redis.zscan_iter(TIMERS, "*warning*")))
    migrations.migrate(backend.redis)
    assert after(backend, 17, device) == [] and after(backend, 1, device)


def test_a_gift_of_time_moves_the_warning_and_a_small_one_brings_no_second(backend, phone):
    game, ada, bob = backend.table("A", "B", clock={"move_seconds": 72 * HOUR})
    device = phone(ada)
    bob.post(f"{game}/time-gifts", seconds=5 * HOUR)
    assert after(backend, 64.9, device) == [] and after(backend, 0.1, device)
    bob.post(f"{game}/time-gifts", seconds=60)
    assert after(backend, 1, device) == []
    bob.post(f"{game}/time-gifts", seconds=24 * HOUR)
    assert after(backend, 22, device) == listed(ada) == [] and after(backend, 2, device)


def test_a_pause_puts_the_warning_off_until_the_clock_runs_again(backend, phone):
    _, ada, _ = backend.table("A", "B", clock={"move_seconds": 24 * HOUR})
    device = phone(ada)
    backend.wait(16 * HOUR)
    ada.call("PUT", "/me/pause", {"days": 2}).expect(200)
    backend.work()
    assert after(backend, 47, device) == after(backend, 6, device) == [] and after(backend, 2, device)
