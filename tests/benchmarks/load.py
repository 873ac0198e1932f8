"""The service under load, on loopback: python -m tests.benchmarks.load [rates|waiting|reply|size|lists]...

For a short run, `rates=2` takes that many rounds, and `waiting=2000` holds that many polls.
"""

import asyncio
import json
import os
import resource
import secrets
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import psutil
from msgspec.structs import replace

from tests.benchmarks.archive import wait_until_moved
from tests.support.remote import Remote
from tests.support.server import Server, eventually, free_port
from tripleword.app.worker.tasks import RATE_GAME
from tripleword.rules.history import Change, replay
from tripleword.rules.seats import Player
from tripleword.store.accounts import players
from tripleword.store.core.connection import connect
from tripleword.store.games import games

CONNECTIONS = 16
SPARE_FILES = 100
ME, GREEDY = {"players": ["me"]}, {"computer": "greedy"}


def request(method, path, player=None, body=None, **headers):
    content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    headers |= {"Host": "localhost", "Content_Length": len(content)}
    if player:
        headers["Authorization"] = f"Bearer {player.token}"
    lines = [
        f"{method} {path} HTTP/1.1",
        *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items()),
    ]
    return "\r\n".join([*lines, "", ""]).encode() + content


class Connection:
    """A client so thin that the server is what gets measured."""

    @classmethod
    async def open(cls, port):
        self = cls()
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def ask(self, data, status):
        self.writer.write(data)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"Content-Length: ")[2].partition(b"\r")[0]
        body = await self.reader.readexactly(int(length or 0))
        assert int(head[9:12]) == status, head + body
        return body


async def run_scripts(port, scripts, status):
    """Each script is sent in order on a connection of its own. Returns the requests a second."""

    async def send(connection, script):
        for data in script:
            await connection.ask(data, status)
        connection.writer.close()

    connections = [await Connection.open(port) for _ in scripts]
    started = time.perf_counter()
    await asyncio.gather(*map(send, connections, scripts))
    return sum(map(len, scripts)) / (time.perf_counter() - started)


def new_pair(server, **settings):
    pair = [Remote.sign_up(server.url) for _ in range(2)]
    game = pair[0].create(ME, {}, seed=1, assistance=True, **settings)
    pair[1].post(f"{game}/seats")
    return game, pair


def script_of_a_game(server):
    """The seat, version and play of the first 20 turns of the game that seed 1 gives."""
    (game, pair), turns = new_pair(server), []
    for _ in range(20):
        view = pair[0].get(game)
        play = pair[view["turn"]].get(f"{game}/legal-moves?limit=1")["items"][0]["play"]
        pair[view["turn"]].post(f"{game}/moves", play=play)
        turns.append((view["turn"], {"version": view["version"], "play": play}))
    return turns


def moves(game, pair, turns):
    path = f"/v1{game}/moves"
    return [
        request("POST", path, pair[seat], body, Idempotency_Key=secrets.token_hex()) for seat, body in turns
    ]


def web_process(server):
    return next(child for child in server.children("web") if not child.children())


def rates(server, rounds=9):
    connect(server.redis_url).set("bare", "value")
    port = free_port()
    flags = f"-k gevent -b 127.0.0.1:{port} --log-level warning --no-control-socket"
    command = [sys.executable, "-m", "gunicorn", *flags.split(), "tests.benchmarks.bare_app:app"]
    bare = subprocess.Popen(command, env=os.environ | {"REDIS_URL": server.redis_url})
    try:
        eventually(lambda: psutil.Process(bare.pid).children())
        compare_rates(server, port, psutil.Process(bare.pid).children()[0], rounds)
    finally:
        bare.terminate()
        bare.wait()


def compare_rates(server, bare_port, bare_process, rounds):
    turns, ours, found = script_of_a_game(server), web_process(server), defaultdict(list)

    def measure(name, scripts, status, port=server.port, process=ours):
        before = sum(process.cpu_times()[:2])
        rate = asyncio.run(run_scripts(port, scripts, status))
        found[name].append((rate, (sum(process.cpu_times()[:2]) - before) / sum(map(len, scripts))))

    def spread(tables, script):
        return [
            [data for table in tables[n::CONNECTIONS] for data in script(*table)] for n in range(CONNECTIONS)
        ]

    def reads(game, pair):
        return [request("GET", f"/v1{game}", reader) for reader in (*pair, None)]

    def polls(game, pair):
        return [
            request("GET", f"/v1{game}", pair[0], If_None_Match=pair[0].call("GET", game).headers["ETag"])
        ] * 12

    for _ in range(rounds):
        tables = [new_pair(server) for _ in range(10 * CONNECTIONS)]
        measure(
            "the bare route",
            [[request("GET", "/values/bare")] * 150] * CONNECTIONS,
            200,
            bare_port,
            bare_process,
        )
        measure("a move, written to disk", spread(tables, lambda *table: moves(*table, turns[:12])), 201)
        measure("a mid-game position, first read", spread(tables, reads), 200)
        measure("a mid-game position, read again", spread(tables, lambda *table: reads(*table) * 4), 200)
        measure("an unchanged poll (304)", spread(tables, polls), 304)
    for name, results in found.items():
        rate, cpu = map(median, zip(*results, strict=True))
        ratio = median(mine[0] / bare[0] for mine, bare in zip(results, found["the bare route"], strict=True))
        print(f"{name:34} {rate:6.0f}/s  {ratio:.2f}x   {cpu * 1e6:5.0f} µs of the web process each")


