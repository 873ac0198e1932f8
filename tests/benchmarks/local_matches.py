"""Games and matches with no server, each against what it is meant to keep up with.

python -m tests.benchmarks.local_matches [--games N]

Matches are whole commands, start-up included. Rates by CPU time hold up better on a busy machine.
"""

import resource
import subprocess
import tempfile
import time

import click

from tests.support.server import COMMAND, Server
from tripleword.engine.selfplay import Match
from tripleword.engine.table import TableChooser
from tripleword.local import Game
from tripleword.rules.options import PRESETS

ROUNDS = 5


def command_rates(games, *arguments, server=None):
    """Games a second, and games a second of CPU time."""

    def cpu():
        serving = sum(sum(child.cpu_times()[:2]) for child in server.children()) if server else 0
        return serving + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, began = cpu(), time.perf_counter()
    subprocess.run([COMMAND, *arguments, f"--games={games}"], check=True, capture_output=True)
    return games / (time.perf_counter() - began), games / (cpu() - before)


def top_move_game(seed):
    game = Game(seed)
    while not game.over:
        moves = game.legal_moves(1)
        game.play(moves[0] if moves else "-")


def loop_rates(play, games):
    before, began = time.process_time(), time.perf_counter()
    for number in range(games):
        play(number)
    return games / (time.perf_counter() - began), games / (time.process_time() - before)


def compare(title, ours, theirs):
    print(title)
    for clock, one, other in zip(("elapsed", "CPU"), ours, theirs, strict=True):
        print(f"  {clock:>8} {one:8.1f} against {other:8.1f} games/s: {one / other:.2f}x")


@click.command()
@click.option(
    "--games", default=400, show_default=True, help="Of the sample bots. Levels play 25 times as many."
)
def main(games):
    table = TableChooser().table()
    selfplay = Match(table.lexicon, table.layout, PRESETS["casual"], ["greedy", "greedy"])
    top_move_game(0)
    rounds = [(loop_rates(top_move_game, 50), loop_rates(selfplay.game, 300)) for _ in range(ROUNDS)]
    median = sorted(rounds, key=lambda pair: pair[0][1] / pair[1][1])[ROUNDS // 2]
    compare("A Python loop of the top move, against selfplay of greedy", *median)

    for levels in (("strong", "greedy"), ("greedy", "greedy")):
        compare(
            f"A match of {' and '.join(levels)}, against selfplay",
            command_rates(25 * games, "tournament", "match", *levels),
            command_rates(25 * games, "selfplay", f"--levels={','.join(levels)}"),
        )

    samples = ("tournament", "match", "sample", "sample")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        command_rates(2, *samples, f"--url={server.url}")
        served = command_rates(games // 4, *samples, f"--url={server.url}", server=server)
    compare(
        "A match of two sample bots, against the same on a server", command_rates(games, *samples), served
    )


if __name__ == "__main__":
    main()
