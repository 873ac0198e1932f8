from dataclasses import replace

import pytest

from tests.support.backend import EMPTY
from tripleword.app.games import computers
from tripleword.engine.levels import LEVELS
from tripleword.rules.history import replay
from tripleword.store.core import schedule
from tripleword.store.core.schedule import QueueName
from tripleword.store.games import games

ME = {"players": ["me"]}


def against(backend, *levels, rack="ACTVVWW", **settings):
    ada = backend.player()
    position = f"{EMPTY} {rack}{'/' * len(levels)} 0{'/0' * len(levels)} 0"
    seats = [{"computer": level} if level else {"players": ["me"]} for level in levels]
    return ada.create(ME, *seats, position=position, seed=1, **settings), ada


def kinds(player, game):
    return [event["type"] for event in player.get(f"{game}/events")["items"][2:]]


def test_a_computer_moves_in_a_job_and_never_in_the_request(backend):
    game, ada = against(backend, "greedy")
    assert ada.post(f"{game}/moves", play="8H CAT")["turn"] == ada.get(game)["turn"] == 1
    assert backend.redis.llen("rq:queue:quick") == 1
    backend.work()
    assert kinds(ada, game) == ["move", "move"]


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_but_the_beginner_challenges_a_phony_and_none_a_good_word(backend, monkeypatch, level):
    monkeypatch.setattr(computers, "THINKING_SECONDS", 0.02)
    for word, challenged in [("CAT", False), ("CTA", level != "beginner")]:
        game, ada = against(backend, level)
        ada.post(f"{game}/moves", play=f"8H {word}")
        backend.work()
        assert ("challenge" in kinds(ada, game), ada.get(game)["turn"]) == (challenged, 0)


def test_a_computer_challenges_off_turn(backend):
    game, ada = against(backend, None, "greedy")
    ada.post(f"{game}/moves", play="8H CTA")
    backend.work()
    assert (kinds(ada, game), ada.get(game)["turn"]) == (["move", "challenge"], 1)


def test_a_computer_waits_out_the_window(backend):
    game, ada = against(backend, "greedy", None, challenge_window=100)
    ada.post(f"{game}/moves", play="8H CAT")
    backend.work()
    assert kinds(ada, game) == ["move"]
    backend.wait(100)
    backend.work()
    assert kinds(ada, game) == ["move", "window_closed", "move"]


def test_a_level_has_time_left_at_every_turn_and_uses_most_of_its_bank(backend, monkeypatch):
    given, greedy = [], LEVELS["greedy"]

    def slowly(lexicon, view, count, budget):
        given.append(budget.seconds)
        backend.wait(budget.seconds)
        return greedy.strategy(lexicon, view, count, budget)

    monkeypatch.setitem(LEVELS, "expert", replace(LEVELS["expert"], strategy=slowly))
    ada = backend.player()
    game = ada.create({"computer": "expert"}, {"computer": "greedy"}, seed=1, clock={"bank_seconds": 20})
    backend.work()
    assert ada.get(game)["status"] == "over"
    assert 16 < sum(given) < 20 and min(given) > 0.1


def test_a_slow_search_has_its_own_queue(backend):
    game, ada = against(backend, "expert")
    ada.post(f"{game}/passes")
    assert [schedule.backlog(backend.redis, queue) for queue in schedule.WORKER_QUEUES] == [0, 1, 0]


def test_an_expert_stuck_in_its_queue_is_made_to_move_before_its_time_is_up(backend):
    game, ada = against(backend, "expert", clock={"move_seconds": 600})
    ada.post(f"{game}/passes")
    backend.wait(598.6)
    backend.work(limit=1)
    assert (ada.get(game)["turn"], schedule.backlog(backend.redis, QueueName.SLOW)) == (0, 1)
    backend.work()
    assert len(kinds(ada, game)) == 2


def test_a_job_that_runs_twice_moves_once(backend):
    game, ada = against(backend, "greedy")
    ada.post(f"{game}/passes")
    for _ in range(2):
        computers.advance(backend.service, game.split("/")[-1], 1)
    backend.work()
    assert kinds(ada, game) == ["pass", "move"]


@pytest.mark.parametrize(("broken", "outcome"), [(["strong"], "move"), (["strong", "greedy"], "pass")])
def test_a_search_that_fails_falls_back_to_the_top_score_and_then_to_a_pass(
    backend, monkeypatch, broken, outcome
):
    for name in broken:
        monkeypatch.setitem(LEVELS, name, replace(LEVELS[name], strategy=lambda *_: 1 / 0))
    game, ada = against(backend, "strong")
    ada.post(f"{game}/passes")
    backend.work()
    assert kinds(ada, game) == ["pass", outcome]


def test_a_search_that_keeps_killing_its_worker_is_given_up(backend):
    game, ada = against(backend, "strong")
    ada.post(f"{game}/passes")
    for _ in range(6):
        schedule.take(backend.redis, QueueName.QUICK)
        backend.expire_leases()
    backend.work()
    assert kinds(ada, game) == ["pass", "pass"]


@pytest.mark.parametrize("count", [1, 2, 4])
def test_computers_finish_a_game_that_replays_to_its_snapshot_and_leaves_no_timer(backend, count):
    levels = ["scrabbler", "beginner", "strong", "casual"][:count]
    game_id = backend.player().create(*({"computer": level} for level in levels), seed=count).split("/")[-1]
    backend.work()
    game = games.load(backend.redis, game_id)
    assert game.result.reason in ("out", "passes") and game.board.tile_count > 60
    assert replay(games.events(backend.redis, game_id)) == game
    assert not backend.redis.exists(schedule.TIMERS, schedule.TIMER_FLOWS)


@pytest.mark.parametrize("level", ["strong", "expert"])
@pytest.mark.parametrize("clock", [{"move_seconds": 60}, {"bank_seconds": 60}])
def test_a_level_does_not_lose_on_time_however_late_the_workers_are(backend, level, clock):
    game, ada = against(backend, level, clock=clock)
    for _ in range(2):
        ada.post(f"{game}/passes")
        backend.wait(61)
        backend.work()
        assert (ada.get(game)["status"], ada.get(game)["turn"]) == ("playing", 0)
    assert kinds(ada, game)[:2] == ["pass", "clock_credited"]