async def time_to_wake(port, poll, action):
    """Milliseconds from sending an action to the reply of a poll that was waiting."""
    waiter, actor = await Connection.open(port), await Connection.open(port)
    waiting = asyncio.create_task(waiter.ask(poll, 200))
    await asyncio.sleep(0.03)
    started = time.perf_counter()
    acting = asyncio.create_task(actor.ask(action, 201))
    view = json.loads(await waiting)
    elapsed = (time.perf_counter() - started) * 1000
    await acting
    for connection in (waiter, actor):
        connection.writer.close()
    return elapsed, view


def waiting(server, count=20_000):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most_files < count + SPARE_FILES:
        count = most_files - SPARE_FILES
        print(f"A process may open only {most_files} files here, which leaves room for {count} polls.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (count + SPARE_FILES, most_files))
    turns, ada = script_of_a_game(server), Remote.sign_up(server.url)
    idle = [ada.create(ME) for _ in range(500)]
    tables = [new_pair(server) for _ in range(5)]

    async def measure():
        held, before = [], web_process(server).memory_info().rss / 1e6
        for number in range(count):
            connection = await Connection.open(server.port)
            poll = request("GET", f"/v1{idle[number % len(idle)]}?after=2&wait=60", ada)
            held.append((asyncio.create_task(connection.ask(poll, 200)), connection))
            if number % 250 == 0:  # keeps the arrivals to the pace of the server
                await asyncio.to_thread(ada.get, "/me")
        while web_process(server).cpu_percent(0.5) > 10:
            await asyncio.sleep(0.1)
        times = []
        for game, pair in tables:
            for seat, body in turns:
                poll = request("GET", f"/v1{game}?after={body['version']}&wait=30", pair[1 - seat])
                move = request("POST", f"/v1{game}/moves", pair[seat], body)
                times.append((await time_to_wake(server.port, poll, move))[0])
        assert not any(task.done() for task, _ in held)
        memory = web_process(server).memory_info().rss / 1e6
        print(
            f"{count} waiting polls: {memory:.0f} MB, or {(memory - before) * 1000 / count:.1f} KB each;"
            f" a move wakes one in {median(times):.1f} ms (median)"
        )
        for task, connection in held:
            task.cancel()
            connection.writer.close()

    asyncio.run(measure())


def reply(server):
    ada = Remote.sign_up(server.url)
    for level in ("greedy", "scrabbler", "strong"):
        times = []
        for seed in range(8):
            game = ada.create(ME, {"computer": level}, seed=seed)
            view = eventually(lambda game=game: (view := ada.get(game))["turn"] == 0 and view)
            while view["bag"] > 14 and (best := ada.get(f"{game}/legal-moves?limit=1")["items"]):
                poll = request("GET", f"/v1{game}?after={view['version'] + 1}&wait=30", ada)
                move = request("POST", f"/v1{game}/moves", ada, {"play": best[0]["play"]})
                elapsed, view = asyncio.run(time_to_wake(server.port, poll, move))
                times.append(elapsed)
        print(f"{level}'s reply, from the move to the waiting poll: {median(times):.1f} ms (median)")


def finished_game(server):
    ada = Remote.sign_up(server.url)
    return ada.play_greedily(ada.create(ME, GREEDY))["id"]


def fill(server, template_id, start, stop):
    """Stores copies of a finished game, among a tenth as many players, and rates a tenth of them."""
    service = server.service()
    created, *rest = service.games.events(template_id)
    rest = [replace(event, rated=True) if event.type == "started" else event for event in rest]
    played = replay([created, *rest])
    for first in range(start, stop, 100):
        transaction = service.transaction()
        for number in range(first, first + 100):
            player = Player(f"player{number // 10}", "ada")
            terms = replace(created.terms, id=f"copy{number:06}")
            seats = (replace(played.seats[0], players=(player,)), played.seats[1])
            game = replace(played, terms=terms, seats=seats, created_at=played.created_at + number)
            players.add(transaction, player)
            games.write(
                service.redis, transaction, None, Change(game, 0, (replace(created, terms=terms), *rest))
            )
            if number % 10 == 0:
                transaction.schedule(RATE_GAME, game.id)
        transaction.commit()


def size(server):
    redis = connect(server.redis_url)
    turns, before = script_of_a_game(server), redis.info("memory")["used_memory"]
    tables = [new_pair(server) for _ in range(200)]
    asyncio.run(run_scripts(server.port, [[data for each in tables for data in moves(*each, turns)]], 201))
    each = (redis.info("memory")["used_memory"] - before) / len(tables)
    print(f"a game {len(turns)} turns in, with its players and idempotency keys: {each / 1000:.1f} KB")


def lists(server):
    template, ada, found = finished_game(server), Remote.sign_up(server.url), defaultdict(list)
    for _ in range(20):
        ada.create(ME, {})
    paths = [
        "/games?status=over",
        "/games?open=true",
        "/games?player=player7",
        "/me/games",
        "/leaderboard",
        "/levels",
    ]
    for start, stop in ((0, 10_000), (10_000, 100_000)):
        fill(server, template, start, stop)
        wait_until_moved(server)
        for path in paths:
            script = [request("GET", f"/v1{path}", ada)] * 40
            found[path].append(
                median(1000 / asyncio.run(run_scripts(server.port, [script], 200)) for _ in range(7))
            )
    for path, (small, large) in found.items():  # /levels reads no game, and so shows the noise
        print(
            f"{path:24} {small:5.1f} ms with 10,000 games, {large:5.1f} ms with 100,000: {large / small:.2f}x"
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (rates, waiting, reply, size, lists)}
    for chosen in sys.argv[1:] or parts:
        name, *sizes = chosen.split("=")
        limit = os.environ.get("TRIPLEWORD_RATE_LIMIT", "off")
        with tempfile.TemporaryDirectory() as folder, Server(Path(folder), rate_limit=limit) as running:
            parts[name](running, *map(int, sizes))
