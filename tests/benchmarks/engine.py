"""The engine's speed on one thread, beside MAGPIE if it is given one.

    python -m tests.benchmarks.engine --peer DIR --lexicon enable1.txt --rules tournament

The positions come from 25 games of self-play. The engines take turns at short rounds and are timed by CPU,
so that a busy machine slows both alike.
"""

import sys
import time
from collections import defaultdict
from pathlib import Path

import click
import numpy as np

from tests.benchmarks.engine_peer import Magpie, cgp
from tripleword.cli.engine_options import with_table
from tripleword.engine.core.rollout import roll_outs
from tripleword.engine.levels import LEVELS
from tripleword.engine.search.deals import RackRange
from tripleword.engine.selfplay import Match

GAMES, CANDIDATES, DEALS, REPEATS = 100, 10, 40, 5


class Peer:
    def __init__(self, folder, lexicon, word_map):
        settings = (
            f"-wmp {word_map} -scondition none -threshold none -sr rr "
            f"-sinfer false -cutoff 0 -minplayiterations {DEALS} -iterations {CANDIDATES * DEALS}"
        )
        self.run = Magpie(folder, lexicon, settings).cpu_time

    def self_play(self, seed):
        return self.run(f"autoplay games {GAMES} -seed {seed} -r1 best -r2 best -pl1 0 -pl2 0")

    def listing(self, views):
        """Loading the positions is timed alone and taken off. It records every play and prints one."""
        loads = [f"cgp {cgp(view)}" for view in views]
        self.run("set -r1 all -numplays 1 -s1 score")
        spent = self.run(*(load + "\ngenerate" * REPEATS for load in loads)) - self.run(*loads)
        self.run("set -s1 equity")
        return spent

    def simulation(self, views):
        self.run(f"set -r1 all -numplays {CANDIDATES} -plies 2")
        return self.run(*(f"cgp {cgp(view)}\ngenerate\nsimulate" for view in views))


class Ours:
    def __init__(self, table):
        self.table = table

    def self_play(self, seed):
        match = Match(self.table.lexicon, self.table.layout, self.table.options, ["strong"] * 2, seed)
        start = time.process_time()
        match.play(GAMES)
        return time.process_time() - start

    def listing(self, views):
        spent = 0
        for view in views:
            with self.table.lexicon.searching(view) as searcher:
                start = time.process_time()
                for _ in range(REPEATS):
                    searcher.list_plays(sys.maxsize, ranked=False)
                spent += time.process_time() - start
        return spent

    def simulation(self, views):
        start, rng = time.process_time(), np.random.default_rng(0)
        for view in views:
            deals = np.resize(RackRange.known(view).sample(rng), (DEALS, len(view.unseen))).tobytes()
            for candidate in LEVELS["strong"].analyze(self.table.lexicon, view, count=CANDIDATES).candidates:
                with self.table.lexicon.searching(view) as searcher:
                    roll_outs(searcher, candidate.move, deals, plies=2, endgame_depth=2, close=0)
        return time.process_time() - start


def positions_of(table):
    searcher, views = table.lexicon.new_searcher(table.layout, table.options), []
    for seed in range(25):
        searcher.deal(2, seed)
        while not searcher.over:
            views.append(searcher.view())
            searcher.by_static_eval(1)
            searcher.play_found(0)
    return views


@click.command(help=__doc__)
@with_table
@click.option("--peer", type=click.Path(exists=True, path_type=Path), help="The folder of a built MAGPIE.")
@click.option("--peer-lexicon", default="NWLENABLE", help="What MAGPIE calls the same word list.")
@click.option("--rounds", default=10)
def main(table, peer, peer_lexicon, rounds):
    engines, views = {"Tripleword": Ours(table)}, positions_of(table)
    if peer:
        engines["MAGPIE, no word map"] = Peer(peer, peer_lexicon, "false")
        engines["MAGPIE, word map"] = Peer(peer, peer_lexicon, "true")
    table.lexicon.warm()
    done, spent = defaultdict(int), defaultdict(float)
    for number in range(rounds):
        some = views[number::rounds]
        open_bag = [view for view in some if view.bag > 14][:5]
        jobs = {
            "self-play, games/s": ("self_play", number, GAMES),
            "listing, positions/s": ("listing", some, len(some) * REPEATS),
            "two-ply rollouts/s": ("simulation", open_bag, len(open_bag) * CANDIDATES * DEALS),
        }
        for job, (method, argument, amount) in jobs.items():
            done[job] += amount
            for name, engine in engines.items():
                spent[job, name] += getattr(engine, method)(argument)
    for job, amount in done.items():
        print(job)
        for name in engines:
            ratio = (
                ""
                if name == "Tripleword"
                else f"  ours is {spent[job, name] / spent[job, 'Tripleword']:.2f}x"
            )
            print(f"  {name:22}{amount / spent[job, name]:8,.0f}{ratio}")


if __name__ == "__main__":
    main()
