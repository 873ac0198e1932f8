"""What a seek and a read of the lobby cost, with few seeks waiting and with many.

python -m tests.benchmarks.seeks [--few N] [--many N] [--rounds N]

The waiting seeks all have the same settings. Their owners are rated 1000 to 1999, and each wants somebody
stronger, so no two match. Requests go through the whole application in this process, to a real Redis that
does not write to disk. The network and the disk would add the same to both sides, and so flatter the ratio.
"""

import random
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import click

from tests.api.resources.test_seeks import DAILY, set_rating
from tripleword.api.app import create_app
from tripleword.app import accounts
from tripleword.app.games import seeks
from tripleword.app.service import Service
from tripleword.app.settings import Settings
from tripleword.cli.runtime.private_redis import private_redis, private_url
from tripleword.rules.clock import DAY, Clock
from tripleword.store.games import listings
from tripleword.store.games.lobby import LobbyFilter

LOBBY = "/games?open=true"


class Lobby:
    def __init__(self, redis_url, size):
        self.service = Service(Settings(redis_url=redis_url, rate_limit="off"))
        self.service.lexicons.install_shipped()
        self.client, self.chance = create_app(self.service).test_client(), random.Random(1)
        self.times = defaultdict(list)
        self.owners = [(self.player(points)[0], points) for points in range(1000, 2000)]
        for _ in range(20):  # the oldest of all, for a filter to find
            self.add(rated=True)
        for _ in range(size):
            self.add()
        self.average, self.equal, self.strong = (self.player(points)[1] for points in (1500, 1500, 2500))

    def player(self, points):
        player, token = accounts.register(self.service, "seeker", False)
        set_rating(self.service, player.id, points)
        return player, token

    def add(self, rated=False):
        owner, points = self.chance.choice(self.owners)
        wanted = {
            "min_rating": points + self.chance.randint(1, 50),
            "max_rating": self.chance.randint(2500, 3000),
        }
        request = seeks.SeekRequest(clock=Clock(move=DAY), rated=rated, **wanted)
        assert seeks.seek(self.service, owner, request).status == "waiting"

    def call(self, name, status, token, method, path, body=None):
        began = time.perf_counter()
        reply = self.client.open(
            f"/v1{path}", method=method, json=body, headers={"Authorization": f"Bearer {token}"}
        )
        self.times[name].append(time.perf_counter() - began)
        assert reply.status_code == status, reply.data
        return reply.json

    def seek(self, name, status, token, least, most):
        return self.call(
            name, status, token, "POST", "/seeks", {"clock": DAILY, "min_rating": least, "max_rating": most}
        )

    def measure(self):
        # Half of those who wait would accept this player, and the other half would suit this player.
        game = self.seek("a seek that matches none, and waits", 201, self.average, 1500, 2999)
        assert (
            self.seek("a seek that matches only the newest", 200, self.equal, 1499, 2999)["id"] == game["id"]
        )
        self.seek("a seek that matches nearly all", 200, self.strong, 1001, 1998)
        self.add()
        for name, query in (
            ("the lobby", ""),
            ("the lobby, filtered to its oldest", "&rated=true&clock=days"),
        ):
            assert len(self.call(name, 200, self.average, "GET", LOBBY + query)["items"]) == 20

    @property
    def size(self):
        return listings.size(self.service.redis, LobbyFilter(rated=False).listing)


@click.command()
@click.option("--few", default=100)
@click.option("--many", default=10_000)
@click.option("--rounds", default=100)
def main(few, many, rounds):
    with tempfile.TemporaryDirectory() as folder, private_redis(Path(folder)):
        url = private_url(Path(folder))
        Service(Settings(redis_url=url)).redis.config_set("appendonly", "no")
        lobbies = [Lobby(f"{url}?db={number}", size) for number, size in enumerate((few, many))]
        for _ in range(rounds):
            for lobby in lobbies:
                lobby.measure()
        assert [lobby.size for lobby in lobbies] == [few, many]
    print(f"| Median, in ms | {few:,} waiting | {many:,} waiting | Ratio |\n|---|---|---|---|")
    for name in lobbies[0].times:
        small, large = (1000 * statistics.median(lobby.times[name]) for lobby in lobbies)
        print(f"| {name} | {small:.1f} | {large:.1f} | {large / small:.2f} |")


if __name__ == "__main__":
    main()
