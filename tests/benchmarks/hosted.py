"""What hosted bots cost, and whether their games repeat.

python -m tests.benchmarks.hosted served [--games N]
python -m tests.benchmarks.hosted native
python -m tests.benchmarks.hosted again [--games N]
python -m tests.benchmarks.hosted memory [--bots N] [--games N]

The first run also packs or builds its bots, which are then kept.
"""

import io
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path

import click
from wasmtime import Store

from tests.benchmarks import bots
from tests.support.programs import EXAMPLES, example, packed
from tests.support.server import COMMAND, Server, environment, eventually
from tripleword.formats.user_files import default_cache_dir
from tripleword.local import Game
from tripleword.rules.hosting import FUEL_RANGE, Limits
from tripleword.sandbox.child.engine import new_engine
from tripleword.sandbox.child.host import Host
from tripleword.sandbox.child.meter import Meter
from tripleword.sandbox.process import Sandbox
from tripleword.sandbox.programs import Program
from tripleword.sandbox.view import bot_view
from tripleword_client import Client
from tripleword_client.bots import sample

DRAWS = "-DDRAWS=100000"  # so that the example's own work dwarfs its one call to the host
NATIVE_HOST = """
#include <stdio.h>
#include "bot.h"
static char *moves;
char *legal_moves(unsigned game, unsigned limit) { return moves; }
int main(int count, char **given) { moves = given[3]; puts(choose(given[1], given[2])); }
"""
# One more unit of fuel, or another random number, gives it another move.
RESTLESS = """
import os, random, time


def choose(game):
    moves = game.legal_moves(5) or ["-"]
    return moves[(random.randrange(5) + os.urandom(1)[0] + hash(game.cgp) + time.time_ns()) % len(moves)]
"""


def sample_bot():
    return packed("sample", {"sample.py": Path(sample.__file__).read_text()}).read_bytes()


def submit(server, program, name):
    """Each name gives a program of its own. Compiling it would give the same code, so that is copied."""
    own = Program.of(program + bytes([0, len(name) + 1, len(name)]) + name.encode())  # a custom section
    here, there = Sandbox(default_cache_dir()).programs, Sandbox(server.data_dir.parent / "cache").programs
    here.compile(original := Program.of(program))
    there.path(own.digest).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(here.path(original.digest), there.path(own.digest))
    client = Client(server.url)
    client.create_player(name, bot=True)
    client.call("upload_program", own.read(), player_id="me")
    eventually(lambda: client.call("get_version", player_id="me", number=1, wait=20)["status"] == "ready")
    return client


def hosting(folder):
    return Server(folder, "--hosted-bots", cache_dir=Path(folder, "cache"))


@click.group()
def main():
    pass


@main.command()
@click.option("--games", default=100, show_default=True)
def served(games):
    """Two sample bots, hosted and over HTTP."""
    with tempfile.TemporaryDirectory() as folder, hosting(folder) as server:
        first, second = (submit(server, sample_bot(), name) for name in ("first", "second"))
        seats = [{"players": [each.get_me().id]} for each in (first, second)]

        def spent():
            parts = Counter({"client": time.process_time()})
            for child in server.children():
                command = " ".join(child.cmdline())
                names = {"-server": "redis", "sandbox.child": "sandbox", " worker": "workers"}
                parts[next((names[each] for each in names if each in command), "web")] += sum(
                    child.cpu_times()[:2]
                )
            return parts

        def play(count):
            before, began, played = spent(), time.perf_counter(), []
            for game in [first.create_game(seats) for _ in range(count)]:
                while game.status != "over":
                    game = first.wait_for_game(game)
                played.append(game)
            return played, time.perf_counter() - began, spent() - before

        play(bots.WARM_UP * 2)
        hosted = play(games)
    with bots.match(COMMAND, 1) as over_http:
        http = over_http(games, 8)
    for title, result in (("Over HTTP", http), ("Hosted", hosted)):
        print(title)
        bots.report(*result)
    print(f"hosted bots take {hosted[2].total() / http[2].total():.2f} of the CPU")


