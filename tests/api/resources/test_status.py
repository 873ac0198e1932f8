from tripleword.store.worker import uptime


def test_the_status_counts_games_and_tasks_and_says_why_games_cannot_be_played(backend):
    ada = backend.player()
    ada.create({"players": ["me"]}, {})
    ada.create({"computer": "beginner"}, {"computer": "beginner"})
    status = backend.operator.get("/status")
    assert (status["waiting_games"], status["playing_games"], status["failed_tasks"]) == (1, 1, 0)
    assert sum(each["depth"] for each in status["queues"]) >= 1
    assert status["problem"] == backend.visitor.call("GET", "/health").expect(503)["detail"]

    backend.work()
    uptime.heartbeat(backend.redis, uptime.Role.WORKER, backend.service.now() + 3_600_000)
    status = backend.operator.get("/status")
    assert (status["problem"], status["playing_games"]) == (None, 0)
    assert {each["depth"] for each in status["queues"]} == {0}


def test_the_status_can_be_read_while_redis_is_full(backend):
    backend.redis.config_set("maxmemory", 1)
    try:
        assert "is full" in backend.operator.get("/status")["problem"]
    finally:
        backend.redis.config_set("maxmemory", 0)
