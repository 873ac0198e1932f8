"""Each quick level's mean score against itself and its rating, and what each rule of `scrabbler` is worth.

python tests/benchmarks/engine_levels.py --rules tournament
"""

import math
import statistics
from functools import partial
from itertools import pairwise

import click

from tripleword.cli.engine_options import threads_option, with_table
from tripleword.engine import scrabbler
from tripleword.engine.levels import LEVELS, Level
from tripleword.engine.selfplay import Match

ANCHOR, ANCHOR_ELO = "greedy", 1500


@click.command(help=__doc__)
@with_table
@threads_option("How many games run at once.")
@click.option("--games", default=1000, help="For each match.")
@click.option(
    "--each-rule", is_flag=True, help="Play scrabbler against greedy, leaving out one rule at a time."
)
def main(table, threads, games, each_rule):
    def play(*levels, games=games):
        return Match(table.lexicon, table.layout, table.options, levels).play(games, threads)

    if each_rule:
        for left_out in (None, *scrabbler.RULES):
            rules = [rule for rule in scrabbler.RULES if rule is not left_out]
            LEVELS["trial"] = Level("trial", "", partial(scrabbler.analyze, rules=rules))
            report = play("trial", "greedy")
            spread = report.mean_scores[0] - report.mean_scores[1]
            name = f"without {left_out.name!r}" if left_out else "every rule"
            print(
                f"{name}: {report.wins[0] / games:.1%} ± {report.margin(0):.1%}, spread {spread:+.1f}",
                flush=True,
            )
        return
    names = [name for name, level in LEVELS.items() if not level.slow]
    ratings = {names[0]: 0.0}
    for lower, higher in pairwise(names):
        report = play(higher, lower)
        ratings[higher] = ratings[lower] + 400 * math.log10(report.wins[0] / max(report.wins[1], 0.5))
        print(f"{higher} beats {lower}: {report.wins[0] / games:.1%} ± {report.margin(0):.1%}", flush=True)
    for name in names:
        score = statistics.fmean(play(name, name, games=max(2, games // 2)).mean_scores)
        print(
            f"{name:10} mean score {score:.0f}, Elo {ratings[name] - ratings[ANCHOR] + ANCHOR_ELO:.0f}",
            flush=True,
        )


if __name__ == "__main__":
    main()