@main.command()
def native():
    """The example in C, in the sandbox and compiled for this machine."""
    program, limits, seconds = Program.from_file(example("c", DRAWS)), Limits(fuel=FUEL_RANGE[1]), Counter()
    game = Game(seed=1)
    lexicon = game._table.lexicon
    with tempfile.TemporaryDirectory() as folder, Sandbox(default_cache_dir()) as sandbox:
        Path(folder, "host.c").write_text(NATIVE_HOST)
        build = ["clang", "-O2", DRAWS, f"-I{EXAMPLES}", EXAMPLES / "bot.c", "host.c", "-o", "bot"]
        subprocess.run(build, cwd=folder, check=True)
        sandbox.choose(program, limits, game._change.game, lexicon, list)
        while game.bag:
            state = game._change.game
            report = sandbox.choose(program, limits, state, lexicon, list)
            meter = Meter(Store(new_engine()), limits.fuel)
            host = Host(meter, limits, bot_view(state, state.turn), lexicon, str)
            command = [Path(folder, "bot"), *host.arguments(), host.legal_moves(0, 20)]
            before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
            assert subprocess.check_output(command, text=True).splitlines()[-1] == report.move
            seconds["native"] += sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
            seconds["hosted"] += report.cpu_seconds
            game.play(report.move)
    print(f"{game.ply} turns: {seconds['hosted']:.2f} s hosted, {seconds['native']:.2f} s native")
    print(f"the sandbox takes {seconds['hosted'] / seconds['native']:.2f}x the time")


@main.command()
@click.option("--games", default=1000, show_default=True)
def again(games):
    """A match, played again with other workers while two programs spin."""
    restless = packed("restless", {"restless.py": RESTLESS})

    def records(workers):
        flags = [f"--games={games}", "--seed=again", f"--games-at-once={workers}", "--gcg=-"]
        command = [COMMAND, "tournament", "match", restless, "greedy", *flags]
        done = subprocess.run(command, env=environment(), capture_output=True, check=True)
        with zipfile.ZipFile(io.BytesIO(done.stdout)) as archive:
            lines = [archive.read(name).splitlines() for name in archive.namelist()]
        return [[line for line in each if line.startswith(b">")] for each in lines]

    first = records(2)
    spinning = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(2)]
    try:
        second, load = records(5), os.getloadavg()[0]
    finally:
        for each in spinning:
            each.kill()
    same = sum(ours == theirs for ours, theirs in zip(first, second, strict=True))
    print(f"{same} of {len(first)} games are the same, in {sum(map(len, first))} moves; load {load:.1f}")


@main.command()
@click.option("--bots", "count", default=50, show_default=True)
@click.option("--games", default=150, show_default=True)
def memory(count, games):
    """A ladder of Python bots. A worker's memory is its resident size, with that of its sandbox."""
    with tempfile.TemporaryDirectory() as folder, hosting(folder) as server:
        organiser, program = Client(server.url), sample_bot()
        organiser.create_player("organiser")
        ladder = organiser.call("create_tournament", format="ladder", admits="hosted", full_quota=True)
        for client in [submit(server, program, f"bot{number}") for number in range(count)]:
            client.call("enter_tournament", tournament_id=ladder["id"])
        if ladder["status"] == "open":
            organiser.call("start_tournament", tournament_id=ladder["id"])
        peak = 0
        while ladder["games_played"] < games:
            time.sleep(0.2)
            for worker in {child.parent() for child in server.children("sandbox.child.serve")}:
                family = [worker, *worker.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            ladder = organiser.call("get_tournament", tournament_id=ladder["id"])
    playing = sum(row["games"] > 0 for row in ladder["standings"])
    print(f"{playing} bots played {ladder['games_played']} games; the largest worker took {peak >> 20} MB")


if __name__ == "__main__":
    main()
