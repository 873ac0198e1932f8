"""The server as `compose.yaml` and the image set it up, reached through Caddy over TLS."""

import http.client
import json
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import requests

from tests.deploy import stack
from tests.support.backend import EMPTY
from tests.support.server import Server, environment, eventually, is_ready

SIGN_UPS_AN_HOUR = 120


@pytest.fixture(scope="module")
def deployed(tmp_path_factory, postgresql):
    folder = tmp_path_factory.mktemp("deployed")
    caddy, server = stack.Caddy(folder / "caddy"), Server(folder)
    dotenv = {"TRIPLEWORD_PUBLIC_URL": caddy.url, "TRIPLEWORD_PORT": server.port}
    services = stack.services(DATABASE_PASSWORD=stack.PASSWORD, **dotenv)
    with stack.valkey(folder / "valkey", services["valkey"]) as valkey:
        given = stack.image_environment() | services["tripleword"]["environment"]
        server.environment = {name: str(value) for name, value in given.items()} | environment(
            host="127.0.0.1",
            search_workers=1,
            redis_url=given["TRIPLEWORD_REDIS_URL"].replace("valkey:6379", f"127.0.0.1:{valkey.port}"),
            archive_url=postgresql.new_database(),
        )
        with server, caddy.running(services["caddy"]):
            eventually(lambda: is_ready(server.url))
            yield caddy, server
            assert caddy.addresses() == {"127.0.0.1"}


@pytest.fixture
def call(deployed):
    caddy, _ = deployed

    def send(method, path, token=None, headers=(), **options):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        options |= {"headers": headers, "verify": caddy.authority, "timeout": 70}
        reply = requests.request(method, caddy.url + path, **options)
        assert reply.ok, reply.text
        return reply

    return send


@pytest.fixture
def table(call):
    """A game in which one player has both seats: its path, and their token."""
    token = call("POST", "/v1/players", json={"name": "ada"}).json()["token"]
    terms = {"seats": [{"players": ["me"]}] * 2, "position": f"{EMPTY} AEINRST/DGLOOUW 0/0 0"}
    return "/v1/games/" + call("POST", "/v1/games", token, json=terms).json()["id"], token


def test_a_stream_gives_each_event_as_it_happens(call, table):
    game, token = table
    with call(
        "GET", f"{game}/events?after=2", headers={"Accept": "text/event-stream"}, stream=True
    ) as stream:
        events = (json.loads(line[5:]) for line in stream.iter_lines(None) if line.startswith(b"data:"))
        call("POST", f"{game}/moves", token, json={"play": "8H TEA"})
        assert next(events)["words"] == ["TEA"]
        call("POST", f"{game}/resignations", token, json={"seat": 1})
        assert [event["type"] for event in events] == ["resignation", "ended"]


def test_a_long_poll_is_held_until_there_is_a_move(call, table):
    game, token = table
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(call, "GET", f"{game}?after=2&wait=60")
        assert call("GET", f"{game}?after=2&wait=1").json()["version"] == 2 and not waiting.done()
        call("POST", f"{game}/moves", token, json={"play": "8H TEA"})
        assert waiting.result().json()["last_move"]["words"] == ["TEA"]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_upload_arrives_whole(call, deployed, chunked):
    token = (deployed[1].data_dir / "operator-token").read_text().strip()
    pieces = [b"cat\n", *[b"#" + b"x" * 2**20 + b"\n"] * 12, b"dog\n"]
    upload = call("PUT", "/v1/lexicons/large", token, data=iter(pieces) if chunked else b"".join(pieces))
    assert call("GET", upload.headers["Location"] + "?wait=60", token).json()["lexicon"]["word_count"] == 2


def test_each_caller_is_limited_by_its_own_address_whatever_it_claims(deployed):
    caddy, _ = deployed
    context = ssl.create_default_context(cafile=caddy.authority)

    def sign_ups(source, claims):
        options = {"context": context, "source_address": (source, 0), "timeout": 30}
        with closing(http.client.HTTPSConnection("localhost", caddy.port, **options)) as connection:
            for claim in claims:
                connection.request("POST", "/v1/players", '{"name": "bob"}', {"X-Forwarded-For": claim})
                with connection.getresponse() as reply:
                    reply.read()
                    yield reply.status

    claims = [f"127.0.1.{number}" for number in range(SIGN_UPS_AN_HOUR + 1)]
    assert list(sign_ups("127.0.0.2", claims)) == [201] * SIGN_UPS_AN_HOUR + [429]
    assert list(sign_ups("127.0.0.3", ["127.0.0.2"])) == [201]


def test_the_server_knows_its_public_address_and_is_reached_only_by_tls(call, deployed):
    caddy, _ = deployed
    metadata = call("GET", "/.well-known/oauth-authorization-server")
    assert metadata.json()["issuer"] == caddy.url and "Strict-Transport-Security" in metadata.headers
    plain = requests.get(f"http://localhost:{caddy.http_port}/me", allow_redirects=False, timeout=30)
    assert plain.headers["Location"].startswith("https://localhost")


def test_it_starts_with_an_archive_and_with_definitions(call):
    assert call("GET", "/v1/health").json()["archive"]["status"] == "ok"
    [geese] = call("GET", "/v1/lexicons/english/judgement?words=geese").json()["words"]
    assert geese["definition"].startswith("(noun, from goose)") and "Princeton" in geese["credit"]
