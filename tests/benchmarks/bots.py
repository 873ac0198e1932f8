"""How many games a second two sample bots finish over HTTP, and where the processor's time goes.

python -m tests.benchmarks.bots [--games N] [--at-once N] [--web-workers N] [--against COMMAND]

With --against, another installation's `tripleword` serves the same bots in alternate rounds, and the web
processes' CPU times are compared.
"""

import os
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import contextmanager

import click
import psutil

from tests.support.server import COMMAND, Server, environment
from tripleword_client import Client, Runner
from tripleword_client.bots import sample

WARM_UP = 4
ROUNDS = 4


def cpu_seconds(server, opponent):
    spent = Counter({"first bot": time.process_time(), "second bot": sum(opponent.cpu_times()[:2])})
    for child in server.children():
        command = " ".join(child.cmdline())
        part = "redis" if "-server" in command else "workers" if " worker" in command else "web"
        spent[part] += sum(child.cpu_times()[:2])
    return spent


@contextmanager
def match(command, web_workers):
    """Gives a function that plays games, and returns them with the seconds and the CPU that they took."""
    with tempfile.TemporaryDirectory() as folder:
        server = Server(folder, rate_limit="on", web_workers=web_workers)  # the limits of a newcomer
        server.command[0] = command
        with server:
            first, second = Client(server.url), Client(server.url)
            first.create_player("first", bot=True)
            seat = {"players": [second.create_player("second", bot=True).id]}
            variables = environment(url=server.url, token=second.token)
            opponent = psutil.Popen([COMMAND, "bot", "--accept"], env=variables, stdout=subprocess.DEVNULL)

            def play(games, at_once):
                before, began = cpu_seconds(server, opponent), time.perf_counter()
                played = runner.play(seat, games, at_once=at_once)
                return played, time.perf_counter() - began, cpu_seconds(server, opponent) - before

            try:
                with Runner(first, sample.choose) as runner:
                    runner.play(seat, WARM_UP)
                    yield play
            finally:
                opponent.terminate()
                opponent.wait()


def report(played, seconds, spent):
    games = len(played)
    events = sum(game.version for game in played) / games
    score = sum(seat.score for game in played for seat in game.seats) / games / 2
    print(f"{games} games: {events:.1f} events a game, mean score {score:.0f}")
    print(f"{games / seconds:.2f} games/s, using {spent.total() / seconds:.2f} of {os.cpu_count()} cores")
    for part, cpu in [*spent.most_common(), ("all", spent.total())]:
        print(f"{part:>12} {1000 * cpu / games:6.0f} ms of CPU a game")


def compare(ours, theirs, games, at_once):
    web = Counter()
    for _ in range(ROUNDS):
        for play in (ours, theirs):
            web[play] += play(games // ROUNDS, at_once)[2]["web"] / (games // ROUNDS * ROUNDS)
    print(
        f"the web process's CPU for a game: {1000 * web[ours]:.0f} ms against {1000 * web[theirs]:.0f} ms,"
        f" or {web[ours] / web[theirs]:.2f}x"
    )


@click.command()
@click.option("--games", default=100, show_default=True)
@click.option("--at-once", default=8, show_default=True)
@click.option("--web-workers", default=1, show_default=True)
@click.option("--against", type=click.Path(exists=True, dir_okay=False))
def main(games, at_once, web_workers, against):
    with match(COMMAND, web_workers) as ours:
        if against:
            with match(against, web_workers) as theirs:
                compare(ours, theirs, games, at_once)
        else:
            report(*ours(games, at_once))
    print(f"load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
