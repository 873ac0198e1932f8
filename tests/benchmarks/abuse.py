"""Five accounts do the worst that the limits allow: python -m tests.benchmarks.abuse [latency|storage|app]...

latency  An honest player's 95th percentiles meanwhile, against those of quiet rounds in between.
         `latency=1=20` takes one round, of 20 seconds each way.
storage  The growth of Redis and the archive under those accounts, with a small quota for a short run.
app      No abuse: an honest app shows five PNG boards a second, while others play. `app=20` takes 20 seconds.

Every caller has its own address in `X-Forwarded-For`, so the server applies its default limits.
"""

import asyncio
import itertools
import json
import multiprocessing
import os
import random
import secrets
import sqlite3
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from statistics import quantiles

from tests.benchmarks.load import request, web_process
from tests.support.backend import EMPTY
from tests.support.remote import Remote
from tests.support.server import Server, eventually
from tripleword.app.accounts import MAX_TOKENS
from tripleword.cli.runtime import private_archive
from tripleword.store.core import schedule
from tripleword.store.core.connection import connect

ACCOUNTS = 5
CONNECTIONS = 10  # for each account
RATE = 145  # requests a second from each account
WARM_UP = 6
QUOTA_MB = 2

ME, STRONG = {"players": ["me"]}, {"computer": "strong"}
BLANKS = f"{EMPTY} ??AERST/ 0/0 0"
LONG_RECORD = b"#player1 a A\n#player2 b B\n" + b">a: ABCDEFG -ABC +0 0\n>b: HIJKLMN -HIJ +0 0\n" * 199

_addresses = (f"198.18.{number // 256}.{number % 256}" for number in itertools.count(1))


