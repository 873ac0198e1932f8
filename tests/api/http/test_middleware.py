import re

import pytest
from prometheus_client.parser import text_string_to_metric_families


@pytest.mark.parametrize("path", ["/v1/games/any/moves", "/v1/nowhere", "/v2/games"])
def test_a_frontend_on_another_origin_may_call(backend, path):
    asked = {"Origin": "https://example.org", "Access-Control-Request-Method": "POST"}
    preflight = backend.app.test_client().options(path, headers=asked)
    assert preflight.status_code == 200
    assert {"Authorization", "Idempotency-Key"} <= set(
        preflight.headers["Access-Control-Allow-Headers"].split(", ")
    )
    refusal = backend.visitor.call("GET", "/me", headers=asked)
    assert refusal.headers["Access-Control-Allow-Origin"] == "*"
    assert "ETag" in refusal.headers["Access-Control-Expose-Headers"]


def test_a_request_id_is_kept_only_if_it_is_plain(backend):
    def reply_id(given):
        return backend.visitor.call("GET", "/levels", headers={"X-Request-Id": given}).headers["X-Request-Id"]

    assert reply_id("trace-1") == "trace-1"
    assert re.fullmatch("[0-9a-f]{16}", reply_id('"><script>'))


def test_wrong_addresses_and_methods_are_problems_too(backend):
    backend.visitor.call("GET", "/nowhere").expect(404, "not_found")
    reply = backend.visitor.call("PUT", "/games")
    reply.expect(405, "method_not_allowed")
    assert "POST" in reply.headers["Allow"]


def test_the_docs_and_the_board_load_nothing_from_elsewhere(backend):
    client = backend.app.test_client()
    for page in ("/docs", "/docs/", "/", "/games/any"):
        reply = client.get(page)
        assert reply.headers["Content-Security-Policy"].startswith("default-src 'self'")
        links = re.findall(r'(?:src|href)="([^"#]+)"', reply.text)
        assert links and all(link.startswith("/") and client.get(link).status_code == 200 for link in links)
    assert client.get("/static/__init__.py").status_code == 404


def test_metrics_cover_requests_queues_searches_and_games(backend):
    ada = backend.player()
    ada.create({"computer": "greedy"}, {"players": ["me"]}, position=f"{'/'.join(['15'] * 15)} / 0/0 0")
    backend.work()
    text = backend.operator.call("GET", "/metrics").data.decode()
    samples = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert samples["tripleword_request_seconds_count", "create_game", "201"] == 1
    assert samples["tripleword_search_seconds_count", "greedy"] == 1
    assert samples["tripleword_queue_wait_seconds_count", "quick"] == 1
    assert samples["tripleword_queue_depth", "quick"] == 0
    assert samples["tripleword_live_games", "playing"] == 1


def test_with_redis_away_requests_get_503_and_the_process_stays_live(make_backend, tmp_path):
    visitor = make_backend(redis_url=f"unix://{tmp_path}/absent.sock", rate_limit="9/hour").visitor
    for reply in (
        visitor.call("GET", "/games/any"),
        visitor.call("GET", "/health"),
        visitor.call("POST", "/players", {"name": "ada"}),
    ):
        reply.expect(503, "unavailable")
        assert reply.headers["Retry-After"] == "1"
    visitor.get("/health/live")


def test_with_redis_full_writes_get_503_and_change_nothing_while_reads_go_on(make_backend):
    backend = make_backend(rate_limit="1000/hour")
    game, a, _ = backend.table("A", "B")
    backend.redis.config_set("maxmemory", 1)
    try:
        assert "full" in a.call("POST", f"{game}/passes").expect(503, "unavailable")["detail"]
        assert a.get(game)["version"] == a.get(f"{game}/events")["items"][-1]["version"] == 3
    finally:
        backend.redis.config_set("maxmemory", 0)
    assert a.post(f"{game}/passes")["version"] == 4
