"""The service inside the test's own process, on a real Redis, with a clock that the test can move."""

import json
import re

from tests.support.spec import contract
from tripleword.api.app import create_app
from tripleword.app import archiving
from tripleword.app.service import Service
from tripleword.app.worker.runner import Runner
from tripleword.store.core import schedule
from tripleword.store.core.schedule import WORKER_QUEUES

EMPTY = "/".join(["15"] * 15)


class MovableService(Service):
    skew = 0

    def now(self):
        return super().now() + self.skew


class Reply:
    def __init__(self, status, headers, data):
        self.status, self.headers, self.data = status, headers, data
        self.body = json.loads(data) if data and re.search(r"\bjson", headers["Content-Type"]) else None

    def expect(self, status, code=None):
        assert self.status == status, self.data
        if code:
            assert (self.headers["Content-Type"], self.body["code"]) == ("application/problem+json", code), (
                self.body
            )
        return self.body


class Caller:
    """`get` and `post` expect success and give the body; `call` gives the `Reply`. Paths are under /v1."""

    def __init__(self, backend, id=None, token=None):
        self.backend, self.id, self.token = backend, id, token

    def call(self, method, path, body=None, headers=None):
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        content = {"data": body} if isinstance(body, bytes) else {"json": body}
        return self.send(method, f"/v1{path}", headers, content)

    def send(self, method, path, headers, content):
        response = self.backend.app.test_client().open(path, method=method, headers=headers, **content)
        with response:
            reply = Reply(response.status_code, response.headers, response.data)
        self.backend.contract.check(method, path, reply)
        return reply

    def get(self, path):
        return self.call("GET", path).expect(200)

    def post(self, path, **body):
        reply = self.call("POST", path, body)
        assert reply.status < 300, reply.data
        return reply.body

    def refused(self, path, **body):
        """The code of a POST's refusal."""
        reply = self.call("POST", path, body)
        assert reply.status >= 400, reply.data
        return reply.body["code"]

    def create(self, *seats, **settings):
        """Returns the new game's path."""
        return "/games/" + self.post("/games", seats=list(seats), **settings)["id"]


class Backend:
    def __init__(self, settings):
        self.service = MovableService(settings)
        self.redis = self.service.redis
        self.app = create_app(self.service)
        self.contract = contract()
        self.visitor = Caller(self)
        self.operator = Caller(self, token=settings.operator_token)

    def player(self, name="ada", bot=False):
        made = self.visitor.post("/players", name=name, bot=bot)
        return Caller(self, made["id"], made["token"])

    def table(self, *racks, **settings):
        """A started game with a new player at each rack: its path, then the players in seat order."""
        players = [self.player(f"p{seat}") for seat in range(len(racks))]
        position = f"{EMPTY} {'/'.join(racks)} {'/'.join('0' * len(racks))} 0"
        settings = {"position": position, "assistance": True, "challenge_window": 0} | settings
        game = players[0].create(*({"players": [player.id]} for player in players), **settings)
        for player in players[1:]:
            player.post(f"{game}/seats")
        return game, *players

    def wait(self, seconds):
        """Moves the service's clock on. The waits of deliveries, which Redis times, are shortened too."""
        self.service.skew += round(seconds * 1000)
        for key in ("queue:deliveries:leases", "queue:deliveries:paused"):
            for name in self.redis.zrange(key, 0, -1):
                self.redis.zincrby(key, -seconds * 1e6, name)

    def expire_leases(self):
        """Makes the tasks that failed, or whose worker died, ready to run again with no pause."""
        for queue in WORKER_QUEUES:
            for name in self.redis.zrange(leases := f"queue:{queue}:leases", 0, -1):
                self.redis.zadd(leases, {name: 0})

    def archive(self):
        """Moves all that is finished to the archive."""
        self.work()
        self.skip_grace()
        for _ in range(2):  # a tournament's lists are due once it has moved
            archiving.schedule_if_due(self.service)
            self.work()

    def skip_grace(self):
        self.service.skew += archiving.GRACE

    def work(self, limit=10_000):
        """Runs what is pending or due, here and now, until nothing is left or `limit` tasks have run."""
        runner = Runner(self.service)
        for done in range(limit):
            schedule.sweep(self.redis, self.service.now())
            if not any(map(runner.perform_next, WORKER_QUEUES)):
                self.expire_leases()
                if not any(map(runner.perform_next, WORKER_QUEUES)):
                    return done
        return limit