class Account:
    def __init__(self, server, tokens=1):
        self.port, self.address, first = server.port, next(_addresses), Remote.sign_up(server.url)
        self.id = first.id
        self.tokens = [first.token, *(first.post("/me/tokens")["token"] for _ in range(tokens - 1))]

    async def connect(self):
        """A function that sends a request on a new connection, and gives the status and the body."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)

        async def send(method, path, body=None, token=None):
            headers = {
                "X_Forwarded_For": self.address,
                "Authorization": f"Bearer {token or random.choice(self.tokens)}",
            }
            if method == "POST":
                headers["Idempotency_Key"] = secrets.token_hex()
            writer.write(request(method, f"/v1{path}", body=body, **headers))
            head = await reader.readuntil(b"\r\n\r\n")
            length = head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
            return int(head[9:12]), await reader.readexactly(int(length or 0))

        return send


class Abuser:
    """Each method is one way to make the server compute, queue or keep something."""

    def __init__(self, account, statuses, costly):
        """Costly requests use up a budget sooner, so some accounts send only cheap ones."""
        self.account, self.statuses, self.next_at = account, statuses, 0
        self.ways = [self.abandon, self.pass_often, self.search, *([self.keep, self.read] if costly else [])]

    async def run(self):
        first = self.paced(await self.account.connect())
        self.blanks = await first(
            "POST", "/games", {"seats": [ME, ME], "position": BLANKS, "assistance": True}
        )
        self.long = await first("POST", "/imports", LONG_RECORD)
        assert self.blanks and self.long
        await first("POST", f"/games/{self.long}/review")
        for computers, games in ((["greedy"] * 64, 2), (["strong"] * 2, 10_000), (["expert"] * 2, 100)):
            plan = {"format": "round_robin", "computers": computers, "games_per_pairing": games}
            await first("POST", f"/tournaments/{await first('POST', '/tournaments', plan)}/start")
        await asyncio.gather(*(self.keep_on() for _ in range(CONNECTIONS)))

    def paced(self, send):
        async def ask(method, path, body=None):
            """The id of what a POST has made, if anything."""
            self.next_at = max(self.next_at + 1 / RATE, time.monotonic())
            await asyncio.sleep(self.next_at - time.monotonic())
            status, reply = await send(method, path, body)
            self.statuses[status] += 1
            return json.loads(reply).get("id") if method == "POST" and status < 300 else None

        return ask

    async def keep_on(self):
        ask = self.paced(await self.account.connect())
        while True:
            await random.choice(self.ways)(ask)

    async def abandon(self, ask):
        if game := await ask("POST", "/games", {"seats": [ME, STRONG, STRONG, STRONG]}):
            await ask("POST", f"/games/{game}/resignations")

    async def pass_often(self, ask):
        position = f"{EMPTY} /// 0/0/0/0 0"
        if game := await ask("POST", "/games", {"seats": [ME, STRONG, STRONG, STRONG], "position": position}):
            for action in ("passes", "passes", "resignations"):
                await ask("POST", f"/games/{game}/{action}")

    async def search(self, ask):
        await ask("POST", "/analyses", {"position": BLANKS, "level": "expert", "seconds": 10, "count": 50})
        await ask("POST", "/games", {"seats": [{"computer": "expert"}, ME]})

    async def keep(self, ask):
        await ask("POST", f"/games/{await ask('POST', '/imports', LONG_RECORD) or self.long}/review")

    async def read(self, ask):
        await ask("GET", f"/games/{self.blanks}/legal-moves?limit=1000")
        await ask("GET", f"/games/{self.long}?version={random.randrange(300, 400)}")
        await ask("GET", random.choice(["/games?limit=100", "/lexicons/english/search?pattern=*Q*Z*"]))


def abuse(accounts, stop, results):
    async def run():
        tasks = [
            asyncio.create_task(Abuser(each, statuses, number % 2 == 0).run())
            for number, each in enumerate(accounts)
        ]
        while not stop.is_set():
            for task in (await asyncio.wait(tasks, timeout=0.1))[0]:
                task.result()

    statuses = Counter()
    try:
        asyncio.run(run())
    finally:
        results.put(statuses)


@contextmanager
def abused(server):
    """Gives the accounts, and a count of their replies by status that is filled in afterwards."""
    accounts, statuses = [Account(server, MAX_TOKENS) for _ in range(ACCOUNTS)], Counter()
    stop, results = multiprocessing.Event(), multiprocessing.Queue()
    process = multiprocessing.Process(target=abuse, args=(accounts, stop, results))
    process.start()
    try:
        yield accounts, statuses
    finally:
        stop.set()
        statuses += results.get()
        process.join()
    assert process.exitcode == 0


async def play(account, times, until):
    """About two turns a second against `strong`, which is far quicker than a person."""
    send = await account.connect()

    async def timed(name, *asked):
        started = time.perf_counter()
        status, reply = await send(*asked)
        times[name].append(time.perf_counter() - started)
        assert status < 300, reply
        return json.loads(reply)

    view = {"bag": 0}
    while time.monotonic() < until:
        await asyncio.sleep(random.uniform(0, 0.4))
        if view["bag"] < 20:
            view = await timed(
                "other", "POST", "/games", {"seats": [ME, STRONG], "position": f"{EMPTY} / 0/0 0"}
            )
        game = f"/games/{view['id']}"
        await timed("read", "GET", game)
        best = (await timed("other", "GET", f"{game}/legal-moves?limit=1"))["items"]
        await asyncio.sleep(random.uniform(0, 0.4))
        started = time.perf_counter()
        action = ("moves", {"play": best[0]["play"]}) if best else ("passes", {})
        view = await timed("move", "POST", f"{game}/{action[0]}", action[1])
        view = await timed("other", "GET", f"{game}?after={view['version']}&wait=60")
        assert view["turn"] == 0
        times["reply"].append(time.perf_counter() - started)


def play_honestly(players, times, seconds):
    async def run():
        await asyncio.gather(*(play(each, times, time.monotonic() + seconds) for each in players))

    asyncio.run(run())


def latency(folder, rounds=3, seconds=8):
    with Server(folder, rate_limit="on", proxies=1, search_workers=2) as server:
        redis, operator = connect(server.redis_url), Remote(server.url, token=server.operator_token)
        players, quiet, loud = [Account(server) for _ in range(4)], defaultdict(list), defaultdict(list)
        play_honestly(players, defaultdict(list), 2)
        web = web_process(server)
        for _ in range(rounds):
            eventually(lambda: not any(schedule.backlog(redis, queue) for queue in schedule.QueueName), 600)
            play_honestly(players, quiet, seconds)
            with abused(server) as (accounts, statuses):
                time.sleep(WARM_UP)
                web.cpu_percent()
                play_honestly(players, loud, seconds)
                busy = web.cpu_percent()
                backlog = {str(queue): schedule.backlog(redis, queue) for queue in schedule.QueueName}
            print(
                f"the abusers' replies: {dict(statuses)}; tasks: {backlog}; web CPU: {busy:.0f}%", flush=True
            )
            for account in accounts:
                operator.call("DELETE", f"/players/{account.id}").expect(204)
    print(f"load average: {os.getloadavg()[0]:.1f}")
    for name in ("read", "move", "reply"):
        (calm_median, calm), (median, worst) = (quantiles(each[name], n=20)[9::9] for each in (quiet, loud))
        print(
            f"{name:6} p95 {calm * 1000:6.1f} ms quiet, {worst * 1000:6.1f} abused: {worst / calm:4.1f}x"
            f"   (medians {calm_median * 1000:.1f} and {median * 1000:.1f}; {len(loud[name])} turns)"
        )


async def boards_of(account, count):
    """Positions that all differ, each with a user of the app to show it to."""
    send, boards = await account.connect(), []
    while len(boards) < count:
        user = json.loads((await send("POST", "/me/players", {"name": "user"}))[1])["id"]
        game = json.loads((await send("POST", "/games", {"seats": [STRONG, STRONG]}))[1])
        while game["status"] != "over":
            game = json.loads((await send("GET", f"/games/{game['id']}?after={game['version']}&wait=60"))[1])
        boards += [(user, game["id"], version) for version in range(3, game["version"])]
    return boards[:count]


async def show_board(account, replies, user, game, version):
    """With a new token, as the example chat app does."""
    send = await account.connect()

    async def timed(name, *asked):
        started = time.perf_counter()
        status, reply = await send(*asked)
        replies[name].append((status, time.perf_counter() - started))
        return reply

    made = json.loads(await timed("tokens", "POST", f"/me/players/{user}/tokens", {"expires_in": 60}))
    await timed("pictures", "GET", f"/games/{game}/board.png?version={version}", None, made.get("token"))


def app(folder, seconds=20):
    async def run():
        boards = await boards_of(account, 5 * seconds)
        web.cpu_percent()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(play(other, defaultdict(list), time.monotonic() + seconds))
            for board in boards:
                tasks.create_task(show_board(account, replies, *board))
                await asyncio.sleep(0.2)

    with Server(folder, rate_limit="on", proxies=1) as server:
        account, other, replies, web = (
            Account(server),
            Account(server),
            defaultdict(list),
            web_process(server),
        )
        asyncio.run(run())
        print(f"web CPU: {web.cpu_percent():.0f}%; load average: {os.getloadavg()[0]:.1f}")
    for name, found in replies.items():
        refused, late = sum(status >= 400 for status, _ in found), sum(took > 1 for _, took in found)
        slowest = max(took for _, took in found)
        print(f"{len(found)} {name}: {refused} refused, {late} over a second, at most {slowest:.2f} s")


def storage(folder):
    with Server(folder, rate_limit="on", proxies=1, storage_quota=QUOTA_MB, search_workers=2) as server:
        redis, operator = connect(server.redis_url), Remote(server.url, token=server.operator_token)

        def in_keys():
            sizes = redis.pipeline(transaction=False)
            for key in redis.scan_iter(count=1000):
                sizes.memory_usage(key, samples=0)
            return sum(filter(None, sizes.execute()))

        def in_archive():
            with closing(sqlite3.connect(server.data_dir / private_archive.FILE)) as archive:
                query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
                return archive.execute(query).fetchone()[0]

        keys_before, archive_before, started, charged = in_keys(), in_archive(), time.monotonic(), []
        print(f"the quotas come to {ACCOUNTS * QUOTA_MB} MB; idempotency keys are counted apart")
        with abused(server):
            while len(charged) < 7 or charged[-1] > 1.005 * charged[-7]:
                time.sleep(15)
                usage = operator.get("/usage")["items"]
                charged.append(sum(each["stored_bytes"] for each in usage))
                print(
                    f"{time.monotonic() - started:4.0f} s:"
                    f" Redis has grown {(in_keys() - keys_before) / 1e6:5.1f} MB"
                    f" and the archive {(in_archive() - archive_before) / 1e6:4.1f} MB;"
                    f" charged {charged[-1] / 1e6:5.1f} MB,"
                    f" receipts {sum(each['receipt_bytes'] for each in usage) / 1e6:4.1f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    for part in sys.argv[1:] or ["latency", "storage", "app"]:
        name, *sizes = part.split("=")
        with tempfile.TemporaryDirectory() as scratch:
            {"latency": latency, "storage": storage, "app": app}[name](scratch, *map(int, sizes))
