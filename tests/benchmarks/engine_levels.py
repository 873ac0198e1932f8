"""Each quick level's mean score against itself and its rating, or what each rule of `scrabbler` is worth.

python tests/benchmarks/engine_levels.py --rules tournament [--each-rule]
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
# Elo's own curve. It agrees with the logistic one but in lopsided matches, where it suits a sum of scores.
CURVE = statistics.NormalDist(0, 200 * math.sqrt(2))


def share(report):
    return f"{report.wins[0] / len(report.results):.1%} ± {report.margin(0):.1%}"


def lead(report):
    """In Elo. A match with hardly an upset says nothing by its wins, so then the spreads are used."""
    if min(report.wins) >= 10:
        return CURVE.inv_cdf(report.wins[0] / len(report.results))
    spreads = [result.scores[0] - result.scores[1] for result in report.results]
    return CURVE.stdev * statistics.fmean(spreads) / statistics.stdev(spreads)


def rate_levels(play, games):
    names = [name for name, level in LEVELS.items() if not level.slow]
    ratings = {names[0]: 0.0}
    for lower, higher in pairwise(names):
        report = play(games, higher, lower)
        ratings[higher] = ratings[lower] + lead(report)
        print(f"{higher} beats {lower}: {share(report)}", flush=True)
    for name in names:
        score = statistics.fmean(play(max(2, games // 2), name, name).mean_scores)
        rating = ratings[name] - ratings[ANCHOR] + ANCHOR_ELO
        print(f"{name:10} mean score {score:.0f}, Elo {rating:.0f}", flush=True)


def weigh_rules(play, games):
    """Every match has the same bags, so a rule's worth is a difference bag by bag."""
    whole = None
    for left_out in (None, *scrabbler.RULES):
        rules = [rule for rule in scrabbler.RULES if rule is not left_out]
        LEVELS["trial"] = Level("trial", "", partial(scrabbler.analyze, rules=rules))
        report = play(games, "trial", "greedy")
        spreads = [result.scores[0] - result.scores[1] for result in report.results]
        bags = [statistics.fmean(spreads[start : start + 2]) for start in range(0, games, 2)]
        if not whole:
            whole = bags
            print(f"every rule: {share(report)}, spread {statistics.fmean(bags):+.1f}", flush=True)
            continue
        gains = [one - other for one, other in zip(whole, bags, strict=True)]
        worth = (
            f"{statistics.fmean(gains):+.1f} ± {1.96 * statistics.stdev(gains) / math.sqrt(len(gains)):.1f}"
        )
        print(f"without {left_out.name!r}: {share(report)}; it is worth {worth} a game", flush=True)


@click.command(help=__doc__)
@with_table
@threads_option("How many games run at once.")
@click.option("--games", default=2000, help="For each match.")
@click.option("--each-rule", is_flag=True, help="Play scrabbler against greedy, less one rule at a time.")
def main(table, threads, games, each_rule):
    def play(games, *levels):
        return Match(table.lexicon, table.layout, table.options, levels).play(games, threads)

    (weigh_rules if each_rule else rate_levels)(play, games)


if __name__ == "__main__":
    main()
