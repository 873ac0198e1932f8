from tripleword.app import retention

DAY = 24 * 60 * 60
ME = {"players": ["me"]}


def test_retention_deletes_every_trace_of_old_finished_games_and_nothing_else(make_backend):
    backend = make_backend(retention_days=2)
    ada = backend.player()
    old, live, recent = ada.create(ME), ada.create(ME), ada.create(ME)
    ada.post(f"{old}/resignations")
    backend.wait(3 * DAY)
    ada.post(f"{recent}/resignations")
    retention.schedule_pruning(backend.service)
    backend.work()
    assert [ada.call("GET", game).status for game in (old, live, recent)] == [404, 200, 200]
    redis, old_id = backend.redis, old.split("/")[-1].encode()
    members = [member for key in redis.scan_iter(_type="zset") for member in redis.zrange(key, 0, -1)]
    assert not [name for name in [*redis.keys(), *members] if old_id in name]
