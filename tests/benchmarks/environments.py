"""Steps a second of the environments against turns a second of `strong` self-play, in CPU time on one thread.

python -m tests.benchmarks.environments
"""

import statistics
import time

import numpy as np

from tripleword.engine.levels import LEVELS
from tripleword.engine.selfplay import Match
from tripleword.engine.table import TableChooser
from tripleword.env import BatchedEnv, SingleEnv, env
from tripleword.formats.notation import write_move
from tripleword.rules.options import PRESETS

TABLE = TableChooser(options=PRESETS["casual"]).table()


def self_play(seed):
    match = Match(TABLE.lexicon, TABLE.layout, TABLE.options, ("strong", "strong"), seed)
    return sum(match.game(number).turns for number in range(100))


def batched(opponent):
    games = BatchedEnv(64, opponent)

    def run(seed):
        games.reset(seed=seed)
        return sum(64 - games.step(np.zeros(64, int))[2].sum() for _ in range(26))  # a new deal is no step

    return run


def single(seed, game=SingleEnv()):  # noqa: B008
    steps = 0
    for number in range(30):
        game.reset(seed=30 * seed + number)
        steps += 1
        while not game.step(0)[2]:
            steps += 1
    return steps


def turn_based(seed, game=env()):  # noqa: B008
    steps = 0
    for number in range(20):
        game.reset(seed=20 * seed + number)
        while not game.last()[2]:
            game.step(0)
            steps += 1
    return steps


def share_holding_strong(steps=100):
    batch, held = BatchedEnv(100, opponent=None), []
    batch.reset(seed=0)
    for _ in range(steps):
        views = [batch.games._batch.view(number) for number in range(100)]
        chosen = [write_move(LEVELS["strong"].choose(TABLE.lexicon, view), view.board) for view in views]
        held += [chosen[each] in batch.games.moves(each) for each in np.flatnonzero(batch.games.turns >= 0)]
        batch.step(chosen)
    return f"The candidates held the move of strong on {sum(held):,} of {len(held):,} turns."


def rate(run, seed):
    start = time.process_time()
    return run(seed) / (time.process_time() - start)


if __name__ == "__main__":
    runs = {
        "strong self-play": self_play,
        "batched, every seat": batched(None),
        "batched, against greedy": batched("greedy"),
        "PettingZoo": turn_based,
        "Gymnasium, against greedy": single,
    }
    rounds = np.array([[rate(run, seed) for run in runs.values()] for seed in range(5)])
    for name, rates in zip(runs, rounds.T, strict=True):
        ratio = statistics.median(rates / rounds[:, 0])
        print(f"{name:26} {statistics.median(rates):8,.0f} a second  {ratio:.2f}x")
    print(share_holding_strong())
