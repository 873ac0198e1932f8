"""What a server's background training costs, and how `strong` then does against `greedy`.

python tests/benchmarks/engine_training.py --lexicon /usr/share/dict/french --tiles french
"""

import time

import click

from tripleword.cli.engine_options import with_table
from tripleword.engine.learning.stepwise import Checkpoint, take_step
from tripleword.engine.lexicon import Lexicon
from tripleword.engine.selfplay import Match


@click.command(help=__doc__)
@with_table
@click.option("--games", default=10_000, help="For each match.")
@click.option("--untrained", is_flag=True, help="Also play the match with the estimated values.")
def main(table, games, untrained):
    lexicon, checkpoint, steps = table.lexicon, Checkpoint(), []
    lexicon.warm()
    while checkpoint.progress < 1:
        start = time.process_time()
        checkpoint = take_step(checkpoint, lexicon, table.layout, table.options)
        steps.append(time.process_time() - start)
    print(f"training: {sum(steps):.0f} s of CPU, the longest step {max(steps):.1f} s")
    print(
        f"match: {checkpoint.win_share:.1%} of {checkpoint.games}, in use: {checkpoint.is_better}", flush=True
    )
    players = {"trained": Lexicon(lexicon.path, lexicon.tile_set, lexicon.digest, checkpoint.values)}
    for name, player in (players | ({"untrained": lexicon} if untrained else {})).items():
        # Training deals no bag of this seed.
        report = Match(player, table.layout, table.options, ("strong", "greedy"), seed=2**31).play(games)
        print(f"{name} against greedy: {report.wins[0] / games:.1%} ± {report.margin(0):.1%}", flush=True)


if __name__ == "__main__":
    main()
