from concurrent.futures import ThreadPoolExecutor

from tripleword.app.games import computers, downtime
from tripleword.store.worker.uptime import Role

DAY = 24 * 60 * 60
ME = {"players": ["me"]}


def stay_up(backend, seconds, roles=tuple(Role)):
    for _ in range(seconds):
        backend.wait(1)
        for role in roles:
            downtime.heartbeat(backend.service, role)


def test_the_timer_ends_a_game_that_nobody_polls(backend):
    game, a, _ = backend.table("A", "B", clock={"move_seconds": 30})
    assert backend.work() == 0
    backend.wait(30)
    backend.work()
    assert (a.get(game)["result"]["reason"], a.get(game)["result"]["winners"]) == ("time", [1])


def test_a_move_after_the_deadline_is_too_late_though_the_timer_has_yet_to_ring(backend):
    game, a, _ = backend.table("A", "B", clock={"move_seconds": 30})
    backend.wait(30)
    assert a.refused(f"{game}/passes") == "game_over"


def test_when_a_move_and_a_timeout_race_exactly_one_happens(make_backend):
    backend, late = make_backend(), make_backend()
    late.wait(45)
    for _ in range(20):
        game, a, _ = backend.table("A", "B", clock={"bank_seconds": 30, "increment_seconds": 0})
        with ThreadPoolExecutor(2) as pool:
            moved = pool.submit(a.call, "POST", f"{game}/passes")
            pool.submit(computers.advance, late.service, game.split("/")[-1], 1).result()
        first_seats = [
            event["type"] for event in a.get(f"{game}/events?after=3")["items"] if event["seat"] == 0
        ]
        assert first_seats == (["pass"] if moved.result().status == 201 else ["timeout"])


def test_time_that_the_service_was_down_is_not_charged(backend):
    game, a, _ = backend.table("A", "B", clock={"bank_seconds": 60})
    stay_up(backend, 10)
    backend.wait(3600)
    stay_up(backend, 1)
    backend.work()
    assert a.get(f"{game}/events")["items"][-1]["type"] == "clock_credited"
    stay_up(backend, 10)
    assert 30 < a.post(f"{game}/passes")["seats"][0]["clock_seconds"] <= 40


def test_workers_do_not_call_time_on_players_who_have_no_web_process_to_move_through(backend):
    game, a, _ = backend.table("A", "B", clock={"move_seconds": 20})
    stay_up(backend, 1)
    stay_up(backend, 40, roles=[Role.WORKER])
    backend.work()
    assert a.get(game)["status"] == "playing"
    stay_up(backend, 25)
    backend.work()
    assert a.get(game)["status"] == "over"


def test_games_left_waiting_or_untouched_expire(backend):
    ada = backend.player()
    waiting, playing = ada.create(ME, {}), ada.create(ME)
    backend.wait(8 * DAY)
    backend.work()
    assert (ada.get(waiting)["result"]["reason"], ada.get(playing)["status"]) == ("abandoned", "playing")
    backend.wait(23 * DAY)
    backend.work()
    assert ada.get(playing)["result"]["reason"] == "abandoned"
