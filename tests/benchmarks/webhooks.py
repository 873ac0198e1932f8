"""How long a delivery takes to reach a healthy receiver, among many hooks of which a tenth never answer.

python -m tests.benchmarks.webhooks [--hooks N] [--rate N] [--seconds S]

Each hook is that of one player, who passes in a game of their own and so is owed a `game.turn`. A delay runs
from just before the request that causes it until the receiver has the body. The receiver is on loopback.
"""

import asyncio
import itertools
import os
import random
import socket
import statistics
import tempfile
import time
from contextlib import asynccontextmanager

import aiohttp
import click
from aiohttp import web

from tests.support.server import Server


class Run:
    def __init__(self, session, receiver_url):
        self.session, self.receiver_url = session, receiver_url
        self.arrived, self.unanswered, self.most_unanswered = {}, 0, 0

    async def healthy(self, request):
        data = (await request.json())["data"]
        self.arrived.setdefault((data["game_id"], data["version"]), time.monotonic())
        return web.Response(status=204)

    async def silent(self, request):
        self.unanswered += 1
        self.most_unanswered = max(self.most_unanswered, self.unanswered)
        try:
            await asyncio.Event().wait()
        finally:
            self.unanswered -= 1

    async def post(self, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.session.post(f"/v1{path}", json=body, headers=headers) as reply:
            assert reply.status < 300, await reply.text()
            return await reply.json()

    async def player(self, kind):
        token = (await self.post("/players", name=kind))["token"]
        game = await self.post("/games", token, seats=[{"players": ["me"]}], rules={"scoreless_rounds": 100})
        await self.post("/me/webhooks", token, url=f"{self.receiver_url}/{kind}")
        return kind, token, game["id"]

    async def take_turn(self, kind, token, game_id):
        began = time.monotonic()
        game = await self.post(f"/games/{game_id}/passes", token)
        return kind, (game_id, game["version"]), began, time.monotonic() - began

    async def measure(self, players, rate, seconds):
        self.most_unanswered, began, turns = 0, time.monotonic(), []
        for number, player in zip(range(rate * seconds), itertools.cycle(players)):
            await asyncio.sleep(began + number / rate - time.monotonic())
            turns.append(asyncio.create_task(self.take_turn(*player)))
        healthy = [turn for kind, *turn in await asyncio.gather(*turns) if kind == "healthy"]
        async with asyncio.timeout(60):  # none may be lost
            while any(key not in self.arrived for key, _, _ in healthy):
                await asyncio.sleep(0.1)
        delays = [self.arrived[key] - began for key, began, _ in healthy]
        print(f"  {len(healthy)} deliveries; at most {self.most_unanswered} requests hung at once")
        print(f"  delivery: {summary(delays)}\n  the pass: {summary([took for *_, took in healthy])}")


def summary(seconds):
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return f"median {cuts[49] * 1000:.0f} ms, p95 {cuts[94] * 1000:.0f} ms, most {max(seconds) * 1000:.0f} ms"


@asynccontextmanager
async def receiving(kind, url):
    """A run of that kind, with its receiver listening."""
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    async with aiohttp.ClientSession(url) as session:
        run, app = kind(session, f"http://127.0.0.1:{listener.getsockname()[1]}"), web.Application()
        app.add_routes([web.post("/healthy", run.healthy), web.post("/silent", run.silent)])
        runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=4096).start()
        yield run
        await runner.cleanup()


async def benchmark(url, hooks, rate, seconds):
    async with receiving(Run, url) as run:
        players = [await run.player("healthy" if number % 10 else "silent") for number in range(hooks)]
        random.Random(1).shuffle(players)
        print("The healthy hooks alone")
        await run.measure([each for each in players if each[0] == "healthy"], rate, seconds // 3)
        print(f"All {hooks} hooks, of which a tenth never answer")
        await run.measure(players, rate, seconds)


@click.command()
@click.option("--hooks", default=1000, show_default=True)
@click.option("--rate", default=50, show_default=True, help="Turns a second.")
@click.option("--seconds", default=60, show_default=True)
def main(hooks, rate, seconds):
    with tempfile.TemporaryDirectory() as folder, Server(folder, allow_private_webhooks=1) as server:
        asyncio.run(benchmark(server.url, hooks, rate, seconds))
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
