"""How long a push takes to reach a healthy push service, among many of which a tenth never answer.

python -m tests.benchmarks.push [--subscriptions N] [--rate N] [--seconds S]

Each subscription is that of one player, who shares a game with another. They pass in turn, and each pass owes
the other a push. A delay runs from just before the pass until the service, on loopback, has decrypted it.
"""

import asyncio
import os
import random
import tempfile
import time
from collections import Counter

import click
from aiohttp import web

from tests.benchmarks.webhooks import Run, receiving
from tests.support.push_service import Device
from tests.support.server import Server


class PushRun(Run):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.device, self.owed, self.told = Device(), Counter(), Counter()

    async def healthy(self, request):
        message = self.device.decrypt(await request.read())
        key = message["game"], message["player"]
        self.arrived[(*key, self.told[key])] = time.monotonic()
        self.told[key] += 1
        return web.Response(status=201)

    async def table(self, kinds):
        """A game, and its players from the one on turn."""
        seated = [await self.post("/players", name=kind) for kind in kinds]
        seats = [{"players": [each["id"]]} for each in seated]
        game = await self.post("/games", seated[0]["token"], seats=seats, rules={"scoreless_rounds": 100})
        game = await self.post(f"/games/{game['id']}/seats", seated[1]["token"])
        for each in seated:
            subscription = self.device.subscription(f"{self.receiver_url}/{each['name']}")
            await self.post("/me/push-subscriptions", each["token"], **subscription)
        return game["id"], seated[::-1] if game["turn"] else seated

    async def take_turn(self, game_id, seated):
        (mover, other), began = seated, time.monotonic()
        seated.reverse()
        key = game_id, other["id"]
        number = self.owed[key]
        self.owed[key] += 1
        await self.post(f"/games/{game_id}/passes", mover["token"])
        return other["name"], (*key, number), began, time.monotonic() - began


async def benchmark(url, subscriptions, rate, seconds):
    async with receiving(PushRun, url) as run:
        kinds = ["healthy" if number % 10 else "silent" for number in range(subscriptions)]
        tables = [await run.table(pair) for pair in zip(kinds[::2], kinds[1::2], strict=False)]
        random.Random(1).shuffle(tables)
        print("The games whose subscriptions are both healthy")
        healthy = [each for each in tables if all(player["name"] == "healthy" for player in each[1])]
        await run.measure(healthy, rate, seconds // 3)
        print(f"All {subscriptions} subscriptions, of which a tenth never answer")
        await run.measure(tables, rate, seconds)


@click.command()
@click.option("--subscriptions", default=1000, show_default=True)
@click.option("--rate", default=50, show_default=True, help="Turns a second.")
@click.option("--seconds", default=60, show_default=True)
def main(subscriptions, rate, seconds):
    with tempfile.TemporaryDirectory() as folder, Server(folder, allow_private_webhooks=1) as server:
        asyncio.run(benchmark(server.url, subscriptions, rate, seconds))
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
